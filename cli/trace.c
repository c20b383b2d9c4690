#include "trace.h"

#include <errno.h>
#include <string.h>

cli_trace cli_trace_open(const char *path) {
    bool piped = strcmp(path, "-") == 0;
    cli_trace trace = {piped ? "standard input" : path, piped ? stdin : fopen(path, "rb"), NULL};
    jib_file_error error;
    if (!trace.stream)
        cli_fail("%s: cannot read: %s", path, strerror(errno));
    cli_note_input(piped ? NULL : path);
    if (!(trace.reader = jib_trace_reader_open(trace.stream, trace.name, &error)))
        cli_fail("%s", error.text);
    return trace;
}

const jib_trace_row *cli_trace_next(cli_trace *trace) {
    jib_file_error error;
    const jib_trace_row *row = jib_trace_read(trace->reader, &error);
    for (const jib_file_error *warning; (warning = jib_trace_reader_warning(trace->reader));)
        cli_warn("%s", warning->text);
    if (!row && error.cause[0])
        cli_fail("%s", error.text);
    return row;
}

void cli_trace_close(cli_trace *trace) {
    jib_trace_reader_close(trace->reader);
    if (trace->stream != stdin)
        fclose(trace->stream);
}

void cli_trace_refuse(const cli_trace *trace, const char *column, const char *cause) {
    jib_file_error error;
    jib_file_fail(&error, trace->name, jib_trace_reader_line(trace->reader), column, "%s", cause);
    cli_fail("%s", error.text);
}

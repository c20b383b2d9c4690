/* A trace, as a stream of rows. */
#ifndef JIB_CLI_TRACE_H
#define JIB_CLI_TRACE_H

#include "cli.h"

typedef struct cli_trace {
    const char *name;
    FILE *stream;
    jib_trace_reader *reader;
} cli_trace;

/* "-" is standard input. */
cli_trace cli_trace_open(const char *path);

/* NULL at the end. */
const jib_trace_row *cli_trace_next(cli_trace *trace);
void cli_trace_close(cli_trace *trace);

/* Fails at the row that was last read. `column` may be NULL. */
_Noreturn void cli_trace_refuse(const cli_trace *trace, const char *column, const char *cause);

#endif

/* Rows, into a stream. */
#include <errno.h>
#include <string.h>

#include "jib/files.h"
#include "trace_lines.h"

typedef struct stream_sink {
    jib_sink sink;
    FILE *stream;
} stream_sink;

static void put_in_stream(jib_sink *sink, const char *bytes, size_t size) {
    fwrite(bytes, 1, size, ((stream_sink *)sink)->stream);
}

bool jib_trace_write(jib_trace_writer *writer, const jib_trace_row *row, jib_file_error *error) {
    jib_layout layout = {writer->target_count, writer->shot_count, writer->events,
                         writer->played_in, false};
    stream_sink out = {{put_in_stream}, writer->stream};
    if (!jib_check_row(&layout, row, writer->name, writer->rows + 2, error))
        return false;
    if (writer->rows > 0 && row->t < writer->t)
        return jib_file_fail(error, writer->name, writer->rows + 2, "t", "must not go back");
    writer->t = row->t;
    if (writer->rows++ == 0)
        jib_put_header(&out.sink, &layout);
    jib_put_row(&out.sink, &layout, row, writer->rows == 1);
    return !ferror(writer->stream) ||
           jib_file_fail(error, writer->name, 0, NULL, "cannot write: %s", strerror(errno));
}

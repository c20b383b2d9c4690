#include "recorder.h"

#include <stdlib.h>

#include "fields.h"
#include "trace_lines.h"

bool pg_recorder_begin(pg_recorder *recorder, const char *path, const char *played_in,
                       jib_file_error *error) {
    *recorder = (pg_recorder){jib_trace_file_open(path, error), path, .played_in = played_in};
    return recorder->file;
}

/* Returns the text's length, which may be more than there is room for. */
static size_t compose(pg_recorder *recorder, const jib_layout *layout, const jib_trace_row *row) {
    jib_buffer out = jib_buffer_of(recorder->text, recorder->capacity);
    if (!recorder->has_header)
        jib_put_header(&out.sink, layout);
    jib_put_row(&out.sink, layout, row, !recorder->has_header);
    return out.size;
}

static bool append(pg_recorder *recorder, const jib_trace_row *row, jib_file_error *error) {
    jib_layout layout = jib_recording_layout(recorder->played_in);
    if (!jib_check_row(&layout, row, recorder->path, 0, error))
        return false;
    size_t size;
    while ((size = compose(recorder, &layout, row)) > recorder->capacity) {
        free(recorder->text);
        recorder->text = malloc(size);
        recorder->capacity = recorder->text ? size : 0;
        if (!recorder->text)
            return jib_file_fail(error, recorder->path, 0, NULL, "out of memory");
    }
    recorder->has_header = true;
    return jib_trace_file_append(recorder->file, recorder->text, (int32_t)size, error);
}

bool pg_record_camera(pg_recorder *recorder, const pg_playground *pg, int camera,
                      jib_file_error *error) {
    jib_trace_row row = pg->cameras[camera].row;
    pg_subject subject = {0};
    pg->scene->subject(&pg->state, &subject);
    uint64_t hash = jib_level_hash(&subject.level);
    row.level = &subject.level;
    row.events |= hash != recorder->level_hash ? JIB_EVENT_LEVEL : 0;
    recorder->level_hash = hash;
    return append(recorder, &row, error);
}

bool pg_recorder_finish(pg_recorder *recorder, jib_file_error *error) {
    bool closed = jib_trace_file_close(recorder->file, error);
    free(recorder->text);
    *recorder = (pg_recorder){.file = NULL};
    return closed;
}

/* Records one of the playground's cameras, a row at a time, so that a crash loses none. */
#ifndef PG_RECORDER_H
#define PG_RECORDER_H

#include <jib/files.h>

#include "playground.h"

typedef struct pg_recorder {
    jib_trace_file *file; /* NULL unless it is recording */
    const char *path, *played_in;
    bool has_header;
    uint64_t level_hash;
    char *text;
    size_t capacity;
} pg_recorder;

/* These fail as jib/files.h says. The strings must outlast the recorder. */
bool pg_recorder_begin(pg_recorder *recorder, const char *path, const char *played_in,
                       jib_file_error *error);

/* A camera's last row, with its level whenever that has changed. */
bool pg_record_camera(pg_recorder *recorder, const pg_playground *pg, int camera,
                      jib_file_error *error);
bool pg_recorder_finish(pg_recorder *recorder, jib_file_error *error);

#endif

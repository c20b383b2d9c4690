/* Records rows as a trace that has only the columns they use. */
#ifndef PG_RECORDER_H
#define PG_RECORDER_H

#include <jib/files.h>

#include "playground.h"

/* Which columns are needed is known only at the end, so rows wait in a file that has them all. */
typedef struct pg_recorder {
    jib_trace_writer spool, output;
    uint64_t level_hash;
} pg_recorder;

/* The caller closes `stream`, after pg_recorder_finish(). These fail as jib/files.h says. */
bool pg_recorder_begin(pg_recorder *recorder, FILE *stream, const char *name, const char *played_in,
                       jib_file_error *error);
bool pg_record(pg_recorder *recorder, const jib_trace_row *row, jib_file_error *error);

/* A camera's last row, with its level whenever that has changed. */
bool pg_record_camera(pg_recorder *recorder, const pg_playground *pg, int camera,
                      jib_file_error *error);
bool pg_recorder_finish(pg_recorder *recorder, jib_file_error *error);

#endif

#include "recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "fields.h"

/* MinGW's tmpfile() writes to the drive's root, which most users may not. */
static FILE *temporary_file(void) {
#ifdef _WIN32
    char *path = _tempnam(NULL, "jib");
    FILE *stream = path ? fopen(path, "w+bTD") : NULL; /* deleted when it is closed */
    free(path);
    return stream;
#else
    return tmpfile();
#endif
}

bool pg_recorder_begin(pg_recorder *recorder, FILE *stream, const char *name, const char *played_in,
                       jib_file_error *error) {
    *recorder = (pg_recorder){
        .spool = {temporary_file(), name, JIB_MAX_TARGETS, JIB_MAX_SHOTS, .events = JIB_EVENT_ALL},
        .output = {stream, name, .target_count = 1, .played_in = played_in}};
    return recorder->spool.stream ||
           jib_file_fail(error, name, 0, NULL, "no temporary file: %s", strerror(errno));
}

bool pg_record(pg_recorder *recorder, const jib_trace_row *row, jib_file_error *error) {
    jib_trace_writer *output = &recorder->output;
    output->events |= row->events;
    if (row->target_count > output->target_count)
        output->target_count = row->target_count;
    if (row->events & JIB_EVENT_SHOTS && row->shot_count > output->shot_count)
        output->shot_count = row->shot_count;
    return jib_trace_write(&recorder->spool, row, error);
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
    return pg_record(recorder, &row, error);
}

bool pg_recorder_finish(pg_recorder *recorder, jib_file_error *error) {
    FILE *spool = recorder->spool.stream;
    jib_trace_reader *reader = NULL;
    if (fseek(spool, 0, SEEK_SET) == 0)
        reader = jib_trace_reader_open(spool, recorder->spool.name, error);
    else
        jib_file_fail(error, recorder->spool.name, 0, NULL, "cannot write: %s", strerror(errno));
    const jib_trace_row *row = reader ? jib_trace_read(reader, error) : NULL;
    while (row && jib_trace_write(&recorder->output, row, error))
        row = jib_trace_read(reader, error);
    bool whole = reader && !row && !error->cause[0];
    if (reader)
        jib_trace_reader_close(reader);
    fclose(spool);
    return whole;
}

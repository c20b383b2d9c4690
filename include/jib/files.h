/* Rigs as JSON and traces as CSV. Numbers read back exactly, in any locale. Paths are UTF-8.
 * Loading a rig or a level is in jib::rigs, reading a trace in jib::traces, and writing in
 * jib::replay.
 *
 * A call that fails returns false or NULL, fills `error`, and leaves its other outputs alone. A
 * `name` is what messages call the text or stream. Streams are binary, and the caller closes them.
 */
#ifndef JIB_FILES_H
#define JIB_FILES_H

#include <stddef.h>
#include <stdio.h>

#include "jib/file_error.h"
#include "jib/level_file.h"
#include "jib/rig.h"
#include "jib/trace.h"

JIB_BEGIN_C

/* ---- Rigs ---- */

#define JIB_MAX_RIG_BYTES 65536

JIB_API bool jib_rig_load(jib_rig *rig, const char *path, jib_file_error *error);
JIB_API bool jib_rig_parse(jib_rig *rig, const char *text, size_t size, const char *name,
                           jib_file_error *error);

/* A valid rig as the text of a rig file, with the keys that differ from their defaults. */
typedef struct jib_rig_text {
    char text[8192];
} jib_rig_text;

JIB_API jib_rig_text jib_rig_to_json(const jib_rig *rig);

/* Follows a rig file as it is saved. Start as (jib_rig_watch){.path = "hero.json"}. */
typedef struct jib_rig_watch {
    const char *path;
    jib_rig rig;          /* the last good one, once a poll has returned true */
    jib_file_error error; /* why the file as it stands is refused; its text is empty if it is not */
    uint64_t seen;        /* private */
} jib_rig_watch;

/* Reads the file, so call it a few times a second. True if it holds a new, good rig. */
JIB_API bool jib_rig_watch_poll(jib_rig_watch *watch);

/* ---- Levels, as `jib map --json` prints them ---- */

/* jib_level_parse() on a file. The result is one block of memory: free() it. */
JIB_API jib_level_file *jib_level_load(const char *path, jib_file_error *error);

/* ---- Reading a trace, one row at a time, in constant memory ---- */

#define JIB_MAX_TRACE_LINE_BYTES 65536

typedef struct jib_trace_reader jib_trace_reader;

/* Reads as far as the header. */
JIB_API jib_trace_reader *jib_trace_reader_open(FILE *stream, const char *name,
                                                jib_file_error *error);

/* The next row, which lasts until the next call. NULL at the end, with error->cause empty, or on
 * failure. `error` may not be NULL. */
JIB_API const jib_trace_row *jib_trace_read(jib_trace_reader *reader, jib_file_error *error);

/* The next warning about the text so far, or NULL: a column that is ignored, or a t that seems not
 * to be in seconds. Each is given once. */
JIB_API const jib_file_error *jib_trace_reader_warning(jib_trace_reader *reader);

/* The events that the header has columns for. */
JIB_API jib_events jib_trace_reader_events(const jib_trace_reader *reader);

/* The last `played_in` cell so far, or "". */
JIB_API const char *jib_trace_reader_played_in(const jib_trace_reader *reader);

/* A row's level lasts until two more rows have had one, or until the reader is closed. This keeps
 * the last for the caller, who must free() it. NULL if there is none. */
JIB_API jib_level_file *jib_trace_reader_take_level(jib_trace_reader *reader);

/* The line on which the last row began. */
JIB_API int64_t jib_trace_reader_line(const jib_trace_reader *reader);
JIB_API void jib_trace_reader_close(jib_trace_reader *reader);

/* ---- Writing a trace ---- */

/* The header comes first, so a writer is told which columns the rows will need. */
typedef struct jib_trace_writer {
    FILE *stream;
    const char *name;
    int32_t target_count, shot_count; /* the most in any row */
    jib_events events;                /* each that any row has */
    const char *played_in; /* a map's path or a playground scene, for the tool; may be NULL */
    int64_t rows;          /* written so far; this and the next start at 0 */
    double t;              /* of the last */
} jib_trace_writer;

/* Writes the header too, before the first row. Fails if the stream does; or, writing nothing, if
 * the row has a value that a reader would refuse, or more than the writer has columns for. */
JIB_API bool jib_trace_write(jib_trace_writer *writer, const jib_trace_row *row,
                             jib_file_error *error);

/* ---- A file for the rows that a jib_recorder gives ---- */

typedef struct jib_trace_file jib_trace_file;

/* A recording that is at the path is kept: run.csv becomes run.1.csv, and so on up to run.5.csv.
 * Fails if the file there is not a recording, or is being recorded to. */
JIB_API jib_trace_file *jib_trace_file_open(const char *path, jib_file_error *error);

/* The rows are in the file when this returns. If it fails, as on a full disk, none of them is. */
JIB_API bool jib_trace_file_append(jib_trace_file *file, const char *rows, int32_t size,
                                   jib_file_error *error);

/* Frees the file, which may be NULL. */
JIB_API bool jib_trace_file_close(jib_trace_file *file, jib_file_error *error);

/* ---- Recording a game into a file. jib/record.h says what is recorded ---- */

typedef struct jib_recording jib_recording;

/* Starts a recorder on a jib_trace_file. The camera must then stay where it is in memory. */
JIB_API jib_recording *jib_recording_open(jib_camera *camera, const char *path,
                                          jib_file_error *error);

/* These stand in for the camera's own updates, and return what those do. Each update is in the
 * file when the call returns, so a crash loses none. If recording fails, the camera goes on. */
JIB_API jib_status jib_recording_update(jib_recording *recording, const jib_target *target,
                                        double dt);
JIB_API jib_status jib_recording_update_scene(jib_recording *recording, const jib_scene *scene,
                                              double dt);

/* Writes the commands so far, for a game that gives more than about 100 between two updates. */
JIB_API void jib_recording_flush(jib_recording *recording);

/* Why the recording stopped early, or NULL while it runs. */
JIB_API const jib_file_error *jib_recording_error(const jib_recording *recording);

/* Frees the recording, which may be NULL. Fails if it stopped early. */
JIB_API bool jib_recording_close(jib_recording *recording, jib_file_error *error);

JIB_END_C
#endif

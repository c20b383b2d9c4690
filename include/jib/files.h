/* Reading and writing rigs as JSON and traces as CSV. Numbers read back exactly, in any locale.
 * Paths are UTF-8. Link jib::rigs to load a rig or level, jib::traces to read a trace, and
 * jib::replay to write either.
 *
 * A call that fails returns false or NULL, fills `error`, and leaves its other outputs unchanged.
 * `name` is the file name to show in error messages. Open streams in binary mode, and close them
 * yourself. */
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

/* These read a rig from a file, or from text in memory. */
JIB_API bool jib_rig_load(jib_rig *rig, const char *path, jib_file_error *error);
JIB_API bool jib_rig_parse(jib_rig *rig, const char *text, size_t size, const char *name,
                           jib_file_error *error);

/* The text of a rig file. It has only the keys that differ from their defaults. */
typedef struct jib_rig_text {
    char text[8192];
} jib_rig_text;

JIB_API jib_rig_text jib_rig_to_json(const jib_rig *rig);

/* Reloads a rig file whenever it is saved. Start as (jib_rig_watch){.path = "hero.json"}. */
typedef struct jib_rig_watch {
    const char *path;
    jib_rig rig;          /* the last valid rig, once a poll has returned true */
    jib_file_error error; /* what is wrong with the file now; the text is empty if nothing is */
    uint64_t seen;        /* private */
} jib_rig_watch;

/* Returns true if the file holds a new, valid rig. Each call reads the file, so a few calls a
 * second are enough. */
JIB_API bool jib_rig_watch_poll(jib_rig_watch *watch);

/* ---- Levels, as `jib map --json` prints them ---- */

/* Loads a level's JSON from a file. The result is one block of memory, which you must free(). */
JIB_API jib_level_file *jib_level_load(const char *path, jib_file_error *error);

/* ---- Reading a trace, one row at a time, in constant memory ---- */

#define JIB_MAX_TRACE_LINE_BYTES 65536

typedef struct jib_trace_reader jib_trace_reader;

/* Starts reading a trace, and reads its header. */
JIB_API jib_trace_reader *jib_trace_reader_open(FILE *stream, const char *name,
                                                jib_file_error *error);

/* Reads the next row, which is valid until the next call. It returns NULL on failure, and also at
 * the end, where error->cause is empty. `error` must not be NULL. */
JIB_API const jib_trace_row *jib_trace_read(jib_trace_reader *reader, jib_file_error *error);

/* The next warning about the rows read so far, or NULL. A reader warns once about columns that it
 * ignores, and once if t does not seem to be in seconds. */
JIB_API const jib_file_error *jib_trace_reader_warning(jib_trace_reader *reader);

/* The events that the header has columns for. */
JIB_API jib_events jib_trace_reader_events(const jib_trace_reader *reader);

/* The last `played_in` cell so far, or "". */
JIB_API const char *jib_trace_reader_played_in(const jib_trace_reader *reader);

/* Takes ownership of the last level that the trace gave, which you must then free(). It returns
 * NULL if there is none. A level that you do not take is freed when two more have been read, or
 * when the reader is closed. */
JIB_API jib_level_file *jib_trace_reader_take_level(jib_trace_reader *reader);

/* The line on which the last row began. */
JIB_API int64_t jib_trace_reader_line(const jib_trace_reader *reader);
JIB_API void jib_trace_reader_close(jib_trace_reader *reader);

/* ---- Writing a trace ---- */

/* The header is written first, so you must tell a writer which columns its rows will need. */
typedef struct jib_trace_writer {
    FILE *stream;
    const char *name;
    int32_t target_count, shot_count; /* the most in any row */
    jib_events events;                /* every event that any row has */
    const char *played_in;            /* the map or scene for `jib play` to show; may be NULL */
    int64_t rows;                     /* the number written so far; start this and `t` at 0 */
    double t;                         /* the time of the last row */
} jib_trace_writer;

/* Writes a row, and the header before the first one. Fails if the stream does. It also fails, and
 * writes nothing, if the row has a value that a reader would refuse or that the writer has no
 * column for. */
JIB_API bool jib_trace_write(jib_trace_writer *writer, const jib_trace_row *row,
                             jib_file_error *error);

/* ---- A file for the rows that a jib_recorder gives ---- */

typedef struct jib_trace_file jib_trace_file;

/* Opens a file to record to. An earlier recording at that path is kept: run.csv becomes run.1.csv,
 * and so on up to run.5.csv. Fails if the existing file is not a recording, or is still being
 * recorded to. */
JIB_API jib_trace_file *jib_trace_file_open(const char *path, jib_file_error *error);

/* Appends rows, which are in the file when the call returns. If it fails, as on a full disk, none
 * of them is written. */
JIB_API bool jib_trace_file_append(jib_trace_file *file, const char *rows, int32_t size,
                                   jib_file_error *error);

/* Closes and frees the file, which may be NULL. */
JIB_API bool jib_trace_file_close(jib_trace_file *file, jib_file_error *error);

/* ---- Recording a game into a file. jib/record.h says what is recorded ---- */

typedef struct jib_recording jib_recording;

/* Starts recording a camera to a file. The camera must not move in memory until you close the
 * recording. */
JIB_API jib_recording *jib_recording_open(jib_camera *camera, const char *path,
                                          jib_file_error *error);

/* While recording, call these instead of the camera's own updates. They return the same status.
 * Each update is in the file when the call returns, so a crash loses nothing. If recording fails,
 * the camera still updates. */
JIB_API jib_status jib_recording_update(jib_recording *recording, const jib_target *target,
                                        double dt);
JIB_API jib_status jib_recording_update_scene(jib_recording *recording, const jib_scene *scene,
                                              double dt);

/* Writes the camera calls made since the last update. You need it only if you make more than about
 * 100 between two updates. */
JIB_API void jib_recording_flush(jib_recording *recording);

/* Why the recording stopped early, or NULL while it runs. */
JIB_API const jib_file_error *jib_recording_error(const jib_recording *recording);

/* Closes and frees the recording, which may be NULL. Fails if the recording had stopped early. */
JIB_API bool jib_recording_close(jib_recording *recording, jib_file_error *error);

JIB_END_C
#endif

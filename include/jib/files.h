/* Rigs as JSON and traces as CSV. Numbers read back exactly, in any locale. Paths are UTF-8.
 * Reading a rig is in jib::rigs, reading a trace in jib::traces, and writing either in jib::replay.
 *
 * A call that fails returns false or NULL, fills `error`, and leaves its other outputs alone. A
 * `name` is what messages call the text or stream. Streams are binary, and the caller closes them.
 */
#ifndef JIB_FILES_H
#define JIB_FILES_H

#include <stddef.h>
#include <stdio.h>

#include "jib/rig.h"
#include "jib/trace.h"

JIB_BEGIN_C

#if defined(__MINGW_PRINTF_FORMAT)
#define JIB_PRINTF(format_at, first_at)                                                            \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, first_at)))
#elif defined(__GNUC__)
#define JIB_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define JIB_PRINTF(format_at, first_at)
#endif

/* Strings that are too long are cut short, and control characters become '?'. */
typedef struct jib_file_error {
    char file[512];
    int64_t line;    /* from 1; 0 if there is none */
    char place[128]; /* a key, a column or a layer; may be empty */
    char cause[512];
    char text[1200]; /* all of it, to show: "hero.json:3: ease.sharpness: must be a number" */
} jib_file_error;

/* Fills `error` unless that is NULL, and returns false. `place` may be NULL. */
JIB_API bool jib_file_fail(jib_file_error *error, const char *file, int64_t line, const char *place,
                           const char *format, ...) JIB_PRINTF(5, 6);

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

/* ---- Reading a trace, one row at a time, in constant memory ---- */

#define JIB_MAX_TRACE_LINE_BYTES 65536

typedef struct jib_trace_reader jib_trace_reader;

/* Reads as far as the header. */
JIB_API jib_trace_reader *jib_trace_reader_open(FILE *stream, const char *name,
                                                jib_file_error *error);

/* The next row, which lasts until the next call. NULL at the end, with error->cause empty, or on
 * failure. `error` may not be NULL. */
JIB_API const jib_trace_row *jib_trace_read(jib_trace_reader *reader, jib_file_error *error);

/* The events that the header has columns for. */
JIB_API uint32_t jib_trace_reader_events(const jib_trace_reader *reader);

/* The last `played_in` cell so far, or "". */
JIB_API const char *jib_trace_reader_played_in(const jib_trace_reader *reader);

/* The line on which the last row began. */
JIB_API int64_t jib_trace_reader_line(const jib_trace_reader *reader);
JIB_API void jib_trace_reader_close(jib_trace_reader *reader);

/* ---- Writing a trace ---- */

/* The header comes first, so a writer is told which columns the rows will need. */
typedef struct jib_trace_writer {
    FILE *stream;
    const char *name;
    int32_t target_count, shot_count; /* the most in any row */
    uint32_t events;                  /* each that any row has */
    const char *played_in; /* a map's path or a playground scene, for the tool; may be NULL */
    int64_t rows;          /* written so far; this and the next start at 0 */
    double t;              /* of the last */
} jib_trace_writer;

/* Writes the header too, before the first row. Fails if the stream does; or, writing nothing, if
 * the row has a value that a reader would refuse, or more than the writer has columns for. */
JIB_API bool jib_trace_write(jib_trace_writer *writer, const jib_trace_row *row,
                             jib_file_error *error);

JIB_END_C
#endif

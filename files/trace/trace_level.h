/* The level that a trace holds, joined from its pieces. */
#ifndef JIB_FILES_TRACE_LEVEL_H
#define JIB_FILES_TRACE_LEVEL_H

#include "jib/level_file.h"

/* Starts as zeros. */
typedef struct jib_trace_level {
    char *text;
    size_t size, capacity;
    jib_level_file *read;     /* the last whole one, or NULL */
    jib_level_file *previous; /* a camera may need it until it is given the last */
} jib_trace_level;

/* Returns NULL, or why the piece is refused. */
const char *jib_trace_level_add(jib_trace_level *level, const char *piece, size_t size);

/* Replaces `read` with what the pieces say, and forgets them. */
bool jib_trace_level_finish(jib_trace_level *level, jib_file_error *error);
void jib_trace_level_free(jib_trace_level *level);

#endif

/* What a trace may hold and still be read, but seldom means. */
#ifndef JIB_FILES_TRACE_DOUBTS_H
#define JIB_FILES_TRACE_DOUBTS_H

#include "trace_header.h"

enum { JIB_DOUBT_COLUMNS, JIB_DOUBT_TIME, JIB_DOUBTS };

/* Starts as zeros. */
typedef struct jib_trace_doubts {
    jib_file_error warnings[JIB_DOUBTS];
    bool untold[JIB_DOUBTS], timed;
    int32_t slow_steps;
    double last_t;
} jib_trace_doubts;

/* `records` is at the header. */
void jib_doubt_columns(jib_trace_doubts *doubts, const jib_header *header,
                       const jib_records *records);
void jib_doubt_time(jib_trace_doubts *doubts, const jib_trace_row *row, const jib_records *records);

/* Each warning once, and then NULL. */
const jib_file_error *jib_next_doubt(jib_trace_doubts *doubts);

#endif

/* A trace's rows as lines of CSV, for the writer and the recorder. */
#ifndef JIB_FILES_TRACE_LINES_H
#define JIB_FILES_TRACE_LINES_H

#include "jib/file_error.h"
#include "jib/trace.h"
#include "sink.h"

/* Which columns a trace has. */
typedef struct jib_layout {
    int32_t target_count, shot_count;
    jib_events events;
    const char *played_in; /* NULL for no such column */
    bool ragged; /* the columns that are seldom used come last, and are left off when empty */
} jib_layout;

/* A recording cannot know which columns it will need, so it has them all. */
static inline jib_layout jib_recording_layout(const char *played_in) {
    return (jib_layout){JIB_MAX_TARGETS, JIB_MAX_SHOTS, ~JIB_EVENT_RIG, played_in, true};
}

/* Fails if a reader would refuse the row, or the layout has no column for part of it. */
bool jib_check_row(const jib_layout *layout, const jib_trace_row *row, const char *name,
                   int64_t line, jib_file_error *error);

void jib_put_header(jib_sink *sink, const jib_layout *layout);

/* A row with a level takes more than one line. Only the `first` names where it was played. */
void jib_put_row(jib_sink *sink, const jib_layout *layout, const jib_trace_row *row, bool first);

#endif

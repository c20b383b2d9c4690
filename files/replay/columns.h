/* What the trace reader and writer need to know of a column, beyond jib/trace.h. */
#ifndef JIB_FILES_COLUMNS_H
#define JIB_FILES_COLUMNS_H

#include "jib/trace.h"

#define JIB_PLAYED_IN "played_in" /* a column of text */

/* A level's JSON is cut into cells of this many bytes, which a spreadsheet keeps whole. */
enum { JIB_LEVEL_CELL_BYTES = 24000 };

enum { JIB_COLUMN_T, JIB_COLUMN_X, JIB_COLUMN_Y };

typedef struct jib_column_facts {
    jib_events event;     /* 0 if it is no event's */
    int32_t target, shot; /* the one that it belongs to, or -1 */
    int32_t other_axis;   /* for a target's x or y, the column of its y or x; else -1 */
    bool is_flag;         /* holds 0 or 1 */
} jib_column_facts;

jib_column_facts jib_column_describe(int32_t column);

/* Sets the bit of an event, in a row that is being filled. */
void jib_row_begin_event(jib_trace_row *row, jib_events event);

/* The name of an event's first column, such as "warp_x" or "set_rig". */
const char *jib_event_column(jib_events event);

#endif

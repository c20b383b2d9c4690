/* Finding a trace's header, and which column each of its cells names. */
#ifndef JIB_FILES_TRACE_HEADER_H
#define JIB_FILES_TRACE_HEADER_H

#include "columns.h"
#include "records.h"

enum {
    JIB_COLUMN_EXTRA = -1,
    JIB_COLUMN_SET_RIG = -2,
    JIB_COLUMN_TUNE = -3,
    JIB_COLUMN_PLAYED_IN = -4,
    JIB_COLUMN_LEVEL = -5
};

typedef struct jib_header {
    char delimiter;
    int32_t count;          /* of cells */
    int32_t required_count; /* of cells, through the last of t, x and y */
    jib_events events;
    int32_t columns[JIB_MAX_CELLS];
    int32_t lone_axes[JIB_MAX_CELLS]; /* for x2 in a file with no y2, the column y2; else 0 */
} jib_header;

/* Leaves `records` just past the header. */
bool jib_header_read(jib_header *header, jib_records *records, jib_file_error *error);

/* Which cell has a column; -1 if none does. */
int32_t jib_header_cell(const jib_header *header, int32_t column);

/* The event of a column that holds a rig or a level; else 0. */
jib_events jib_text_event(int32_t column);

/* Makes a cell comparable with a name: "Input X" becomes "input_x". */
void jib_csv_cell_fold(jib_csv_cell *cell);

#endif

/* A trace's row in as few bytes as it needs, for whatever keeps a whole run in memory. A row's own
 * rig is left out. */
#ifndef JIB_PACKED_ROW_H
#define JIB_PACKED_ROW_H

#include <stdlib.h>
#include <string.h>

#include "jib/trace.h"

/* Starts as zeros. Free `bytes` when done. */
typedef struct packed_rows {
    unsigned char *bytes;
    size_t size, capacity;
} packed_rows;

typedef struct row_part {
    size_t offset, size;
} row_part;

enum { ROW_PARTS = 6 };

/* The parts of a row that are in use. Each one's size is known from those before it. */
static inline row_part row_part_at(const jib_trace_row *row, int index) {
#define AT(field) offsetof(jib_trace_row, field)
    bool commands = row->events & ~(JIB_EVENT_RIG | JIB_EVENT_OWN_RIG | JIB_EVENT_NO_UPDATE);
    const row_part parts[ROW_PARTS] = {
        {0, AT(targets)},
        {AT(targets), row->target_count * sizeof *row->targets},
        {AT(weights), row->target_count * sizeof *row->weights},
        {AT(events), AT(rig) - AT(events)},
        {AT(pane), commands ? AT(shots) - AT(pane) : 0},
        {AT(shots), row->events & JIB_EVENT_SHOTS ? sizeof *row - AT(shots) : 0},
    };
#undef AT
    return parts[index];
}

/* False if memory is full. */
static inline bool row_pack(packed_rows *rows, const jib_trace_row *row) {
    if (rows->size + sizeof *row > rows->capacity) {
        size_t capacity = 2 * rows->capacity + sizeof *row;
        unsigned char *bytes = realloc(rows->bytes, capacity);
        if (!bytes)
            return false;
        rows->bytes = bytes;
        rows->capacity = capacity;
    }
    for (int i = 0; i < ROW_PARTS; i++) {
        row_part used = row_part_at(row, i);
        memcpy(rows->bytes + rows->size, (const char *)row + used.offset, used.size);
        rows->size += used.size;
    }
    return true;
}

/* Unpacks the row that begins at `at`, which is 0 for the first. Returns where the next begins. */
static inline size_t row_unpack(const packed_rows *rows, size_t at, jib_trace_row *row) {
    row->target_count = 0;
    row->events = 0;
    for (int i = 0; i < ROW_PARTS; i++) {
        row_part used = row_part_at(row, i);
        memcpy((char *)row + used.offset, rows->bytes + at, used.size);
        at += used.size;
    }
    row->events &= ~JIB_EVENT_OWN_RIG;
    return at;
}

#endif

#include "tape.h"

#include "vec.h"

#include <stdlib.h>
#include <string.h>

enum { PARTS = 6 };

typedef struct part {
    size_t offset, size;
} part;

#define AT(field) offsetof(jib_trace_row, field)

/* The parts of a row that are in use. Each one's size is known from those before it. */
static part part_of(const jib_trace_row *row, int index) {
    const part parts[PARTS] = {
        {0, AT(targets)},
        {AT(targets), row->target_count * sizeof *row->targets},
        {AT(weights), row->target_count * sizeof *row->weights},
        {AT(events), AT(rig) - AT(events)},
        {AT(pane), row->events & ~WEB_RIG_EVENTS ? AT(shots) - AT(pane) : 0},
        {AT(shots), row->events & JIB_EVENT_SHOTS ? sizeof row->shots : 0},
    };
    return parts[index];
}

static bool make_room(web_tape *tape) {
    if (tape->size + sizeof(jib_trace_row) <= tape->capacity)
        return true;
    size_t capacity = 2 * tape->capacity + sizeof(jib_trace_row);
    unsigned char *bytes = realloc(tape->bytes, capacity);
    if (!bytes)
        return false;
    tape->bytes = bytes;
    tape->capacity = capacity;
    return true;
}

bool web_tape_add(web_tape *tape, const jib_trace_row *row) {
    if (tape->rows == WEB_MAX_ROWS || !make_room(tape))
        return false;
    for (int i = 0; i < PARTS; i++) {
        part used = part_of(row, i);
        memcpy(tape->bytes + tape->size, (const char *)row + used.offset, used.size);
        tape->size += used.size;
    }
    if (tape->rows++ == 0)
        tape->start = row->t;
    tape->end = row->t;
    tape->events |= row->events;
    tape->target_count = (int32_t)most(tape->target_count, row->target_count);
    if (row->events & JIB_EVENT_SHOTS)
        tape->shot_count = (int32_t)most(tape->shot_count, row->shot_count);
    return true;
}

size_t web_tape_row(const web_tape *tape, size_t at, jib_trace_row *row) {
    row->target_count = 0;
    row->events = 0;
    for (int i = 0; i < PARTS; i++) {
        part used = part_of(row, i);
        memcpy((char *)row + used.offset, tape->bytes + at, used.size);
        at += used.size;
    }
    row->events &= ~WEB_RIG_EVENTS;
    return at;
}

void web_tape_clear(web_tape *tape) {
    free(tape->bytes);
    *tape = (web_tape){.scene = tape->scene, .setup = tape->setup};
}

#include "tape.h"

#include "vec.h"

#include <stdlib.h>

bool web_tape_add(web_tape *tape, const jib_trace_row *row) {
    if (tape->rows + jib_trace_row_updates(row) > WEB_MAX_ROWS || !row_pack(&tape->packed, row))
        return false;
    if (jib_trace_row_updates(row)) {
        tape->start = tape->rows++ == 0 ? row->t : tape->start;
        tape->end = row->t;
    }
    tape->events |= row->events;
    tape->target_count = (int32_t)most(tape->target_count, row->target_count);
    if (row->events & JIB_EVENT_SHOTS)
        tape->shot_count = (int32_t)most(tape->shot_count, row->shot_count);
    return true;
}

bool web_tape_add_second(web_tape *tape, const jib_trace_row *row) {
    if (!tape->second && (tape->second = malloc(sizeof *tape)))
        *tape->second = (web_tape){.scene = tape->scene, .setup = tape->setup};
    return tape->second && web_tape_add(tape->second, row);
}

const web_tape *web_tape_second(const web_tape *tape) {
    return tape->second && tape->second->rows == tape->rows ? tape->second : NULL;
}

static jib_vec2 on_new_pane(const web_place *place, jib_vec2 point) {
    return vec_add_scaled(vec_scale(place->view, 0.5),
                          vec_sub(point, rect_centre(place->pane.area)), 1 / place->pane.scale);
}

/* Points on the old pane move to where the new one shows the same part of the world. */
static void resize(jib_trace_row *row, web_place *place) {
    if (place->at == 0 || row->events & JIB_EVENT_RESET)
        place->pane = (jib_pane){rect_between(vec(0, 0), WEB_USUAL_VIEW), 1, 1};
    if (row->events & JIB_EVENT_VIEW)
        place->pane = row->events & JIB_EVENT_PANE ? row->pane : (jib_pane){row->pane.area, 1, 1};
    if (row->events & JIB_EVENT_ZOOM_AT)
        row->zoom_at = on_new_pane(place, row->zoom_at);
    for (int i = 0; row->events & JIB_EVENT_PINCH && i < COUNT_OF(row->pinch); i++)
        row->pinch[i] = on_new_pane(place, row->pinch[i]);
    if (row->events & JIB_EVENT_DRAG)
        row->drag = vec_scale(row->drag, 1 / place->pane.scale);
    row->events &= ~(JIB_EVENT_VIEW | JIB_EVENT_PANE);
}

bool web_tape_next(const web_tape *tape, web_place *place, jib_trace_row *row) {
    if (place->at == tape->packed.size)
        return false;
    size_t at = row_unpack(&tape->packed, place->at, row);
    row->events &= tape->events & ~WEB_RIG_EVENTS;
    if (!vec_is_zero(place->view))
        resize(row, place);
    place->at = at;
    return true;
}

jib_vec2 web_view_or_usual(jib_vec2 view) {
    return vec_is_zero(view) ? WEB_USUAL_VIEW : view;
}

static void free_rows(web_tape *tape) {
    for (size_t i = 0; i < tape->level_count; i++)
        free(tape->levels[i]);
    free((void *)tape->levels);
    free(tape->packed.bytes);
}

void web_tape_clear(web_tape *tape) {
    free_rows(tape);
    if (tape->second)
        free_rows(tape->second);
    free(tape->second);
    *tape = (web_tape){.scene = tape->scene, .setup = tape->setup};
}

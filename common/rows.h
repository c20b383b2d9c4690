/* What happens between two rows of a trace, for whatever measures or divides an update. */
#ifndef JIB_ROWS_H
#define JIB_ROWS_H

#include "angle.h"
#include "given.h"
#include "jib/trace.h"

/* A warp is no jump: it shifts the camera and its targets alike, and they go on as they were. */
#define CAMERA_JUMPS (JIB_EVENT_RESET | JIB_EVENT_START | JIB_EVENT_CUT | JIB_EVENT_RESTORE)
#define TARGET_JUMPS (CAMERA_JUMPS | JIB_EVENT_RETARGET)

/* Whether the targets of `row` travelled there from `last`. */
static inline bool row_continues(const jib_trace_row *last, const jib_trace_row *row) {
    for (int32_t i = 0; i < last->target_count && i < row->target_count; i++)
        if ((last->weights[i] > 0) != (row->weights[i] > 0))
            return false;
    return last->target_count == row->target_count && !(row->events & TARGET_JUMPS);
}

/* Puts the time and the targets of `part` a share of the way along a row that continues. `wrap` is
 * as of `last`. */
static inline void row_between(jib_trace_row *part, const jib_trace_row *last,
                               const jib_trace_row *row, jib_vec2 wrap, double share) {
    jib_vec2 warp = row->events & JIB_EVENT_WARP ? row->warp : vec(0, 0);
    for (int32_t i = 0; i < row->target_count; i++) {
        jib_vec2 from = vec_add(last->targets[i].position, warp), to = row->targets[i].position;
        from = nearest_copy(from, to, row->events & JIB_EVENT_WRAP ? row->wrap : wrap);
        part->targets[i].position = share < 1 ? vec_mix(from, to, share) : to;
        const jib_target *before = &last->targets[i], *after = &row->targets[i];
        if (heading_given(before) && heading_given(after)) /* it turns the short way round */
            part->targets[i].heading =
                after->heading - jib_short_way(after->heading - before->heading) * (1 - share);
    }
    part->t = share < 1 ? mix(last->t, row->t, share) : row->t;
}

#endif

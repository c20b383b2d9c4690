/* The peek: an offset that the player holds. */
#ifndef JIB_PEEK_H
#define JIB_PEEK_H

#include "approach.h"

JIB_INLINE approach plan_peek(struct jib_peek *peek, const inputs *in, const struct jib_zoom *zoom,
                              step_limit *limit) {
    const jib_rig *rig = &in->rig;
    jib_vec2 wanted = vec_mul(in->settings.peek, rig->manual.peek_distance);
    approach plan = {{0, 0}, JIB_OFF, rig->manual.peek_sharpness};
    if (!vec_is_zero(in->settings.peek) &&
        !still_waiting(peek->held, rig->manual.peek_delay, limit))
        plan.goal = screen_axes_to_world(in, &zoom->frustum, wanted);
    begin_approach(&peek->offset, plan, zoom->zoom, limit);
    return plan;
}

JIB_INLINE void advance_peek(struct jib_peek *peek, approach plan, double zoom, double seconds) {
    peek->offset = approach_for(peek->offset, plan, zoom, seconds);
    peek->held += seconds;
}

JIB_INLINE void restart_peek_delay(struct jib_peek *peek) {
    peek->held = 0;
}

JIB_INLINE void cut_peek(struct jib_peek *peek) {
    *peek = (struct jib_peek){0};
}

#endif

/* The peek: an offset that the player holds. It is added after the frame, so no window swallows it.
 */
#ifndef JIB_PEEK_H
#define JIB_PEEK_H

#include "approach.h"

JIB_INLINE approach plan_peek(struct jib_peek *peek, const inputs *in, const struct jib_zoom *zoom,
                              step_limit *limit) {
    const jib_rig *rig = &in->rig;
    jib_vec2 wanted = vec_mul(in->settings.peek, rig->manual.peek_distance);
    approach plan = {{0, 0}, JIB_OFF, rig->manual.peek_sharpness};
    if (in->targets.subject.members && !vec_is_zero(in->settings.peek) &&
        !still_waiting(peek->held, rig->manual.peek_delay, limit))
        plan.goal =
            on_axes(ruled_axes(rig), vec(0, 0), screen_axes_to_world(in, &zoom->frustum, wanted));
    begin_approach(&peek->offset, plan, zoom->zoom, false, limit);
    return plan;
}

JIB_INLINE ramp advance_peek(struct jib_peek *peek, approach plan, double zoom, double seconds) {
    jib_vec2 before = peek->offset;
    peek->offset =
        approach_for(before, plan, zoom, seconds, decay_over(plan.sharpness * seconds).remaining);
    peek->held += seconds;
    return ramp_between(before, peek->offset, seconds);
}

JIB_INLINE void restart_peek_delay(struct jib_peek *peek) {
    peek->held = 0;
}

JIB_INLINE void keep_peek_delay(struct jib_peek *peek, const struct jib_peek *was) {
    peek->held = was->held;
}

JIB_INLINE void cut_peek(struct jib_peek *peek) {
    *peek = (struct jib_peek){0};
}

#endif

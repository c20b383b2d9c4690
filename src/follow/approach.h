/* An offset that nears a goal, at a fixed speed or exponentially. */
#ifndef JIB_APPROACH_H
#define JIB_APPROACH_H

#include "inputs.h"

typedef struct approach {
    jib_vec2 goal;
    double speed; /* JIB_OFF: exponentially, at `sharpness` */
    double sharpness;
} approach;

/* Applies what changes at once, and shortens `limit` to what the plan can promise. While the view
 * is `turning`, any goal but 0 moves, and steps that ended at the arrival would never get there. */
JIB_INLINE void begin_approach(jib_vec2 *value, approach plan, double zoom, bool turning,
                               step_limit *limit) {
    if (plan.speed == JIB_OFF && plan.sharpness == 0)
        *value = plan.goal;
    if (vec_equal(*value, plan.goal))
        return;
    jib_vec2 gap = vec_sub(*value, plan.goal);
    if (plan.speed != JIB_OFF) {
        if (plan.speed > 0 && (!turning || vec_is_zero(plan.goal)))
            limit->event = least(limit->event, vec_length(gap) / plan.speed);
        return;
    }
    /* The floor on the gap bounds the step, so that it lands. */
    double pixels = most((fabs(gap.x) + fabs(gap.y)) * zoom, CHORD_ERROR / 8);
    limit->curve = most(limit->curve, plan.sharpness * plan.sharpness * pixels);
}

/* `remaining` is the share of an exponential gap that is left after `seconds`. */
JIB_INLINE jib_vec2 approach_for(jib_vec2 value, approach plan, double zoom, double seconds,
                                 double remaining) {
    if (vec_equal(value, plan.goal) || seconds <= 0)
        return value;
    jib_vec2 gap = vec_sub(value, plan.goal);
    if (plan.speed == JIB_OFF) {
        bool lands = remaining * most(fabs(gap.x), fabs(gap.y)) * zoom < LANDING_GAP / 1000;
        return lands ? plan.goal : vec_add_scaled(plan.goal, gap, remaining);
    }
    double length = vec_length(gap);
    bool arrives = plan.speed * (seconds + INSTANT) >= length;
    return arrives ? plan.goal : vec_add_scaled(plan.goal, gap, 1 - plan.speed * seconds / length);
}

#endif

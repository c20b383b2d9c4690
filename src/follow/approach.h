/* An offset that nears a goal, at a fixed speed or exponentially. */
#ifndef JIB_APPROACH_H
#define JIB_APPROACH_H

#include "inputs.h"

typedef struct approach {
    jib_vec2 goal;
    double speed; /* JIB_OFF: exponentially, at `sharpness` */
    double sharpness;
} approach;

/* Applies what changes at once, and shortens `limit` to what the plan can promise. */
static inline void begin_approach(jib_vec2 *value, approach plan, double zoom, step_limit *limit) {
    if (plan.speed == JIB_OFF && plan.sharpness == 0)
        *value = plan.goal;
    if (vec_equal(*value, plan.goal))
        return;
    double gap = vec_distance(*value, plan.goal);
    if (plan.speed == JIB_OFF)
        limit->curve =
            least(least(limit->curve, 8 / plan.sharpness),
                  /* so that it lands */ chord_time(plan.sharpness * plan.sharpness * gap * zoom));
    else if (plan.speed > 0)
        limit->event = least(limit->event, gap / plan.speed);
}

static inline jib_vec2 approach_for(jib_vec2 value, approach plan, double zoom, double seconds) {
    if (vec_equal(value, plan.goal) || seconds <= 0)
        return value;
    jib_vec2 gap = vec_sub(value, plan.goal);
    double length = vec_length(gap), share;
    if (plan.speed == JIB_OFF) {
        share = decay_over(plan.sharpness * seconds).remaining;
        share = share * length * zoom < LANDING_GAP / 1000 ? 0 : share;
    } else {
        bool arrives = plan.speed * (seconds + INSTANT) >= length;
        share = arrives ? 0 : 1 - plan.speed * seconds / length;
    }
    return vec_add_scaled(plan.goal, gap, share);
}

#endif

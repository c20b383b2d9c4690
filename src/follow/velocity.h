/* Estimating a body's velocity from its positions.
 *
 * For exact positions it is the last displacement over its time, so nothing is late. Whole pixels,
 * and physics ticks that are drawn at another rate, make that rate flicker. Such input is "rough",
 * and only then is the rate smoothed. */
#ifndef JIB_VELOCITY_H
#define JIB_VELOCITY_H

#include "../math/motion.h"

JIB_INLINE void start_estimate(struct jib_estimate *e, jib_vec2 velocity) {
    *e = (struct jib_estimate){.velocity = velocity, .rough = velocity};
}

JIB_INLINE bool is_rough(const struct jib_estimate *e) {
    return e->blips > 1;
}

/* Whether a change of rate undoes the one just before it. */
JIB_INLINE bool is_blip(double change, double last_change, double since) {
    return since < LONGEST_BLIP && fabs(change + last_change) < fabs(change) / 2;
}

JIB_INLINE void count_blips(struct jib_estimate *e, jib_vec2 last_rate, jib_vec2 rate, double zoom,
                            double dt) {
    jib_vec2 change = vec_sub(rate, last_rate);
    bool x = fabs(change.x) * dt * zoom > SMALLEST_BLIP,
         y = fabs(change.y) * dt * zoom > SMALLEST_BLIP;
    bool blip = (x && is_blip(change.x, e->change.x, e->since.x)) ||
                (y && is_blip(change.y, e->change.y, e->since.y));
    e->change = vec(x ? change.x : e->change.x, y ? change.y : e->change.y);
    e->since = vec(x ? dt : e->since.x + dt, y ? dt : e->since.y + dt);
    /* A rest says nothing about the input, so the next walk is smooth from its first frame. */
    if (blip)
        e->blips = least(e->blips + 1, MOST_BLIPS);
    else if (!vec_is_zero(rate))
        e->blips = most(e->blips - BLIP_DECAY * dt, 0);
}

/* `rate` is this update's displacement over its `dt`, which is above 0. */
JIB_INLINE void estimate_velocity(struct jib_estimate *e, jib_vec2 last_rate, jib_vec2 rate,
                                  double zoom, double dt) {
    count_blips(e, last_rate, rate, zoom, dt);
    jib_vec2 first = vec_sub(e->rough, rate), second = vec_sub(e->velocity, rate);
    e->velocity = rate;
    e->rough = rate;
    if (!is_rough(e) ||
        vec_length(second) * SMOOTHING_TIME * zoom < LANDING_GAP * vec_is_zero(rate))
        return;
    double z = dt / SMOOTHING_TIME, remaining = decay_over(z).remaining;
    e->rough = vec_add_scaled(rate, first, remaining);
    e->velocity = vec_add_scaled(rate, vec_add_scaled(second, first, z), remaining);
}

/* From a rough position to the smooth one that it flickers round. */
JIB_INLINE jib_vec2 way_to_smooth(const struct jib_estimate *e) {
    return vec_scale(vec_sub(e->velocity, e->rough), SMOOTHING_TIME);
}

/* Where to take a body to be, so as to keep it on screen. A rough one may be ahead of its point. */
JIB_INLINE jib_vec2 with_rough_margin(const struct jib_estimate *e, jib_vec2 point) {
    return is_rough(e) ? vec_add_scaled(vec_add(point, way_to_smooth(e)), e->velocity, ROUGH_MARGIN)
                       : point;
}

#endif

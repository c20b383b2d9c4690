/* The ease stage: moves the camera toward the focus within its limits.
 *
 * Easing freely and then limiting is exact as long as the same walls push all through a step, so a
 * step is halved until they do.
 *
 * `stages` is a parameter so that callers can compile this with some of them known to be off. */
#ifndef JIB_EASE_H
#define JIB_EASE_H

#include "ease_step.h"
#include "limit.h"

#define EASE_EFFORT 3000 /* the most extra steps that the ease takes in one update */

#define STAGES_OF_OTHER_EASES (STAGE_OTHER_EASE | STAGE_BOOST)

ease_result jib_other_ease_step(const ease_input *c, ease_state from, double time_left,
                                double until);
jib_vec2 jib_other_ease_heading(const ease_input *c, ease_state from, double time_left,
                                double seconds);

/* Amends a step whose end a wall has moved. */
void jib_other_ease_held(const ease_input *c, ease_state from, double time_left, double until,
                         ease_result *s);

JIB_INLINE ease_result ease_step(const ease_input *c, ease_state from, double time_left,
                                 double until, uint32_t stages) {
    if (stages & STAGES_OF_OTHER_EASES)
        return jib_other_ease_step(c, from, time_left, until);
    jib_vec2 sharpness = c->in->rig.ease.sharpness;
    return (ease_result){.end.position =
                             exponential_step(c, from.position, time_left, until, sharpness)};
}

/* Where the camera would be after `seconds` if it kept to its present course. */
JIB_INLINE jib_vec2 ease_heading(const ease_input *c, ease_state from, double time_left,
                                 double seconds, uint32_t stages) {
    if (stages & STAGES_OF_OTHER_EASES)
        return jib_other_ease_heading(c, from, time_left, seconds);
    jib_vec2 sharpness = c->in->rig.ease.sharpness, focus = ramp_at(c->focus, time_left);
    jib_vec2 velocity = vec_mul(vec_sub(focus, from.position), sharpness);
    jib_vec2 ahead = vec_add_scaled(from.position, velocity, seconds);
    jib_vec2 snapped = vec_add_scaled(focus, c->focus.rate, seconds);
    return vec(sharpness.x == 0 ? snapped.x : ahead.x, sharpness.y == 0 ? snapped.y : ahead.y);
}

/* Screen px between one step and two half steps, at most, for the pair to be extrapolated. */
#define CURVE_ERROR 0.012

#define CURVING_STAGES (STAGES_OF_OTHER_EASES | STAGE_LIMIT)

/* An exponential ease among upright walls that move steadily. */
JIB_INLINE bool is_plain(uint32_t stages) {
    return !(stages & (STAGES_OF_OTHER_EASES | INTRICATE_STAGES));
}

/* Seconds. Such an ease leaves a wall at the wall's own speed, so the moment matters less. */
#define FINEST_PLAIN_STEP 0x1p-12

JIB_INLINE ease_result limited_step(const ease_input *c, ease_state from, double time_left,
                                    double until, uint32_t stages) {
    ease_result s = ease_step(c, from, time_left, until, stages);
    limited r = apply_limits(c->in, c->now, s.end.position, until, stages);
    s.end.position = r.position;
    s.end.contacts = r.contacts;
    s.curved |= (r.contacts & CONTACT_CURVED) != 0;
    if (r.contacts && stages & STAGES_OF_OTHER_EASES)
        jib_other_ease_held(c, from, time_left, until, &s);
    return s;
}

JIB_INLINE uint32_t contacts_ahead(const ease_input *c, ease_state from, double time_left,
                                   double seconds, uint32_t stages) {
    jib_vec2 ahead = ease_heading(c, from, time_left, seconds, stages);
    return apply_limits(c->in, c->now, ahead, time_left - seconds, stages).contacts;
}

/* Richardson's extrapolation of a curved step. Sets `switched` if it was too long. */
ease_result jib_refine(const ease_input *c, ease_state from, double time_left, double until,
                       ease_state coarse);

/* Whether the same walls push all through a step. Looking ahead from the start also sees one that
 * the path only grazes. A straight wall lets go of an exponential ease in a way that shows there
 * too; any other can do so sooner. Nor does it matter when such an ease met a wall that still
 * pushes. */
JIB_INLINE bool same_walls(const ease_input *c, ease_state from, ease_state to, double time_left,
                           double until, uint32_t stages) {
    double half = (time_left - until) / 2;
    if (stages & CURVING_STAGES && from.contacts & ~to.contacts &&
        contacts_ahead(c, from, time_left, FINEST_STEP, stages) & ~to.contacts)
        return false;
    uint32_t early = contacts_ahead(c, from, time_left, half, stages);
    return (is_plain(stages) ? early | to.contacts : early) == to.contacts &&
           (!to.contacts || contacts_ahead(c, to, until, half, stages) == to.contacts);
}

JIB_INLINE ease_result checked_step(const ease_input *c, ease_state from, double time_left,
                                    double until, uint32_t stages) {
    ease_result s = limited_step(c, from, time_left, until, stages);
    if (s.switched || time_left == until)
        return s;
    s.switched = !same_walls(c, from, s.end, time_left, until, stages);
    bool refines = stages & CURVING_STAGES && s.curved && !s.switched;
    return refines ? jib_refine(c, from, time_left, until, s.end) : s;
}

/* Rules that chatter, or a very long frame, would use up the effort on the first instant. So once a
 * part of it is gone, the rest is spread over the time that remains. */
JIB_INLINE bool worth_halving(double step, double remaining, int32_t effort, uint32_t stages) {
    return step > (is_plain(stages) ? FINEST_PLAIN_STEP : FINEST_STEP) &&
           (effort > EASE_EFFORT * 3 / 4 || step * effort > 4.01 * remaining);
}

JIB_INLINE ease_state ease_toward(const ease_input *c, ease_state at, double time_left,
                                  double until, int32_t *effort, uint32_t stages) {
    if (!(stages & STAGE_EASE)) {
        jib_vec2 focus = ramp_at(c->focus, until);
        return (ease_state){.position = apply_limits(c->in, c->now, focus, until, stages).position};
    }
    for (double next = until;; --*effort) {
        ease_result s = checked_step(c, at, time_left, next, stages);
        double step = time_left - next;
        if (s.switched && worth_halving(step, time_left - until, *effort, stages)) {
            next = time_left - step / 2;
            continue;
        }
        if (next == until)
            return s.end;
        at = s.end;
        time_left = next;
        bool past_it = is_plain(stages) && s.switched; /* so the rest may be one step */
        next = *effort > 0 && !past_it && time_left - 2.001 * step > until ? time_left - 2 * step
                                                                           : until;
    }
}

/* A round or slanted limit would pass the snap on to the other axis once in each step, however
 * short. So the ease runs free, and the limits are laid over it. */
void jib_ease_half_snapped(ease_state *ease, const ease_input *c, double time_left, double until,
                           int32_t *effort);

JIB_INLINE void advance_ease(ease_state *ease, const ease_input *c, double time_left, double until,
                             int32_t *effort, uint32_t stages) {
    if (stages & STAGE_HALF_SNAP) {
        jib_ease_half_snapped(ease, c, time_left, until, effort);
        return;
    }
    ease_state end = ease_toward(c, *ease, time_left, until, effort, stages);
    ease->position = vec(end.position.x, end.position.y);
    if (stages & STAGES_OF_OTHER_EASES)
        ease->velocity = end.velocity;
    if (stages & CURVING_STAGES) {
        /* An instant is too short for a wall to show that it still pushes. */
        ease->contacts = end.contacts | (time_left - until < FINEST_STEP ? ease->contacts : 0);
        ease->excess = vec(0, 0);
    }
}

/* Shortens the step just taken from `from`. The limits still hold, so they may pull it faster. */
void jib_keep_to_top_speed(ease_state *ease, const ease_input *c, jib_vec2 from, double time_left,
                           double until);

JIB_INLINE void place_ease(ease_state *ease, jib_vec2 position, jib_vec2 velocity) {
    ease->position = position;
    ease->velocity = velocity;
    ease->excess = vec(0, 0);
}

JIB_INLINE void warp_ease(ease_state *ease, jib_vec2 shift) {
    ease->position = vec_add(ease->position, shift);
}

/* Drops what the live rig's ease has no use for. */
void jib_adopt_ease(ease_state *ease, const jib_rig *rig);

#endif

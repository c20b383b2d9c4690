/* One free step of the camera toward a focus that moves in a straight line, under each ease. */
#ifndef JIB_EASE_STEP_H
#define JIB_EASE_STEP_H

#include "inputs.h"

typedef struct ease_input {
    const inputs *in;
    const substep *now;
    ramp focus;
} ease_input;

typedef struct jib_ease ease_state;

typedef struct ease_result {
    ease_state end;
    bool switched; /* the rule changed on the way, so the step must be shorter */
    bool curved;   /* there is no closed form, so the step is only right to first order */
} ease_result;

JIB_INLINE bool lands(double gap, double focus_rate, double zoom, double seconds) {
    return focus_rate == 0 && fabs(gap) * zoom < LANDING_GAP && seconds > 0;
}

/* The exact solution of gap' = -sharpness * gap - focus rate. */
JIB_INLINE double exponential_gap(double gap, double focus_rate, double seconds, decay d) {
    return gap * d.remaining - focus_rate * seconds * d.mean;
}

JIB_INLINE jib_vec2 exponential_step(const ease_input *c, jib_vec2 from, double time_left,
                                     double until, jib_vec2 sharpness) {
    double seconds = time_left - until, zoom = c->now->zoom->zoom;
    jib_vec2 gap = vec_sub(from, ramp_at(c->focus, time_left)), rate = c->focus.rate;
    decay dx = decay_over(sharpness.x * seconds);
    decay dy = sharpness.y == sharpness.x ? dx : decay_over(sharpness.y * seconds);
    gap = vec(exponential_gap(gap.x, rate.x, seconds, dx),
              exponential_gap(gap.y, rate.y, seconds, dy));
    if (sharpness.x == 0 || lands(gap.x, rate.x, zoom, seconds))
        gap.x = 0;
    if (sharpness.y == 0 || lands(gap.y, rate.y, zoom, seconds))
        gap.y = 0;
    return vec_add(ramp_at(c->focus, until), gap);
}

/* `boost` multiplies the ease's sharpness or speed. An ease's `held` amends a step whose end a wall
 * has moved. */
ease_result jib_spring_step(const ease_input *c, ease_state from, double time_left, double until,
                            double boost);
void jib_spring_held(const ease_input *c, double until, ease_result *s);

ease_result jib_pursuit_step(const ease_input *c, ease_state from, double time_left, double until,
                             double boost);
void jib_pursuit_held(const ease_input *c, ease_state from, double time_left, double until,
                      ease_result *s);

/* Where it would be after `seconds` at its present velocity; false if it is on the focus. */
bool jib_pursuit_heading(const ease_input *c, ease_state from, double time_left, double seconds,
                         jib_vec2 *heading);

JIB_INLINE ease_result step_of_kind(const ease_input *c, ease_state from, double time_left,
                                    double until, double boost) {
    switch ((enum jib_ease_kind)c->in->rig.ease.kind) {
    case JIB_EASE_SPRING:
        return jib_spring_step(c, from, time_left, until, boost);
    case JIB_EASE_SPEED:
        return jib_pursuit_step(c, from, time_left, until, boost);
    case JIB_EASE_EXPONENTIAL:
        break;
    }
    jib_vec2 sharpness = vec_scale(c->in->rig.ease.sharpness, boost);
    return (ease_result){.end.position =
                             exponential_step(c, from.position, time_left, until, sharpness)};
}

#endif

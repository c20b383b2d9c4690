/* Passing each step to its kind of ease, and refining steps that have no closed form. */
#include "ease.h"
#include "boost.h"

/* Seconds. Over a longer step, the two halves' errors can cancel and hide a large one. */
#define LONGEST_CURVED_STEP 0.026

ease_result jib_other_ease_step(const ease_input *c, ease_state from, double time_left,
                                double until) {
    return c->in->stages & STAGE_BOOST ? jib_boost_step(c, from, time_left, until)
                                       : step_of_kind(c, from, time_left, until, 1);
}

void jib_other_ease_held(const ease_input *c, ease_state from, double time_left, double until,
                         ease_result *s) {
    if (c->in->stages & STAGE_BOOST)
        jib_boost_held(c, from, time_left, until, s);
    switch ((enum jib_ease_kind)c->in->rig.ease.kind) {
    case JIB_EASE_SPRING:
        jib_spring_held(c, until, s);
        break;
    case JIB_EASE_SPEED:
        jib_pursuit_held(c, from, time_left, until, s);
        break;
    case JIB_EASE_EXPONENTIAL:
        break;
    }
}

jib_vec2 jib_other_ease_heading(const ease_input *c, ease_state from, double time_left,
                                double seconds) {
    jib_vec2 heading;
    switch ((enum jib_ease_kind)c->in->rig.ease.kind) {
    case JIB_EASE_SPRING: /* its velocity alone says nothing of a wall that it rides */
        return jib_other_ease_step(c, from, time_left, time_left - seconds).end.position;
    case JIB_EASE_SPEED:
        if (!(c->in->stages & STAGE_BOOST) &&
            jib_pursuit_heading(c, from, time_left, seconds, &heading))
            return heading;
        break;
    case JIB_EASE_EXPONENTIAL:
        break;
    }
    jib_vec2 soon = jib_other_ease_step(c, from, time_left, time_left - PROBE_STEP).end.position;
    return vec_mix(from.position, soon, seconds / PROBE_STEP);
}

ease_result jib_refine(const ease_input *c, ease_state from, double time_left, double until,
                       ease_state coarse) {
    uint32_t stages = limiting_stages(c->in);
    double middle = (time_left + until) / 2;
    ease_state fine = limited_step(c, from, time_left, middle, stages).end;
    fine = limited_step(c, fine, middle, until, stages).end;
    jib_vec2 error = vec_sub(fine.position, coarse.position);
    double allowed = CURVE_ERROR * c->now->zoom->frustum.scale;
    if (vec_dot(error, error) > allowed * allowed || time_left - until > LONGEST_CURVED_STEP)
        return (ease_result){.end = fine, .switched = true};
    jib_vec2 better = vec_add(fine.position, error);
    return (ease_result){.end = {apply_limits(c->in, c->now, better, until, stages).position,
                                 vec_mix(coarse.velocity, fine.velocity, 2),
                                 .contacts = fine.contacts}};
}

void jib_ease_half_snapped(ease_state *ease, const ease_input *c, double time_left, double until,
                           int32_t *effort) {
    ease->position = vec_add(ease->position, ease->excess);
    *ease = ease_toward(c, *ease, time_left, until, effort, limiting_stages(c->in));
    jib_vec2 unlimited = ease->position;
    ease->position = jib_limit(c->in, c->now, unlimited, until).position;
    ease->excess = vec_sub(unlimited, ease->position);
}

void jib_keep_to_top_speed(ease_state *ease, const ease_input *c, jib_vec2 from, double time_left,
                           double until) {
    jib_vec2 top = c->in->rig.ease.max_speed;
    uint32_t free = (uint32_t)((top.x == 0) | (top.y == 0) << 1);
    jib_vec2 held = box_clamp(box_open_on(box_round(from, vec_scale(top, time_left - until)), free),
                              ease->position);
    if (vec_distance(held, ease->position) > rounding_slack_at(from))
        place_ease(ease, apply_limits(c->in, c->now, held, until, c->in->stages).position,
                   box_clamp(box_open_on(box_round(vec(0, 0), top), free), ease->velocity));
}

void jib_adopt_ease(ease_state *ease, const jib_rig *rig) {
    if (rig->ease.kind != JIB_EASE_SPRING || vec_is_zero(rig->ease.sharpness))
        ease->velocity = vec(0, 0);
}

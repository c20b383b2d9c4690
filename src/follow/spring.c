/* The spring ease. */
#include "../math/spring.h"
#include "ease_step.h"
#include "limit.h"

static spring spring_along(const ease_input *c, ease_state from, double time_left, double seconds,
                           double boost, int axis) {
    double sharpness = along(c->in->rig.ease.sharpness, axis) * boost;
    double rate = along(c->focus.rate, axis), zoom = c->now->zoom->zoom;
    if (sharpness == 0)
        return (spring){0, 0};
    spring s = {along(vec_sub(from.position, ramp_at(c->focus, time_left)), axis),
                along(from.velocity, axis)};
    s = spring_after(s, rate, sharpness, seconds);
    double swing = most(fabs(s.gap), fabs(s.velocity) / (2 * sharpness));
    return lands(swing, rate, zoom, seconds) ? (spring){0, 0} : s;
}

ease_result jib_spring_step(const ease_input *c, ease_state from, double time_left, double until,
                            double boost) {
    spring x = spring_along(c, from, time_left, time_left - until, boost, 0);
    spring y = spring_along(c, from, time_left, time_left - until, boost, 1);
    jib_vec2 position = vec_add(ramp_at(c->focus, until), vec(x.gap, y.gap));
    return (ease_result){.end = {position, {x.velocity, y.velocity}, .contacts = 0}};
}

/* A wall takes the velocity that points into it. */
void jib_spring_held(const ease_input *c, double until, ease_result *s) {
    jib_vec2 soon = vec_add_scaled(s->end.position, s->end.velocity, PROBE_STEP);
    limited held = apply_limits(c->in, c->now, soon, until - PROBE_STEP, limiting_stages(c->in));
    s->end.velocity = vec_add_scaled(s->end.velocity, vec_sub(held.position, soon), 1 / PROBE_STEP);
}

#include "follow.h"
#include "../level/cave.h"
#include "../level/rail.h"

stride jib_refine(const chase *c, glide from, double left, double until, glide coarse) {
    uint32_t stages = c->camera->stages;
    double middle = (left + until) / 2;
    glide fine = restrained_step(c, from, left, middle, stages).end;
    fine = restrained_step(c, fine, middle, until, stages).end;
    jib_vec2 error = vec_sub(fine.position, coarse.position);
    double allowed = CURVE_ERROR * c->camera->motion.lens.scale;
    if (vec_dot(error, error) > allowed * allowed)
        return (stride){.end = fine, .switched = true};
    jib_vec2 better = vec_add(fine.position, error);
    return (stride){.end = {restrain(c->camera, c->now, better, until, stages).position,
                            vec_mix(coarse.velocity, fine.velocity, 2), fine.contacts}};
}

ramp jib_guide_focus(jib_camera *camera, const leg *now, ramp focus, double left, double until) {
    motion *m = &camera->motion;
    if (now->rail)
        focus = jib_on_rail(now->rail, focus, until, &m->rail_part);
    m->goal = ramp_at(focus, until);
    jib_vec2 shift_before = m->soft_shift;
    m->soft_shift = vec(0, 0);
    if (!now->soft_cave)
        return focus;
    lens l = lens_at(camera, now, until, camera->stages);
    jib_vec2 target = camera->steered ? m->goal : ramp_at(now->target, until);
    jib_vec2 inside = jib_confine_to_polygon(now->soft_cave, m->goal, target,
                                             vec_scale(camera->half_view, l.scale), l.turn);
    m->soft_shift = vec_sub(inside, m->goal);
    m->goal = inside;
    jib_vec2 rate =
        vec_add(focus.rate, ramp_between(shift_before, m->soft_shift, left - until).rate);
    /* A focus that a wall holds must rest exactly, or the ease would never land on it. */
    double still = rounding_slack(fabs(inside.x) + fabs(inside.y)) / most(left - until, INSTANT);
    rate = vec(fabs(rate.x) > still ? rate.x : 0, fabs(rate.y) > still ? rate.y : 0);
    return ramp_until((ramp){inside, rate}, -until);
}

/* Runs one leg: frame, then ease, limit and confine together, splitting time where rules switch.
 *
 * Easing freely and then restraining is exact as long as the same walls push all through a step,
 * so a step is halved until they do.
 *
 * `stages` is a parameter so that update.c can compile this again with all but the basic ones
 * known to be off. */
#ifndef JIB_FOLLOW_H
#define JIB_FOLLOW_H

#include "ease.h"
#include "frame.h"
#include "limit.h"
#include "rail.h"

/* Screen px between one step and two half steps, at most, for the pair to be extrapolated. */
#define CURVE_ERROR 0.008

typedef struct attempt {
    stride stride;
    uint32_t contacts;
} attempt;

JIB_INLINE attempt restrained_step(const chase *c, glide from, double left, double until,
                                   uint32_t stages) {
    stride s = ease_step(c, from, left, until, stages);
    restraint r = restrain(c->camera, c->now, s.end.position, until, stages);
    s.end.position = r.position;
    s.curved |= r.contacts & CONTACT_CURVED || (r.contacts && stages & STAGE_PURSUIT);
    if (r.contacts && stages & STAGE_SPRING) { /* a wall takes the velocity that points into it */
        jib_vec2 soon = vec_add_scaled(r.position, s.end.velocity, PROBE_STEP);
        jib_vec2 held = restrain(c->camera, c->now, soon, until - PROBE_STEP, stages).position;
        s.end.velocity = vec_add_scaled(s.end.velocity, vec_sub(held, soon), 1 / PROBE_STEP);
    }
    return (attempt){s, r.contacts};
}

JIB_INLINE uint32_t contacts_ahead(const chase *c, glide from, double left, double seconds,
                                   uint32_t stages) {
    jib_vec2 ahead = ease_heading(c, from, left, seconds, stages);
    return restrain(c->camera, c->now, ahead, left - seconds, stages).contacts;
}

/* follow.c: Richardson's extrapolation of a curved step. Sets `switched` if it was too long. */
stride jib_refine(const chase *c, glide from, double left, double until, glide coarse);

/* Looking ahead from the start also sees a wall that the path only grazes. */
JIB_INLINE stride checked_step(const chase *c, glide from, double left, double until,
                               uint32_t stages) {
    attempt a = restrained_step(c, from, left, until, stages);
    double half = (left - until) / 2;
    if (a.stride.switched || half == 0)
        return a.stride;
    a.stride.switched =
        contacts_ahead(c, from, left, half, stages) != a.contacts ||
        (a.contacts && contacts_ahead(c, a.stride.end, until, half, stages) != a.contacts);
    if (stages & (STAGES_OF_OTHER_EASES | STAGE_LIMIT) && a.stride.curved && !a.stride.switched)
        return jib_refine(c, from, left, until, a.stride.end);
    return a.stride;
}

JIB_INLINE glide chase_focus(const chase *c, glide at, double left, double until, int32_t *effort,
                             uint32_t stages) {
    if (!(stages & STAGE_EASE)) {
        jib_vec2 focus = ramp_at(c->focus, until);
        return (glide){restrain(c->camera, c->now, focus, until, stages).position, {0, 0}};
    }
    for (double next = until;; --*effort) {
        stride s = checked_step(c, at, left, next, stages);
        double step = left - next;
        if (s.switched && step > FINEST_STEP && *effort > 0) {
            next = left - step / 2;
            continue;
        }
        if (next == until)
            return s.end;
        at = s.end;
        left = next;
        next = *effort > 0 && left - 2.001 * step > until ? left - 2 * step : until;
    }
}

JIB_INLINE void follow_leg(jib_camera *camera, const leg *now, int32_t *effort, uint32_t stages) {
    motion *m = &camera->motion;
    for (double left = now->span;; --*effort) {
        course x = frame_course(camera, now, left, 0, stages);
        course y = frame_course(camera, now, left, 1, stages);
        double until = *effort > -FOLLOW_EFFORT ? least(most(x.until, y.until), left) : 0;
        chase c = {camera, now, {{x.path.end, y.path.end}, {x.path.rate, y.path.rate}}};
        m->focus = ramp_at(c.focus, until);
        if (stages & STAGE_SCROLL)
            m->scrolled = vec_add_scaled(m->scrolled, c.focus.rate, left - until);
        if (stages & STAGE_PLACES && now->rail)
            c.focus = jib_on_rail(now->rail, c.focus, until, &m->rail_part);
        glide at = chase_focus(&c, (glide){m->position, m->velocity}, left, until, effort, stages);
        m->position = at.position;
        if (stages & STAGE_SPRING)
            m->velocity = at.velocity;
        if (until == 0)
            break;
        left = until;
    }
    m->aim = now->aim.end;
}

#endif

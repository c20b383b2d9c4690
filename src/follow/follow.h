/* Runs one leg: frame, then ease, limit and confine together, splitting time where rules switch.
 *
 * Easing freely and then restraining is exact as long as the same walls push all through a step,
 * so a step is halved until they do.
 *
 * `stages` is a parameter so that callers can compile this with some of them known to be off. */
#ifndef JIB_FOLLOW_H
#define JIB_FOLLOW_H

#include "ease.h"
#include "frame.h"
#include "limit.h"

/* Screen px between one step and two half steps, at most, for the pair to be extrapolated. */
#define CURVE_ERROR 0.012

#define CURVING_STAGES (STAGES_OF_OTHER_EASES | STAGE_LIMIT)

JIB_INLINE stride restrained_step(const chase *c, glide from, double left, double until,
                                  uint32_t stages) {
    stride s = ease_step(c, from, left, until, stages);
    restraint r = restrain(c->camera, c->now, s.end.position, until, stages);
    s.end.position = r.position;
    s.end.contacts = r.contacts;
    s.curved |= (r.contacts & CONTACT_CURVED) != 0;
    if (r.contacts && stages & STAGES_OF_OTHER_EASES)
        jib_other_ease_held(c, from, left, until, &s);
    return s;
}

JIB_INLINE uint32_t contacts_ahead(const chase *c, glide from, double left, double seconds,
                                   uint32_t stages) {
    jib_vec2 ahead = ease_heading(c, from, left, seconds, stages);
    return restrain(c->camera, c->now, ahead, left - seconds, stages).contacts;
}

/* follow.c: Richardson's extrapolation of a curved step. Sets `switched` if it was too long. */
stride jib_refine(const chase *c, glide from, double left, double until, glide coarse);

/* Whether the same walls push all through a step. Looking ahead from the start also sees one that
 * the path only grazes. A straight wall lets go of an exponential ease in a way that shows there
 * too; any other can do so sooner. */
JIB_INLINE bool same_walls(const chase *c, glide from, glide to, double left, double until,
                           uint32_t stages) {
    double half = (left - until) / 2;
    if (stages & CURVING_STAGES && from.contacts & ~to.contacts &&
        contacts_ahead(c, from, left, FINEST_STEP, stages) & ~to.contacts)
        return false;
    return contacts_ahead(c, from, left, half, stages) == to.contacts &&
           (!to.contacts || contacts_ahead(c, to, until, half, stages) == to.contacts);
}

JIB_INLINE stride checked_step(const chase *c, glide from, double left, double until,
                               uint32_t stages) {
    stride s = restrained_step(c, from, left, until, stages);
    if (s.switched || left == until)
        return s;
    s.switched = !same_walls(c, from, s.end, left, until, stages);
    bool refines = stages & CURVING_STAGES && s.curved && !s.switched;
    return refines ? jib_refine(c, from, left, until, s.end) : s;
}

/* Rules that chatter, or a very long frame, would use up the effort on the first instant. So once a
 * part of it is gone, the rest is spread over the time that remains. */
JIB_INLINE bool worth_halving(double step, double remaining, int32_t effort) {
    return step > FINEST_STEP && (effort > FOLLOW_EFFORT * 3 / 4 || step * effort > 4 * remaining);
}

JIB_INLINE glide chase_focus(const chase *c, glide at, double left, double until, int32_t *effort,
                             uint32_t stages) {
    if (!(stages & STAGE_EASE)) {
        jib_vec2 focus = ramp_at(c->focus, until);
        return (glide){.position = restrain(c->camera, c->now, focus, until, stages).position};
    }
    for (double next = until;; --*effort) {
        stride s = checked_step(c, at, left, next, stages);
        double step = left - next;
        if (s.switched && worth_halving(step, left - until, *effort)) {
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

/* follow.c: puts the focus on the live rail, and under soft confinement in the live polygon. */
ramp jib_guide_focus(jib_camera *camera, const leg *now, ramp focus, double left, double until);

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
        if (stages & STAGE_PLACES)
            c.focus = jib_guide_focus(camera, now, c.focus, left, until);
        glide at = chase_focus(&c, (glide){m->position, m->velocity, m->contacts}, left, until,
                               effort, stages);
        m->position = at.position;
        if (stages & CURVING_STAGES) {
            m->velocity = at.velocity;
            m->contacts = at.contacts;
        }
        if (until == 0)
            break;
        left = until;
    }
    m->aim = now->aim.end;
}

#endif

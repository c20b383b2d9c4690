/* The goal's path along a rail and a place's walls. */
#include "guide.h"

#define BEND_ACCELERATION 5.0 /* view sizes/s^2, across a bend */

ramp jib_advance_guide(struct jib_guide *guide, const inputs *in, const substep *now, ramp focus,
                       double time_left, double until) {
    frustum f = frustum_at(now, until, in->stages);
    jib_vec2 goal = ramp_at(focus, until), peek = ramp_at(now->peek, until),
             target = ramp_at(now->target, until);
    jib_vec2 wanted = vec_add(goal, peek);
    if (now->rail)
        goal =
            jib_closest_on_polyline(now->rail->points, now->rail->point_count, false, goal).point;
    goal = vec_add(goal, peek);
    jib_vec2 unconfined = goal;
    double seconds = guide->catch_up.primed ? time_left - until : 0;
    double travel = expected_travel(vec_sub(wanted, guide->focus), vec_sub(target, guide->target)) +
                    1.5 * fabs(f.scale - guide->scale) * vec_length(in->settings.half_view);
    if (in->stages & STAGE_SOFT)
        goal = vec_clamp(goal, f.centre_min, f.centre_max);
    if (in->stages & STAGE_SOFT && now->outline->polygon) {
        bool unmoved = now->trial || (seconds == 0 && travel <= rounding_slack_at(target));
        goal = unmoved && guide->catch_up.primed
                   ? vec_add_scaled(guide->catch_up.goal, guide->catch_up.rate, seconds)
                   : jib_confined(in, now->outline, (viewpoint){goal, f.turn, 1 / f.scale},
                                  now->end + until);
    }
    goal = jib_catch_up(&guide->catch_up, goal, travel, seconds, BEND_ACCELERATION * view_size(in),
                        f.scale);
    /* A goal that a wall holds must rest exactly, or the ease would never land on it. */
    jib_vec2 step = vec_sub(goal, guide->goal);
    double still = rounding_slack_at(goal);
    step = vec(fabs(step.x) > still ? step.x : 0, fabs(step.y) > still ? step.y : 0);
    *guide = (struct jib_guide){goal, unconfined, wanted, target, f.scale, guide->catch_up};
    return ramp_until((ramp){goal, ramp_between(vec(0, 0), step, seconds).rate}, -until);
}

/* The goal's path along a rail and a polygon's walls. */
#include "guide.h"
#include "../level/polygon.h"
#include "../math/polyline.h"

/* The focus's shadow on the part of the rail that is nearest to it at `time_left`. */
static ramp on_rail(const jib_rail *rail, ramp focus, double time_left, int32_t *part) {
    closest c =
        jib_closest_on_polyline(rail->points, rail->point_count, false, ramp_at(focus, time_left));
    *part = c.part;
    if (vec_is_zero(c.segment))
        return (ramp){c.point, {0, 0}};
    double share = vec_dot(focus.rate, c.segment) / vec_dot(c.segment, c.segment);
    return ramp_until((ramp){c.point, vec_scale(c.segment, share)}, -time_left);
}

ramp jib_advance_guide(struct jib_guide *guide, const inputs *in, const substep *now, ramp focus,
                       double time_left, double until) {
    if (now->rail)
        focus = on_rail(now->rail, focus, until, &guide->rail_part);
    guide->goal = ramp_at(focus, until);
    jib_vec2 shift_before = guide->soft_shift;
    guide->soft_shift = vec(0, 0);
    if (!now->soft_polygon)
        return focus;
    frustum f = frustum_at(now, until, in->stages);
    jib_vec2 target = in->settings.manual ? guide->goal : ramp_at(now->target, until);
    jib_vec2 inside = jib_confine_to_polygon(now->soft_polygon, guide->goal, target,
                                             vec_scale(in->settings.half_view, f.scale), f.turn);
    guide->soft_shift = vec_sub(inside, guide->goal);
    guide->goal = inside;
    jib_vec2 rate =
        vec_add(focus.rate, ramp_between(shift_before, guide->soft_shift, time_left - until).rate);
    /* A focus that a wall holds must rest exactly, or the ease would never land on it. */
    double still = rounding_slack_at(inside) / most(time_left - until, INSTANT);
    rate = vec(fabs(rate.x) > still ? rate.x : 0, fabs(rate.y) > still ? rate.y : 0);
    return ramp_until((ramp){inside, rate}, -until);
}

/* Choosing between a plain step and a boosted one, by the safe zone. */
#include "boost.h"
#include "../math/spring.h"
#include "limit.h"

/* Seconds; the longest step while riding a boosted zone's edge, which may be time_left at any time.
 */
#define RIDING_STEP (1.0 / 230)

/* Seconds; the same while a wall holds the camera across a turned zone's axes. */
#define SLANTED_STEP (1.0 / 900)

/* The safe zone at one moment. */
typedef struct safe_zone {
    ramp target; /* ending at that moment */
    jib_vec2 turn, reach;
} safe_zone;

/* The camera as the safe zone sees it: from the target, along the view's axes. */
typedef struct in_zone {
    ease_state camera;
    jib_vec2 reach;
} in_zone;

JIB_INLINE safe_zone zone_at(const ease_input *c, double time_left) {
    frustum f = frustum_at(c->now, time_left, c->in->stages);
    return (safe_zone){ramp_until(c->now->target, time_left), f.turn,
                       safe_reach(c->in, c->now->half_size, &f)};
}

JIB_INLINE in_zone seen_by_zone(safe_zone z, ease_state camera) {
    return (in_zone){{vec_turn(vec_sub(camera.position, z.target.end), z.turn),
                      vec_turn(vec_sub(camera.velocity, z.target.rate), z.turn), .contacts = 0},
                     z.reach};
}

/* 0 inside the zone, 1 on an edge, 2 outside; negative on the low side. */
static int zone_side(const in_zone *s, double slack, int axis) {
    double offset = along(s->camera.position, axis), beyond = fabs(offset) - along(s->reach, axis);
    int side = beyond > slack ? 2 : beyond >= -slack;
    return offset < 0 ? -side : side;
}

/* Chooses between the plain step, the boosted one and the edge, on one axis of the view. */
JIB_INLINE spring boost_along(const in_zone steps[3], double seconds, double slack, int axis,
                              ease_result *s) {
    int before = zone_side(&steps[0], slack, axis), plain = zone_side(&steps[1], slack, axis);
    int boosted = zone_side(&steps[2], slack, axis);
    bool outside = boosted * boosted == 4 && (boosted == before || plain == boosted);
    bool rides = !outside && plain * plain == 4;
    const ease_state *chosen = &steps[outside ? 2 : 1].camera;
    int after = outside ? boosted : rides ? plain / 2 : plain;
    s->switched |= after != before || (rides && seconds > RIDING_STEP);
    if (rides)
        return (spring){after * along(steps[1].reach, axis), 0};
    return (spring){along(chosen->position, axis), along(chosen->velocity, axis)};
}

ease_result jib_boost_step(const ease_input *c, ease_state from, double time_left, double until) {
    safe_zone last = zone_at(c, until);
    double slack = 100 * rounding_slack_at(last.target.end);
    ease_result s = step_of_kind(c, from, time_left, until, 1);
    in_zone steps[3] = {seen_by_zone(zone_at(c, time_left), from), seen_by_zone(last, s.end)};
    if (time_left == until || !(zone_side(&steps[0], slack, 0) || zone_side(&steps[0], slack, 1) ||
                                zone_side(&steps[1], slack, 0) || zone_side(&steps[1], slack, 1)))
        return s;
    ease_result boosted = step_of_kind(c, from, time_left, until, c->in->rig.safe_zone.boost);
    steps[2] = seen_by_zone(last, boosted.end);
    spring x = boost_along(steps, time_left - until, slack, 0, &s);
    spring y = boost_along(steps, time_left - until, slack, 1, &s);
    /* As a correction to the plain step, so that an axis that is inside stays exact. */
    jib_vec2 turn = last.turn;
    jib_vec2 moved = vec_sub(vec(x.gap, y.gap), steps[1].camera.position);
    jib_vec2 sped = vec_sub(vec(x.velocity, y.velocity), steps[1].camera.velocity);
    s.end.position = vec_add(s.end.position, vec_unturn(moved, turn));
    s.end.velocity = vec_add(s.end.velocity, vec_unturn(sped, turn));
    s.switched |= boosted.switched;
    s.curved |= boosted.curved || turn.y != 0;
    return s;
}

void jib_boost_held(const ease_input *c, ease_state from, double time_left, double until,
                    ease_result *s) {
    if (c->now->zoom->frustum.turn.y == 0)
        return;
    in_zone before = seen_by_zone(zone_at(c, time_left), from),
            after = seen_by_zone(zone_at(c, until), s->end);
    double slack = 100 * rounding_slack_at(from.position);
    s->curved = true;
    for (int axis = 0; axis < 2; axis++)
        s->switched |= (zone_side(&before, slack, axis) || zone_side(&after, slack, axis)) &&
                       time_left - until > SLANTED_STEP;
}

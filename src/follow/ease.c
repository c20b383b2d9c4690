#include "ease.h"
#include "limit.h"

/* Seconds; the longest step while riding a boosted zone's edge, which may be left at any time. */
#define RIDING_STEP (1.0 / 240)

/* Seconds; the same while a wall holds the camera across a turned zone's axes. */
#define SLANTED_STEP (1.0 / 2000)

spring jib_spring_step(spring from, double goal_rate, double sharpness, double seconds) {
    double omega = 2 * sharpness, z = omega * seconds, closing = from.velocity - goal_rate;
    decay d = decay_over(z);
    return (spring){(from.gap * (1 + z) + closing * seconds) * d.left -
                        2 * goal_rate * seconds * (d.mean - d.left),
                    goal_rate +
                        (closing * (1 - z) - (from.gap * omega + 2 * goal_rate) * z) * d.left};
}

static spring spring_along(const chase *c, glide from, double left, double seconds, double boost,
                           int axis) {
    double sharpness = along(c->camera->live.ease.sharpness, axis) * boost;
    double rate = along(c->focus.rate, axis), zoom = c->camera->motion.zoom;
    if (sharpness == 0)
        return (spring){0, 0};
    spring s = {along(vec_sub(from.position, ramp_at(c->focus, left)), axis),
                along(from.velocity, axis)};
    s = jib_spring_step(s, rate, sharpness, seconds);
    double swing = most(fabs(s.gap), fabs(s.velocity) / (2 * sharpness));
    return lands(swing, rate, zoom, seconds) ? (spring){0, 0} : s;
}

static stride spring_stride(const chase *c, glide from, double left, double until, double boost) {
    spring x = spring_along(c, from, left, left - until, boost, 0);
    spring y = spring_along(c, from, left, left - until, boost, 1);
    jib_vec2 position = vec_add(ramp_at(c->focus, until), vec(x.gap, y.gap));
    return (stride){.end = {position, {x.velocity, y.velocity}, 0}};
}

/* Pursuit's speed is `speed` plus `gain` times the distance. */
typedef struct pace {
    double speed, gain;
} pace;

JIB_INLINE pace pursuit_pace(const jib_camera *camera, double boost) {
    const jib_rig *rig = &camera->live;
    jib_vec2 velocity = camera->subject.velocity;
    double slowest = camera->subject.velocity_given ? 0 : rig->ease.rest_speed;
    if (vec_is_zero(velocity) || vec_dot(velocity, velocity) < slowest * slowest)
        return (pace){boost * rig->ease.catchup_speed, boost * rig->ease.catchup_gain};
    return (pace){boost * rig->ease.follow_speed, 0};
}

/* Whether a step took the camera onto the focus, or turned it by over 18 degrees to face it. */
static bool swung(jib_vec2 gap_before, jib_vec2 gap_after) {
    double agreement = vec_dot(gap_before, gap_after);
    return agreement <= 0 || agreement * agreement < 0.9 * vec_dot(gap_before, gap_before) *
                                                         vec_dot(gap_after, gap_after);
}

static bool is_apart(const chase *c, jib_vec2 gap) {
    double negligible = CHORD_ERROR * c->camera->motion.lens.scale;
    return vec_dot(gap, gap) > negligible * negligible;
}

/* Straight to where the focus will be: exact along a line, and never past the focus. */
static stride pursuit_stride(const chase *c, glide from, double left, double until, double boost) {
    pace p = pursuit_pace(c->camera, boost);
    double speed = p.speed, gain = p.gain, seconds = left - until;
    jib_vec2 goal = ramp_at(c->focus, until), gap = vec_sub(goal, from.position);
    double distance = vec_length(gap), travel = (speed + gain * distance) * seconds;
    if (gain > 0)
        travel *= decay_over(gain * seconds).mean;
    bool resting_focus = vec_is_zero(c->focus.rate);
    bool arrives =
        travel >= distance || (travel > 0 && resting_focus &&
                               lands(distance - travel, 0, c->camera->motion.zoom, seconds));
    stride s = {.end.position =
                    arrives ? goal : vec_add_scaled(from.position, gap, travel / distance)};
    if (resting_focus)
        return s;
    jib_vec2 gap_before = vec_sub(ramp_at(c->focus, left), from.position);
    double slack = rounding_slack(fabs(goal.x) + fabs(goal.y));
    s.curved = gain > 0 || fabs(vec_cross(gap_before, gap)) > slack * distance;
    bool outrun = vec_dot(c->focus.rate, c->focus.rate) > speed * speed;
    s.switched = (s.curved || outrun) && is_apart(c, gap_before) &&
                 swung(gap_before, vec_sub(goal, s.end.position));
    return s;
}

JIB_INLINE stride boosted_by(const chase *c, glide from, double left, double until, double boost) {
    if (c->camera->stages & STAGE_SPRING)
        return spring_stride(c, from, left, until, boost);
    if (c->camera->stages & STAGE_PURSUIT)
        return pursuit_stride(c, from, left, until, boost);
    jib_vec2 sharpness = vec_scale(c->camera->live.ease.sharpness, boost);
    return (stride){.end.position = exponential_step(c, from.position, left, until, sharpness)};
}

/* The camera as the safe zone sees it: from the target, along the view's axes. */
typedef struct zone_sight {
    glide camera;
    jib_vec2 reach;
} zone_sight;

JIB_INLINE zone_sight sight_of(const chase *c, glide g, double left) {
    lens l = lens_at(c->camera, c->now, left, c->camera->stages);
    return (zone_sight){{vec_turn(vec_sub(g.position, ramp_at(c->now->target, left)), l.turn),
                         vec_turn(vec_sub(g.velocity, c->now->target.rate), l.turn), 0},
                        safe_reach(c->camera, c->now->half_size, &l)};
}

/* 0 inside the zone, 1 on an edge, 2 outside; negative on the low side. */
static int zone_side(const zone_sight *s, double slack, int axis) {
    double offset = along(s->camera.position, axis), beyond = fabs(offset) - along(s->reach, axis);
    int side = beyond > slack ? 2 : beyond >= -slack;
    return offset < 0 ? -side : side;
}

/* Chooses between the plain step, the boosted one and the edge, on one axis of the view. */
JIB_INLINE spring boost_along(const zone_sight sights[3], double seconds, double slack, int axis,
                              stride *s) {
    int before = zone_side(&sights[0], slack, axis), plain = zone_side(&sights[1], slack, axis);
    int boosted = zone_side(&sights[2], slack, axis);
    bool outside = boosted * boosted == 4 && (boosted == before || plain == boosted);
    bool rides = !outside && plain * plain == 4;
    const glide *chosen = &sights[outside ? 2 : 1].camera;
    int after = outside ? boosted : rides ? plain / 2 : plain;
    s->switched |= after != before || (rides && seconds > RIDING_STEP);
    if (rides)
        return (spring){after * along(sights[1].reach, axis), 0};
    return (spring){along(chosen->position, axis), along(chosen->velocity, axis)};
}

JIB_OUTLINE stride boost_stride(const chase *c, glide from, double left, double until) {
    jib_vec2 target = ramp_at(c->now->target, until);
    double slack = 100 * rounding_slack(fabs(target.x) + fabs(target.y));
    stride s = boosted_by(c, from, left, until, 1);
    zone_sight sights[3] = {sight_of(c, from, left), sight_of(c, s.end, until)};
    if (left == until || !(zone_side(&sights[0], slack, 0) || zone_side(&sights[0], slack, 1) ||
                           zone_side(&sights[1], slack, 0) || zone_side(&sights[1], slack, 1)))
        return s;
    stride boosted = boosted_by(c, from, left, until, c->camera->live.safe_zone.boost);
    sights[2] = sight_of(c, boosted.end, until);
    spring x = boost_along(sights, left - until, slack, 0, &s);
    spring y = boost_along(sights, left - until, slack, 1, &s);
    /* As a correction to the plain step, so that an axis that is inside stays exact. */
    jib_vec2 turn = lens_at(c->camera, c->now, until, c->camera->stages).turn;
    jib_vec2 moved = vec_sub(vec(x.gap, y.gap), sights[1].camera.position);
    jib_vec2 sped = vec_sub(vec(x.velocity, y.velocity), sights[1].camera.velocity);
    s.end.position = vec_add(s.end.position, vec_unturn(moved, turn));
    s.end.velocity = vec_add(s.end.velocity, vec_unturn(sped, turn));
    s.switched |= boosted.switched;
    s.curved |= boosted.curved || turn.y != 0;
    return s;
}

stride jib_other_ease_step(const chase *c, glide from, double left, double until) {
    return c->camera->stages & STAGE_BOOST ? boost_stride(c, from, left, until)
                                           : boosted_by(c, from, left, until, 1);
}

void jib_other_ease_held(const chase *c, glide from, double left, double until, stride *s) {
    if (c->camera->stages & STAGE_PURSUIT) {
        jib_vec2 before = vec_sub(ramp_at(c->focus, left), from.position);
        jib_vec2 after = vec_sub(ramp_at(c->focus, until), s->end.position);
        s->curved = true;
        s->switched |=
            is_apart(c, before) ? swung(before, after) : is_apart(c, vec_scale(after, 0.5));
    }
    if (c->camera->stages & STAGE_BOOST && c->camera->motion.lens.turn.y != 0) {
        zone_sight before = sight_of(c, from, left), after = sight_of(c, s->end, until);
        s->curved = true;
        for (int axis = 0; axis < 2; axis++)
            s->switched |= (zone_side(&before, 0, axis) || zone_side(&after, 0, axis)) &&
                           left - until > SLANTED_STEP;
    }
    if (c->camera->stages & STAGE_SPRING) { /* a wall takes the velocity that points into it */
        jib_vec2 soon = vec_add_scaled(s->end.position, s->end.velocity, PROBE_STEP);
        restraint held = restrain(c->camera, c->now, soon, until - PROBE_STEP, c->camera->stages);
        s->end.velocity =
            vec_add_scaled(s->end.velocity, vec_sub(held.position, soon), 1 / PROBE_STEP);
    }
}

jib_vec2 jib_other_ease_heading(const chase *c, glide from, double left, double seconds) {
    if (c->camera->stages & STAGE_SPRING) /* its velocity alone says nothing of a wall it rides */
        return jib_other_ease_step(c, from, left, left - seconds).end.position;
    jib_vec2 gap = vec_sub(ramp_at(c->focus, left), from.position);
    if (!(c->camera->stages & STAGE_BOOST) && is_apart(c, gap)) {
        pace p = pursuit_pace(c->camera, 1);
        return vec_add_scaled(from.position, gap, (p.speed / vec_length(gap) + p.gain) * seconds);
    }
    jib_vec2 soon = jib_other_ease_step(c, from, left, left - PROBE_STEP).end.position;
    return vec_mix(from.position, soon, seconds / PROBE_STEP);
}

/* The spring and speed eases, the safe zone's boost, and the top speed. */
#include "ease.h"
#include "limit.h"
#include "targets.h"

typedef struct moving_point {
    jib_vec2 position, velocity;
} moving_point;

static spring spring_along(const ease_step *s, moving_point from, double boost, int axis) {
    double sharpness = along(s->in->rig.ease.sharpness, axis) * boost;
    focus_move goal = s->goal[axis];
    spring now = {along(from.position, axis) - goal.from, along(from.velocity, axis)};
    if (sharpness == 0)
        return (spring){0, 0};
    if (s->seconds == 0)
        return now;
    double moving = s->seconds * goal.moving;
    if (goal.moving < 1)
        now = spring_after(now, 0, sharpness, s->seconds - moving);
    now = spring_after(now, (goal.to - goal.from) / most(moving, INSTANT), sharpness, moving);
    double swing = most(fabs(now.gap), fabs(now.velocity) / (2 * sharpness));
    bool lands = goal.to == goal.from && swing * s->frustum->zoom < LANDING_GAP;
    return lands ? (spring){0, 0} : now;
}

/* How far the speed ease goes in a step that starts `distance` from its goal. */
static double pursuit_reach(const ease_step *s, double distance, double boost) {
    const jib_rig *rig = &s->in->rig;
    jib_vec2 velocity = followed_body(&s->in->targets)->velocity;
    double slowest = s->in->targets.velocity_given ? 0 : rig->ease.rest_speed;
    if (!vec_is_zero(velocity) && vec_dot(velocity, velocity) >= slowest * slowest)
        return boost * rig->ease.follow_speed * s->seconds;
    double gain = boost * rig->ease.catchup_gain;
    return (boost * rig->ease.catchup_speed + gain * distance) * s->seconds *
           decay_over(gain * s->seconds).mean;
}

/* Straight at the goal, and never past it. A curve is taken in its direction at mid-step. */
static jib_vec2 pursued(const ease_step *s, jib_vec2 position, double boost) {
    jib_vec2 from = {s->goal[0].from, s->goal[1].from}, to = {s->goal[0].to, s->goal[1].to};
    jib_vec2 gap = vec_sub(from, position), travel = vec_sub(to, from), way = vec_unit(gap);
    double distance = vec_length(gap), reach = pursuit_reach(s, distance, boost);
    double closing = reach - vec_dot(travel, way);
    if (closing <= distance && distance > reach / 2) {
        jib_vec2 halfway = vec_add_scaled(gap, vec_add_scaled(travel, way, -reach), 0.5);
        position = vec_add_scaled(position, vec_unit(halfway), reach);
    } else {
        double used = closing > distance ? reach * distance / closing : 0; /* until they meet */
        position = vec_add_scaled(position, way, used);
        position = vec_add(position, vec_cap(vec_sub(to, position), reach - used));
    }
    double left = vec_distance(to, position) * s->frustum->zoom;
    return reach > 0 && left < (vec_is_zero(travel) ? LANDING_GAP : tolerance_at(to)) ? to
                                                                                      : position;
}

/* `boost` multiplies the ease's sharpness or speed. */
static moving_point eased(const ease_step *s, moving_point from, double boost) {
    const jib_rig *rig = &s->in->rig;
    switch ((enum jib_ease_kind)rig->ease.kind) {
    case JIB_EASE_SPRING: {
        spring x = spring_along(s, from, boost, 0), y = spring_along(s, from, boost, 1);
        return (moving_point){{s->goal[0].to + x.gap, s->goal[1].to + y.gap},
                              {x.velocity, y.velocity}};
    }
    case JIB_EASE_SPEED:
        return (moving_point){pursued(s, from.position, boost), {0, 0}};
    case JIB_EASE_EXPONENTIAL:
        break;
    }
    return (moving_point){eased_on_both_axes(from.position, s->goal,
                                             vec_scale(rig->ease.sharpness, boost), s->walls,
                                             s->frustum->zoom, s->seconds),
                          {0, 0}};
}

/* The share of the boosted step to take on one axis, from the camera's offset from the target
 * before the step and after each kind. Where a plain step leaves the safe zone and a boosted one
 * comes back, the share is the one that rides its edge. */
static double boosted_share(double before, double plain, double boosted, double reach) {
    bool outside = fabs(before) > reach;
    double side = (outside ? before : plain) > 0 ? 1 : -1;
    before = side * before - reach;
    plain = side * plain - reach;
    boosted = side * boosted - reach;
    if (outside ? boosted >= 0 : plain <= 0)
        return outside;
    double share = outside ? before / (before - boosted) : plain / (plain - before);
    if (plain <= 0 || boosted >= 0)
        return share;
    double riding = plain / (plain - boosted);
    return outside ? most(share, riding) : least(share, riding);
}

/* Outside a soft safe zone, any ease is brisker. */
static moving_point boosted(const ease_step *s, moving_point from, moving_point plain) {
    const inputs *in = s->in;
    jib_vec2 turn = s->frustum->turn;
    jib_vec2 reach = safe_reach(in, s->frustum->scale, turn);
    jib_vec2 before = to_view_axes(vec_sub(from.position, s->target.from), s->first_turn);
    jib_vec2 after = to_view_axes(vec_sub(plain.position, s->target.to), turn);
    box zone = box_round(vec(0, 0), reach);
    if (box_holds(zone, before) && box_holds(zone, after))
        return plain;
    moving_point brisk = eased(s, from, in->rig.safe_zone.boost);
    jib_vec2 further = to_view_axes(vec_sub(brisk.position, plain.position), turn);
    jib_vec2 faster = to_view_axes(vec_sub(brisk.velocity, plain.velocity), turn);
    jib_vec2 share = {boosted_share(before.x, after.x, after.x + further.x, reach.x),
                      boosted_share(before.y, after.y, after.y + further.y, reach.y)};
    return (moving_point){vec_add(plain.position, to_world_axes(vec_mul(further, share), turn)),
                          vec_add(plain.velocity, to_world_axes(vec_mul(faster, share), turn))};
}

void jib_ease(struct jib_follow *follow, const ease_step *s) {
    const jib_rig *rig = &s->in->rig;
    moving_point from = {follow->position, follow->velocity}, to = eased(s, from, 1);
    if (rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost != JIB_OFF &&
        s->in->targets.members && s->seconds > 0)
        to = boosted(s, from, to);
    jib_vec2 top = rig->ease.max_speed;
    if (!vec_is_zero(top)) {
        uint32_t free = (uint32_t)((top.x == 0) | (top.y == 0) << 1);
        box reach = box_round(from.position, vec_scale(top, s->seconds));
        to.position = box_clamp(box_open_on(reach, free), to.position);
        to.velocity = box_clamp(box_open_on(box_round(vec(0, 0), top), free), to.velocity);
    }
    follow->position = to.position;
    follow->velocity = to.velocity;
}

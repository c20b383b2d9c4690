#include "lead.h"

static approach hold_at(jib_vec2 value) {
    return (approach){value, 0, 0};
}

static void begin_approach(jib_vec2 *value, approach plan, double zoom, horizon *limit) {
    if (plan.speed == JIB_OFF && plan.sharpness == 0)
        *value = plan.goal;
    if (vec_equal(*value, plan.goal))
        return;
    double gap = vec_distance(*value, plan.goal);
    if (plan.speed == JIB_OFF)
        limit->bend = least(limit->bend, chord_time(plan.sharpness * plan.sharpness * gap * zoom));
    else if (plan.speed > 0)
        limit->event = least(limit->event, gap / plan.speed);
}

static jib_vec2 approach_for(jib_vec2 value, approach plan, double zoom, double seconds) {
    if (vec_equal(value, plan.goal) || seconds <= 0)
        return value;
    jib_vec2 gap = vec_sub(value, plan.goal);
    double length = vec_length(gap), share;
    if (plan.speed == JIB_OFF) {
        share = decay_over(plan.sharpness * seconds).left;
        share = share * length * zoom < LANDING_GAP / 1000 ? 0 : share;
    } else {
        bool arrives = plan.speed * (seconds + INSTANT) >= length;
        share = arrives ? 0 : 1 - plan.speed * seconds / length;
    }
    return vec_add_scaled(plan.goal, gap, share);
}

static jib_vec2 on_lead_axes(const jib_rig *rig, jib_vec2 v) {
    return vec(rig->lead.distance.x > 0 ? v.x : 0, rig->lead.distance.y > 0 ? v.y : 0);
}

/* Into the ellipse of lead.distance. The margin spares a lead that is on it but for rounding. */
static jib_vec2 within_lead_distance(const jib_rig *rig, jib_vec2 v) {
    v = on_lead_axes(rig, v);
    jib_vec2 share = {v.x == 0 ? 0 : v.x / rig->lead.distance.x,
                      v.y == 0 ? 0 : v.y / rig->lead.distance.y};
    double squared = vec_dot(share, share);
    return squared > 1 + 1e-14 ? vec_scale(v, 1 / sqrt(squared)) : v;
}

/* In the lead's own time: slow motion stretches a displacement, but not a given velocity. */
static jib_vec2 lead_velocity(const jib_camera *camera) {
    jib_vec2 velocity = on_lead_axes(&camera->live, camera->subject.velocity);
    double scale = camera->lead_time_scale;
    bool stretched = !camera->subject.velocity_given && scale != 1 && scale > INSTANT;
    return stretched ? vec_scale(velocity, 1 / scale) : velocity;
}

static bool follows_motion(const jib_camera *camera) {
    int32_t from = camera->live.lead.from;
    return from == JIB_LEAD_MOTION || (from == JIB_LEAD_FACING && camera->subject.facing == 0);
}

static bool runs_along(jib_vec2 velocity, jib_vec2 direction) {
    return fabs(vec_cross(velocity, direction)) < 1e-6 * vec_dot(velocity, direction);
}

/* Takes the direction of the net travel each time that it reaches the turn distance. Noise has no
 * net travel, and an arc gives the same directions at any frame rate. Returns whether the target is
 * fast enough to turn the lead at all. */
static bool turn_if_due(jib_camera *camera, jib_vec2 velocity) {
    struct jib_lead *lead = &camera->motion.lead;
    double threshold = camera->live.lead.threshold, reach = camera->live.lead.turn_distance;
    bool fast = vec_dot(velocity, velocity) > threshold * threshold;
    if (fast && vec_dot(lead->travel, lead->travel) >= reach * reach * (1 - 1e-9)) {
        lead->direction = vec_unit(reach > 0 ? lead->travel : velocity);
        lead->travel = vec(0, 0);
    }
    return fast;
}

static jib_vec2 motion_direction(jib_camera *camera, horizon *limit) {
    struct jib_lead *lead = &camera->motion.lead;
    jib_vec2 velocity = lead_velocity(camera);
    if (vec_dot(velocity, lead->travel) < 0)
        lead->travel = vec(0, 0);
    if (turn_if_due(camera, velocity) && !runs_along(velocity, lead->direction)) {
        double reach = camera->live.lead.turn_distance, ahead = vec_dot(lead->travel, velocity);
        double room = reach * reach - vec_dot(lead->travel, lead->travel);
        double turn = room / (sqrt(ahead * ahead + vec_dot(velocity, velocity) * room) + ahead);
        limit->event = least(limit->event, turn);
    }
    return lead->direction;
}

/* Zero when there is no direction. */
static jib_vec2 wanted_lead(jib_camera *camera, horizon *limit) {
    const jib_rig *rig = &camera->live;
    if (rig->lead.from == JIB_LEAD_VELOCITY)
        return within_lead_distance(rig, vec_scale(lead_velocity(camera), rig->lead.time));
    jib_vec2 direction;
    if (follows_motion(camera)) {
        direction = on_lead_axes(rig, motion_direction(camera, limit));
    } else if (rig->lead.from == JIB_LEAD_FACING) {
        direction = vec(camera->subject.facing > 0 ? 1 : -1, 0);
    } else {
        jib_vec2 input = on_lead_axes(rig, camera->subject.input);
        direction = rig->lead.analog ? vec_cap(input, 1) : vec_unit(input);
    }
    return vec_mul(direction, rig->lead.distance);
}

static approach lead_course(jib_camera *camera, horizon *limit) {
    const jib_rig *rig = &camera->live;
    struct jib_lead *lead = &camera->motion.lead;
    approach swing = {wanted_lead(camera, limit), rig->lead.speed, rig->lead.sharpness};
    double return_speed = rig->lead.return_speed;
    approach back = {{0, 0}, return_speed == JIB_OFF ? swing.speed : return_speed, swing.sharpness};
    bool pressed = rig->lead.from == JIB_LEAD_INPUT && !vec_is_zero(camera->subject.input);
    if (pressed || !vec_is_zero(swing.goal))
        lead->idle = -FAR; /* stays negative until the timer may start */
    if (vec_is_zero(swing.goal)) {
        bool waits =
            rig->lead.return_delay > 0 && still_waiting(lead->idle, rig->lead.return_delay, limit);
        return waits ? hold_at(lead->offset) : back;
    }
    /* An exponential return would never reach 0, and a lead at right angles is no reversal. */
    double against = -vec_dot(swing.goal, lead->offset);
    bool reverses = rig->lead.recenter_on_reverse && back.speed != JIB_OFF &&
                    against > 1e-9 * fabs(vec_cross(swing.goal, lead->offset));
    return reverses ? back : swing;
}

approach jib_plan_lead(jib_camera *camera, horizon *limit) {
    struct jib_lead *lead = &camera->motion.lead;
    horizon own = {FAR, FAR};
    lead->offset = within_lead_distance(&camera->live, lead->offset);
    lead->idle = most(lead->idle, 0);
    approach plan = lead_course(camera, &own);
    begin_approach(&lead->offset, plan, camera->motion.zoom, &own);
    if (camera->lead_time_scale > 0) {
        double stretch = 1 / camera->lead_time_scale;
        limit->event = least(limit->event, own.event * stretch);
        limit->bend = least(limit->bend, own.bend * stretch);
    }
    return plan;
}

void jib_advance_lead(jib_camera *camera, approach plan, double seconds) {
    struct jib_lead *lead = &camera->motion.lead;
    seconds *= camera->lead_time_scale;
    lead->offset = approach_for(lead->offset, plan, camera->motion.zoom, seconds);
    lead->idle += seconds;
    if (!follows_motion(camera))
        return;
    jib_vec2 velocity = lead_velocity(camera);
    lead->travel = runs_along(velocity, lead->direction)
                       ? vec(0, 0)
                       : vec_cap(vec_add_scaled(lead->travel, velocity, seconds),
                                 camera->live.lead.turn_distance);
    turn_if_due(camera, velocity);
}

approach jib_plan_peek(jib_camera *camera, horizon *limit) {
    const jib_rig *rig = &camera->live;
    approach plan = {{0, 0}, JIB_OFF, rig->manual.peek_sharpness};
    if (!vec_is_zero(camera->peek) &&
        !still_waiting(camera->motion.peek_wait, rig->manual.peek_delay, limit))
        plan.goal = screen_axes_to_world(camera, vec_mul(camera->peek, rig->manual.peek_distance));
    begin_approach(&camera->motion.peek, plan, camera->motion.zoom, limit);
    return plan;
}

void jib_advance_peek(jib_camera *camera, approach plan, double seconds) {
    camera->motion.peek = approach_for(camera->motion.peek, plan, camera->motion.zoom, seconds);
    camera->motion.peek_wait += seconds;
}

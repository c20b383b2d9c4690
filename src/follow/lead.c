/* Which way the lead points, and how it swings there. */
#include "lead.h"

JIB_INLINE jib_vec2 on_lead_axes(const jib_rig *rig, jib_vec2 v) {
    return vec(rig->lead.distance.x > 0 ? v.x : 0, rig->lead.distance.y > 0 ? v.y : 0);
}

/* Into the ellipse of lead.distance. The margin spares a lead that is on it but for rounding. */
JIB_INLINE jib_vec2 within_lead_distance(const jib_rig *rig, jib_vec2 v) {
    v = on_lead_axes(rig, v);
    if (v.y == 0 && fabs(v.x) <= rig->lead.distance.x) /* the same, sooner */
        return v;
    jib_vec2 share = {v.x == 0 ? 0 : v.x / rig->lead.distance.x,
                      v.y == 0 ? 0 : v.y / rig->lead.distance.y};
    double squared = vec_dot(share, share);
    return squared > 1 + 1e-14 ? vec_scale(v, 1 / sqrt(squared)) : v;
}

/* Rounding must not pass for a direction on the other axis. */
JIB_INLINE jib_vec2 into_view_axes(jib_vec2 v, jib_vec2 turn) {
    if (turn.x == 1 && turn.y == 0)
        return v;
    v = vec_turn(v, turn);
    return vec(fabs(v.x) > 1e-9 * fabs(v.y) ? v.x : 0, fabs(v.y) > 1e-9 * fabs(v.x) ? v.y : 0);
}

/* In the lead's own time: slow motion stretches a displacement, but not a given velocity. */
JIB_INLINE jib_vec2 own_velocity(const inputs *in) {
    const struct jib_subject *subject = &in->targets.subject;
    double scale = in->settings.lead_time_scale;
    bool stretched = !subject->velocity_given && scale != 1 && scale > INSTANT;
    return stretched ? vec_scale(subject->velocity, 1 / scale) : subject->velocity;
}

typedef struct lead_inputs {
    jib_vec2 velocity; /* along those of the view's axes that lead */
    jib_vec2 turn;
} lead_inputs;

JIB_INLINE bool follows_motion(const inputs *in) {
    switch ((enum jib_lead_source)in->rig.lead.from) {
    case JIB_LEAD_MOTION:
        return true;
    case JIB_LEAD_FACING:
        return in->targets.subject.facing == 0;
    case JIB_LEAD_VELOCITY:
    case JIB_LEAD_INPUT:
        break;
    }
    return false;
}

JIB_INLINE bool runs_along(jib_vec2 velocity, jib_vec2 direction) {
    return fabs(vec_cross(velocity, direction)) < VELOCITY_NOISE * vec_dot(velocity, direction);
}

JIB_INLINE bool is_fast(const inputs *in, jib_vec2 velocity) {
    return vec_dot(velocity, velocity) > in->rig.lead.threshold * in->rig.lead.threshold;
}

/* Takes the direction of the net travel each time that it reaches the turn distance. Noise has no
 * net travel, and an arc gives the same directions at any frame rate. Returns whether the target is
 * fast enough to turn the lead at all. */
JIB_INLINE bool turn_if_due(struct jib_lead *lead, const inputs *in, jib_vec2 velocity) {
    double reach = in->rig.lead.turn_distance;
    bool fast = is_fast(in, velocity);
    if (fast && vec_dot(lead->travel, lead->travel) >= reach * reach * (1 - 10 * LENGTH_NOISE)) {
        lead->direction = vec_unit(reach > 0 ? lead->travel : velocity);
        lead->travel = vec(0, 0);
    }
    return fast;
}

JIB_INLINE jib_vec2 motion_direction(struct jib_lead *lead, const inputs *in, jib_vec2 velocity,
                                     step_limit *limit) {
    if (-vec_dot(velocity, lead->travel) >
        VELOCITY_NOISE * fabs(vec_cross(velocity, lead->travel))) /* a right angle is no reversal */
        lead->travel = vec(0, 0);
    if (turn_if_due(lead, in, velocity) && !runs_along(velocity, lead->direction)) {
        double reach = in->rig.lead.turn_distance, ahead = vec_dot(lead->travel, velocity);
        double room = reach * reach - vec_dot(lead->travel, lead->travel);
        double turn = room / (sqrt(ahead * ahead + vec_dot(velocity, velocity) * room) + ahead);
        limit->event = least(limit->event, turn);
    }
    return lead->direction;
}

/* Zero when there is no direction. */
JIB_INLINE jib_vec2 wanted_lead(struct jib_lead *lead, const inputs *in, lead_inputs from,
                                step_limit *limit) {
    const jib_rig *rig = &in->rig;
    jib_vec2 direction = {0, 0};
    switch ((enum jib_lead_source)rig->lead.from) {
    case JIB_LEAD_VELOCITY:
        return within_lead_distance(rig, vec_scale(from.velocity, rig->lead.time));
    case JIB_LEAD_FACING:
    case JIB_LEAD_MOTION:
        direction = follows_motion(in)
                        ? on_lead_axes(rig, motion_direction(lead, in, from.velocity, limit))
                        : vec(in->targets.subject.facing > 0 ? 1 : -1, 0);
        break;
    case JIB_LEAD_INPUT:
        direction = on_lead_axes(rig, into_view_axes(in->targets.subject.input, from.turn));
        direction = rig->lead.analog ? vec_cap(direction, 1) : vec_unit(direction);
        break;
    }
    return vec_mul(direction, rig->lead.distance);
}

JIB_INLINE approach swing_plan(struct jib_lead *lead, const inputs *in, lead_inputs from,
                               step_limit *limit) {
    const jib_rig *rig = &in->rig;
    approach swing = {wanted_lead(lead, in, from, limit), rig->lead.speed, rig->lead.sharpness};
    double return_speed = rig->lead.return_speed;
    approach back = {{0, 0}, return_speed == JIB_OFF ? swing.speed : return_speed, swing.sharpness};
    bool pressed = rig->lead.from == JIB_LEAD_INPUT && !vec_is_zero(in->targets.subject.input);
    /* A body at rest may still move by rounding. */
    bool rests = fabs(swing.goal.x) + fabs(swing.goal.y) < LANDING_GAP;
    if (pressed || !rests)
        lead->idle = -FAR; /* stays negative until the timer may start */
    if (rests) {
        bool waits =
            rig->lead.return_delay > 0 && still_waiting(lead->idle, rig->lead.return_delay, limit);
        return waits ? (approach){lead->offset, 0, 0} : back;
    }
    /* An exponential return would never reach 0, and a lead at right angles is no reversal. */
    double against = -vec_dot(swing.goal, lead->offset);
    bool reverses = rig->lead.recenter_on_reverse && back.speed != JIB_OFF &&
                    against > VELOCITY_NOISE * fabs(vec_cross(swing.goal, lead->offset));
    return reverses ? back : swing;
}

JIB_INLINE approach fall_plan(const inputs *in, jib_vec2 velocity) {
    const jib_rig *rig = &in->rig;
    double down = in->settings.y_up ? -1 : 1;
    double excess = in->targets.subject.grounded ? 0 : down * velocity.y - rig->lead.fall_speed;
    double look = clamp(excess * rig->lead.time, 0, rig->lead.fall_distance);
    return (approach){{0, down * look}, rig->lead.speed, rig->lead.sharpness};
}

void jib_plan_lead(lead_plan *plan, struct jib_lead *lead, const inputs *in, double zoom,
                   jib_vec2 turn, bool turning, step_limit *limit) {
    step_limit own = NO_LIMIT;
    jib_vec2 velocity = into_view_axes(own_velocity(in), turn);
    lead_inputs from = {on_lead_axes(&in->rig, velocity), turn};

    lead->idle = most(lead->idle, 0);
    plan->velocity = from.velocity;
    plan->fall = fall_plan(in, velocity);
    plan->swing = swings(&in->rig) ? swing_plan(lead, in, from, &own) : (approach){0};
    begin_approach(&lead->offset, plan->swing, zoom, turning, &own);
    begin_approach(&lead->fall, plan->fall, zoom, turning, &own);
    double scale = in->settings.lead_time_scale;
    if (scale > 0 && own.event < FAR)
        limit->event = least(limit->event, own.event / scale);
    limit->curve = most(limit->curve, own.curve * scale * scale);
}

/* A lead from motion has timed its next turn, and keeps to that. */
void jib_turn_lead_plan(lead_plan *plan, struct jib_lead lead, const inputs *in, jib_vec2 turn) {
    lead_plan turned;
    jib_plan_lead(&turned, &lead, in, 1, turn, true, &NO_LIMIT);
    plan->fall = turned.fall;
    if (!follows_motion(in))
        plan->swing = turned.swing;
}

void jib_advance_lead(struct jib_lead *lead, const inputs *in, const lead_plan *plan, double zoom,
                      double seconds) {
    seconds *= in->settings.lead_time_scale;
    double remaining = decay_over(in->rig.lead.sharpness * seconds).remaining;
    lead->offset = approach_for(lead->offset, plan->swing, zoom, seconds, remaining);
    lead->fall = approach_for(lead->fall, plan->fall, zoom, seconds, remaining);
    lead->idle += seconds;
    if (!follows_motion(in) || seconds == 0)
        return;
    jib_vec2 velocity = plan->velocity;
    bool counts = is_fast(in, velocity) && !runs_along(velocity, lead->direction);
    lead->travel = counts ? vec_cap(vec_add_scaled(lead->travel, velocity, seconds),
                                    in->rig.lead.turn_distance)
                          : vec(0, 0);
    turn_if_due(lead, in, velocity);
}

void jib_adopt_lead(struct jib_lead *lead, const jib_rig *rig) {
    jib_vec2 fall = rig->lead.fall_distance > 0 ? lead->fall : vec(0, 0);
    if (!swings(rig))
        cut_lead(lead);
    lead->offset = within_lead_distance(rig, lead->offset);
    lead->fall = fall;
}

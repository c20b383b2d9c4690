/* Which way the lead points, and how it swings there. */
#include "lead.h"
#include "targets.h"

JIB_INLINE jib_vec2 on_lead_axes(const jib_rig *rig, jib_vec2 v) {
    return vec(rig->lead.distance.x > 0 ? v.x : 0, rig->lead.distance.y > 0 ? v.y : 0);
}

/* Into the ellipse of lead.distance. The margin spares a lead that is on it but for rounding. */
JIB_INLINE jib_vec2 within_lead_distance(const jib_rig *rig, jib_vec2 v) {
    v = on_lead_axes(rig, v);
    jib_vec2 share = {v.x == 0 ? 0 : v.x / rig->lead.distance.x,
                      v.y == 0 ? 0 : v.y / rig->lead.distance.y};
    double squared = vec_dot(share, share);
    return squared > 1 + 1e-14 ? vec_scale(v, 1 / sqrt(squared)) : v;
}

/* Rounding must not pass for a direction on the other axis. */
JIB_INLINE jib_vec2 direction_in_view(jib_vec2 v, jib_vec2 turn) {
    if (is_upright(turn))
        return v;
    v = vec_turn(v, turn);
    return vec(fabs(v.x) > 1e-9 * fabs(v.y) ? v.x : 0, fabs(v.y) > 1e-9 * fabs(v.x) ? v.y : 0);
}

/* In the lead's own time: slow motion stretches a displacement, but not a given velocity. */
JIB_INLINE jib_vec2 in_lead_time(const inputs *in, jib_vec2 velocity, jib_vec2 turn) {
    double scale = in->settings.lead_time_scale;
    bool stretched = scale != 1 && !in->targets.velocity_given && scale > INSTANT;
    return direction_in_view(stretched ? vec_scale(velocity, 1 / scale) : velocity, turn);
}

JIB_INLINE bool follows_motion(const inputs *in) {
    switch ((enum jib_lead_source)in->rig.lead.from) {
    case JIB_LEAD_MOTION:
        return true;
    case JIB_LEAD_FACING:
        return in->targets.facing == 0;
    case JIB_LEAD_VELOCITY:
    case JIB_LEAD_INPUT:
        break;
    }
    return false;
}

/* ---- A direction from motion ----
 *
 * The lead takes the direction of the target's net travel each time that this reaches the turn
 * distance. Noise has no net travel, and an arc gives the same directions at any frame rate. */

JIB_INLINE bool is_moving(const jib_rig *rig, jib_vec2 velocity) {
    return vec_dot(velocity, velocity) > rig->lead.threshold * rig->lead.threshold;
}

/* Whether the target is fast enough to turn the lead, and goes some other way than it points. */
JIB_INLINE bool heads_elsewhere(const struct jib_lead *lead, const inputs *in, jib_vec2 velocity) {
    bool along_it = fabs(vec_cross(velocity, lead->direction)) <
                    VELOCITY_NOISE * vec_dot(velocity, lead->direction);
    return !along_it && is_moving(&in->rig, velocity);
}

/* Travel counts as it happens. The estimate of a rough velocity would count it late. */
JIB_INLINE jib_vec2 rate_of_travel(const inputs *in, jib_vec2 velocity, jib_vec2 turn) {
    return is_rough(&followed_body(&in->targets)->estimate) && !in->targets.velocity_given
               ? on_lead_axes(&in->rig, in_lead_time(in, rate_over_ground(&in->targets), turn))
               : velocity;
}

/* A reversal starts the count again. A right angle is no reversal. */
JIB_INLINE jib_vec2 counted_travel(const struct jib_lead *lead, jib_vec2 velocity) {
    bool reverses =
        -vec_dot(velocity, lead->travel) > VELOCITY_NOISE * fabs(vec_cross(velocity, lead->travel));
    return reverses ? vec(0, 0) : lead->travel;
}

JIB_INLINE void add_travel(struct jib_lead *lead, const inputs *in, jib_vec2 velocity,
                           jib_vec2 turn, double seconds) {
    if (!heads_elsewhere(lead, in, velocity)) {
        lead->travel = vec(0, 0);
        return;
    }
    double reach = in->rig.lead.turn_distance;
    jib_vec2 rate = rate_of_travel(in, velocity, turn);
    lead->travel = vec_add_scaled(counted_travel(lead, rate), rate, seconds);
    if (vec_dot(lead->travel, lead->travel) >= reach * reach * (1 - 10 * LENGTH_NOISE)) {
        lead->direction = vec_unit(reach > 0 ? lead->travel : velocity);
        lead->travel = vec(0, 0);
        lead->strayed = 0;
    }
}

double jib_lead_next_turn(const struct jib_lead *lead, const inputs *in, jib_vec2 turn) {
    double reach = in->rig.lead.turn_distance, scale = in->settings.lead_time_scale;
    if (!follows_motion(in))
        return FAR;
    jib_vec2 velocity =
        on_lead_axes(&in->rig, in_lead_time(in, followed_body(&in->targets)->velocity, turn));
    if (!heads_elsewhere(lead, in, velocity) || !swings(&in->rig))
        return FAR;
    velocity = rate_of_travel(in, velocity, turn);
    jib_vec2 travel = counted_travel(lead, velocity);
    double ahead = vec_dot(travel, velocity), room = reach * reach - vec_dot(travel, travel);
    if (room <= 0 || scale == 0 || vec_is_zero(velocity))
        return FAR;
    return room / ((sqrt(ahead * ahead + vec_dot(velocity, velocity) * room) + ahead) * scale);
}

/* ---- Swinging ---- */

/* Zero when there is no direction. */
JIB_INLINE jib_vec2 wanted_lead(const struct jib_lead *lead, const inputs *in, jib_vec2 velocity,
                                jib_vec2 turn) {
    const jib_rig *rig = &in->rig;
    jib_vec2 direction = {0, 0};
    switch ((enum jib_lead_source)rig->lead.from) {
    case JIB_LEAD_VELOCITY:
        return within_lead_distance(rig, vec_scale(velocity, rig->lead.time));
    case JIB_LEAD_FACING:
    case JIB_LEAD_MOTION:
        direction = follows_motion(in) ? on_lead_axes(rig, lead->direction) : facing_direction(in);
        break;
    case JIB_LEAD_INPUT:
        direction = on_lead_axes(rig, direction_in_view(in->targets.input, turn));
        direction = rig->lead.analog ? vec_cap(direction, 1) : vec_unit(direction);
        break;
    }
    return vec_mul(direction, rig->lead.distance);
}

JIB_INLINE double return_speed(const jib_rig *rig) {
    return rig->lead.return_speed == JIB_OFF ? rig->lead.speed : rig->lead.return_speed;
}

/* With no direction the lead waits, and then returns. Input on any axis holds the timer. */
static void return_lead(struct jib_lead *lead, const inputs *in, double zoom, double seconds) {
    const jib_rig *rig = &in->rig;
    double delay = rig->lead.return_delay;
    bool pressed = rig->lead.from == JIB_LEAD_INPUT && !vec_is_zero(in->targets.input);
    double returning = seconds_after(delay, lead->idle, seconds);
    lead->idle = pressed ? 0 : lead->idle + seconds;
    if (lead->idle >= delay - INSTANT)
        lead->offset = approach(lead->offset, vec(0, 0), return_speed(rig), rig->lead.sharpness,
                                zoom, returning);
}

JIB_INLINE void swing_lead(struct jib_lead *lead, const jib_rig *rig, jib_vec2 goal, double zoom,
                           double seconds) {
    double back = return_speed(rig);
    lead->idle = 0;
    /* An exponential return would never reach 0, and a lead at right angles is no reversal. */
    if (rig->lead.recenter_on_reverse && back != JIB_OFF &&
        -vec_dot(goal, lead->offset) > VELOCITY_NOISE * fabs(vec_cross(goal, lead->offset))) {
        double needed = vec_length(lead->offset) / most(back, 1 / FAR);
        lead->offset = approach(lead->offset, vec(0, 0), back, 0, zoom, seconds);
        if (!vec_is_zero(lead->offset))
            return;
        seconds = most(seconds - needed, 0);
    }
    lead->offset =
        approach(lead->offset, goal, rig->lead.speed, rig->lead.sharpness, zoom, seconds);
}

/* The look grows steadily, so a short drop gains little of it. It ends briskly, so a landing does
 * not bounce. In a climb it is always steady, or each wall jump would jerk it. */
JIB_INLINE jib_vec2 looked(jib_vec2 fall, const inputs *in, double goal, bool climbing, double zoom,
                           double seconds) {
    jib_vec2 down = in->settings.down;
    bool steady = climbing || goal > most(vec_dot(fall, down), 0);
    double length = in->rig.lead.fall_distance * (goal < 0 ? LOOK_UP_SHARE : 1);
    double speed = steady ? length / LOOK_DOWN_TIME : JIB_OFF;
    return approach(fall, vec_scale(down, goal), speed, LOOK_BACK_SHARPNESS, zoom, seconds);
}

void jib_advance_fall(struct jib_lead *lead, const inputs *in, const frustum *f, double pushing,
                      double climb, double seconds) {
    const jib_rig *rig = &in->rig;
    jib_vec2 down = in->settings.down;
    double speed = vec_dot(down, in_lead_time(in, followed_body(&in->targets)->velocity, f->turn));
    double excess = most(speed - rig->lead.fall_speed, 0);
    if (excess == 0 && climb == 0 && vec_is_zero(lead->fall))
        return;
    double above = -climb * LOOK_UP_SHARE * rig->lead.fall_distance;
    double look = least(above + excess * rig->lead.time, rig->lead.fall_distance);
    seconds *= in->settings.lead_time_scale;
    if (pushing < 1)
        lead->fall = looked(lead->fall, in, above, climb > 0, f->zoom, seconds * (1 - pushing));
    if (pushing > 0)
        lead->fall = looked(lead->fall, in, look, climb > 0, f->zoom, seconds * pushing);
}

void jib_settle_lead(struct jib_lead *lead, const inputs *in, jib_vec2 turn) {
    *lead = (struct jib_lead){0};
    if (swings(&in->rig))
        lead->offset = wanted_lead(lead, in, vec(0, 0), turn);
}

/* The seconds of a step for which the lead swings. One from motion waits while the target is still,
 * so that the view can rest. It also waits while the target strays, and until it has made that
 * good, so that steps to and fro do not inch the view along. */
JIB_INLINE double seconds_swinging(struct jib_lead *lead, const jib_rig *rig, jib_vec2 velocity,
                                   double seconds) {
    if (rig->lead.from != JIB_LEAD_MOTION)
        return seconds;
    if (!is_moving(rig, velocity))
        return 0;
    /* Its speed straight on, 0 at 60 degrees to the direction, and minus its speed from 90 on. */
    double gain = 2 * most(vec_dot(velocity, lead->direction), 0) - vec_length(velocity);
    double owed = lead->strayed;
    lead->strayed = clamp(owed - gain * seconds, 0, rig->lead.turn_distance);
    return lead->strayed > 0 ? 0 : owed > 0 && gain > 0 ? most(seconds - owed / gain, 0) : seconds;
}

void jib_advance_lead(struct jib_lead *lead, const inputs *in, double zoom, jib_vec2 turn,
                      double seconds) {
    const jib_rig *rig = &in->rig;
    jib_vec2 velocity = in_lead_time(in, followed_body(&in->targets)->velocity, turn);
    seconds *= in->settings.lead_time_scale;
    if (!swings(rig))
        return;
    velocity = on_lead_axes(rig, velocity);
    if (follows_motion(in) && rig->lead.turn_distance == 0)
        add_travel(lead, in, velocity, turn, 0);
    jib_vec2 goal = wanted_lead(lead, in, velocity, turn);
    if (fabs(goal.x) + fabs(goal.y) < LANDING_GAP) /* a body at rest may still move by rounding */
        return_lead(lead, in, zoom, seconds);
    else
        swing_lead(lead, rig, goal, zoom, seconds_swinging(lead, rig, velocity, seconds));
    if (follows_motion(in) && seconds > 0)
        add_travel(lead, in, velocity, turn, seconds);
}

void jib_adopt_lead(struct jib_lead *lead, const jib_rig *rig) {
    jib_vec2 fall = rig->lead.fall_distance > 0 ? lead->fall : vec(0, 0);
    if (!swings(rig))
        *lead = (struct jib_lead){0};
    lead->offset = within_lead_distance(rig, lead->offset);
    lead->fall = fall;
}

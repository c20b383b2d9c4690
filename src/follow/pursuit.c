/* The speed ease: straight at the focus, at a set speed. */
#include "ease_step.h"
#include "limit.h"

/* Pursuit's speed is `speed` plus `gain` times the distance. */
typedef struct pace {
    double speed, gain;
} pace;

JIB_INLINE pace pursuit_pace(const inputs *in, double boost) {
    const jib_rig *rig = &in->rig;
    jib_vec2 velocity = in->targets.subject.velocity;
    double slowest = in->targets.subject.velocity_given ? 0 : rig->ease.rest_speed;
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

static bool is_apart(const ease_input *c, jib_vec2 gap) {
    double negligible = CHORD_ERROR * c->now->zoom->frustum.scale;
    return vec_dot(gap, gap) > negligible * negligible;
}

/* Straight to where the focus will be: exact along a line, and never past the focus. */
ease_result jib_pursuit_step(const ease_input *c, ease_state from, double time_left, double until,
                             double boost) {
    pace p = pursuit_pace(c->in, boost);
    double speed = p.speed, gain = p.gain, seconds = time_left - until;
    jib_vec2 goal = ramp_at(c->focus, until), gap = vec_sub(goal, from.position);
    double distance = vec_length(gap), travel = (speed + gain * distance) * seconds;
    if (gain > 0)
        travel *= decay_over(gain * seconds).mean;
    bool resting_focus = vec_is_zero(c->focus.rate);
    bool arrives = travel >= distance || (travel > 0 && resting_focus &&
                                          lands(distance - travel, 0, c->now->zoom->zoom, seconds));
    ease_result s = {.end.position =
                         arrives ? goal : vec_add_scaled(from.position, gap, travel / distance)};
    if (resting_focus)
        return s;
    jib_vec2 gap_before = vec_sub(ramp_at(c->focus, time_left), from.position);
    double slack = rounding_slack_at(goal);
    s.curved = gain > 0 || fabs(vec_cross(gap_before, gap)) > slack * distance;
    bool outrun = vec_dot(c->focus.rate, c->focus.rate) > speed * speed;
    s.switched = (s.curved || outrun) && is_apart(c, gap_before) &&
                 swung(gap_before, vec_sub(goal, s.end.position));
    return s;
}

void jib_pursuit_held(const ease_input *c, ease_state from, double time_left, double until,
                      ease_result *s) {
    jib_vec2 before = vec_sub(ramp_at(c->focus, time_left), from.position);
    jib_vec2 after = vec_sub(ramp_at(c->focus, until), s->end.position);
    s->curved = true;
    /* Beyond a quarter of the gap, the errors of a step and of its halves can agree. */
    s->switched |= s->end.contacts & CONTACT_CURVED &&
                   vec_length(c->focus.rate) * (time_left - until) > vec_length(before) / 4;
    s->switched |= is_apart(c, before) ? swung(before, after) : is_apart(c, vec_scale(after, 0.5));
}

bool jib_pursuit_heading(const ease_input *c, ease_state from, double time_left, double seconds,
                         jib_vec2 *heading) {
    jib_vec2 gap = vec_sub(ramp_at(c->focus, time_left), from.position);
    if (!is_apart(c, gap))
        return false;
    pace p = pursuit_pace(c->in, 1);
    *heading = vec_add_scaled(from.position, gap, (p.speed / vec_length(gap) + p.gain) * seconds);
    return true;
}

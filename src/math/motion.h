/* Exact steps of simple motions, and arithmetic on poses. */
#ifndef JIB_MOTION_H
#define JIB_MOTION_H

#include "exp.h"
#include "range.h"

/* Straight motion over one step. */
typedef struct segment {
    jib_vec2 from, to;
} segment;

JIB_INLINE jib_vec2 rate_between(jib_vec2 from, jib_vec2 to, double seconds) {
    return seconds > 0 ? vec_scale(vec_sub(to, from), 1 / seconds) : vec(0, 0);
}

/* The part of a step that is left once a timer, which has `waited` so far, reaches `delay`. */
JIB_INLINE double seconds_after(double delay, double waited, double seconds) {
    return clamp(waited + seconds - delay, 0, seconds);
}

/* The gap of an exponential ease, after a step in which its goal moved steadily by `travel`. */
JIB_INLINE double eased_gap(double gap, double travel, decay d) {
    return gap * d.remaining - travel * d.mean;
}

/* A value that nears a resting goal at `speed`, or if that is JIB_OFF at `sharpness`. */
JIB_INLINE jib_vec2 approach(jib_vec2 value, jib_vec2 goal, double speed, double sharpness,
                             double zoom, double seconds) {
    if (vec_equal(value, goal) || (speed == JIB_OFF && sharpness == 0))
        return goal;
    if (seconds == 0)
        return value;
    jib_vec2 gap = vec_sub(value, goal);
    if (speed == JIB_OFF) {
        gap = vec_scale(gap, decay_over(sharpness * seconds).remaining);
        bool lands = most(fabs(gap.x), fabs(gap.y)) * zoom < LANDING_GAP / 1000;
        return lands ? goal : vec_add(goal, gap);
    }
    double length = vec_length(gap);
    bool arrives = speed * (seconds + INSTANT) >= length;
    return arrives ? goal : vec_add_scaled(goal, gap, 1 - speed * seconds / length);
}

/* A critically damped spring. */
typedef struct spring {
    double gap, velocity;
} spring;

/* The gap is from a goal that moves at `goal_rate`. */
static inline spring spring_after(spring from, double goal_rate, double sharpness, double seconds) {
    double omega = 2 * sharpness, z = omega * seconds, closing = from.velocity - goal_rate;
    decay d = decay_over(z);
    return (spring){(from.gap * (1 + z) + closing * seconds) * d.remaining -
                        2 * goal_rate * seconds * (d.mean - d.remaining),
                    goal_rate +
                        (closing * (1 - z) - (from.gap * omega + 2 * goal_rate) * z) * d.remaining};
}

/* A difference of poses, or a rate, holds the logarithm of the zoom. */
JIB_INLINE jib_pose pose_minus(jib_pose a, jib_pose b) {
    return (jib_pose){vec_sub(a.position, b.position),
                      a.zoom == b.zoom ? 0 : jib_log(a.zoom / b.zoom),
                      jib_short_way(a.rotation - b.rotation)};
}

JIB_INLINE jib_pose pose_plus(jib_pose pose, jib_pose change, double factor) {
    return (jib_pose){vec_add_scaled(pose.position, change.position, factor),
                      change.zoom == 0 ? pose.zoom : pose.zoom * jib_exp(change.zoom * factor),
                      pose.rotation + change.rotation * factor};
}

/* A `share` of the way along a difference. The position keeps step with the view's size, and not
 * with the zoom's logarithm, so each point on screen moves straight to where it will end. */
JIB_INLINE jib_pose pose_toward(jib_pose pose, jib_pose change, double share) {
    jib_pose result = pose_plus(pose, change, share);
    if (fabs(change.zoom) > 1e-6)
        result.position =
            vec_add_scaled(pose.position, change.position,
                           (pose.zoom / result.zoom - 1) / (jib_exp(-change.zoom) - 1));
    return result;
}

/* The weighted sum of two differences or rates. */
JIB_INLINE jib_pose pose_sum(jib_pose a, double a_weight, jib_pose b, double b_weight) {
    return (jib_pose){vec_add_scaled(vec_scale(a.position, a_weight), b.position, b_weight),
                      a.zoom * a_weight + b.zoom * b_weight,
                      a.rotation * a_weight + b.rotation * b_weight};
}

/* From 0 to 1, with no speed at either end. These are its peaks, over a time of 1. */
#define SMOOTHSTEP_SPEED 1.5
#define SMOOTHSTEP_ACCELERATION 6.0

JIB_INLINE double smoothstep(double share) {
    return share * share * (3 - 2 * share);
}

static inline double curve_at(int32_t curve, double done) {
    switch ((enum jib_curve)curve) {
    case JIB_CURVE_LINEAR:
        return done;
    case JIB_CURVE_EASE_IN:
        return done * done;
    case JIB_CURVE_EASE_OUT:
        return done * (2 - done);
    case JIB_CURVE_SMOOTH:
        break;
    }
    return smoothstep(done);
}

/* The peak, over a time of 1. */
JIB_INLINE double curve_speed(int32_t curve) {
    return curve == JIB_CURVE_SMOOTH ? SMOOTHSTEP_SPEED : curve == JIB_CURVE_LINEAR ? 1 : 2;
}

#endif

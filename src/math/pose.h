/* Arithmetic on poses. A difference or a rate has the logarithm of the zoom. */
#ifndef JIB_POSE_H
#define JIB_POSE_H

#include "exp.h"
#include "ramp.h"

typedef struct jib_moving_pose moving_pose;

JIB_INLINE jib_pose pose_minus(jib_pose a, jib_pose b) {
    return (jib_pose){vec_sub(a.position, b.position), jib_log(a.zoom / b.zoom),
                      jib_short_way(a.rotation - b.rotation)};
}

JIB_INLINE jib_pose rate_minus(jib_pose a, jib_pose b) {
    return (jib_pose){vec_sub(a.position, b.position), a.zoom - b.zoom, a.rotation - b.rotation};
}

JIB_INLINE jib_pose pose_plus(jib_pose pose, jib_pose change, double factor) {
    return (jib_pose){vec_add_scaled(pose.position, change.position, factor),
                      pose.zoom * jib_exp(change.zoom * factor),
                      pose.rotation + change.rotation * factor};
}

/* From three poses a PROBE_STEP apart. The milder of two differences is blind to a jump in one. */
static inline jib_pose rate_through(jib_pose first, jib_pose second, jib_pose third) {
    jib_pose a = pose_minus(second, first), b = pose_minus(third, second);
    return (jib_pose){vec_scale(vec_milder(a.position, b.position), 1 / PROBE_STEP),
                      milder(a.zoom, b.zoom) / PROBE_STEP,
                      milder(a.rotation, b.rotation) / PROBE_STEP};
}

#endif

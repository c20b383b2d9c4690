/* Shots and blends: laid over the followed path, and never fed back into it. */
#ifndef JIB_OVERLAY_H
#define JIB_OVERLAY_H

#include "../follow/pipeline.h"

/* A pose and how fast it changes. The rate's zoom is of its logarithm. */
typedef struct trend {
    jib_pose pose, rate;
} trend;

JIB_INLINE jib_pose pose_minus(jib_pose a, jib_pose b) {
    return (jib_pose){vec_sub(a.position, b.position), jib_log(a.zoom / b.zoom),
                      jib_wrap_degrees(a.rotation - b.rotation)};
}

JIB_INLINE jib_pose pose_plus(jib_pose pose, jib_pose change, double factor) {
    return (jib_pose){vec_add_scaled(pose.position, change.position, factor),
                      pose.zoom * jib_exp(change.zoom * factor),
                      pose.rotation + change.rotation * factor};
}

/* From three poses a PROBE_STEP apart. The milder of two differences is blind to a jump in one. */
trend jib_trend_of(const jib_pose poses[3]);

JIB_INLINE double blend_remaining(const jib_camera *camera, double left) {
    return most(camera->blend.duration - (camera->blend.age - left), 0);
}

JIB_INLINE bool blend_runs(const jib_camera *camera, double left) {
    return blend_remaining(camera, left) > INSTANT;
}

/* What is shown at `left`, when the followed path is at `path`. */
jib_pose jib_overlay(const jib_camera *camera, jib_pose path, double left);
trend jib_overlay_trend(const jib_camera *camera, trend path, double left);

/* Starts a blend at `left` that carries on from `shown` and joins `path` after `duration`. */
void jib_start_blend(jib_camera *camera, trend shown, trend path, double left, double duration);

/* shot.c */
int32_t jib_shot_index(const struct jib_reel *reel, double left, double *elapsed);
jib_pose jib_shot_pose(const jib_camera *camera, jib_pose path, double left);

#endif

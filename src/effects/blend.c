/* A blend is the gap between the old path and the new, decayed to nothing along a cubic. It keeps
 * no old camera, so an interruption is just another switch. */
#include "../follow/lens.h"
#include "overlay.h"

trend jib_trend_of(const jib_pose poses[3]) {
    jib_pose a = pose_minus(poses[1], poses[0]), b = pose_minus(poses[2], poses[1]);
    return (trend){poses[0],
                   {vec_scale(vec_milder(a.position, b.position), 1 / PROBE_STEP),
                    milder(a.zoom, b.zoom) / PROBE_STEP,
                    milder(a.rotation, b.rotation) / PROBE_STEP}};
}

static jib_pose blended(const jib_camera *camera, jib_pose path, double left) {
    const struct jib_blend *blend = &camera->blend;
    double age = blend->age - left, done = age / blend->duration, fade = (1 - done) * (1 - done);
    jib_pose pose = pose_plus(path, blend->gap, fade * (1 + 2 * done));
    pose = pose_plus(pose, blend->gap_rate, fade * age);
    /* A zoom that was moving overshoots, but not out of the rig's range. */
    pose.zoom = clamp(pose.zoom, least(least(path.zoom, blend->held_zoom), camera->live.zoom.min),
                      most(most(path.zoom, blend->held_zoom), camera->live.zoom.max));
    return pose;
}

jib_pose jib_overlay(const jib_camera *camera, jib_pose path, double left) {
    jib_pose pose = jib_shot_pose(camera, path, left);
    if (blend_runs(camera, left))
        pose = blended(camera, pose, left);
    pen bounds = jib_bounds_pen(camera, pose.zoom, pose.rotation);
    pose.position = vec_clamp(pose.position, bounds.min, bounds.max);
    return pose;
}

static trend trend_through(jib_pose (*layer)(const jib_camera *, jib_pose, double),
                           const jib_camera *camera, trend path, double left) {
    jib_pose poses[3];
    for (int i = 0; i < 3; i++)
        poses[i] =
            layer(camera, pose_plus(path.pose, path.rate, i * PROBE_STEP), left - i * PROBE_STEP);
    return jib_trend_of(poses);
}

trend jib_overlay_trend(const jib_camera *camera, trend path, double left) {
    return trend_through(jib_overlay, camera, path, left);
}

void jib_start_blend(jib_camera *camera, trend shown, trend path, double left, double duration) {
    path = trend_through(jib_shot_pose, camera, path, left);
    camera->blend = (struct jib_blend){
        .gap = pose_minus(shown.pose, path.pose),
        .gap_rate = {vec_sub(shown.rate.position, path.rate.position),
                     shown.rate.zoom - path.rate.zoom, shown.rate.rotation - path.rate.rotation},
        .duration = duration,
        .age = left,
        .held_zoom = shown.pose.zoom,
    };
}

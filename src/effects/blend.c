/* A blend is the gap between the old path and the new, decayed to nothing along a cubic. It keeps
 * no old camera, so an interruption is just another switch. */
#include "blend.h"

jib_pose jib_blended(const struct jib_blend *blend, const inputs *in, jib_pose path,
                     double time_left) {
    double age = blend->age - time_left, done = age / blend->duration,
           fade = (1 - done) * (1 - done);
    jib_pose pose = pose_plus(path, blend->gap, fade * (1 + 2 * done));
    pose = pose_plus(pose, blend->gap_rate, fade * age);
    /* A zoom that was moving overshoots, but not out of the rig's range. */
    pose.zoom = clamp(pose.zoom, least(least(path.zoom, blend->held_zoom), in->rig.zoom.min),
                      most(most(path.zoom, blend->held_zoom), in->rig.zoom.max));
    return pose;
}

void jib_start_blend(struct jib_blend *blend, moving_pose shown, moving_pose path, double time_left,
                     double duration) {
    *blend = (struct jib_blend){
        .gap = pose_minus(shown.pose, path.pose),
        .gap_rate = {vec_sub(shown.rate.position, path.rate.position),
                     shown.rate.zoom - path.rate.zoom, shown.rate.rotation - path.rate.rotation},
        .duration = duration,
        .age = time_left,
        .held_zoom = shown.pose.zoom,
    };
}

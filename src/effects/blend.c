/* Cross-fading. A blend has no limits of its own: the guard keeps the promises after it. */
#include "blend.h"
#include "../view/projection.h"

void jib_start_blend(struct jib_blend *blend, const inputs *in, jib_pose from, jib_pose rate) {
    jib_pose gap = pose_minus(from, blend->path);
    double travel = vec_length(gap.position) * most(from.zoom, blend->path.zoom) +
                    fabs(gap.rotation) * RADIANS_PER_DEGREE * in->settings.half_diagonal;
    *blend = (struct jib_blend){blend->path,        gap, rate, blend_duration(in, travel), 0,
                                in->rig.blend.curve};
}

/* The old path's velocity eases to the new one's. Carried on for ever, a dash that stopped just
 * after the switch would throw the view past its target. */
static void carry_on(struct jib_blend *blend, jib_pose moved, double seconds) {
    double sharpness = CARRY_SHARPNESS / least(blend->duration, LONGEST_BLEND);
    decay d = decay_over(sharpness * seconds);
    blend->gap = pose_sum(blend->gap, 1, pose_sum(blend->rate, seconds, moved, -1), d.mean);
    blend->rate = pose_sum(blend->rate, d.remaining, moved, sharpness * d.mean);
}

jib_pose jib_cross_fade(struct jib_blend *blend, jib_pose path, jib_vec2 *jump, double seconds) {
    jib_pose moved = pose_minus(path, blend->path);
    moved.position = vec_sub(moved.position, *jump);
    blend->gap.position = vec_sub(blend->gap.position, *jump);
    if (seconds > 0) /* what the game does at once, such as a drag, moves both paths */
        carry_on(blend, moved, seconds);
    blend->age += seconds;
    if (!blend_runs(blend))
        return path;
    double share = curve_at(blend->curve, blend->age / blend->duration);
    jib_pose pose = pose_toward(path, blend->gap, 1 - share);
    pose.zoom = clamp(pose.zoom, MIN_ZOOM, MAX_ZOOM);
    *jump = vec_scale(*jump, share);
    return pose;
}

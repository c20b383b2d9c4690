/* The blend stage: a cross-fade from the old path, carried on, to the new one.
 *
 * The old path keeps no rig. It sets out with the view's own position and velocity, and soon moves
 * as the new path does. So an interruption is just another blend. */
#ifndef JIB_BLEND_H
#define JIB_BLEND_H

#include "../follow/inputs.h"

JIB_INLINE bool blend_runs(const struct jib_blend *blend) {
    return blend->duration - blend->age > INSTANT;
}

/* The live rig's duration, or longer where `travel` screen px would take more than its top speed,
 * or more acceleration than a rig that brakes follows with. */
JIB_INLINE double blend_duration(const inputs *in, double travel) {
    double at_top_speed = curve_speed(in->rig.blend.curve) * travel / in->rig.blend.max_speed;
    double acceleration =
        in->features & USES_BRAKING ? FOLLOWING_ACCELERATION * view_size(in) : FAR;
    return most(most(in->rig.blend.duration, at_top_speed),
                sqrt(SMOOTHSTEP_ACCELERATION * travel / acceleration));
}

/* Fades from `from`, which moves at `rate`, to the path that the last step was given. */
void jib_start_blend(struct jib_blend *blend, const inputs *in, jib_pose from, jib_pose rate);

/* One step of a blend that runs. `jump` is the path's, and becomes the result's. */
jib_pose jib_cross_fade(struct jib_blend *blend, jib_pose path, jib_vec2 *jump, double seconds);

JIB_INLINE jib_pose blended(struct jib_blend *blend, jib_pose path, jib_vec2 *jump,
                            double seconds) {
    jib_pose pose = blend_runs(blend) ? jib_cross_fade(blend, path, jump, seconds) : path;
    blend->path = path;
    return pose;
}

#endif

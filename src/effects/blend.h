/* Blends: laid over the followed path, and never fed back into it. */
#ifndef JIB_BLEND_H
#define JIB_BLEND_H

#include "../follow/inputs.h"
#include "../math/pose.h"

#define PEAK_OVER_MEAN 1.5 /* of the cubic's speed */

JIB_INLINE double blend_remaining(const struct jib_blend *blend, double time_left) {
    return most(blend->duration - (blend->age - time_left), 0);
}

JIB_INLINE bool blend_runs(const struct jib_blend *blend, double time_left) {
    return blend_remaining(blend, time_left) > INSTANT;
}

/* Its age is kept as of the update's end. */
JIB_INLINE void age_blend(struct jib_blend *blend, double dt) {
    blend->age += dt;
}

JIB_INLINE void cut_blend(struct jib_blend *blend) {
    blend->duration = 0;
}

/* Starts a blend that carries on from `shown`, and joins `path` after the live rig's duration, or
 * later to keep to `top_speed`. `drawn` is what later stages had made of `shown`: a target that
 * either shows is kept. */
void jib_start_blend(struct jib_blend *blend, const inputs *in, moving_pose shown, moving_pose path,
                     jib_pose drawn, double time_left);

/* It keeps the targets on screen. With `confined`, it also keeps in the place as far as it can. */
jib_pose jib_blended(const struct jib_blend *blend, const inputs *in, jib_pose path,
                     double time_left, bool confined);

#endif

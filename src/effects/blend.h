/* Blends: laid over the followed path, and never fed back into it. */
#ifndef JIB_BLEND_H
#define JIB_BLEND_H

#include "../follow/inputs.h"
#include "../math/pose.h"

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

/* Starts a blend that carries on from `shown` and joins `path` after `duration`. */
void jib_start_blend(struct jib_blend *blend, moving_pose shown, moving_pose path, double time_left,
                     double duration);

jib_pose jib_blended(const struct jib_blend *blend, const inputs *in, jib_pose path,
                     double time_left);

#endif

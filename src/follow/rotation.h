/* The view's rotation: the game's, plus the turn that points a vehicle up. */
#ifndef JIB_ROTATION_H
#define JIB_ROTATION_H

#include "inputs.h"

JIB_INLINE double wanted_rotation(const struct jib_zoom *z, const inputs *in) {
    return in->settings.rotation_goal + z->course;
}

JIB_INLINE bool is_turning(const struct jib_zoom *z, const inputs *in) {
    return in->rig.rotation.follow != JIB_ROTATION_OFF || z->rotation != wanted_rotation(z, in);
}

/* Motion changes its direction as an update begins. */
JIB_INLINE bool snaps_to_motion(const jib_rig *rig) {
    return rig->rotation.follow == JIB_ROTATION_MOTION && rig->rotation.sharpness == 0;
}

/* The acceleration of a point one unit from the centre, as a gap closes exponentially. */
JIB_INLINE double swing_of(double gap, double sharpness) {
    return sharpness * sharpness * (fabs(gap) + gap * gap);
}

/* The same for the rotation, as it is now. */
double jib_rotation_swing(const struct jib_zoom *z, const inputs *in);

void jib_advance_rotation(struct jib_zoom *z, const inputs *in, double time_left, double until);

/* Jumps to the goal. */
void jib_cut_rotation(struct jib_zoom *z, const inputs *in, double time_left);

JIB_INLINE void forget_course(struct jib_zoom *z) {
    z->course = 0;
}

#endif

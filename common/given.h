/* Whether a target has the fields that a game may leave out. Any value but 0 counts as given. */
#ifndef JIB_GIVEN_H
#define JIB_GIVEN_H

#include "jib/camera.h"
#include "vec.h"

JIB_INLINE bool velocity_given(const jib_target *target) {
    return target->has_velocity || !vec_is_zero(target->velocity);
}

JIB_INLINE bool heading_given(const jib_target *target) {
    return target->has_heading | (target->heading != 0);
}

#endif

/* The player's own hand on the camera. */
#ifndef JIB_MANUAL_H
#define JIB_MANUAL_H

#include "../follow/pipeline.h"

/* Moves the camera past the ease, on the axes that are not locked. */
void jib_shove(jib_camera *camera, jib_vec2 shift);

/* At the start of an update: with no target, hands the aim to the player and applies a drag. */
void jib_take_over(jib_camera *camera);

/* With no target: the aim over a leg in which the lens changes at `lens_rate`. */
ramp jib_held_aim(const jib_camera *camera, const lens *lens_rate, double seconds);

#endif

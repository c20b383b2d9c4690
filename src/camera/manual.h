/* The player's own hand on the camera. */
#ifndef JIB_MANUAL_H
#define JIB_MANUAL_H

#include "jib/direction.h"

/* At the start of an update: applies a drag, pinch or glide, and with no target hands the aim to
 * the player. */
void jib_take_over(jib_camera *camera, double dt);

#endif

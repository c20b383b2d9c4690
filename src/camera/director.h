/* One whole update of a camera: the game's commands, its targets, and then the ticks. */
#ifndef JIB_DIRECTOR_H
#define JIB_DIRECTOR_H

#include "tick.h"

/* The scene has been checked, and `u` is filled in here. Fails with JIB_BAD_LEVEL, part of the way
 * through. */
jib_status jib_direct(update *u, jib_camera *camera, const jib_scene *scene, double dt);

#endif

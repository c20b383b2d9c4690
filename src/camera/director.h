/* One whole update of a camera. */
#ifndef JIB_DIRECTOR_H
#define JIB_DIRECTOR_H

#include "layers.h"

/* The scene has been checked, and `u` is filled in. Fails with JIB_BAD_LEVEL, part of the way
 * through. */
jib_status jib_direct(update *u, jib_camera *camera, const jib_scene *scene, double dt);

#endif

/* One whole update of a camera. */
#ifndef JIB_DIRECTOR_H
#define JIB_DIRECTOR_H

#include "jib/direction.h"

/* The scene has been checked. Fails with JIB_BAD_LEVEL, part of the way through. */
jib_status jib_direct(jib_camera *camera, const jib_scene *scene, double dt);

#endif

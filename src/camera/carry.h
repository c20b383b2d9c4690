/* A place that moves, such as a train's carriage, carries the camera.
 *
 * Before an update runs, the whole camera is moved as far as its place has. The update then sees a
 * place that stands still, and a target that makes only its own moves. */
#ifndef JIB_CARRY_H
#define JIB_CARRY_H

#include "tick.h"

/* Takes up small moves of the room, of a zone's bounds or anchor, and of soft bounds. A larger move
 * is left pending, for a blend. */
void jib_carry(jib_camera *camera, const jib_scene *scene, double dt);

#endif

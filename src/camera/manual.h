/* The player's own hand on the camera. */
#ifndef JIB_MANUAL_H
#define JIB_MANUAL_H

#include "jib/direction.h"

/* Whether the player is moving the view. */
bool jib_is_touched(const jib_camera *camera);

/* At the start of an update: applies a drag, pinch or glide, and with no target hands the aim to
 * the player. */
void jib_take_over(jib_camera *camera, double dt);

/* Pinches by the logarithm `spread` from the zoom that shows, so it takes over from one that is
 * still easing. A zone's zoom stays. */
void jib_zoom_by_hand(jib_camera *camera, double spread);

#endif

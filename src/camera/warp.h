/* Moving a camera with its world: for a warp, and over the seam of a world that wraps. */
#ifndef JIB_WARP_H
#define JIB_WARP_H

#include "tick.h"

/* Moves the view, its path and its targets, and nothing of the level. */
void jib_shift_camera(jib_camera *camera, jib_vec2 shift);

/* After its place has moved: finds again where the view may be. */
void jib_refresh_frustums(jib_camera *camera);

/* With `rechecks`, the next update finds its places again, and blends if they differ. */
void jib_warp_camera(jib_camera *camera, jib_vec2 shift, bool rechecks);

/* Fills `copies` with the scene's targets, each at the copy that it reached by the short way. */
void jib_unwrap_targets(const jib_camera *camera, const jib_scene *scene,
                        jib_target copies[JIB_MAX_TARGETS]);

/* After the update: moves the camera to the copy of the world that the first target was given in.
 */
void jib_cross_seam(jib_camera *camera, const jib_scene *scene);

/* The bounds that the game has set, less the axes that wrap. */
JIB_INLINE box next_bounds_of(const jib_camera *camera) {
    return box_open_on(camera->next_bounds, wrapping_axes(camera->in.settings.wrap));
}

#endif

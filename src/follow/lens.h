/* Zoom and rotation, and how much room they leave the view's centre. */
#ifndef JIB_LENS_H
#define JIB_LENS_H

#include "pipeline.h"

/* Where the centre of a view at this zoom and rotation may be, within the level's bounds. */
typedef struct pen {
    jib_vec2 min, max;
} pen;

pen jib_bounds_pen(const jib_camera *camera, double zoom, double rotation);

/* Works out the camera's lens again, from its zoom, rotation, viewport, bounds and room. */
void jib_refresh_lens(jib_camera *camera);

/* The zoom that the zone, the game or the rig asks for, before any fitting. */
double jib_wanted_zoom(const jib_camera *camera);

/* Jumps zoom and rotation to their goals. */
void jib_cut_lens(jib_camera *camera, double left);

void jib_plan_lens(const jib_camera *camera, horizon *limit);

/* Eases from `left` to `until`, and returns the lens's rate of change over that time. */
lens jib_advance_lens(jib_camera *camera, double left, double until);

#endif

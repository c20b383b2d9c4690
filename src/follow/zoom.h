/* Zoom and rotation, and how much room they leave the view's centre. */
#ifndef JIB_ZOOM_H
#define JIB_ZOOM_H

#include "inputs.h"

/* Works the frustum out again, from the zoom, rotation, viewport, bounds and room. */
void jib_refresh_frustum(struct jib_zoom *z, const inputs *in);

/* Steps the rotation alone. */
void jib_turn_frustum(struct jib_zoom *z, const inputs *in, double time_left, double until);

/* Within the rig's range, and under confine.zoom within the place. */
double jib_zoom_in_range(const struct jib_zoom *z, const inputs *in, double zoom);

/* The zoom that the zone, the game or the rig asks for; and that at the target's speed. Both come
 * before any fitting. */
double jib_asked_zoom(const struct jib_zoom *z, const inputs *in);
double jib_wanted_zoom(const struct jib_zoom *z, const inputs *in);

/* The furthest out that fitting may go. In a polygon that is found by trying: all the way at once
 * for a new place or group, and then before each tick as much as those `seconds` could use. */
double jib_widest_zoom(const struct jib_zoom *z, const inputs *in);
void jib_find_widest_zoom(struct jib_zoom *z, const inputs *in, const outline *o, double time_left);
void jib_try_wider_zoom(struct jib_zoom *z, const inputs *in, const outline *o, double time_left,
                        double seconds);

/* Takes the rig's first zoom; jumps zoom and rotation to their goals. */
void jib_start_zoom(struct jib_zoom *z, const inputs *in);
void jib_cut_zoom(struct jib_zoom *z, const inputs *in, double time_left);

/* Past the eases. The frustum must then be worked out again. */
JIB_INLINE void pinch_zoom(struct jib_zoom *z, double factor, double degrees) {
    z->zoom *= factor;
    z->rotation += degrees;
}

JIB_INLINE void warp_zoom(struct jib_zoom *z, jib_vec2 shift) {
    z->frustum.centre_min = vec_add(z->frustum.centre_min, shift);
    z->frustum.centre_max = vec_add(z->frustum.centre_max, shift);
}

void jib_plan_zoom(const struct jib_zoom *z, const inputs *in, step_limit *limit);

typedef struct zoom_step {
    frustum rate;
    jib_vec2 shift; /* that keeps the zoom's pivot still */
    bool pivots;
} zoom_step;

zoom_step jib_advance_zoom(struct jib_zoom *z, const inputs *in, const outline *o, double time_left,
                           double until);

#endif

/* The frustum: the view's zoom and rotation, and how much room they leave its centre. */
#ifndef JIB_ZOOM_H
#define JIB_ZOOM_H

#include "inputs.h"

/* Works the rest out again from the zoom, rotation, viewport, bounds and room. */
void jib_refresh_frustum(frustum *f, const inputs *in);

/* Within the rig's range, and under confine.zoom within the place. */
double jib_zoom_in_range(const frustum *f, const inputs *in, double zoom);

/* The zoom that the zone, the game or the rig asks for; and that at the target's speed. Both come
 * before any fitting. */
double jib_asked_zoom(const frustum *f, const inputs *in);
double jib_wanted_zoom(const frustum *f, const inputs *in);

/* From here, the zoom reaches the wanted one in so many seconds, in place of its ease. */
void jib_time_zoom(frustum *f, const inputs *in, double seconds);

/* The furthest out that fitting may go. In a polygon that is found by trying: all the way at once
 * for a new place or group, and then a little on each step. */
double jib_widest_zoom(const frustum *f, const inputs *in);
void jib_find_widest_zoom(frustum *f, const inputs *in, const time_step *now);

/* The game's rotation, plus the turn that points a vehicle up. */
JIB_INLINE double wanted_rotation(const frustum *f, const inputs *in) {
    return in->settings.rotation_goal + f->course;
}

JIB_INLINE bool is_turning(const frustum *f, const inputs *in) {
    return is_steered(in) || f->rotation != wanted_rotation(f, in);
}

/* Each jumps to its goal. */
void jib_cut_rotation(frustum *f, const inputs *in, double to_go);
void jib_cut_zoom(frustum *f, const inputs *in, double to_go);

void jib_advance_frustum(frustum *f, const inputs *in, const time_step *now);

#endif

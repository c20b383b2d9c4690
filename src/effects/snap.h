/* Pixel snapping, which changes only what is drawn. */
#ifndef JIB_SNAP_H
#define JIB_SNAP_H

#include "../follow/inputs.h"

void jib_advance_snap(struct jib_snap *snap, const inputs *in, jib_pose shown, jib_pane pane);
void jib_warp_snap(struct jib_snap *snap, jib_vec2 pixels);

JIB_INLINE void cut_snap(struct jib_snap *snap) {
    snap->zoom = 0;
}

/* The whole pixel nearest to `origin`, on one axis, at which the view shows nothing past the
 * bounds. */
double jib_origin_in_bounds(const inputs *in, const jib_view *view, double origin, int axis);

#endif

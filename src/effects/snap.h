/* Pixel snapping, which changes only what is drawn. */
#ifndef JIB_SNAP_H
#define JIB_SNAP_H

#include "../follow/inputs.h"

typedef struct upright_view {
    jib_vec2 origin, pixels; /* in device px: where world (0, 0) is, unrounded, and one unit */
    double zoom, zoom_goal;
    box clearance;   /* how far it may move in its place */
    jib_vec2 ground; /* the velocity of what the target rides */
    double seconds;
} upright_view;

void jib_advance_snap(struct jib_snap *snap, const inputs *in, const upright_view *view);
void jib_warp_snap(struct jib_snap *snap, jib_vec2 pixels);

JIB_INLINE void cut_snap(struct jib_snap *snap) {
    snap->zoom = 0;
    snap->phase = vec(0, 0);
}

/* Moves `origin` by whole pixels until it is within `clearance` of `exact`, where any is. */
jib_vec2 jib_origin_within(const jib_view *view, jib_vec2 origin, jib_vec2 exact, box clearance);

#endif

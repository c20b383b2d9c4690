/* The confine stage: the nearest view that is inside its place, be that the bounds, a room or a
 * polygon. It lets the view out only as far as it must to show the targets. */
#ifndef JIB_CONFINE_H
#define JIB_CONFINE_H

#include "../level/clearance.h"
#include "inputs.h"

/* The framed members that must stay on screen. The first comes before the others, where not
 * all can be kept. */
typedef struct watch_list {
    int32_t count;
    int32_t slots[JIB_MAX_TARGETS];
    jib_vec2 points[JIB_MAX_TARGETS];
} watch_list;

typedef struct confinement {
    viewpoint view;
    jib_vec2 jump; /* the part of this step's move that came at once, as round an inner corner */
    uint32_t paced_axes; /* on which the view keeps pace with a long run, whatever walls it meets */
    watch_list watched;
} confinement;

void jib_confine(confinement *out, struct jib_confine *last, const struct jib_follow *follow,
                 const inputs *in, const time_step *now);

/* Where a view that wants to be at `view` belongs. Soft walls have held it back by `softened`. */
jib_vec2 jib_nearest_view(const struct jib_confine *last, const inputs *in, const time_step *now,
                          viewpoint view, jib_vec2 softened);

/* The nearest position to the view's that shows the watched points whose slots are in `slots`. */
jib_vec2 jib_keep_seen(const watch_list *list, uint32_t slots, const inputs *in, viewpoint view);

/* A point in screen px from the view's centre, along its axes. */
JIB_INLINE jib_vec2 on_screen(viewpoint view, jib_vec2 point) {
    return vec_scale(to_view_axes(vec_sub(point, view.position), view.turn), view.zoom);
}

/* `margin` is in screen px beyond the edge. */
JIB_INLINE bool shows(const inputs *in, viewpoint view, jib_vec2 point, double margin) {
    jib_vec2 at = on_screen(view, point), half = in->settings.half_view;
    return fabs(at.x) <= half.x + margin && fabs(at.y) <= half.y + margin;
}

/* How far a view may move along its own axes and show no more of the outside: of the bounds, and
 * of the whole place. */
clearance_query jib_clearance_query(const inputs *in, jib_pose pose, double reach);
box jib_clearance_in_bounds(const inputs *in, const clearance_query *q);
box jib_clearance_in_place(const inputs *in, const outline *o, const clearance_query *q);

#endif

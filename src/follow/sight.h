/* Keeping targets on screen. A stage that moves the view lets none be further off than it found it.
 */
#ifndef JIB_SIGHT_H
#define JIB_SIGHT_H

#include "inputs.h"

typedef struct watched {
    jib_vec2 point;
    double radius;  /* of the circle that its body holds */
    double allowed; /* screen px by which its centre may be past the view's edge */
    int32_t slot;
} watched;

/* The first comes before the others, where not all can be kept. */
typedef struct watch_list {
    int32_t count;
    watched bodies[JIB_MAX_TARGETS];
} watch_list;

typedef struct viewpoint {
    jib_vec2 position, turn;
    double zoom;
} viewpoint;

JIB_INLINE viewpoint viewpoint_of(const inputs *in, jib_pose pose) {
    return (viewpoint){pose.position, turn_of(in, pose.rotation), pose.zoom};
}

JIB_INLINE viewpoint moved_to(viewpoint view, jib_vec2 position) {
    return (viewpoint){position, view.turn, view.zoom};
}

/* Half the size of the upright box round it. */
JIB_INLINE jib_vec2 extent_at(const inputs *in, viewpoint view) {
    return turned_extent(vec_scale(in->settings.half_view, 1 / view.zoom), view.turn);
}

/* Lists the framed members. None is allowed off yet. */
void jib_watch(watch_list *list, const inputs *in, double time_left);

/* Screen px by which a point is past the view's edge; negative if it is inside. */
double jib_off_screen(const inputs *in, viewpoint view, jib_vec2 point);

/* Screen px inside the edge at which a body shows whole, with a pixel for snapping. */
JIB_INLINE double body_margin(const watched *body, const inputs *in, double zoom) {
    return least(body->radius * zoom + 1,
                 least(in->settings.half_view.x, in->settings.half_view.y) / 4);
}

/* The moves of the view, along its own axes, that leave each as it is allowed. */
box jib_sight(const watch_list *list, const inputs *in, viewpoint view);

/* The nearest position of those. */
jib_vec2 jib_keep_seen(const watch_list *list, const inputs *in, viewpoint view);

/* The furthest in that the view can zoom with all of them as they are allowed. */
double jib_zoom_to_see(const watch_list *list, const inputs *in, jib_vec2 turn);

#endif

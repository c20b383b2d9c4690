/* Building views, for the camera and for the drawing helpers. */
#ifndef JIB_PROJECTION_H
#define JIB_PROJECTION_H

#include "../math/exp.h"
#include "jib/view.h"

#define MIN_ZOOM 1e-6
#define MAX_ZOOM 1e6

bool jib_pane_valid(jib_pane pane);

/* An unsnapped view of a pose and pane that are known to be valid. */
JIB_INLINE jib_view view_in_time(jib_pose pose, jib_pane pane, bool y_up, jib_vec2 warped,
                                 double time) {
    jib_vec2 turn = pose.rotation == 0 ? vec(1, 0) : jib_turn(pose.rotation);
    jib_vec2 x_axis = vec_scale(turn, pose.zoom * pane.scale);
    /* Every field is named, or gcc clears the struct first, which doubles the cost. */
    return (jib_view){
        .position = pose.position,
        .zoom = pose.zoom,
        .rotation = pose.rotation,
        .exact = pose,
        .pane = pane,
        .remainder = {0, 0},
        .warped = warped,
        .time = time,
        .x_axis = x_axis,
        .y_axis = y_up ? vec(x_axis.y, -x_axis.x) : vec(-x_axis.y, x_axis.x),
        .origin = {0, 0},
        .snapped = false,
        .y_up = y_up,
    };
}

JIB_INLINE jib_view jib_view_of(jib_pose pose, jib_pane pane, bool y_up) {
    return view_in_time(pose, pane, y_up, vec(0, 0), 0);
}

/* Where world (0, 0) is drawn, unrounded. */
jib_vec2 jib_view_origin(const jib_view *view);

/* A snapped view rounds a point before it adds the whole part of its origin, so that the point
 * rounds alike wherever the camera is. */
JIB_INLINE jib_vec2 whole_origin(const jib_view *view) {
    return vec(round_down(view->origin.x), round_down(view->origin.y));
}

JIB_INLINE jib_vec2 pixel_in_world(const jib_view *view, jib_vec2 world, jib_vec2 whole) {
    return vec_add(vec(world.x * view->x_axis.x, world.y * view->y_axis.y),
                   vec_sub(view->origin, whole));
}

/* A step in the world as a step on the screen, and back. */
JIB_INLINE jib_vec2 step_to_screen(const jib_view *view, jib_vec2 step) {
    return vec_add(vec_scale(view->x_axis, step.x), vec_scale(view->y_axis, step.y));
}

JIB_INLINE jib_vec2 step_to_world(const jib_view *view, jib_vec2 step) {
    double area = vec_cross(view->x_axis, view->y_axis);
    return vec(vec_cross(step, view->y_axis) / area, vec_cross(view->x_axis, step) / area);
}

/* Moves an unrotated view so that world (0, 0) is drawn on the whole pixel `origin`. */
JIB_INLINE void snap_view(jib_view *view, jib_vec2 origin) {
    jib_vec2 centre = rect_centre(view->pane.area), pixels = {view->x_axis.x, view->y_axis.y};
    view->remainder = vec_sub(vec_sub(centre, vec_mul(pixels, view->position)), origin);
    view->position = vec((centre.x - origin.x) / pixels.x, (centre.y - origin.y) / pixels.y);
    view->origin = origin;
    view->snapped = true;
}

#endif

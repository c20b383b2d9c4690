/* Making a view, and converting through it. */
#include "../math/exp.h"
#include "projection.h"

bool jib_pane_valid(jib_pane pane) {
    return vec_sane(rect_min(pane.area)) && within(pane.area.width, 1e-6, 1e9) &&
           within(pane.area.height, 1e-6, 1e9) && within(pane.scale, 1e-6, 1e6) &&
           within(pane.density, 1e-6, 1e6);
}

jib_status jib_view_make(jib_view *view, jib_pose pose, jib_pane pane, bool y_up) {
    if (!jib_pane_valid(pane))
        return JIB_BAD_VIEWPORT;
    if (!vec_sane(pose.position) || !within(pose.zoom, MIN_ZOOM, MAX_ZOOM) || !sane(pose.rotation))
        return JIB_BAD_VALUE;
    *view = jib_view_of(pose, pane, y_up);
    return JIB_OK;
}

jib_vec2 jib_view_origin(const jib_view *view) {
    if (view->snapped)
        return view->origin;
    return vec_sub(rect_centre(view->pane.area), step_to_screen(view, view->position));
}

jib_vec2 jib_world_to_screen(const jib_view *view, jib_vec2 world) {
    if (view->snapped) {
        jib_vec2 whole = whole_origin(view), pixel = pixel_in_world(view, world, whole);
        return vec(round_up_half(pixel.x) + whole.x, round_up_half(pixel.y) + whole.y);
    }
    jib_vec2 step = step_to_screen(view, vec_sub(world, view->position));
    return vec_add(rect_centre(view->pane.area), step);
}

jib_vec2 jib_screen_to_world(const jib_view *view, jib_vec2 screen) {
    jib_vec2 step = vec_sub(screen, rect_centre(view->pane.area));
    return vec_add(view->position, step_to_world(view, step));
}

static jib_rect box_round_image(const jib_view *view, jib_rect rect,
                                jib_vec2 (*convert)(const jib_view *, jib_vec2)) {
    jib_vec2 min = rect_min(rect), max = rect_max(rect);
    jib_vec2 a = convert(view, min), b = convert(view, max);
    jib_vec2 low = vec_least(a, b), high = vec_most(a, b);
    if (view->x_axis.y != 0) {
        a = convert(view, vec(min.x, max.y));
        b = convert(view, vec(max.x, min.y));
        low = vec_least(low, vec_least(a, b));
        high = vec_most(high, vec_most(a, b));
    }
    return rect_between(low, high);
}

jib_rect jib_rect_to_screen(const jib_view *view, jib_rect world) {
    return box_round_image(view, world, jib_world_to_screen);
}

jib_rect jib_view_visible(const jib_view *view) {
    return box_round_image(view, view->pane.area, jib_screen_to_world);
}

jib_affine jib_view_affine(const jib_view *view) {
    jib_vec2 x = view->x_axis, y = view->y_axis, origin = jib_view_origin(view);
    return (jib_affine){x.x, x.y, y.x, y.y, origin.x, origin.y};
}

jib_mat4 jib_view_matrix(const jib_view *view, jib_vec2 origin) {
    jib_vec2 to_clip = vec(2 / view->pane.area.width, -2 / view->pane.area.height);
    jib_vec2 x = vec_mul(view->x_axis, to_clip), y = vec_mul(view->y_axis, to_clip);
    jib_vec2 shift = vec_mul(step_to_screen(view, vec_sub(origin, view->position)), to_clip);
    return (jib_mat4){{[0] = (float)x.x,
                       [1] = (float)x.y,
                       [4] = (float)y.x,
                       [5] = (float)y.y,
                       [10] = 1,
                       [12] = (float)shift.x,
                       [13] = (float)shift.y,
                       [15] = 1}};
}

jib_camera2d jib_view_camera2d(const jib_view *view) {
    jib_vec2 centre = rect_centre(view->pane.area);
    return (jib_camera2d){
        .offset_x = (float)centre.x,
        .offset_y = (float)centre.y,
        .target_x = (float)view->position.x,
        .target_y = (float)(view->y_up ? -view->position.y : view->position.y),
        .rotation = (float)view->rotation,
        .zoom = (float)(view->zoom * view->pane.scale),
    };
}

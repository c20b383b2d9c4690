/* A split screen as it is drawn: its layout with the cameras' snapping and shake, and its sides. */
#include "split.h"
#include "projection.h"

#define SAME_VIEW 1e-3   /* device px */
#define WELL_APART 0.2   /* of the way from the pane's centre to a corner */
#define TIE (1.0 / 1024) /* half of a whole pixel rounds one way, whatever the rounding error */

static jib_vec2 whole_pixel(jib_vec2 point) {
    return vec(round_up_half(point.x + TIE), round_up_half(point.y + TIE));
}

/* Where a view would be with its snapping but no shake. */
static jib_vec2 calm_position(const jib_view *view) {
    return vec_add(view->exact.position, step_to_world(view, view->remainder));
}

/* From the exact views, or from views and players on the pixels where they are drawn. Those step
 * together, so a layout made from them keeps sprites and scenery as steady as a camera does. */
static split_layout lay_out(const split_request *request, bool on_pixels) {
    split_request calm = *request;
    for (int i = 0; i < 2; i++) {
        const jib_view *view = &request->views[i];
        calm.views[i] = jib_view_of(view->exact, view->pane, view->y_up);
        if (on_pixels) {
            calm.views[i].position = calm_position(view);
            calm.players[i] = jib_screen_to_world(view, jib_world_to_screen(view, calm.players[i]));
        }
    }
    return jib_lay_out_split(calm);
}

static double parting_of(const jib_view views[2]) {
    double corner = vec_length(rect_half(views[0].pane.area));
    double gap =
        vec_length(step_to_screen(views, vec_sub(views[1].position, views[0].position))) +
        corner * vec_distance(views[0].x_axis, views[1].x_axis) / vec_length(views->x_axis);
    return gap < SAME_VIEW ? 0 : least(gap / (WELL_APART * corner), 1);
}

/* A side has the mean of the cameras' shakes while merged, and comes to have its own. */
static jib_view shaken_side(const split_request *request, const split_layout *layout, int side,
                            double parted) {
    const jib_view *calm = &layout->views[side];
    box pane = box_round(vec(0, 0), rect_half(calm->pane.area));
    box part = box_mix(pane, jib_side_box(pane.max, layout->line, request->divider, side), parted);
    box room = jib_shown_box(calm, part);
    jib_pose pose = {calm->position, calm->zoom, calm->rotation};
    for (int i = 0; i < 2; i++) {
        const jib_view *view = &request->views[i];
        double share = (1 + (i == side ? parted : -parted)) / 2;
        pose.position =
            vec_add_scaled(pose.position, vec_sub(view->position, calm_position(view)), share);
        pose.zoom *= mix(1, view->zoom / view->exact.zoom, share);
        pose.rotation += (view->rotation - view->exact.rotation) * share;
        room = box_joined(room, box_shifted(jib_shown_box(view, pane), vec_scale(layout->copy, i)));
    }
    jib_view view = jib_view_of(pose, calm->pane, calm->y_up);
    jib_keep_part_inside(&view, part, room);
    return view;
}

/* As a camera's does, the origin keeps a fraction while a zoom moves. */
static void snap_side(jib_view *view, const jib_view *own, jib_vec2 calm) {
    jib_vec2 origin = jib_view_origin(view), shaken = view->position;
    snap_view(view, vec_equal(own->origin, whole_origin(own)) ? whole_pixel(origin) : origin);
    jib_vec2 remainder = step_to_screen(
        view, vec_add(vec_sub(calm, view->exact.position), vec_sub(view->position, shaken)));
    view->remainder = vec_clamp(remainder, vec(-1, -1), vec(1, 1));
}

/* Parallax must agree when the views meet, though each camera has its own clock and warps. */
static void take_past(jib_view *view, const jib_view *first, const jib_view *own, jib_vec2 copy,
                      double parted) {
    view->position = vec_sub(view->position, copy);
    view->exact.position = vec_sub(view->exact.position, copy);
    view->warped = vec_mix(vec_sub(first->warped, copy), own->warped, parted);
    view->time = mix(first->time, own->time, parted);
}

/* Cuts the pane's outline down to what is inside `line`, and notes where the line crosses it. */
static void outline_side(jib_side *side, half_plane line, jib_vec2 crossings[2]) {
    jib_vec2 min = rect_min(side->view.pane.area), max = rect_max(side->view.pane.area);
    const jib_vec2 corners[] = {min, {max.x, min.y}, max, {min.x, max.y}};
    box around = NOWHERE;
    for (int i = 0; i < 4; i++) {
        jib_vec2 from = corners[i], to = corners[(i + 1) % 4], edge = vec_unit(vec_sub(to, from));
        double over = overstep(line, from);
        if (over < 0)
            side->points[side->point_count++] = from;
        if ((over < 0) != (overstep(line, to) < 0))
            side->points[side->point_count++] = crossings[over >= 0] =
                vec_add_scaled(from, edge, -over / vec_dot(line.normal, edge));
    }
    for (int i = 0; i < side->point_count; i++)
        around = box_with(around, side->points[i]);
    if (side->point_count > 0)
        side->area = rect_between(around.min, around.max);
}

/* A fixed divider is on a whole pixel, as a clip rectangle is. */
static void outline_sides(jib_split_screen *split, half_plane line, int32_t divider) {
    jib_vec2 centre = rect_centre(split->first.view.pane.area);
    split->ends[0] = split->ends[1] = centre;
    line.limit += vec_dot(line.normal, centre);
    if (divider != JIB_DIVIDER_TURNING)
        line.limit = round_up_half(line.limit + TIE);
    line.limit = split->merged ? FAR : line.limit;
    outline_side(&split->second, (half_plane){vec_scale(line.normal, -1), -line.limit},
                 split->ends);
    outline_side(&split->first, line, split->ends);
}

void jib_split_views(jib_split_screen *split, const split_request *request) {
    const jib_view *own = request->views;
    bool snaps = own[0].snapped && own[1].snapped;
    split_layout exact = lay_out(request, false), drawn = snaps ? lay_out(request, true) : exact;
    double parted = parting_of(drawn.views);
    *split = (jib_split_screen){.parted = parted, .merged = parted == 0};
    for (int side = 0; side < 2; side++) {
        jib_view *view = side ? &split->second.view : &split->first.view;
        const jib_view *calm = &exact.views[side];
        jib_vec2 copy = vec_scale(drawn.copy, side);
        *view = shaken_side(request, &drawn, side, parted);
        view->exact = (jib_pose){calm->position, calm->zoom, calm->rotation};
        take_past(view, own, &own[side], copy, parted * drawn.parted);
        if (snaps)
            snap_side(view, &own[side], vec_sub(drawn.views[side].position, copy));
    }
    if (split->merged)
        split->second.view = split->first.view;
    outline_sides(split, drawn.line, request->divider);
}

/* The first side is to the right of the way from the divider's first end to its second. */
jib_pick jib_split_screen_pick(const jib_split_screen *split, jib_vec2 window) {
    jib_vec2 screen = jib_window_to_screen(&split->first.view, window);
    double left =
        vec_cross(vec_sub(screen, split->ends[0]), vec_sub(split->ends[1], split->ends[0]));
    bool second = split->second.point_count > 0 && left >= 0;
    jib_pick pick = jib_pick_at(second ? &split->second.view : &split->first.view, 1, window);
    pick.index += second && pick.index == 0;
    return pick;
}

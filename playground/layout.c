/* Where each camera draws in the window. A camera's own pane is at (0, 0), so that a recording or
 * a comparison need not know the layout; its canvas moves and magnifies the picture into place. */
#include "internal.h"

#define PIXEL_ART_SIZE ((jib_vec2){320, 180})
#define PIXEL_ART_SCALE 0.5 /* so that a rig tuned for 640 pixels across suits 320 */

jib_rect pg_area(const pg_playground *pg, int camera) {
    int layout = pg->window.x >= pg->window.y ? JIB_SPLIT_COLUMNS : JIB_SPLIT_ROWS;
    double gap = floor(vec_length(pg->window) / 350);
    jib_rect window = rect_between(vec(0, 0), pg->window);
    return pg_merging(pg) ? window
                          : jib_split_area(window, layout, pg_camera_count(pg), camera, gap);
}

/* Window pixels for each of a camera's. */
static double magnification(const pg_playground *pg) {
    jib_pane whole = {.scale = 1};
    if (pg->options.pixel_art)
        jib_pane_fit(&whole, pg_area(pg, 0), PIXEL_ART_SIZE, JIB_FIT_INTEGER, 1);
    return most(1, whole.scale);
}

jib_pane pg_pane(const pg_playground *pg) {
    jib_vec2 size = vec_scale(rect_half(pg_area(pg, 0)), 2 / magnification(pg));
    jib_pane pane = {{0, 0, most(1, ceil(size.x)), most(1, ceil(size.y))}, PIXEL_ART_SCALE, 1};
    if (!pg->options.pixel_art)
        jib_pane_fit(&pane, pane.area, pg->options.design, JIB_FIT_EXPAND, 1);
    return pane;
}

/* The view as drawn, but moved by `step` of its pixels and put in another pane. */
static jib_view remade(jib_view view, jib_vec2 step, jib_pane pane) {
    jib_vec2 centre = jib_screen_to_world(&view, vec_sub(rect_centre(view.pane.area), step));
    jib_view made = view;
    jib_view_make(&made, (jib_pose){centre, view.zoom, view.rotation}, pane, view.y_up);
    made.time = view.time;
    made.warped = view.warped;
    return made;
}

/* What a game does without Jib: it rounds the camera, and then each sprite. */
static jib_view plainly_rounded(jib_view view) {
    jib_vec2 origin = jib_world_to_screen(&view, vec(0, 0));
    jib_vec2 whole = vec(round_up_half(origin.x), round_up_half(origin.y));
    return remade(view, vec_sub(whole, origin), view.pane);
}

static jib_view letterboxed(jib_view view, jib_rect area) {
    jib_pane pane = view.pane;
    jib_vec2 viewport = vec_scale(rect_half(pane.area), 2 / pane.scale);
    jib_pane_fit(&pane, area, viewport, JIB_FIT_LETTERBOX, 1);
    return remade(view, view.remainder, pane);
}

pg_canvas pg_canvas_for(const pg_playground *pg, int camera, pg_list *list) {
    jib_view view = jib_camera_view(&pg->cameras[camera].replay.camera);
    jib_split_screen split;
    if (pg_split(pg, &split))
        view = camera ? split.second.view : split.first.view;
    if (pg->replaying)
        return pg_canvas_make(list, letterboxed(view, pg_area(pg, camera)));
    pg_canvas canvas = {list, view, magnification(pg), rect_min(pg_area(pg, camera)), false};
    if (pg->options.pixel_art && pg->options.snapping == PG_SNAP_PLAIN)
        canvas.view = plainly_rounded(view);
    if (pg->options.pixel_art && pg->options.snapping == PG_SNAP_GLIDE) {
        canvas.shift.x += round_up_half(view.remainder.x * canvas.magnify);
        canvas.shift.y += round_up_half(view.remainder.y * canvas.magnify);
    }
    /* A spare pixel all round, for the glide to uncover. */
    jib_rect area = view.pane.area;
    canvas.view.pane.area =
        rect_between(vec_sub(rect_min(area), vec(1, 1)), vec_add(rect_max(area), vec(1, 1)));
    return canvas;
}

jib_view pg_view(const pg_playground *pg, int camera) {
    pg_canvas canvas = pg_canvas_for(pg, camera, NULL);
    if (pg->replaying)
        return canvas.view;
    jib_pane pane = {pg_area(pg, camera), canvas.view.pane.scale * canvas.magnify, 1};
    jib_vec2 centre = vec_scale(vec_sub(rect_centre(pane.area), canvas.shift), 1 / canvas.magnify);
    return remade(canvas.view, vec_sub(rect_centre(canvas.view.pane.area), centre), pane);
}

jib_vec2 pg_to_window(const pg_playground *pg, jib_vec2 screen) {
    if (!pg->replaying)
        return vec_scale(screen, magnification(pg));
    jib_view own = jib_camera_view(&pg->cameras[0].replay.camera);
    jib_pane shown = letterboxed(own, pg_area(pg, 0)).pane;
    return vec_add_scaled(rect_centre(shown.area), vec_sub(screen, rect_centre(own.pane.area)),
                          shown.scale / own.pane.scale);
}

jib_pick pg_pick(const pg_playground *pg, jib_vec2 point) {
    jib_view views[PG_MAX_PLAYERS];
    jib_split_screen split;
    int count = 0;
    for (; count < pg_camera_count(pg) && pg->cameras[count].replay.started; count++)
        views[count] = pg_view(pg, count);
    if (pg_split(pg, &split)) /* the first view, or both with the second on top */
        count = 1 + jib_split_screen_pick(&split, vec_scale(point, 1 / magnification(pg))).index;
    return jib_pick_at(views, count, point);
}

pg_canvas pg_hud_canvas(const pg_playground *pg, jib_rect area, pg_list *list) {
    double dot = most(1, floor(least(pg->window.x / 560, pg->window.y / 330)));
    pg_canvas canvas = pg_canvas_make(list, (jib_view){.pane = {area, dot, 1}});
    return pg_overlay(&canvas);
}

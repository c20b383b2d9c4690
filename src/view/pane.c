/* Fitting, splitting and picking panes. */
#include "jib/pane.h"
#include "projection.h"

static double fitting_scale(jib_vec2 room, jib_vec2 design, int32_t fit) {
    double wide = room.x / design.x, tall = room.y / design.y;
    double scale = fit == JIB_FIT_FILL ? most(wide, tall) : least(wide, tall);
    bool whole = fit == JIB_FIT_INTEGER || fit == JIB_FIT_INTEGER_EXPAND;
    return whole && scale >= 1 ? floor(scale) : scale;
}

/* On whole pixels, and never larger than `size`, so that a one-screen level shows no void. */
static jib_rect between_bars(jib_rect area, jib_vec2 size) {
    const double rounding_error = 1e-6;
    double width = least(most(floor(size.x + rounding_error), 1), area.width);
    double height = least(most(floor(size.y + rounding_error), 1), area.height);
    return (jib_rect){area.x + floor((area.width - width) / 2),
                      area.y + floor((area.height - height) / 2), width, height};
}

jib_status jib_pane_fit(jib_pane *pane, jib_rect area, jib_vec2 design, int32_t fit,
                        double density) {
    if (fit < JIB_FIT_LETTERBOX || fit > JIB_FIT_INTEGER_EXPAND)
        return JIB_BAD_VALUE;
    if (!(design.x > 0 && design.y > 0 && vec_sane(design)))
        return JIB_BAD_VIEWPORT;
    jib_pane fitted = {area, fitting_scale(vec(area.width, area.height), design, fit), density};
    if (!jib_pane_valid(fitted))
        return JIB_BAD_VIEWPORT;
    if (fit == JIB_FIT_LETTERBOX || fit == JIB_FIT_INTEGER)
        fitted.area = between_bars(area, vec_scale(design, fitted.scale));
    *pane = fitted;
    return JIB_OK;
}

/* Shares are equal and whole, so that players see alike. Spare pixels widen the gaps. */
static jib_rect share_along(jib_rect area, int axis, int32_t count, int32_t index, double gap) {
    if (count == 1)
        return area;
    double room = axis ? area.height : area.width;
    double size = floor((room - gap * (count - 1)) / count);
    double start = floor((room - size) * index / (count - 1));
    return axis ? (jib_rect){area.x, area.y + start, area.width, size}
                : (jib_rect){area.x + start, area.y, size, area.height};
}

static jib_rect share_of_grid(jib_rect area, int32_t count, int32_t player, double gap) {
    if (count <= 2)
        return share_along(area, 0, count, player, gap);
    int32_t above = count - 2;
    jib_rect row = share_along(area, 1, 2, player >= above, gap);
    return player < above ? share_along(row, 0, above, player, gap)
                          : share_along(row, 0, 2, player - above, gap);
}

jib_rect jib_split_area(jib_rect area, int32_t layout, int32_t player_count, int32_t player,
                        double gap) {
    if (!rect_sane(area) || layout < JIB_SPLIT_GRID || layout > JIB_SPLIT_ROWS || player < 0 ||
        player >= player_count || player_count > JIB_MAX_PLAYERS || !within(gap, 0, JIB_MAX_VALUE))
        return (jib_rect){0};
    jib_rect share = layout == JIB_SPLIT_GRID
                         ? share_of_grid(area, player_count, player, gap)
                         : share_along(area, layout == JIB_SPLIT_ROWS, player_count, player, gap);
    return rect_has_area(share) ? share : (jib_rect){0};
}

double jib_whole_zoom(double zoom, double scale) {
    if (!within(zoom, MIN_ZOOM, MAX_ZOOM) || !within(scale, MIN_ZOOM, MAX_ZOOM))
        return 0;
    double pixels = zoom * scale;
    return (pixels >= 1 ? round_up_half(pixels) : 1 / round_up_half(1 / pixels)) / scale;
}

jib_vec2 jib_window_to_screen(const jib_view *view, jib_vec2 window) {
    return vec_scale(window, view->pane.density);
}

jib_vec2 jib_screen_to_window(const jib_view *view, jib_vec2 screen) {
    return vec(screen.x / view->pane.density, screen.y / view->pane.density);
}

jib_pick jib_pick_at(const jib_view *views, int32_t count, jib_vec2 window) {
    for (int32_t after = views ? count : 0; after > 0; after--) {
        const jib_view *view = &views[after - 1];
        jib_vec2 screen = jib_window_to_screen(view, window);
        jib_vec2 min = rect_min(view->pane.area), max = rect_max(view->pane.area);
        if (screen.x >= min.x && screen.x < max.x && screen.y >= min.y && screen.y < max.y)
            return (jib_pick){after - 1, screen, jib_screen_to_world(view, screen)};
    }
    return (jib_pick){.index = -1};
}

jib_status jib_upscale_make(jib_upscale *upscale, const jib_view *view, jib_vec2 picture_size,
                            jib_pane pane) {
    jib_rect picture = rect_between(vec(0, 0), picture_size);
    if (!jib_pane_valid(pane) || !jib_pane_valid(view->pane) || !rect_sane(picture) ||
        !rect_has_area(picture))
        return JIB_BAD_VIEWPORT;
    double factor = pane.scale / view->pane.scale;
    jib_vec2 middle = vec_sub(rect_centre(view->pane.area), view->remainder);
    jib_vec2 corner = vec_add_scaled(rect_centre(pane.area), middle, -factor);
    jib_pose pose = {jib_screen_to_world(view, middle), view->zoom, view->rotation};
    jib_view shown = jib_view_of(pose, pane, view->y_up);
    shown.exact = view->exact;
    shown.warped = view->warped;
    shown.time = view->time;
    picture = (jib_rect){corner.x, corner.y, picture_size.x * factor, picture_size.y * factor};
    *upscale = (jib_upscale){picture, shown};
    return JIB_OK;
}

jib_marker jib_edge_marker(const jib_view *view, jib_vec2 world, double inset) {
    jib_vec2 centre = rect_centre(view->pane.area);
    if (!vec_sane(world) || !sane(inset))
        return (jib_marker){.screen = centre};
    jib_vec2 screen = jib_world_to_screen(view, world), step = vec_sub(screen, centre);
    jib_vec2 reach = vec_most(vec_sub(rect_half(view->pane.area), vec(inset, inset)), vec(0, 0));
    double share = 1;
    for (int axis = 0; axis < 2; axis++)
        if (fabs(along(step, axis)) > along(reach, axis))
            share = least(share, along(reach, axis) / fabs(along(step, axis)));
    bool on_edge = share < 1;
    return (jib_marker){on_edge ? vec_add_scaled(centre, step, share) : screen, vec_unit(step),
                        on_edge};
}

/* A layer's view, and the copies of its image that show. */
#include "jib/parallax.h"
#include "../../common/lattice.h"
#include "../math/exp.h"
#include "projection.h"

static double layer_coordinate(const jib_view *view, const jib_parallax *layer, jib_vec2 centre,
                               int axis) {
    double factor = along(layer->factor, axis), at = along(centre, axis);
    if (factor != 1)
        at = mix(along(layer->origin, axis), at - along(view->warped, axis), factor);
    return at - along(layer->drift, axis) * view->time;
}

/* The pose that shows the layer, while `pose` shows the world. */
static jib_pose layer_pose(const jib_view *view, const jib_parallax *layer, jib_pose pose) {
    pose.position = vec(layer_coordinate(view, layer, pose.position, 0),
                        layer_coordinate(view, layer, pose.position, 1));
    if (layer->zoom_damping > 0)
        pose.zoom = jib_exp(jib_log(pose.zoom) * (1 - layer->zoom_damping));
    return pose;
}

/* Rounds a share of the snapped camera, not of the exact one, so that a layer steps only when the
 * world does. A factor such as 0.5 lands on ties, which the bias keeps rounding error out of. */
static void snap_layer(jib_view *layer_view, const jib_view *view, jib_vec2 factor) {
    const double bias = 1.0 / 1024;
    jib_vec2 origin = jib_view_origin(layer_view);
    snap_view(layer_view, vec(round_up_half(origin.x + bias), round_up_half(origin.y + bias)));
    layer_view->remainder = vec_add_scaled(layer_view->remainder, vec_mul(view->remainder, factor),
                                           layer_view->zoom / view->zoom);
}

jib_status jib_parallax_view(jib_view *layer_view, const jib_view *view,
                             const jib_parallax *layer) {
    if (!vec_sane(layer->factor) || !vec_sane(layer->origin) || !vec_sane(layer->drift) ||
        !within(layer->zoom_damping, 0, 1) || !jib_pane_valid(view->pane))
        return JIB_BAD_VALUE;
    jib_pose drawn = {view->position, view->zoom, view->rotation};
    jib_view result = jib_view_of(layer_pose(view, layer, drawn), view->pane, view->y_up);
    if (!vec_sane(result.position))
        return JIB_BAD_VALUE;
    result.exact = layer_pose(view, layer, view->exact);
    result.time = view->time;
    if (view->snapped)
        snap_layer(&result, view, layer->factor);
    *layer_view = result;
    return JIB_OK;
}

typedef struct copy_run {
    double start, count;
} copy_run;

/* The copies of an image that lie between `low` and `high` on one axis. */
static copy_run copies_between(double low, double high, double start, double size, bool repeat) {
    if (!repeat)
        return (copy_run){start, start < high && start + size > low};
    double first = floor((low - start) / size), end = -floor((start - high) / size);
    return (copy_run){start + first * size, most(end - first, 1)};
}

/* A snapped picture may be moved by its remainder, which uncovers what is just outside. */
static jib_rect area_to_cover(const jib_view *view) {
    double spare = view->snapped ? 2 / (view->zoom * view->pane.scale) : 0;
    return rect_with_margin(jib_view_visible(view), spare);
}

jib_status jib_parallax_cover(jib_cover *cover, const jib_view *view, const jib_parallax *layer) {
    jib_cover result = {0};
    jib_rect image = layer->image;
    if (!rect_sane(image) || !rect_has_area(image) ||
        jib_parallax_view(&result.view, view, layer) != JIB_OK)
        return JIB_BAD_VALUE;
    jib_rect seen = area_to_cover(&result.view);
    copy_run x = copies_between(seen.x, rect_max(seen).x, image.x, image.width, layer->repeat_x);
    copy_run y = copies_between(seen.y, rect_max(seen).y, image.y, image.height, layer->repeat_y);
    jib_rect area = {x.start, y.start, x.count * image.width, y.count * image.height};
    if (!(x.count <= 2e9 && y.count <= 2e9 && isfinite(area.x + area.y)))
        return JIB_BAD_VALUE;
    if (rect_has_area(area))
        result = (jib_cover){result.view, area, (int32_t)x.count, (int32_t)y.count};
    *cover = result;
    return JIB_OK;
}

jib_rect jib_cover_copy(const jib_cover *cover, int32_t column, int32_t row) {
    if (column < 0 || column >= cover->columns || row < 0 || row >= cover->rows)
        return (jib_rect){0};
    jib_vec2 size = vec(cover->area.width / cover->columns, cover->area.height / cover->rows);
    return rect_of_lattice(rect_min(cover->area), size, vec(column, row), vec(column + 1, row + 1));
}

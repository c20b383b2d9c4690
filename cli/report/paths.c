/* The page's picture of the paths over the level. */
#include "svg.h"

enum { LOWEST = 200, TALLEST = 620, MOST_CELLS_ACROSS = 400 };

static extremes range_of(const measured *runs, int32_t count, series target, series camera) {
    extremes all = history_extremes(runs->history, target);
    for (int32_t i = 0; i < count; i++)
        all = extremes_join(all, history_extremes(runs[i].history, camera));
    return all;
}

/* Round the paths, with half a view to spare, at one scale on both axes. */
static panel panel_for(FILE *page, const measured *runs, int32_t count) {
    extremes x = range_of(runs, count, TARGET_X, CAMERA_X),
             y = range_of(runs, count, TARGET_Y, CAMERA_Y);
    jib_view view = jib_camera_view(&runs->camera.replay.camera);
    jib_rect box = rect_between(vec(x.low.y, y.low.y), vec(x.high.y, y.high.y));
    jib_vec2 half =
        vec_add_scaled(vec_scale(rect_half(box), 1.04), rect_half(jib_view_visible(&view)), 0.5);
    double width = SVG_WIDTH - SVG_LEFT - SVG_RIGHT;
    double height = clamp(width * half.y / half.x, LOWEST, TALLEST);
    double scale = most(half.x / width, half.y / height);
    half = vec(scale * width, scale * (view.y_up ? -height : height));
    return (panel){page, vec_sub(rect_centre(box), half), vec_add(rect_centre(box), half), height,
                   false};
}

static void outline(panel *on, const jib_vec2 *points, int32_t count, bool closed) {
    on->pen_down = false;
    for (int32_t i = 0; i < count + closed; i++)
        line_to(on, points[i % count]);
}

static void outline_rect(panel *on, jib_rect rect) {
    jib_vec2 min = rect_min(rect), max = rect_max(rect);
    if (rect_has_area(rect))
        outline(on, (jib_vec2[]){min, vec(max.x, min.y), max, vec(min.x, max.y)}, 4, true);
}

static bool is_solid(const jib_map *map, const jib_map_layer *layer, int32_t x, int32_t y) {
    const jib_map_sprite *tile = jib_map_tile(map, layer, (jib_cell){x, y});
    return tile && tile->solid;
}

/* Square cells in a row make one box. In a vast map, one cell stands for `step` by `step`. */
static void fill_row(panel *on, const jib_map *map, const jib_map_layer *layer, jib_cells row,
                     int32_t step) {
    for (int32_t x = row.x; x < row.x + row.width; x += step) {
        if (!is_solid(map, layer, x, row.y))
            continue;
        jib_vec2 corners[6], min = rect_min(jib_cell_box(&layer->grid, (jib_cell){x, row.y}));
        if (layer->grid.kind != JIB_GRID_SQUARE) {
            outline(on, corners, jib_cell_outline(&layer->grid, (jib_cell){x, row.y}, corners, 6),
                    false);
            continue;
        }
        while (x + step < row.x + row.width && is_solid(map, layer, x + step, row.y))
            x += step;
        jib_rect next = jib_cell_box(&layer->grid, (jib_cell){x + step, row.y + step});
        outline_rect(on, rect_between(min, rect_min(next)));
    }
}

static void fill_solids(panel *on, const jib_map *map) {
    jib_rect shown = rect_between(vec_least(on->first, on->last), vec_most(on->first, on->last));
    for (const jib_map_layer *layer = map->layers; layer < map->layers + map->layer_count;
         layer++) {
        jib_cells cells = jib_grid_block(&layer->grid, shown, &layer->cells);
        int32_t step = 1 + (int32_t)most(cells.width, cells.height) / MOST_CELLS_ACROSS;
        for (int32_t y = cells.y; layer->solid && y < cells.y + cells.height; y += step)
            fill_row(on, map, layer, (jib_cells){cells.x, y, cells.width, 1}, step);
    }
}

static void write_level(panel *on, const cli_camera *camera) {
    const jib_level *level = &camera->level;
    if (camera->map) {
        line_open(on, "solid", 0);
        fill_solids(on, camera->map);
        line_close(on);
    }
    line_open(on, "edge", 0);
    outline_rect(on, camera->replay.bounds);
    for (int32_t i = 0; i < level->room_count; i++)
        outline_rect(on, level->rooms[i]);
    for (int32_t i = 0; i < level->zone_count; i++)
        outline_rect(on, level->zones[i].region);
    for (int32_t i = 0; i < level->polygon_count; i++)
        outline(on, level->polygons[i].points, level->polygons[i].point_count, true);
    for (int32_t i = 0; i < level->rail_count; i++)
        outline(on, level->rails[i].points, level->rails[i].point_count, false);
    line_close(on);
}

typedef enum body { CAMERA, TARGET, TARGET_OFF_SCREEN } body;

static void write_path(panel *on, const history *past, body which) {
    for (const stretch *at = past->stretches; at < past->stretches + past->count; at++) {
        bool left_out = which == TARGET_OFF_SCREEN && !at->off_screen;
        on->pen_down &= !at->jumps && !left_out;
        if (!left_out)
            line_to(on, which == CAMERA ? at->first.camera : at->first.target);
        on->pen_down &= !at->jumps || past->doublings == 0;
    }
    line_close(on);
}

static void ring_worst_moments(const panel *on, const measured *run, int32_t index) {
    const history *past = run->history;
    for (int32_t i = 0; i < JIB_FIGURE_COUNT; i++) {
        jib_figure figure = jib_report_figure(&run->report, i);
        const stretch *at = past->stretches;
        while (at < past->stretches + past->count - 1 && at->end < figure.at)
            at++;
        if (!isnan(figure.at))
            ring(on, at->first.camera, index, figure);
    }
}

void write_paths(FILE *page, const measured *runs, int32_t count) {
    panel on = panel_for(page, runs, count);
    panel_open(&on, "Paths over the level");
    write_level(&on, &runs->camera);
    line_open(&on, "target", 0);
    write_path(&on, runs->history, TARGET);
    for (int32_t i = 0; i < count; i++) {
        line_open(&on, NULL, i);
        write_path(&on, runs[i].history, CAMERA);
        line_open(&on, "off", 0);
        write_path(&on, runs[i].history, TARGET_OFF_SCREEN);
        ring_worst_moments(&on, &runs[i], i);
    }
    panel_close(&on);
}

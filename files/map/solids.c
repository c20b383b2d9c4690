#include "solids.h"

#include <stdlib.h>

#include "cells.h"

static bool is_among(const char *name, const char *const *names) {
    while (*names && !jib_same_name(name, *names))
        names++;
    return *names != NULL;
}

bool jib_name_is_solid(const char *name, bool fallback) {
    static const char *const solid[] = {"solid",      "solids", "collides", "collision",
                                        "collisions", "wall",   "walls",    NULL};
    static const char *const open[] = {"ladder", "ladders", "water", "air", NULL};
    return fallback ? !is_among(name, open) : is_among(name, solid);
}

/* A cell's value is its colour plus 1, since 0 is empty. */
static jib_map_sprite tile_for(const jib_layer_draft *draft, uint32_t value) {
    jib_rect cell = rect_between(vec(0, 0), draft->layer.grid.cell_size);
    jib_map_sprite tile = jib_sprite_make(-1, cell, cell);
    tile.color = value - 1;
    tile.solid = true;
    return tile;
}

typedef struct raster {
    jib_layer_draft *draft;
    jib_cells block;        /* all that may be filled */
    const uint32_t *values; /* as many as it is wide */
    double *crossings;
} raster;

static jib_vec2 in_cells(const jib_grid *grid, jib_vec2 point) {
    point = vec_sub(point, grid->origin);
    return vec(point.x / grid->cell_size.x, point.y / grid->cell_size.y);
}

static jib_cells cells_under(const jib_grid *grid, jib_rect box, jib_rect limit) {
    jib_vec2 min = rect_min(box), max = rect_max(box), furthest = vec(FURTHEST, FURTHEST);
    if (rect_has_area(limit)) {
        min = vec_clamp(min, rect_min(limit), rect_max(limit));
        max = vec_clamp(max, rect_min(limit), rect_max(limit));
    }
    min = vec_clamp(in_cells(grid, min), vec_scale(furthest, -1), furthest);
    max = vec_clamp(in_cells(grid, max), vec_scale(furthest, -1), furthest);
    return (jib_cells){(int32_t)floor(min.x), (int32_t)floor(min.y),
                       (int32_t)(floor(max.x) - floor(min.x)) + 1,
                       (int32_t)(floor(max.y) - floor(min.y)) + 1};
}

static void fill_row(const raster *on, double from, double to, double y) {
    from = most(from, on->block.x);
    to = least(to, on->block.x + on->block.width);
    if (from < to && y >= on->block.y && y < on->block.y + on->block.height)
        jib_layer_fill(on->draft, (jib_cells){(int32_t)from, (int32_t)y, (int32_t)(to - from), 1},
                       on->values);
}

/* Fills the cells whose centres a span covers, or else the one at its middle, so that a thin
 * platform is not lost. Rows have done the first for the columns. */
static void fill_span(const raster *on, int axis, int32_t line, double from, double to) {
    double first = ceil(from - 0.5), end = ceil(to - 0.5), middle = floor((from + to) / 2);
    if (first < end && axis == 0)
        fill_row(on, first, end, line);
    else if (axis == 0)
        fill_row(on, middle, middle + 1, line);
    else if (first >= end)
        fill_row(on, line, line + 1, middle);
}

static int rising(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

/* Goes through a shape along the middle of a row (axis 0) or a column. */
static void scan(const raster *on, const jib_shape *shape, int axis, int32_t line) {
    const jib_vec2 *points = shape->points.items;
    int32_t count = shape->points.count, closed = shape->kind != SHAPE_LINE, found = 0;
    for (int32_t i = 0; i < count - !closed; i++) {
        jib_vec2 a = in_cells(&on->draft->layer.grid, points[i]);
        jib_vec2 b = in_cells(&on->draft->layer.grid, points[(i + 1) % count]);
        double from = along(a, !axis) - (line + 0.5), to = along(b, !axis) - (line + 0.5);
        if ((from > 0) != (to > 0))
            on->crossings[found++] = mix(along(a, axis), along(b, axis), from / (from - to));
    }
    qsort(on->crossings, (size_t)found, sizeof *on->crossings, rising);
    for (int32_t i = 0; i + closed < found; i += 1 + closed)
        fill_span(on, axis, line, on->crossings[i], on->crossings[i + closed]);
}

static void fill_shape(const raster *on, const jib_shape *shape, jib_cells under) {
    for (int32_t y = under.y; y < under.y + under.height; y++)
        scan(on, shape, 0, y);
    for (int32_t x = under.x; x < under.x + under.width; x++)
        scan(on, shape, 1, x);
}

void jib_layer_add_solids(jib_layer_draft *draft, jib_list shapes, jib_rect limit, uint32_t color) {
    jib_loader *loader = draft->node.document->loader;
    const jib_grid *grid = &draft->layer.grid;
    const jib_shape *all = shapes.items;
    raster on = {.draft = draft};
    if (shapes.count == 0)
        return;
    for (int32_t i = 0; i < shapes.count; i++) {
        jib_cells under = cells_under(grid, jib_shape_box(&all[i]), limit);
        double width = under.width, height = under.height;
        jib_count_cells(draft->node, width * height + (width + height) * all[i].points.count);
        on.block = jib_cells_join(on.block, under);
    }
    draft->tile_for = tile_for;
    draft->family = jib_tile_family(loader, "solid %g %g", grid->cell_size.x, grid->cell_size.y);
    jib_layer_reserve(draft, on.block);
    uint32_t *values = jib_scratch(loader, 0, (size_t)on.block.width * sizeof *values);
    for (int32_t i = 0; i < on.block.width; i++)
        values[i] = color + 1;
    on.values = values;
    on.crossings = jib_scratch(loader, 1, JIB_MAP_MAX_POINTS * sizeof *on.crossings);
    for (int32_t i = 0; i < shapes.count; i++)
        fill_shape(&on, &all[i], cells_under(grid, jib_shape_box(&all[i]), limit));
}

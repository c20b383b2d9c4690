/* Painting a layer's tiles and sprites into a chunk, each pixel from the nearest of its image. */
#include "map.h"
#include "vec.h"

#include <stdlib.h>
#include <string.h>

#define NUDGE 1e-6 /* pixels: a centre exactly on an edge belongs to the pixel before it */

enum { RED, GREEN, BLUE, ALPHA, CHECKER = 8 /* pixels */ };

/* A sprite, ready to sample. */
typedef struct brush {
    const pg_pixels *image; /* NULL for a plain colour */
    uint8_t tint[4];
    bool tinted;
} brush;

static uint8_t times(unsigned a, unsigned b) {
    return (uint8_t)((a * b + 127) / 255);
}

static brush brush_of(const pg_map *assets, const jib_map_sprite *sprite, uint32_t layer_color) {
    brush made = {.image = sprite->image < 0 ? NULL : &assets->images[sprite->image]};
    for (int i = 0; i < 4; i++)
        made.tint[i] =
            times(sprite->color >> (24 - 8 * i) & 255, layer_color >> (24 - 8 * i) & 255);
    made.tinted = (sprite->color & layer_color) != 0xffffffff;
    return made;
}

/* Where an image or that part of it is missing, a chequered placeholder. */
JIB_INLINE const uint8_t *texel(const pg_pixels *image, int64_t x, int64_t y) {
    static const uint8_t white[4] = {255, 255, 255, 255};
    static const uint8_t checks[2][4] = {{232, 64, 200, 255}, {56, 24, 64, 255}};
    if (!image)
        return white;
    if (x < 0 || y < 0 || x >= image->width || y >= image->height)
        return checks[(x / CHECKER + y / CHECKER) & 1];
    return image->bytes + 4 * (y * image->width + x);
}

/* Neither colour is premultiplied. */
static void blend(uint8_t *below, const uint8_t *above) {
    unsigned weight = above[ALPHA] * 255u, rest = below[ALPHA] * (255u - above[ALPHA]);
    for (int i = RED; i <= BLUE; i++)
        below[i] = (uint8_t)((above[i] * weight + below[i] * rest + (weight + rest) / 2) /
                             (weight + rest));
    below[ALPHA] = (uint8_t)((weight + rest + 127) / 255);
}

JIB_INLINE void dab(uint8_t *pixel, const brush *with, jib_vec2 source) {
    uint8_t color[4];
    memcpy(color, texel(with->image, (int64_t)source.x, (int64_t)source.y), 4);
    for (int i = 0; with->tinted && i < 4; i++)
        color[i] = times(color[i], with->tint[i]);
    if (color[ALPHA] == 255)
        memcpy(pixel, color, 4);
    else if (color[ALPHA] > 0)
        blend(pixel, color);
}

/* The pixels whose centres are in the box round some corners. */
static pg_patch patch_round(const jib_vec2 corners[4], pg_pixels pixels) {
    jib_vec2 zero = vec(0, 0), size = vec(pixels.width, pixels.height);
    jib_vec2 min = vec_least(vec_least(corners[0], corners[1]), vec_least(corners[2], corners[3]));
    jib_vec2 max = vec_most(vec_most(corners[0], corners[1]), vec_most(corners[2], corners[3]));
    min = vec_clamp(vec_add(min, vec(0.5, 0.5)), zero, size);
    max = vec_clamp(vec_add(max, vec(0.5, 0.5)), zero, size);
    return (pg_patch){(int32_t)min.x, (int32_t)min.y, (int32_t)max.x - (int32_t)min.x,
                      (int32_t)max.y - (int32_t)min.y};
}

/* Pixel (x, y) shows the source at `start` + x * `across` + y * `down`. */
static void fill(pg_pixels pixels, pg_patch patch, brush with, jib_rect source, jib_vec2 start,
                 jib_vec2 across, jib_vec2 down) {
    jib_vec2 min = rect_min(source), max = rect_max(source);
    for (int32_t y = patch.y; y < patch.y + patch.height; y++) {
        uint8_t *pixel = pixels.bytes + 4 * ((size_t)y * (size_t)pixels.width + (size_t)patch.x);
        jib_vec2 at = vec_add_scaled(vec_add_scaled(start, down, y), across, patch.x);
        for (int32_t x = 0; x < patch.width; x++, pixel += 4, at = vec_add(at, across))
            if (at.x >= min.x && at.x < max.x && at.y >= min.y && at.y < max.y)
                dab(pixel, &with, at);
    }
}

static void paint_sprite(const pg_map *assets, const jib_map_layer *layer,
                         const jib_map_sprite *sprite, jib_vec2 shift, pg_sheet sheet) {
    jib_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            vec_scale(vec_add(sprite->corners[i], vec_sub(shift, sheet.corner)), 1 / sheet.step);
    pg_patch patch = patch_round(corners, sheet.pixels);
    jib_vec2 top = vec_sub(corners[1], corners[0]), side = vec_sub(corners[3], corners[0]);
    double area = vec_cross(top, side);
    if (patch.width == 0 || patch.height == 0 || area == 0 || (sprite->color & 255) == 0)
        return;
    jib_vec2 scale = vec(sprite->source.width / area, sprite->source.height / area);
    jib_vec2 across = vec_mul(vec(side.y, -top.y), scale),
             down = vec_mul(vec(-side.x, top.x), scale);
    jib_vec2 first = vec_sub(vec(0.5 - NUDGE, 0.5 - NUDGE), corners[0]);
    jib_vec2 start =
        vec_add_scaled(vec_add_scaled(rect_min(sprite->source), across, first.x), down, first.y);
    fill(sheet.pixels, patch, brush_of(assets, sprite, layer->color), sprite->source, start, across,
         down);
}

static jib_view view_of(pg_sheet sheet) {
    jib_pane pane = {{0, 0, sheet.pixels.width, sheet.pixels.height}, 1 / sheet.step, 1};
    jib_view view = {0};
    jib_view_make(&view,
                  (jib_pose){vec_add_scaled(sheet.corner, rect_half(pane.area), sheet.step), 1, 0},
                  pane, false);
    return view;
}

static jib_cell in_map_order(const jib_map *map, jib_cell cell, jib_cells block) {
    return (jib_cell){map->leftward ? 2 * block.x + block.width - 1 - cell.x : cell.x,
                      map->upward ? 2 * block.y + block.height - 1 - cell.y : cell.y};
}

static void paint_cells(const pg_map *assets, const jib_map_layer *layer, pg_sheet sheet) {
    const jib_grid *grid = &layer->grid;
    jib_view view = view_of(sheet);
    jib_cells block = jib_grid_visible(grid, &view, layer->overhang, &layer->cells);
    int32_t count = jib_grid_list(grid, &view, layer->overhang, &layer->cells, NULL, 0);
    jib_cell *cells = count ? malloc((size_t)count * sizeof *cells) : NULL;
    if (!cells)
        return;
    jib_grid_list(grid, &view, layer->overhang, &layer->cells, cells, count);
    for (int32_t i = 0; i < count; i++) {
        jib_cell cell = in_map_order(assets->map, cells[i], block);
        const jib_map_sprite *tile = jib_map_tile(assets->map, layer, cell);
        if (tile)
            paint_sprite(assets, layer, tile, rect_min(jib_cell_box(grid, cell)), sheet);
    }
    free(cells);
}

/* For cells smaller than a pixel: each pixel takes the middle of the tile that it lands on. */
static void sample_cells(const pg_map *assets, const jib_map_layer *layer, pg_sheet sheet) {
    uint8_t *pixel = sheet.pixels.bytes;
    for (int32_t y = 0; y < sheet.pixels.height; y++) {
        for (int32_t x = 0; x < sheet.pixels.width; x++, pixel += 4) {
            jib_cell cell = {0};
            jib_world_to_cell(&layer->grid,
                              vec_add_scaled(sheet.corner, vec(x + 0.5, y + 0.5), sheet.step),
                              &cell);
            const jib_map_sprite *tile = jib_map_tile(assets->map, layer, cell);
            if (!tile)
                continue;
            brush with = brush_of(assets, tile, layer->color);
            dab(pixel, &with, rect_centre(tile->source));
        }
    }
}

void pg_paint_layer(const pg_map *assets, const jib_map_layer *layer, pg_sheet sheet) {
    if (layer->cells.width > 0 &&
        sheet.step < least(layer->grid.cell_size.x, layer->grid.cell_size.y))
        paint_cells(assets, layer, sheet);
    else if (layer->cells.width > 0)
        sample_cells(assets, layer, sheet);
    for (int32_t i = 0; i < layer->sprite_count; i++)
        paint_sprite(assets, layer, &layer->sprites[i], vec(0, 0), sheet);
}

/* The map scene: a Tiled or LDtk level, drawn with its own art from cached chunks. */
#ifndef PG_MAP_H
#define PG_MAP_H

#include "sdl/source.h"

#include <jib/map.h>

enum { PG_CHUNK = 256 /* pixels along a chunk's side */ };

/* Layers next to each other that scroll alike. They are flattened into the same chunks. */
typedef struct pg_stack {
    const jib_map_layer *first, *end;
    int32_t floor;
    jib_rect box; /* on whole pixels */
    uint32_t first_id;
} pg_stack;

/* The scene's assets. */
typedef struct pg_map {
    jib_map *map;
    pg_pixels *images; /* one for each of the map's; with no bytes if it could not be read */
    pg_stack *stacks;
    int32_t stack_count;
} pg_map;

extern const pg_source pg_map_source;
extern const pg_scene pg_scene_map;

/* ---- assets.c ---- */

/* Fills in the rest of `assets` for its map, with every image still to be set. */
bool pg_map_prepare(pg_map *assets, const char *path, jib_file_error *error);

/* Copies rows of RGBA bytes, and clears the image's colour key. False if memory is full. */
bool pg_map_set_image(pg_map *assets, int32_t index, const uint8_t *bytes, int32_t width,
                      int32_t height);

/* Frees all that `assets` points to, the map too. */
void pg_map_release(pg_map *assets);

/* ---- chunks.c ---- */

/* Fills `stacks` for all floors; it has room for one a layer. False if there are more chunks than
 * ids. */
bool pg_map_stack(pg_map *assets);

/* Draws the layers, but not the map's background colour. */
void pg_map_draw(const pg_map *assets, const pg_canvas *canvas);
void pg_map_paint(const pg_map *assets, uint32_t id, pg_pixels pixels);

/* ---- raster.c ---- */

/* Pixels that show part of a layer's plane. */
typedef struct pg_sheet {
    pg_pixels pixels;
    jib_vec2 corner;
    double step; /* map pixels for each of its own */
} pg_sheet;

void pg_paint_layer(const pg_map *assets, const jib_map_layer *layer, pg_sheet sheet);

static inline bool pg_rects_meet(jib_rect a, jib_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

#endif

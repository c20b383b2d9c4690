/* From a gid to a sprite. */
#ifndef JIB_MAP_TILED_TILESETS_H
#define JIB_MAP_TILED_TILESETS_H

#include "art.h"

typedef struct jib_tiled {
    jib_loader *loader;
    jib_vec2 tile_size;
    jib_list tilesets; /* the map's own, by rising first gid */
    jib_list templates, tileset_files;
    json_t *template_numbers, *tileset_numbers; /* by path, into those two */
    jib_rect occupied;
    bool infinite;
} jib_tiled;

/* Adds a map's or a template's tileset to `tilesets`. */
void jib_tiled_add_tileset(jib_tiled *tiled, jib_list *tilesets, jib_node reference);

typedef struct jib_tiled_tile {
    jib_map_sprite sprite; /* at (0, 0), at its own size */
    const struct jib_tileset *tileset;
    uint32_t gid;
    const char *class_name;
} jib_tiled_tile;

/* `user` is the layer or object to blame for a bad gid. */
jib_tiled_tile jib_tiled_find_tile(jib_list tilesets, uint32_t gid, jib_node user);

/* Flipped and placed: in a cell, or as an object at (0, 0). A zero size is the tile's own. */
jib_map_sprite jib_tiled_tile_in_cell(const jib_tiled *tiled, jib_tiled_tile tile);
jib_map_sprite jib_tiled_tile_as_object(const jib_tiled *tiled, jib_tiled_tile tile, jib_vec2 size);

/* The image of a tileset, a tile or an image layer; -1 if it has none. */
int32_t jib_tiled_image(jib_node node);

#endif

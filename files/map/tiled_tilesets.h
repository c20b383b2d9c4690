/* From a gid to a sprite. */
#ifndef JIB_MAP_TILED_TILESETS_H
#define JIB_MAP_TILED_TILESETS_H

#include "art.h"
#include "references.h"
#include "tiled_project.h"

/* What the maps of a world share. */
typedef struct jib_tiled_files {
    jib_tiled_project project;
    jib_list templates, tilesets;
    json_t *template_numbers, *tileset_numbers; /* by path, into those two */
} jib_tiled_files;

/* One map. */
typedef struct jib_tiled {
    jib_loader *loader;
    jib_tiled_files *files;
    jib_vec2 origin; /* in its world */
    jib_vec2 tile_size, skew;
    jib_list tilesets; /* its own, by rising first gid */
    uint32_t family;   /* the same for maps whose gids mean the same */
    jib_rect declared, playfield, occupied;
    bool infinite;
    jib_list objects; /* all of them, for `references` */
    jib_references references;
} jib_tiled;

/* Where a point of an oblique map is drawn. */
static inline jib_vec2 jib_tiled_skewed(const jib_tiled *tiled, jib_vec2 v) {
    return vec(v.x + v.y * tiled->skew.x / tiled->tile_size.y,
               v.y + v.x * tiled->skew.y / tiled->tile_size.x);
}

/* Adds a map's or a template's tileset to `tilesets`. */
void jib_tiled_add_tileset(jib_tiled *tiled, jib_list *tilesets, jib_node reference);

/* Call once the map's own tilesets are added. */
uint32_t jib_tiled_family(const jib_tiled *tiled);

typedef struct jib_tiled_tile {
    jib_map_sprite sprite; /* at (0, 0), at its own size */
    const struct jib_tileset *tileset;
    uint32_t gid;
    jib_node node; /* its class and properties; empty if it has none */
} jib_tiled_tile;

/* `user` is the layer or object to blame for a bad gid. */
jib_tiled_tile jib_tiled_find_tile(jib_list tilesets, uint32_t gid, jib_node user);

static inline bool jib_tiled_has_collisions(jib_tiled_tile tile) {
    return jib_node_count(jib_node_child(tile.node, "objectgroup"), "objects") > 0;
}

/* Flipped and placed: in a cell, or as an object at (0, 0). A zero size is the tile's own. */
jib_map_sprite jib_tiled_tile_in_cell(const jib_tiled *tiled, jib_tiled_tile tile);
jib_map_sprite jib_tiled_tile_as_object(const jib_tiled *tiled, jib_tiled_tile tile, jib_vec2 size);

/* The image of a tileset, a tile or an image layer; -1 if it has none. */
int32_t jib_tiled_image(jib_node node);

#endif

#include "tiled_tilesets.h"

#include <inttypes.h>
#include <string.h>

#include "angle.h"
#include "cells.h"
#include "paths.h"

/* A gid's top bits. On a hexagonal map the last two turn a tile by 60 and 120 degrees. */
#define FLIP_X 0x80000000u
#define FLIP_Y 0x40000000u
#define FLIP_DIAGONAL 0x20000000u
#define TURN_120 0x10000000u
#define LAST_GID 0x0fffffff

typedef struct jib_tileset {
    jib_node node;
    json_t *tiles; /* by id: those that have something of their own */
    int32_t image; /* -1 for a collection of images */
    jib_vec2 tile_size, offset;
    double margin, spacing, columns, rows; /* rows are 0 if the image's size is unknown */
    int alignment;
    bool fills_cell, keeps_shape;
} jib_tileset;

typedef struct numbered_tileset {
    uint32_t first_gid;
    const jib_tileset *tileset;
} numbered_tileset;

int32_t jib_tiled_image(jib_node node) {
    const char *source = jib_node_text(node, "image");
    bool embedded = jib_node_has(node, "imagedata") || strncmp(source, "data:", 5) == 0;
    if (!*source && !embedded)
        return -1;
    jib_map_image said = {.size = jib_node_vec(node, "imagewidth", "imageheight", 0)};
    said.color_key = jib_node_color(node, "transparentcolor", 0);
    return embedded ? jib_add_embedded_image(node, said) : jib_add_image(node, "image", said);
}

static json_t *index_tiles(jib_loader *loader, jib_node node) {
    json_t *given = json_object_get(node.json, "tiles");
    if (json_is_object(given)) /* before Tiled 1.2 */
        return given;
    json_t *tiles = jib_keep(loader, json_object());
    for (size_t i = 0; i < jib_node_count(node, "tiles"); i++) {
        jib_node tile = jib_node_item(node, "tiles", i);
        char id[24];
        snprintf(id, sizeof id, "%" PRId64, jib_node_integer(tile, "id", REQUIRED, 0, LAST_GID));
        if (json_object_set(tiles, id, tile.json) != 0)
            jib_out_of_memory(loader);
    }
    return tiles;
}

static void cut_image(jib_tileset *set) {
    jib_node node = set->node;
    jib_vec2 size = jib_image_size(node.document->loader, set->image);
    set->tile_size.x = (double)jib_node_integer(node, "tilewidth", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    set->tile_size.y = (double)jib_node_integer(node, "tileheight", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    set->margin = (double)jib_node_integer(node, "margin", 0, 0, JIB_MAP_MAX_SIDE);
    set->spacing = (double)jib_node_integer(node, "spacing", 0, 0, JIB_MAP_MAX_SIDE);
    double spare = set->spacing - set->margin;
    set->columns = floor((size.x + spare) / (set->tile_size.x + set->spacing));
    set->rows = floor((size.y + spare) / (set->tile_size.y + set->spacing));
    if (size.x <= 0 || set->columns < 1) {
        set->columns = most(1, floor(jib_node_number(node, "columns", 1)));
        set->rows = 0;
    }
}

static const jib_tileset *read_tileset(jib_loader *loader, jib_node node) {
    static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                             "left",        "center",      "right", "bottomleft",
                                             "bottom",      "bottomright", NULL};
    jib_tileset *set = jib_allocate(loader, 1, sizeof *set);
    set->node = node;
    set->tiles = index_tiles(loader, node);
    set->image = jib_tiled_image(node);
    set->offset = jib_node_vec(jib_node_child(node, "tileoffset"), "x", "y", 0);
    set->alignment = jib_node_choice(node, "objectalignment", alignments);
    set->fills_cell = jib_node_is(node, "tilerendersize", "grid");
    set->keeps_shape = jib_node_is(node, "fillmode", "preserve-aspect-fit");
    if (set->image >= 0)
        cut_image(set);
    return set;
}

static const jib_tileset *open_tileset(jib_tiled *tiled, jib_node reference) {
    jib_loader *loader = tiled->loader;
    const char *path = jib_resolve_path(reference, jib_node_text(reference, "source"));
    if (jib_table_get(tiled->files->tileset_numbers, path) < 0) {
        jib_node root = jib_open_named(reference, "source");
        if (jib_node_has(root, "type") && !jib_node_is(root, "type", "tileset"))
            jib_node_fail(reference, "source", "%s is not a tileset", path);
        const jib_tileset *set = read_tileset(loader, root);
        jib_table_set(loader, tiled->files->tileset_numbers, path, tiled->files->tilesets.count);
        APPEND(loader, &tiled->files->tilesets, const jib_tileset *) = set;
    }
    const jib_tileset **sets = tiled->files->tilesets.items;
    return sets[jib_table_get(tiled->files->tileset_numbers, path)];
}

void jib_tiled_add_tileset(jib_tiled *tiled, jib_list *tilesets, jib_node reference) {
    const numbered_tileset *earlier = tilesets->items;
    int64_t lowest = tilesets->count ? earlier[tilesets->count - 1].first_gid : 1;
    numbered_tileset added = {
        .first_gid = (uint32_t)jib_node_integer(reference, "firstgid", REQUIRED, lowest, LAST_GID)};
    added.tileset = jib_node_has(reference, "source") ? open_tileset(tiled, reference)
                                                      : read_tileset(tiled->loader, reference);
    APPEND(tiled->loader, tilesets, numbered_tileset) = added;
}

uint32_t jib_tiled_family(const jib_tiled *tiled) {
    const numbered_tileset *sets = tiled->tilesets.items;
    uint32_t family =
        jib_tile_family(tiled->loader, "grid %d %g %g", (int)tiled->loader->map->grid.kind,
                        tiled->tile_size.x, tiled->tile_size.y);
    for (int32_t i = 0; i < tiled->tilesets.count; i++)
        family = jib_tile_family(tiled->loader, "%" PRIu32 " %" PRIu32 " %p", family,
                                 sets[i].first_gid, (const void *)sets[i].tileset);
    return family;
}

static jib_node tile_node(const jib_tileset *set, uint32_t id) {
    char name[24];
    snprintf(name, sizeof name, "%" PRIu32, id);
    json_t *tile = json_object_get(set->tiles, name);
    return (jib_node){set->node.document, json_is_object(tile) ? tile : NULL};
}

static jib_map_sprite whole_sprite(int32_t image, jib_rect source) {
    return jib_sprite_make(image, source, (jib_rect){0, 0, source.width, source.height});
}

static jib_map_sprite lost_sprite(const jib_tileset *set, uint32_t id, jib_node user) {
    jib_node_warn(user, "the tileset '%s' has no tile %" PRIu32, jib_node_text(set->node, "name"),
                  id);
    jib_vec2 size = set->image >= 0 ? set->tile_size : user.document->loader->map->grid.cell_size;
    jib_map_sprite sprite = whole_sprite(-1, rect_between(vec(0, 0), size));
    sprite.color = LOST_TILE_COLOR;
    return sprite;
}

static jib_map_sprite atlas_sprite(const jib_tileset *set, uint32_t id, jib_node user) {
    jib_vec2 place = vec(fmod(id, set->columns), floor(id / set->columns));
    if (set->rows > 0 && place.y >= set->rows)
        return lost_sprite(set, id, user);
    jib_vec2 step = vec_add(set->tile_size, vec(set->spacing, set->spacing));
    jib_vec2 min = vec_add(vec_mul(place, step), vec(set->margin, set->margin));
    return whole_sprite(set->image, rect_between(min, vec_add(min, set->tile_size)));
}

static jib_map_sprite collection_sprite(const jib_tileset *set, uint32_t id, jib_node user) {
    jib_loader *loader = user.document->loader;
    jib_node tile = tile_node(set, id);
    int32_t image = jib_tiled_image(tile);
    if (image < 0)
        return lost_sprite(set, id, user);
    jib_vec2 min = jib_node_vec(tile, "x", "y", 0), size = jib_node_vec(tile, "width", "height", 0);
    if (size.x < 1 || size.y < 1)
        size = jib_image_size(loader, image);
    if (size.x < 1 || size.y < 1)
        size = loader->map->grid.cell_size;
    return whole_sprite(image, (jib_rect){min.x, min.y, size.x, size.y});
}

static const numbered_tileset *tileset_holding(jib_list tilesets, uint32_t gid, jib_node user) {
    const numbered_tileset *sets = tilesets.items;
    int32_t low = 0, high = tilesets.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (sets[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0)
        jib_node_fail(user, NULL, "the tile %" PRIu32 " is in no tileset", gid);
    return &sets[low - 1];
}

jib_tiled_tile jib_tiled_find_tile(jib_list tilesets, uint32_t gid, jib_node user) {
    const numbered_tileset *holder = tileset_holding(tilesets, gid & LAST_GID, user);
    const jib_tileset *set = holder->tileset;
    uint32_t id = (gid & LAST_GID) - holder->first_gid;
    jib_node node = tile_node(set, id);
    if (jib_node_count(node, "animation") > 0)
        id = (uint32_t)jib_node_integer(jib_node_item(node, "animation", 0), "tileid", REQUIRED, 0,
                                        LAST_GID);
    jib_tiled_tile tile = {.tileset = set, .gid = gid, .node = node};
    tile.sprite = set->image >= 0 ? atlas_sprite(set, id, user) : collection_sprite(set, id, user);
    return tile;
}

/* A corner, from the tile's centre. The diagonal flip comes first, and a turn last. */
static jib_vec2 flipped(jib_vec2 corner, uint32_t gid, bool hexagonal) {
    if (gid & FLIP_DIAGONAL && !hexagonal)
        corner = vec(corner.y, corner.x);
    corner = vec(gid & FLIP_X ? -corner.x : corner.x, gid & FLIP_Y ? -corner.y : corner.y);
    double degrees = (gid & FLIP_DIAGONAL ? 60 : 0) + (gid & TURN_120 ? 120 : 0);
    return hexagonal ? vec_turn(corner, jib_turn(degrees)) : corner;
}

static jib_map_sprite fitted(const jib_tiled *tiled, jib_tiled_tile tile, jib_rect box) {
    bool hexagonal = tiled->loader->map->grid.kind == JIB_GRID_HEX;
    jib_map_sprite sprite = tile.sprite;
    jib_vec2 scale = vec(box.width / sprite.source.width, box.height / sprite.source.height);
    if (tile.tileset->keeps_shape)
        scale.x = scale.y = least(scale.x, scale.y);
    jib_vec2 centre = vec_add(rect_centre(box), vec_mul(tile.tileset->offset, scale));
    if (tile.gid & FLIP_DIAGONAL && !hexagonal) /* it keeps its bottom-left corner */
        centre = vec_add_scaled(centre, vec(1, 1), (box.height - box.width) / 2);
    for (int i = 0; i < 4; i++) {
        jib_vec2 corner = vec_mul(vec_sub(sprite.corners[i], rect_half(sprite.source)), scale);
        sprite.corners[i] = vec_add(centre, flipped(corner, tile.gid, hexagonal));
    }
    return sprite;
}

jib_map_sprite jib_tiled_tile_in_cell(const jib_tiled *tiled, jib_tiled_tile tile) {
    jib_vec2 size = tile.tileset->fills_cell ? tiled->tile_size : tile.sprite.corners[2];
    bool rounds_down = tiled->loader->map->grid.kind >= JIB_GRID_STAGGERED;
    double floor_y = rounds_down ? 2 * floor(tiled->tile_size.y / 2) : tiled->tile_size.y;
    return fitted(tiled, tile, (jib_rect){0, floor_y - size.y, size.x, size.y});
}

jib_map_sprite jib_tiled_tile_as_object(const jib_tiled *tiled, jib_tiled_tile tile,
                                        jib_vec2 size) {
    enum { BOTTOM_LEFT = 7, BOTTOM = 8 };
    int usual = tiled->loader->map->grid.kind == JIB_GRID_ISOMETRIC ? BOTTOM : BOTTOM_LEFT;
    int place = (tile.tileset->alignment ? tile.tileset->alignment : usual) - 1;
    int column = place % 3, row = place / 3;
    size = vec(size.x ? size.x : tile.sprite.source.width,
               size.y ? size.y : tile.sprite.source.height);
    return fitted(tiled, tile, (jib_rect){-size.x * column / 2, -size.y * row / 2, size.x, size.y});
}

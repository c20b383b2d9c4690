#include "tiled.h"

#include "cells.h"
#include "markers.h"
#include "tiled_data.h"
#include "tiled_objects.h"
#include "tiled_properties.h"

#define FURTHEST_CELL 100000000
#define STRONGEST_PARALLAX 1e6

/* What a group hands down to its members. */
typedef struct inheritance {
    jib_map_layer layer;
    jib_vec2 offset;
    bool solid;
    int depth;
} inheritance;

/* Tiled works out a staggered grid in whole pixels, and rounds down. */
static void round_as_tiled(jib_grid *grid) {
    grid->cell_size = vec(2 * floor(grid->cell_size.x / 2), 2 * floor(grid->cell_size.y / 2));
    double *staggered = grid->stagger_x ? &grid->cell_size.x : &grid->cell_size.y;
    *staggered = 2 * floor((*staggered - grid->hex_side) / 2) + grid->hex_side;
    grid->cell_size = vec_most(grid->cell_size, vec(1, 1));
    *staggered = most(*staggered, grid->hex_side);
}

static jib_grid read_grid(jib_node root, jib_vec2 tile_size, int32_t rows) {
    static const char *const kinds[] = {[JIB_GRID_SQUARE] = "orthogonal",
                                        [JIB_GRID_ISOMETRIC] = "isometric",
                                        [JIB_GRID_STAGGERED] = "staggered",
                                        [JIB_GRID_HEX] = "hexagonal",
                                        NULL};
    jib_grid grid = {.kind = jib_node_choice(root, "orientation", kinds), .cell_size = tile_size};
    if (grid.kind == JIB_GRID_ISOMETRIC)
        grid.origin.x = (rows - 1) * tile_size.x / 2;
    if (grid.kind != JIB_GRID_STAGGERED && grid.kind != JIB_GRID_HEX)
        return grid;
    grid.stagger_x = jib_node_choice(root, "staggeraxis", (const char *[]){"y", "x", NULL});
    grid.stagger_even =
        jib_node_choice(root, "staggerindex", (const char *[]){"odd", "even", NULL});
    if (grid.kind == JIB_GRID_HEX)
        grid.hex_side = (double)jib_node_integer(root, "hexsidelength", 0, 0, JIB_MAP_MAX_SIDE);
    round_as_tiled(&grid);
    return grid;
}

static jib_map_sprite tile_for(const jib_layer_draft *draft, uint32_t gid) {
    const jib_tiled *tiled = draft->context;
    jib_map_sprite tile =
        jib_tiled_tile_in_cell(tiled, jib_tiled_find_tile(tiled->tilesets, gid, draft->node));
    tile.solid |= draft->family;
    return tile;
}

static jib_cells claim_block(jib_node holder) {
    jib_cells block = jib_claim_cells(holder, "width", "height");
    block.x = (int32_t)jib_node_integer(holder, "x", 0, -FURTHEST_CELL, FURTHEST_CELL);
    block.y = (int32_t)jib_node_integer(holder, "y", 0, -FURTHEST_CELL, FURTHEST_CELL);
    return block;
}

static void read_chunks(jib_layer_draft *draft) {
    jib_node node = draft->node;
    size_t count = jib_node_count(node, "chunks");
    jib_cells all = {0}, *blocks = jib_allocate(node.document->loader, count, sizeof *blocks);
    for (size_t i = 0; i < count; i++) {
        blocks[i] = claim_block(jib_node_item(node, "chunks", i));
        all = jib_cells_join(all, blocks[i]);
    }
    jib_layer_reserve(draft, all);
    for (size_t i = 0; i < count; i++)
        if (blocks[i].width > 0)
            jib_layer_fill(draft, blocks[i],
                           jib_tiled_gids(node, jib_node_item(node, "chunks", i), blocks[i]));
}

static void read_tiles(jib_tiled *tiled, jib_layer_draft *draft, bool solid) {
    draft->tile_for = tile_for;
    draft->context = tiled;
    draft->family = solid;
    if (tiled->infinite || jib_node_has(draft->node, "chunks")) {
        read_chunks(draft);
    } else {
        jib_cells block = claim_block(draft->node);
        const uint32_t *gids = jib_tiled_gids(draft->node, draft->node, block);
        jib_layer_reserve(draft, block);
        jib_layer_fill(draft, block, gids);
    }
    tiled->occupied = jib_rect_join(tiled->occupied, draft->occupied);
}

static void read_picture(jib_layer_draft *draft, jib_vec2 offset) {
    enum { UNKNOWN_SIZE = 256 };
    int32_t image = jib_tiled_image(draft->node);
    if (image < 0)
        return;
    jib_vec2 size = jib_image_size(draft->node.document->loader, image);
    if (size.x < 1 || size.y < 1)
        size = vec(UNKNOWN_SIZE, UNKNOWN_SIZE);
    jib_vec2 min = vec_add(offset, jib_node_vec(draft->node, "x", "y", 0));
    jib_layer_add_sprite(draft, jib_sprite_make(image, (jib_rect){0, 0, size.x, size.y},
                                                (jib_rect){min.x, min.y, size.x, size.y}));
    draft->layer.parallax.repeat_x = jib_node_flag(draft->node, "repeatx", false);
    draft->layer.parallax.repeat_y = jib_node_flag(draft->node, "repeaty", false);
}

static inheritance inherit(inheritance from, jib_node node) {
    jib_map_layer *layer = &from.layer;
    jib_vec2 offset = jib_node_vec(node, "offsetx", "offsety", 0);
    jib_vec2 factor =
        vec_mul(layer->parallax.factor, jib_node_vec(node, "parallaxx", "parallaxy", 1));
    jib_vec2 strongest = vec(STRONGEST_PARALLAX, STRONGEST_PARALLAX);
    layer->name = jib_node_text(node, "name");
    layer->visible &= jib_node_flag(node, "visible", true);
    layer->color = jib_color_multiply(layer->color, jib_node_color(node, "tintcolor", WHITE));
    layer->color =
        jib_color_multiply(layer->color, jib_color_of_opacity(jib_node_number(node, "opacity", 1)));
    layer->parallax.factor = vec_clamp(factor, vec_scale(strongest, -1), strongest);
    layer->grid.origin = vec_add(layer->grid.origin, offset);
    from.offset = vec_add(from.offset, offset);
    from.solid = jib_tiled_is_solid(node, jib_node_text(node, "class"),
                                    from.solid || jib_names_solid(layer->name));
    from.depth++;
    return from;
}

static void read_layers(jib_tiled *tiled, jib_node group, const inheritance *handed);

static void read_layer(jib_tiled *tiled, jib_node node, inheritance own) {
    enum { TILES, OBJECTS, PICTURE, GROUP };
    static const char *const types[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    jib_layer_draft draft = {.node = node, .layer = own.layer};
    int type = jib_node_choice(node, "type", types);
    if (type == TILES)
        read_tiles(tiled, &draft, own.solid);
    else if (type == OBJECTS)
        jib_tiled_read_objects(tiled, &draft, own.offset);
    else if (type == PICTURE)
        read_picture(&draft, own.offset);
    else
        read_layers(tiled, node, &own);
    jib_layer_finish(&draft);
}

static void read_layers(jib_tiled *tiled, jib_node group, const inheritance *handed) {
    if (handed->depth > JIB_MAP_MAX_DEPTH)
        jib_node_fail(group, NULL, "is nested deeper than the limit of %d groups",
                      JIB_MAP_MAX_DEPTH);
    for (size_t i = 0; i < jib_node_count(group, "layers"); i++) {
        jib_node node = jib_node_item(group, "layers", i);
        read_layer(tiled, node, inherit(*handed, node));
    }
}

/* The bounds are the declared size, for now. */
static void read_heading(jib_tiled *tiled, jib_node root) {
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    jib_map *map = tiled->loader->map;
    tiled->infinite = jib_node_flag(root, "infinite", false);
    tiled->tile_size.x = (double)jib_node_integer(root, "tilewidth", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    tiled->tile_size.y =
        (double)jib_node_integer(root, "tileheight", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    jib_cells cells = {0};
    cells.width =
        (int32_t)jib_node_integer(root, "width", REQUIRED, !tiled->infinite, JIB_MAP_MAX_SIDE);
    cells.height =
        (int32_t)jib_node_integer(root, "height", REQUIRED, !tiled->infinite, JIB_MAP_MAX_SIDE);
    map->grid = read_grid(root, tiled->tile_size, cells.height);
    cells = jib_cells_join(cells, (jib_cells){0, 0, 1, 1});
    jib_rect box = jib_grid_bounds(&map->grid, &cells, 1);
    map->bounds = (jib_rect){0, 0, box.width, box.height};
    int order =
        map->grid.kind == JIB_GRID_SQUARE ? jib_node_choice(root, "renderorder", orders) : 0;
    map->leftward = order & 1;
    map->upward = order & 2;
    map->background = jib_node_color(root, "backgroundcolor", 0);
}

void jib_read_tiled(jib_node root) {
    jib_loader *loader = root.document->loader;
    jib_tiled tiled = {.loader = loader};
    tiled.template_numbers = jib_keep(loader, json_object());
    tiled.tileset_numbers = jib_keep(loader, json_object());
    read_heading(&tiled, root);
    jib_list properties = {0};
    jib_tiled_add_properties(&properties, root);
    jib_add_map_properties(root, properties);
    for (size_t i = 0; i < jib_node_count(root, "tilesets"); i++)
        jib_tiled_add_tileset(&tiled, &tiled.tilesets, jib_node_item(root, "tilesets", i));

    inheritance top = {.layer = {.visible = true, .color = WHITE, .grid = loader->map->grid}};
    top.layer.parallax.factor = vec(1, 1);
    top.layer.parallax.origin = jib_node_vec(root, "parallaxoriginx", "parallaxoriginy", 0);
    read_layers(&tiled, root, &top);
    if (tiled.infinite && rect_has_area(tiled.occupied))
        loader->map->bounds = tiled.occupied;
}

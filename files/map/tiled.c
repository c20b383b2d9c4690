#include "tiled.h"

#include "cells.h"
#include "markers.h"
#include "solids.h"
#include "tiled_cells.h"
#include "tiled_objects.h"
#include "tiled_properties.h"

#define STRONGEST_PARALLAX 1e6

/* What a group hands down to its members. */
typedef struct inheritance {
    jib_map_layer layer;
    jib_tiled_traits traits;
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
    enum { OBLIQUE = JIB_GRID_HEX + 1 };
    static const char *const kinds[] = {[JIB_GRID_SQUARE] = "orthogonal",
                                        [JIB_GRID_ISOMETRIC] = "isometric",
                                        [JIB_GRID_STAGGERED] = "staggered",
                                        [JIB_GRID_HEX] = "hexagonal",
                                        [OBLIQUE] = "oblique",
                                        NULL};
    int kind = jib_node_choice(root, "orientation", kinds);
    jib_grid grid = {.kind = kind == OBLIQUE ? JIB_GRID_SQUARE : kind, .cell_size = tile_size};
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

static inheritance inherit(jib_tiled *tiled, inheritance from, jib_node node) {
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
    const char *class_name = jib_node_text(node, "class");
    jib_list properties = jib_tiled_properties(&tiled->files->project, node, class_name, "layer");
    jib_tiled_traits *traits = &from.traits;
    traits->offset = vec_add(traits->offset, offset);
    traits->solid = jib_tiled_is_solid(properties, class_name,
                                       traits->solid || jib_name_is_solid(layer->name, false));
    traits->opted_out = jib_property_flag(properties, JIB_OPT_OUT, traits->opted_out);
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
        jib_tiled_read_cells(tiled, &draft, own.traits.solid);
    else if (type == OBJECTS)
        jib_tiled_read_objects(tiled, &draft, own.traits);
    else if (type == PICTURE)
        read_picture(&draft, own.traits.offset);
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
        read_layer(tiled, node, inherit(tiled, *handed, node));
    }
}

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
    box.x = box.y = 0;
    if (jib_node_is(root, "orientation", "oblique")) {
        tiled->skew = jib_node_vec(root, "skewx", "skewy", 0);
        box = jib_tiled_box(tiled, cells);
    }
    tiled->declared = jib_rect_moved(box, tiled->origin);
    map->grid.origin = vec_add(map->grid.origin, tiled->origin);
    map->skew = tiled->skew;
    int order =
        map->grid.kind == JIB_GRID_SQUARE ? jib_node_choice(root, "renderorder", orders) : 0;
    map->leftward = order & 1;
    map->upward = order & 2;
    map->background = jib_node_color(root, "backgroundcolor", 0);
}

static void read_body(jib_tiled *tiled, jib_node root) {
    for (size_t i = 0; i < jib_node_count(root, "tilesets"); i++)
        jib_tiled_add_tileset(tiled, &tiled->tilesets, jib_node_item(root, "tilesets", i));
    tiled->family = jib_tiled_family(tiled);
    inheritance top = {.layer = {.visible = true, .color = WHITE, .grid = tiled->loader->map->grid},
                       .traits.offset = tiled->origin};
    top.layer.parallax.factor = vec(1, 1);
    top.layer.parallax.origin =
        vec_add(tiled->origin, jib_node_vec(root, "parallaxoriginx", "parallaxoriginy", 0));
    read_layers(tiled, root, &top);
    jib_tiled_link_objects(tiled);
}

bool jib_tiled_is_map(jib_node root) {
    const char *type = jib_node_text(root, "type");
    return *type ? jib_node_is(root, "type", "map") : jib_node_has(root, "layers");
}

jib_rect jib_tiled_read_map(jib_tiled_files *files, jib_node root, const char *name,
                            jib_vec2 origin) {
    jib_loader *loader = root.document->loader;
    jib_tiled tiled = {.loader = loader, .files = files, .origin = origin};
    const struct jib_keys *world_keys = loader->map_keys;
    read_heading(&tiled, root);
    jib_list properties =
        jib_tiled_properties(&files->project, root, jib_node_text(root, "class"), "map");
    loader->map_keys =
        jib_add_own_zone(root, name, properties, (jib_zone){.priority = MAP_PRIORITY});
    read_body(&tiled, root);
    loader->map_keys = world_keys;
    if (!tiled.infinite || !rect_has_area(tiled.occupied))
        return tiled.declared;
    return rect_has_area(tiled.playfield) ? tiled.playfield : tiled.occupied;
}

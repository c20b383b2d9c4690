#include "ldtk_layers.h"

#include <string.h>

#include "cells.h"
#include "ldtk_entities.h"
#include "solids.h"

/* What an IntGrid's values depend on. */
typedef struct int_grid {
    jib_node definition;
    bool colored;
} int_grid;

static void add_tile(jib_layer_draft *draft, jib_node tile, int32_t image, double size,
                     jib_ldtk_frame frame) {
    jib_vec2 source = jib_ldtk_pair(tile, "src");
    jib_rect box = jib_ldtk_place(frame, jib_ldtk_pair(tile, "px"), vec(size, size));
    int64_t flips = jib_node_integer(tile, "f", 0, 0, 3);
    if (flips & 1)
        box = (jib_rect){box.x + box.width, box.y, -box.width, box.height};
    if (flips & 2)
        box = (jib_rect){box.x, box.y + box.height, box.width, -box.height};
    jib_map_sprite sprite = jib_sprite_make(image, (jib_rect){source.x, source.y, size, size}, box);
    sprite.color = jib_color_of_opacity(jib_node_number(tile, "a", 1));
    jib_layer_add_sprite(draft, sprite);
}

/* The node and the key that name a layer's tileset. Before LDtk 0.6, only its definition does. */
static const char *tileset_key(jib_node *layer, jib_node definition) {
    if (json_object_get(layer->json, "__tilesetDefUid"))
        return "__tilesetDefUid";
    *layer = definition;
    return jib_node_has(definition, "autoTilesetDefUid") ? "autoTilesetDefUid" : "tilesetDefUid";
}

static void read_tiles(const jib_ldtk *ldtk, jib_layer_draft *draft, jib_node definition,
                       jib_ldtk_frame frame) {
    jib_bulk lists[] = {jib_node_bulk(draft->node, "gridTiles"),
                        jib_node_bulk(draft->node, "autoLayerTiles")};
    jib_node user = draft->node;
    const char *key = tileset_key(&user, definition);
    int32_t image = jib_ldtk_image(ldtk, user, key);
    double size = (double)jib_node_integer(jib_ldtk_tileset(ldtk, user, key), "tileGridSize",
                                           frame.cell, 1, JIB_MAP_MAX_SIDE);
    jib_vec2 pivot = jib_node_vec(definition, "tilePivotX", "tilePivotY", 0);
    frame.origin = vec_add_scaled(frame.origin, pivot, (frame.cell - size) * frame.scale);
    jib_reserve(ldtk->loader, &draft->sprites, lists[0].count + lists[1].count,
                sizeof(jib_map_sprite));
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list].count; i++)
            add_tile(draft, jib_node_bulk_item(draft->node, lists[list], i), image, size, frame);
}

/* The item of a definition's list with that number at `key`. Old lists count from 1 instead. */
static jib_node item_numbered(jib_node definition, const char *list, const char *key,
                              double number) {
    for (size_t i = 0; i < jib_node_count(definition, list); i++) {
        jib_node item = jib_node_item(definition, list, i);
        if (jib_node_number(item, key, (double)i + 1) == number)
            return item;
    }
    return (jib_node){definition.document, NULL};
}

/* A value's name overrides its group's, and that its layer's. */
static jib_map_sprite tile_for(const jib_layer_draft *draft, uint32_t value) {
    const int_grid *grid = draft->context;
    jib_node meaning = item_numbered(grid->definition, "intGridValues", "value", value);
    jib_node group = item_numbered(grid->definition, "intGridValuesGroups", "uid",
                                   jib_node_number(meaning, "groupUid", 0));
    const jib_node named[] = {grid->definition, group, meaning};
    jib_rect cell = rect_between(vec(0, 0), draft->layer.grid.cell_size);
    jib_map_sprite tile = jib_sprite_make(-1, cell, cell);
    tile.color = grid->colored ? jib_node_color(meaning, "color", LOST_TILE_COLOR) : 0;
    for (int i = 0; i < COUNT_OF(named); i++)
        tile.solid = jib_name_is_solid(jib_node_text(named[i], "identifier"), tile.solid);
    return tile;
}

/* Before LDtk 0.8, a layer lists its occupied cells, with values from 0. */
static const uint32_t *values_of_list(jib_node layer, jib_cells block) {
    size_t count = (size_t)block.width * (size_t)block.height;
    uint32_t *values = jib_scratch(layer.document->loader, 0, count * sizeof *values);
    jib_bulk cells = jib_node_bulk(layer, "intGrid");
    memset(values, 0, count * sizeof *values);
    for (size_t i = 0; i < cells.count; i++) {
        jib_node cell = jib_node_bulk_item(layer, cells, i);
        values[jib_node_integer(cell, "coordId", REQUIRED, 0, (int64_t)count - 1)] =
            (uint32_t)jib_node_integer(cell, "v", REQUIRED, -1, INT32_MAX) + 1;
    }
    return values;
}

/* Its values show as colours only where no tileset dresses them. */
static void read_int_grid(jib_layer_draft *draft, jib_node definition) {
    jib_node node = draft->node, user = node;
    const char *key = tileset_key(&user, definition);
    int_grid grid = {definition, !jib_node_has(user, key)};
    jib_cells block = jib_claim_cells(node, "__cWid", "__cHei");
    const uint32_t *values = !jib_node_has(node, "intGridCsv") && jib_node_has(node, "intGrid")
                                 ? values_of_list(node, block)
                                 : jib_values_of_array(node, "intGridCsv", block);
    draft->tile_for = tile_for;
    draft->context = &grid;
    draft->family =
        jib_tile_family(node.document->loader, "%p %d", (void *)definition.json, grid.colored);
    jib_layer_reserve(draft, block);
    jib_layer_fill(draft, block, values);
    draft->context = NULL;
}

/* LDtk's factor is how much a layer lags. One that shrinks with it lines up at its level's corner,
 * and any other at its level's centre. Returns the layer's scale. */
static double read_parallax(jib_parallax *parallax, jib_node definition, jib_rect level) {
    jib_vec2 lag = jib_node_vec(definition, "parallaxFactorX", "parallaxFactorY", 0);
    bool shrinks = jib_node_flag(definition, "parallaxScaling", true);
    parallax->factor = vec_sub(vec(1, 1), vec_clamp(lag, vec(-1, -1), vec(1, 1)));
    parallax->origin = shrinks ? rect_min(level) : rect_centre(level);
    return shrinks ? most(0.01, parallax->factor.x) : 1;
}

void jib_ldtk_read_layer(jib_ldtk *ldtk, jib_node node, jib_rect level) {
    jib_node definition = jib_ldtk_layer(ldtk, node);
    jib_layer_draft draft = {.node = node, .layer.name = jib_node_text(node, "__identifier")};
    jib_map_layer *layer = &draft.layer;
    jib_ldtk_frame frame = {.scale = read_parallax(&layer->parallax, definition, level)};
    frame.origin =
        vec_add(rect_min(level), jib_node_has(node, "__pxTotalOffsetX")
                                     ? jib_node_vec(node, "__pxTotalOffsetX", "__pxTotalOffsetY", 0)
                                     : jib_node_vec(node, "pxOffsetX", "pxOffsetY", 0));
    frame.cell = (double)jib_node_integer(node, "__gridSize", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    layer->visible = jib_node_flag(node, "visible", true);
    layer->color = jib_color_of_opacity(jib_node_number(node, "__opacity", 1));
    layer->grid = (jib_grid){.origin = frame.origin,
                             .cell_size = vec_scale(vec(frame.cell, frame.cell), frame.scale)};
    if (jib_node_is(node, "__type", "IntGrid"))
        read_int_grid(&draft, definition);
    read_tiles(ldtk, &draft, definition, frame);
    jib_ldtk_read_entities(ldtk, &draft, frame);
    jib_layer_finish(&draft);
}

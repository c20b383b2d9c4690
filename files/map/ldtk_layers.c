#include "ldtk_layers.h"

#include "cells.h"
#include "ldtk_entities.h"
#include "markers.h"

/* What an IntGrid's values depend on. */
typedef struct int_grid {
    jib_node definition;
    bool colored, may_be_solid;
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

static void read_tiles(const jib_ldtk *ldtk, jib_layer_draft *draft, jib_node definition,
                       jib_ldtk_frame frame) {
    static const char *const lists[] = {"gridTiles", "autoLayerTiles"};
    jib_node node = draft->node, tileset = jib_ldtk_tileset(ldtk, node, "__tilesetDefUid");
    int32_t image = jib_ldtk_image(ldtk, node, "__tilesetDefUid");
    double size =
        (double)jib_node_integer(tileset, "tileGridSize", frame.cell, 1, JIB_MAP_MAX_SIDE);
    jib_vec2 pivot = jib_node_vec(definition, "tilePivotX", "tilePivotY", 0);
    frame.origin = vec_add_scaled(frame.origin, pivot, (frame.cell - size) * frame.scale);
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < jib_node_count(node, lists[list]); i++)
            add_tile(draft, jib_node_item(node, lists[list], i), image, size, frame);
}

static bool names_open_ground(const char *name) {
    static const char *const names[] = {"ladder", "ladders", "water", "air"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (jib_same_name(name, names[i]))
            return true;
    return false;
}

static jib_map_sprite tile_for(const jib_layer_draft *draft, uint32_t value) {
    const int_grid *grid = draft->context;
    jib_node meaning = {draft->node.document, NULL};
    for (size_t i = 0; !meaning.json && i < jib_node_count(grid->definition, "intGridValues");
         i++) {
        jib_node candidate = jib_node_item(grid->definition, "intGridValues", i);
        if (jib_node_number(candidate, "value", (double)i + 1) == value)
            meaning = candidate;
    }
    const char *name = jib_node_text(meaning, "identifier");
    bool solid_layer = jib_names_solid(jib_node_text(grid->definition, "identifier"));
    jib_rect cell = rect_between(vec(0, 0), draft->layer.grid.cell_size);
    jib_map_sprite tile = jib_sprite_make(-1, cell, cell);
    tile.color = grid->colored ? jib_node_color(meaning, "color", LOST_TILE_COLOR) : 0;
    tile.solid =
        grid->may_be_solid && (jib_names_solid(name) || (solid_layer && !names_open_ground(name)));
    return tile;
}

/* Its values show as colours only where no tileset dresses them. */
static void read_int_grid(jib_layer_draft *draft, size_t number, int_grid grid) {
    jib_cells block = jib_claim_cells(draft->node, "__cWid", "__cHei");
    const uint32_t *values = jib_values_of_array(draft->node, "intGridCsv", block);
    draft->tile_for = tile_for;
    draft->context = &grid;
    draft->family = (uint32_t)number << 2 | (uint32_t)grid.colored << 1 | grid.may_be_solid;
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

void jib_ldtk_read_layer(const jib_ldtk *ldtk, jib_node node, jib_rect level, bool may_be_solid) {
    size_t number = jib_ldtk_layer_number(ldtk, node);
    jib_node definition = jib_node_item(ldtk->definitions, "layers", number);
    jib_layer_draft draft = {.node = node, .layer.name = jib_node_text(node, "__identifier")};
    jib_map_layer *layer = &draft.layer;
    jib_ldtk_frame frame = {.scale = read_parallax(&layer->parallax, definition, level)};
    frame.origin =
        vec_add(rect_min(level), jib_node_vec(node, "__pxTotalOffsetX", "__pxTotalOffsetY", 0));
    frame.cell = (double)jib_node_integer(node, "__gridSize", REQUIRED, 1, JIB_MAP_MAX_SIDE);
    layer->visible = jib_node_flag(node, "visible", true);
    layer->color = jib_color_of_opacity(jib_node_number(node, "__opacity", 1));
    layer->grid = (jib_grid){.origin = frame.origin,
                             .cell_size = vec_scale(vec(frame.cell, frame.cell), frame.scale)};
    if (jib_node_is(node, "__type", "IntGrid"))
        read_int_grid(&draft, number,
                      (int_grid){definition, !jib_node_has(node, "__tilesetDefUid"), may_be_solid});
    read_tiles(ldtk, &draft, definition, frame);
    jib_ldtk_read_entities(ldtk, &draft, frame);
    jib_layer_finish(&draft);
}

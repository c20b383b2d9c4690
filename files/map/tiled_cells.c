#include "tiled_cells.h"

#include "cells.h"
#include "tiled_data.h"
#include "tiled_properties.h"

#define FURTHEST_CELL 100000000

static jib_map_sprite tile_for(const jib_layer_draft *draft, uint32_t gid) {
    const jib_tiled *tiled = draft->context;
    jib_tiled_tile found = jib_tiled_find_tile(tiled->tilesets, gid, draft->node);
    jib_map_sprite tile = jib_tiled_tile_in_cell(tiled, found);
    const char *class_name = jib_tiled_class(found.node);
    jib_list properties =
        jib_tiled_properties(&tiled->files->project, found.node, class_name, "tile");
    tile.solid = draft->family != tiled->family ||
                 jib_tiled_is_solid(properties, class_name, jib_tiled_has_collisions(found));
    return tile;
}

static jib_cells claim_block(jib_node holder) {
    jib_cells block = jib_claim_cells(holder, "width", "height");
    block.x = (int32_t)jib_node_integer(holder, "x", 0, -FURTHEST_CELL, FURTHEST_CELL);
    block.y = (int32_t)jib_node_integer(holder, "y", 0, -FURTHEST_CELL, FURTHEST_CELL);
    return block;
}

jib_rect jib_tiled_box(const jib_tiled *tiled, jib_cells block) {
    jib_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        jib_vec2 cell = vec(block.x + (i & 1) * block.width, block.y + (i >> 1) * block.height);
        corners[i] = jib_tiled_skewed(tiled, vec_mul(cell, tiled->tile_size));
    }
    return jib_box_round(corners, 4);
}

/* No jib_grid is oblique, so there each tile is a sprite. It stands on its cell's lower left
 * corner. */
static void add_skewed(jib_layer_draft *draft, jib_cell cell, uint32_t gid) {
    const jib_tiled *tiled = draft->context;
    jib_map_sprite tile = jib_layer_tile(draft, gid);
    jib_vec2 foot = jib_tiled_skewed(tiled, vec_mul(vec(cell.x, cell.y + 1), tiled->tile_size));
    jib_vec2 min = vec_add(draft->layer.grid.origin, vec(foot.x, foot.y - tiled->tile_size.y));
    for (int i = 0; i < 4; i++)
        tile.corners[i] = vec_add(tile.corners[i], min);
    jib_layer_add_sprite(draft, tile);
    draft->layer.solid = false;
    jib_rect box = jib_tiled_box(tiled, (jib_cells){cell.x, cell.y, 1, 1});
    draft->occupied = jib_rect_join(draft->occupied, jib_rect_moved(box, draft->layer.grid.origin));
}

static void fill(jib_layer_draft *draft, jib_cells block, const uint32_t *gids) {
    const jib_tiled *tiled = draft->context;
    const jib_map *map = tiled->loader->map;
    if (vec_is_zero(tiled->skew)) {
        jib_layer_fill(draft, block, gids);
        return;
    }
    for (int32_t i = 0; i < block.width * block.height; i++) {
        int32_t x = map->leftward ? block.width - 1 - i % block.width : i % block.width;
        int32_t y = map->upward ? block.height - 1 - i / block.width : i / block.width;
        if (gids[y * block.width + x])
            add_skewed(draft, (jib_cell){block.x + x, block.y + y}, gids[y * block.width + x]);
    }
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
            fill(draft, blocks[i],
                 jib_tiled_gids(node, jib_node_item(node, "chunks", i), blocks[i]));
}

void jib_tiled_read_cells(jib_tiled *tiled, jib_layer_draft *draft, bool solid) {
    draft->tile_for = tile_for;
    draft->context = tiled;
    draft->family =
        solid ? jib_tile_family(tiled->loader, "%u solid", (unsigned)tiled->family) : tiled->family;
    if (tiled->infinite || jib_node_has(draft->node, "chunks")) {
        read_chunks(draft);
    } else {
        jib_cells block = claim_block(draft->node);
        const uint32_t *gids = jib_tiled_gids(draft->node, draft->node, block);
        jib_layer_reserve(draft, block);
        fill(draft, block, gids);
    }
    tiled->occupied = jib_rect_join(tiled->occupied, draft->occupied);
    const jib_map_layer *layer = &draft->layer;
    if ((layer->visible || layer->solid) && vec_equal(layer->parallax.factor, vec(1, 1)))
        tiled->playfield = jib_rect_join(tiled->playfield, draft->occupied);
}

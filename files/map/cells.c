#include "cells.h"

#include <stdarg.h>
#include <stdlib.h>

enum { SLOT_BITS = 19, SLOT_COUNT = 1 << SLOT_BITS };
_Static_assert(SLOT_COUNT >= 2 * JIB_MAP_MAX_TILES, "the table of tiles is at most half full");

struct jib_tile_slot {
    uint32_t value, family;
    uint32_t number; /* in the map's tiles, from 1; 0 if the slot is free */
    float overhang;
};

void jib_count_cells(jib_node node, double count) {
    jib_loader *loader = node.document->loader;
    loader->cell_count += count;
    if (loader->cell_count > JIB_MAP_MAX_CELLS)
        jib_node_fail(node, NULL, "the map's layers have more cells than the limit of %d",
                      JIB_MAP_MAX_CELLS);
}

jib_cells jib_claim_cells(jib_node node, const char *width, const char *height) {
    jib_cells block = {0};
    block.width = (int32_t)jib_node_integer(node, width, REQUIRED, 0, JIB_MAP_MAX_SIDE);
    block.height = (int32_t)jib_node_integer(node, height, REQUIRED, 0, JIB_MAP_MAX_SIDE);
    jib_count_cells(node, (double)block.width * block.height);
    return block;
}

static jib_rect rect_of_cells(jib_cells cells) {
    return (jib_rect){cells.x, cells.y, cells.width, cells.height};
}

jib_cells jib_cells_join(jib_cells a, jib_cells b) {
    jib_rect both = jib_rect_join(rect_of_cells(a), rect_of_cells(b));
    return (jib_cells){(int32_t)both.x, (int32_t)both.y, (int32_t)both.width, (int32_t)both.height};
}

void jib_fail_count(jib_node node, const char *key, size_t found, jib_cells block) {
    size_t wanted = (size_t)block.width * (size_t)block.height;
    if (found > wanted)
        jib_node_fail(node, key, "holds more than the %zu cells of %d x %d", wanted, block.width,
                      block.height);
    jib_node_fail(node, key, "holds %zu cells, but %d x %d needs %zu", found, block.width,
                  block.height, wanted);
}

/* In XML, each cell may be an element. */
static jib_bulk cells_of_elements(jib_node node, const char *key) {
    size_t count = jib_node_count(node, key), at = 0;
    uint32_t *values = jib_scratch(node.document->loader, 0, count * sizeof *values);
    const json_t *array = json_object_get(node.json, key);
    for (double value; at < count; values[at++] = (uint32_t)value)
        if (!jib_value_number(json_array_get(array, at), &value) || !within(value, 0, UINT32_MAX) ||
            value != (uint32_t)value)
            break;
    return (jib_bulk){values, count, at};
}

const uint32_t *jib_values_of_array(jib_node node, const char *key, jib_cells block) {
    jib_bulk cells;
    if (!jib_json_bulk(node.document->tree, node.json, key, &cells))
        cells = cells_of_elements(node, key);
    if (cells.count != (size_t)block.width * (size_t)block.height)
        jib_fail_count(node, key, cells.count, block);
    if (cells.first_misfit < cells.count)
        jib_node_fail(node, key, "cell %zu is not a tile's number", cells.first_misfit + 1);
    return cells.words;
}

uint32_t jib_tile_family(jib_loader *loader, const char *format, ...) {
    char name[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    if (jib_table_get(loader->families, name) < 0)
        jib_table_set(loader, loader->families, name, (int32_t)json_object_size(loader->families));
    return (uint32_t)jib_table_get(loader->families, name);
}

void jib_layer_reserve(jib_layer_draft *draft, jib_cells cells) {
    jib_loader *loader = draft->node.document->loader;
    if (cells.width > JIB_MAP_MAX_SIDE || cells.height > JIB_MAP_MAX_SIDE)
        jib_node_fail(draft->node, NULL, "the layer spans %d x %d cells; the limit is %d a side",
                      cells.width, cells.height, JIB_MAP_MAX_SIDE);
    int32_t columns = (cells.width + JIB_MAP_PAGE - 1) / JIB_MAP_PAGE;
    int32_t rows = (cells.height + JIB_MAP_PAGE - 1) / JIB_MAP_PAGE;
    draft->layer.paged = (jib_cells){cells.x, cells.y, columns * JIB_MAP_PAGE, cells.height};
    draft->layer.pages = jib_allocate(loader, (size_t)columns * (size_t)rows, sizeof(uint32_t *));
    if (!loader->tile_slots)
        loader->tile_slots = calloc(SLOT_COUNT, sizeof *loader->tile_slots);
    if (!loader->tile_slots)
        jib_out_of_memory(loader);
}

static struct jib_tile_slot add_tile(const jib_layer_draft *draft, uint32_t value) {
    jib_loader *loader = draft->node.document->loader;
    if (loader->tiles.count == JIB_MAP_MAX_TILES)
        jib_node_fail(draft->node, NULL, "the map uses more different tiles than the limit of %d",
                      JIB_MAP_MAX_TILES);
    jib_map_sprite tile = draft->tile_for(draft, value);
    APPEND(loader, &loader->tiles, jib_map_sprite) = tile;
    jib_rect box = jib_box_round(tile.corners, 4);
    jib_vec2 past =
        vec_most(vec(-box.x, -box.y), vec_sub(rect_max(box), draft->layer.grid.cell_size));
    return (struct jib_tile_slot){value, draft->family, (uint32_t)loader->tiles.count,
                                  (float)ceil(most(past.x, past.y))};
}

static uint32_t tile_number(jib_layer_draft *draft, jib_loader *loader, uint32_t value) {
    uint32_t at = (value + draft->family * 0x85ebca6bu) * 0x9e3779b1u >> (32 - SLOT_BITS);
    struct jib_tile_slot *slots = loader->tile_slots;
    while (slots[at].number && (slots[at].value != value || slots[at].family != draft->family))
        at = (at + 1) % SLOT_COUNT;
    if (!slots[at].number)
        slots[at] = add_tile(draft, value);
    draft->layer.overhang = most(draft->layer.overhang, slots[at].overhang);
    draft->layer.solid |= ((const jib_map_sprite *)loader->tiles.items)[slots[at].number - 1].solid;
    return slots[at].number;
}

jib_map_sprite jib_layer_tile(jib_layer_draft *draft, uint32_t value) {
    jib_loader *loader = draft->node.document->loader;
    uint32_t number = tile_number(draft, loader, value);
    return ((const jib_map_sprite *)loader->tiles.items)[number - 1];
}

static void fill_row(jib_layer_draft *draft, jib_cells row, const uint32_t *values) {
    jib_loader *loader = draft->node.document->loader;
    jib_cells paged = draft->layer.paged;
    size_t x = (size_t)(row.x - paged.x), y = (size_t)(row.y - paged.y);
    uint32_t **pages =
        (uint32_t **)draft->layer.pages + y / JIB_MAP_PAGE * (paged.width / JIB_MAP_PAGE);
    size_t rows = (size_t)least(JIB_MAP_PAGE, paged.height - (double)(y - y % JIB_MAP_PAGE));
    for (const uint32_t *value = values; value < values + row.width; value++, x++) {
        if (!*value)
            continue;
        uint32_t **page = &pages[x / JIB_MAP_PAGE];
        if (!*page)
            *page = jib_allocate(loader, rows * JIB_MAP_PAGE, sizeof **page);
        (*page)[y % JIB_MAP_PAGE * JIB_MAP_PAGE + x % JIB_MAP_PAGE] =
            tile_number(draft, loader, *value);
    }
}

void jib_layer_fill(jib_layer_draft *draft, jib_cells block, const uint32_t *values) {
    for (int32_t y = 0; y < block.height; y++, values += block.width) {
        int32_t first = 0, end = block.width;
        while (first < end && !values[first])
            first++;
        while (first < end && !values[end - 1])
            end--;
        jib_cells row = {block.x + first, block.y + y, end - first, 1};
        fill_row(draft, row, values + first);
        draft->layer.cells = jib_cells_join(draft->layer.cells, row);
        draft->occupied =
            jib_rect_join(draft->occupied, jib_grid_bounds(&draft->layer.grid, &row, 1));
    }
}

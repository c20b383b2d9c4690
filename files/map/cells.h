/* A layer's cells, in pages, so that empty space costs almost nothing. */
#ifndef JIB_MAP_CELLS_H
#define JIB_MAP_CELLS_H

#include "art.h"

/* Counts them against the limit. */
void jib_count_cells(jib_node node, double count);

/* A block from a node's keys, counted against the limits. It starts at (0, 0). */
jib_cells jib_claim_cells(jib_node node, const char *width, const char *height);
jib_cells jib_cells_join(jib_cells a, jib_cells b);

/* A number for the tile family that a text describes. */
uint32_t jib_tile_family(jib_loader *loader, const char *format, ...) JIB_PRINTF(2, 3);

/* Reserve once, for all blocks together. Values run row by row, and 0 is an empty cell. */
void jib_layer_reserve(jib_layer_draft *draft, jib_cells cells);
void jib_layer_fill(jib_layer_draft *draft, jib_cells block, const uint32_t *values);

/* What a value stands for, once the layer is reserved. */
jib_map_sprite jib_layer_tile(jib_layer_draft *draft, uint32_t value);

/* The values of a block, from a JSON array; they are in scratch slot 0. */
const uint32_t *jib_values_of_array(jib_node node, const char *key, jib_cells block);
_Noreturn void jib_fail_count(jib_node node, const char *key, size_t found, jib_cells block);

#endif

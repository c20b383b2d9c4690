/* A layer's cells, in pages, so that empty space costs almost nothing. */
#ifndef JIB_MAP_CELLS_H
#define JIB_MAP_CELLS_H

#include "art.h"

/* A block from a node's keys, counted against the limits. It starts at (0, 0). */
jib_cells jib_claim_cells(jib_node node, const char *width, const char *height);
jib_cells jib_cells_join(jib_cells a, jib_cells b);

/* Reserve once, for all blocks together. Values run row by row, and 0 is an empty cell. */
void jib_layer_reserve(jib_layer_draft *draft, jib_cells cells);
void jib_layer_fill(jib_layer_draft *draft, jib_cells block, const uint32_t *values);

/* The values of a block, from a JSON array; they are in scratch slot 0. */
const uint32_t *jib_values_of_array(jib_node node, const char *key, jib_cells block);
_Noreturn void jib_fail_count(jib_node node, const char *key, size_t found, jib_cells block);

#endif

/* A tile layer, whole or in chunks. */
#ifndef JIB_MAP_TILED_CELLS_H
#define JIB_MAP_TILED_CELLS_H

#include "tiled_tilesets.h"

/* The box round a block of cells that is square or oblique, from the grid's origin. */
jib_rect jib_tiled_box(const jib_tiled *tiled, jib_cells block);

void jib_tiled_read_cells(jib_tiled *tiled, jib_layer_draft *draft, bool solid);

#endif

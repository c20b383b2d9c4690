/* A layer's gids: as an array, as CSV, or as base64 that may be compressed. */
#ifndef JIB_MAP_TILED_DATA_H
#define JIB_MAP_TILED_DATA_H

#include "node.h"

/* Those of a layer, or of one of its chunks, in scratch slot 0. */
const uint32_t *jib_tiled_gids(jib_node layer, jib_node holder, jib_cells block);

#endif

/* An object layer: tile objects become sprites, and those of a camera's class become markers. */
#ifndef JIB_MAP_TILED_OBJECTS_H
#define JIB_MAP_TILED_OBJECTS_H

#include "tiled_tilesets.h"

void jib_tiled_read_objects(jib_tiled *tiled, jib_layer_draft *draft, jib_vec2 offset);

#endif

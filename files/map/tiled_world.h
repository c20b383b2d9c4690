/* A Tiled map alone, or a world of them, in which each is a room. */
#ifndef JIB_MAP_TILED_WORLD_H
#define JIB_MAP_TILED_WORLD_H

#include "node.h"

bool jib_tiled_is_world(jib_node root);
void jib_read_tiled(jib_node root);

#endif

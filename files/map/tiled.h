/* A Tiled map: its grid, its bounds and its tree of layers.
 * The reader knows only the JSON format's names: xml.c supplies those. */
#ifndef JIB_MAP_TILED_H
#define JIB_MAP_TILED_H

#include "node.h"

void jib_read_tiled(jib_node root);

#endif

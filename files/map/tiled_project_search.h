/* Finding the project that a Tiled map is in, which the map does not name. */
#ifndef JIB_MAP_TILED_PROJECT_SEARCH_H
#define JIB_MAP_TILED_PROJECT_SEARCH_H

#include "node.h"

/* The nearest above the map, or else one in a folder near by that lists the map's. With none, the
 * node is empty. */
jib_node jib_tiled_open_project(jib_node map);

#endif

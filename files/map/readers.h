/* Each fills the loader from the root of a map's file. */
#ifndef JIB_MAP_READERS_H
#define JIB_MAP_READERS_H

#include "node.h"

void jib_read_tiled(jib_node root);
void jib_read_ldtk(jib_node root);

#endif

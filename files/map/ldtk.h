/* An LDtk project: its worlds and levels. Each level is a room. */
#ifndef JIB_MAP_LDTK_H
#define JIB_MAP_LDTK_H

#include "node.h"

void jib_read_ldtk(jib_node root);

#endif

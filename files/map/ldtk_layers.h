/* One layer of one level. Its tiles become sprites, since they may be stacked or off the grid. */
#ifndef JIB_MAP_LDTK_LAYERS_H
#define JIB_MAP_LDTK_LAYERS_H

#include "ldtk_definitions.h"

void jib_ldtk_read_layer(jib_ldtk *ldtk, jib_node layer, jib_rect level);

#endif

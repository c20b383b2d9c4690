/* Tiled's classes and custom properties. */
#ifndef JIB_MAP_TILED_PROPERTIES_H
#define JIB_MAP_TILED_PROPERTIES_H

#include "properties.h"

void jib_tiled_add_properties(jib_list *properties, jib_node node);
const char *jib_tiled_class(jib_node node);

/* What a tile's or a layer's class and properties say, or else `fallback`. */
bool jib_tiled_is_solid(jib_node node, const char *class_name, bool fallback);

#endif

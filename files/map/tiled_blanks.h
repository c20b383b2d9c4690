/* The 0 or false that Tiled gives a class's member until someone chooses a value. */
#ifndef JIB_MAP_TILED_BLANKS_H
#define JIB_MAP_TILED_BLANKS_H

#include "properties.h"

/* A 0 that was typed into a text is no blank. */
bool jib_tiled_is_blank(jib_node property, const json_t *value);

/* An export with "Resolve object types and properties" writes the blanks into the map, and does not
 * say so. This takes them out of an object that nobody would have typed that way, and warns of
 * a 0 that could be either. */
void jib_tiled_drop_resolved_blanks(jib_list *properties, const char *class_name);

#endif

/* What `jib map --json` prints, as a map with no layers. */
#ifndef JIB_MAP_PRINTED_LEVEL_H
#define JIB_MAP_PRINTED_LEVEL_H

#include "node.h"

bool jib_is_printed_level(jib_node root);
void jib_read_printed_level(jib_node root);

#endif

/* A map as JSON: its level, and a summary of the rest. */
#ifndef JIB_MAP_DESCRIBE_H
#define JIB_MAP_DESCRIBE_H

#include <jansson.h>

#include "jib/map.h"

/* NULL if memory runs out. */
json_t *jib_describe_map(const jib_map *map);

#endif

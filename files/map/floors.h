/* Floors: the sets of levels that lie over each other, of which one is live. */
#ifndef JIB_MAP_FLOORS_H
#define JIB_MAP_FLOORS_H

#include "loader.h"

/* What is read next goes on that floor. */
void jib_use_floor(jib_loader *loader, int32_t depth);

/* Lists the floors in the map, and makes the first one live. */
void jib_finish_floors(jib_loader *loader);

bool jib_floors_to_units(jib_map *map, const jib_map_units *units, jib_file_error *error);

#endif

/* A Tiled map: its grid, its bounds and its tree of layers.
 * The reader knows only the JSON format's names: xml.c supplies those. */
#ifndef JIB_MAP_TILED_H
#define JIB_MAP_TILED_H

#include "tiled_tilesets.h"

bool jib_tiled_is_map(jib_node root);

/* Returns its bounds. `name` is for the zone that its own properties make, which is everywhere. */
jib_rect jib_tiled_read_map(jib_tiled_files *files, jib_node root, const char *name,
                            jib_vec2 origin);

#endif

/* An object layer: its markers, its solid shapes, and its tile objects as sprites. */
#ifndef JIB_MAP_TILED_OBJECTS_H
#define JIB_MAP_TILED_OBJECTS_H

#include "tiled_tilesets.h"

/* What a layer takes from its groups, and hands to its objects. */
typedef struct jib_tiled_traits {
    jib_vec2 offset;
    bool solid, opted_out;
} jib_tiled_traits;

void jib_tiled_read_objects(jib_tiled *tiled, jib_layer_draft *draft, jib_tiled_traits traits);

/* Call after the last layer, for the zones that point at objects. */
void jib_tiled_link_objects(jib_tiled *tiled);

#endif

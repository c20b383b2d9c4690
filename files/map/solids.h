/* What counts as solid ground, and the cells that solid shapes cover. */
#ifndef JIB_MAP_SOLIDS_H
#define JIB_MAP_SOLIDS_H

#include "art.h"
#include "shapes.h"

/* Whether a class, or the name of a layer, a value or a group of them, means solid ground. If it
 * says nothing either way, such as "stone" and unlike "water", the answer is `fallback`. */
bool jib_name_is_solid(const char *name, bool fallback);

/* Gives a layer with a square grid, and no cells yet, a solid cell wherever one of `shapes` is.
 * Only those within `limit` count, unless that has no area. */
void jib_layer_add_solids(jib_layer_draft *draft, jib_list shapes, jib_rect limit, uint32_t color);

#endif

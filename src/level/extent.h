/* How far a level's rooms and polygons reach together. */
#ifndef JIB_EXTENT_H
#define JIB_EXTENT_H

#include "../math/polyline.h"

box jib_level_box(const jib_level *level);

/* Lengthens a room along `axes` through those that adjoin it, across gaps of up to `doorway`. */
box jib_extend_along(const jib_level *level, box room, uint32_t axes, double doorway);

#endif

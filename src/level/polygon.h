/* Confining the view to a concave polygon. */
#ifndef JIB_POLYGON_H
#define JIB_POLYGON_H

#include "jib/level.h"

/* The centre nearest to `wanted` of a view that lies inside the polygon and shows `target`. Where
 * there is none, the view is centred across the passage that the target is in. */
jib_vec2 jib_confine_to_polygon(const jib_polygon *polygon, jib_vec2 wanted, jib_vec2 target,
                                jib_vec2 half_view, jib_vec2 turn);

#endif

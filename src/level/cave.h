/* Confining the view to a concave polygon. */
#ifndef JIB_CAVE_H
#define JIB_CAVE_H

#include "../follow/pipeline.h"

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point);

/* Whether the way from one point to another passes through the outline. */
bool jib_polygon_crossed(const jib_polygon *polygon, jib_vec2 from, jib_vec2 to);

/* The centre nearest to `wanted` of a view that lies inside the polygon and shows `target`. Where
 * there is none, the view is centred across the passage that the target is in. */
jib_vec2 jib_confine_to_polygon(const jib_polygon *polygon, jib_vec2 wanted, jib_vec2 target,
                                jib_vec2 half_view, jib_vec2 turn);

#endif

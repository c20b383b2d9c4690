/* Polylines: rails, and the outlines of polygons. */
#ifndef JIB_POLYLINE_H
#define JIB_POLYLINE_H

#include "jib/level.h"
#include "range.h"

jib_vec2 jib_closest_on_segment(jib_vec2 a, jib_vec2 b, jib_vec2 to);

/* The polyline has at least one point. */
jib_vec2 jib_closest_on_polyline(const jib_vec2 *points, int32_t count, jib_vec2 to);

/* Whether edge ab crosses the ray from the origin along +x. */
JIB_INLINE bool crosses_ray(jib_vec2 a, jib_vec2 b) {
    return (a.y > 0) != (b.y > 0) && (vec_cross(a, b) > 0) == (b.y > 0);
}

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point);

box jib_polygon_box(const jib_polygon *polygon);

#endif

/* Polylines: rails, and the outlines of polygons. */
#ifndef JIB_POLYLINE_H
#define JIB_POLYLINE_H

#include "jib/level.h"
#include "range.h"

typedef struct closest {
    jib_vec2 point;
    jib_vec2 segment; /* the one it lies within, or zero at a corner */
    int32_t part;     /* 2i at point i, 2i + 1 between it and the next */
} closest;

/* The polyline has at least one point. */
closest jib_closest_on_polyline(const jib_vec2 *points, int32_t count, bool closed, jib_vec2 to);

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point);

/* Whether the way from one point to another passes through the outline. */
bool jib_polygon_crossed(const jib_polygon *polygon, jib_vec2 from, jib_vec2 to);

#endif

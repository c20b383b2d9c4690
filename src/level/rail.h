/* Polylines: rails, and the outlines of polygons. */
#ifndef JIB_RAIL_H
#define JIB_RAIL_H

#include "../follow/pipeline.h"

typedef struct foot {
    jib_vec2 point;
    jib_vec2 segment; /* the one it lies within, or zero at a corner */
    int32_t part;     /* 2i at point i, 2i + 1 between it and the next */
} foot;

/* The nearest point of a polyline with at least one point. */
foot jib_nearest_foot(const jib_vec2 *points, int32_t count, bool closed, jib_vec2 to);

/* The focus's shadow on the part of the rail that is nearest to it at `left`. */
ramp jib_on_rail(const jib_rail *rail, ramp focus, double left, int32_t *part);

#endif

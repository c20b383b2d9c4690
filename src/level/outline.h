/* A polygon's edges in boxed chunks, so that a query visits only those near it. */
#ifndef JIB_OUTLINE_H
#define JIB_OUTLINE_H

#include "../math/polyline.h"

enum { MOST_CHUNKS = 128 };

typedef struct outline {
    const jib_polygon *polygon; /* NULL for none */
    int32_t chunk_size, chunk_count;
    box chunks[MOST_CHUNKS];
} outline;

/* One walk of the points. Nothing is kept between updates, so a level is free to move. */
void jib_make_outline(outline *o, const jib_polygon *polygon);

/* A chunk's edges start at the points from `chunk * chunk_size` up to this one. */
JIB_INLINE int32_t chunk_end(const outline *o, int32_t chunk) {
    return chunk + 1 < o->chunk_count ? (chunk + 1) * o->chunk_size : o->polygon->point_count;
}

JIB_INLINE jib_vec2 edge_end(const outline *o, int32_t edge) {
    return o->polygon->points[edge + 1 < o->polygon->point_count ? edge + 1 : 0];
}

bool jib_outline_contains(const outline *o, jib_vec2 point);

/* Finds the nearest point of the outline, if there is one within `reach`. */
bool jib_outline_near(const outline *o, jib_vec2 to, double reach, jib_vec2 *nearest);

/* A point that is outside, or on the outline, moves to just inside its nearest point. */
jib_vec2 jib_point_inside(const outline *o, jib_vec2 point, double nudge);

/* How far the walls are from `from`, back and forth along the unit vector `way`. */
range jib_outline_chord(const outline *o, jib_vec2 from, jib_vec2 way);

#endif

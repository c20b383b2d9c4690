/* A polygon's edges in a tree of boxes, so that a query visits only those near it. */
#ifndef JIB_OUTLINE_H
#define JIB_OUTLINE_H

#include "../math/polyline.h"

enum { MOST_LEAVES = 64 }; /* 4 KB of stack, of the 32 that an update may take */

/* Node 1 is the root, and node n holds 2n and 2n + 1. The last half are leaves: runs of edges. */
typedef struct outline {
    const jib_polygon *polygon; /* NULL for none */
    int32_t levels, leaf_count;
    box boxes[2 * MOST_LEAVES];
} outline;

/* One walk of the points. Nothing is kept between updates, so a level is free to move. */
void jib_make_outline(outline *o, const jib_polygon *polygon);

JIB_INLINE bool is_leaf(const outline *o, int32_t node) {
    return node >= o->leaf_count;
}

/* A leaf's edges run from this one up to the next leaf's first. */
JIB_INLINE int32_t first_edge(const outline *o, int32_t leaf) {
    return (int32_t)((int64_t)(leaf - o->leaf_count) * o->polygon->point_count >> o->levels);
}

/* Walks the tree in the order of its edges, from 1 until it gives 0. */
JIB_INLINE int32_t next_node(const outline *o, int32_t node, bool enter) {
    if (enter && !is_leaf(o, node))
        return 2 * node;
    while (node & 1)
        node /= 2;
    return node ? node + 1 : 0;
}

JIB_INLINE jib_vec2 edge_end(const outline *o, int32_t edge) {
    return o->polygon->points[edge + 1 < o->polygon->point_count ? edge + 1 : 0];
}

/* The bounds of a box, along axes that start at `origin` and are turned. */
JIB_INLINE box box_turned(box b, jib_vec2 origin, jib_vec2 turn) {
    jib_vec2 half = vec_scale(vec_sub(b.max, b.min), 0.5);
    return box_round(vec_turn(vec_sub(vec_add(b.min, half), origin), turn),
                     turned_extent(half, turn));
}

bool jib_outline_contains(const outline *o, jib_vec2 point);

/* Finds the nearest point of the outline, if there is one within `reach`. */
bool jib_outline_near(const outline *o, jib_vec2 to, double reach, jib_vec2 *nearest);

/* Finds a point where two edges pass through each other. Edges that only touch do not. */
bool jib_outline_crossing(const outline *o, jib_vec2 *crossing);

/* A point that is outside, or on the outline, moves to just inside its nearest point. */
jib_vec2 jib_point_inside(const outline *o, jib_vec2 point, double nudge);

/* How far a probe can go from `from`, back and forth along the unit vector `way`, up to `reach`.
 * The probe is a bar across that way, which reaches `width` to each side. */
range jib_outline_chord(const outline *o, jib_vec2 from, jib_vec2 way, double width, double reach);

#endif

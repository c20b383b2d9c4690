/* The nearest point inside half-planes, found by adding one at a time: if the point so far is
 * beyond the new one, the answer lies on its edge. */
#ifndef JIB_HALF_PLANE_H
#define JIB_HALF_PLANE_H

#include "range.h"

/* Inside is dot(normal, point) <= limit. The normal is one unit long. */
typedef struct half_plane {
    jib_vec2 normal;
    double limit;
} half_plane;

JIB_INLINE double overstep(half_plane w, jib_vec2 point) {
    return vec_dot(w.normal, point) - w.limit;
}

/* The four sides of a box round the origin, whose axes are turned by `turn`. */
JIB_INLINE void box_sides(half_plane sides[4], jib_vec2 min, jib_vec2 max, jib_vec2 turn) {
    sides[0] = (half_plane){vec_unturn(vec(-1, 0), turn), -min.x};
    sides[1] = (half_plane){vec_unturn(vec(1, 0), turn), max.x};
    sides[2] = (half_plane){vec_unturn(vec(0, -1), turn), -min.y};
    sides[3] = (half_plane){vec_unturn(vec(0, 1), turn), max.y};
}

/* Moves `point` to the nearest place on `w` that is inside the others, give or take `tolerance`,
 * and within `radius` of the origin. Returns whether there is one. */
bool jib_slide_along(half_plane w, const half_plane *others, int count, double radius,
                     double tolerance, jib_vec2 *point);

/* The same for the nearest place that is inside all of them. */
bool jib_nearest_inside(const half_plane *planes, int count, double radius, double tolerance,
                        jib_vec2 *point);

#endif

/* The nearest point inside straight walls, found by adding one wall at a time: if the point so far
 * is beyond the new wall, the answer lies on that wall. */
#ifndef JIB_WALLS_H
#define JIB_WALLS_H

#include "../follow/pipeline.h"

/* Inside is dot(normal, point) <= limit. The normal is one unit long. */
typedef struct wall {
    jib_vec2 normal;
    double limit;
} wall;

JIB_INLINE double overstep(wall w, jib_vec2 point) {
    return vec_dot(w.normal, point) - w.limit;
}

/* The four sides of a box round the origin, whose axes are turned by `turn`. */
JIB_INLINE void box_walls(wall sides[4], jib_vec2 min, jib_vec2 max, jib_vec2 turn) {
    sides[0] = (wall){vec_unturn(vec(-1, 0), turn), -min.x};
    sides[1] = (wall){vec_unturn(vec(1, 0), turn), max.x};
    sides[2] = (wall){vec_unturn(vec(0, -1), turn), -min.y};
    sides[3] = (wall){vec_unturn(vec(0, 1), turn), max.y};
}

/* Moves `point` to the nearest place on `w` that is inside the others, give or take `slack`, and
 * within `radius` of the origin. Returns whether there is one. */
bool jib_slide_along(wall w, const wall *others, int count, double radius, double slack,
                     jib_vec2 *point);

#endif

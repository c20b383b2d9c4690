/* Covering a view with rectangles that tile the plane. */
#ifndef JIB_LATTICE_H
#define JIB_LATTICE_H

#include "vec.h"

/* From one site of a lattice to another. Both edges are worked out as a neighbour's are, since a
 * corner plus a size can round to another pixel than the next corner does. */
JIB_INLINE jib_rect rect_of_lattice(jib_vec2 origin, jib_vec2 step, jib_vec2 from, jib_vec2 to) {
    return rect_between(vec_add(origin, vec_mul(from, step)), vec_add(origin, vec_mul(to, step)));
}

JIB_INLINE jib_rect rect_with_margin(jib_rect r, double margin) {
    return (jib_rect){r.x - margin, r.y - margin, r.width + 2 * margin, r.height + 2 * margin};
}

#endif

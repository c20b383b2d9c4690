/* How far a view is out of its place. Whatever moves it on its way in takes it no further out. */
#ifndef JIB_OVERHANG_H
#define JIB_OVERHANG_H

#include "sight.h"

typedef struct jib_overhang overhang;

enum { PLACE, BOUNDS }; /* its sides */

overhang jib_overhang_of(const inputs *in, viewpoint view);

/* The nearest position to `view` that is no further out than `goal` is, or, by `share`, than the
 * view `was`. */
jib_vec2 jib_keep_overhang(const inputs *in, viewpoint view, viewpoint goal, const overhang *was,
                           double share);

/* For a new place, which the view may be any way out of. The bounds still hold. */
JIB_INLINE void forget_place(overhang *over) {
    over->sides[PLACE] = (box){{FAR, FAR}, {FAR, FAR}};
}

#endif

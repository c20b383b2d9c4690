/* How far a view is out of its place. Whatever moves it on its way in takes it no further out. */
#ifndef JIB_OVERHANG_H
#define JIB_OVERHANG_H

#include "sight.h"

typedef struct jib_overhang overhang;

overhang jib_overhang_of(const inputs *in, viewpoint view);

/* The nearest position to `view` that is no further out than `goal` is, or, by `share`, than the
 * view `was`. */
jib_vec2 jib_keep_overhang(const inputs *in, viewpoint view, viewpoint goal, const overhang *was,
                           double share);

#endif

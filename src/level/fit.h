/* Placing a view, at any size and turn, inside a place. */
#ifndef JIB_FIT_H
#define JIB_FIT_H

#include "../math/half_plane.h"
#include "outline.h"

typedef struct view_fit {
    const outline *outline;
    box centres;         /* where the place's rectangles let the centre be */
    jib_vec2 half, turn; /* the view's half size in world units, and (cosine, sine) */
    jib_vec2 wanted;
    jib_vec2 seed; /* the view must show this point, or the nearest that is inside the outline */
} view_fit;

/* Finds the nearest centre to the wanted one at which the whole view is inside, if there is one. */
bool jib_fit_view(const view_fit *fit, jib_vec2 *centre);

/* For where there is none: centred across the passage that holds the seed, and free along it. */
jib_vec2 jib_centre_in_passage(const view_fit *fit);

/* The three ways for a view round the origin to clear edge ab, as limits on its centre: along the
 * edge's normal, and along the view's own two axes. All of it is in the view's axes. */
void jib_ways_to_clear(jib_vec2 a, jib_vec2 b, jib_vec2 half, half_plane ways[3]);

#endif

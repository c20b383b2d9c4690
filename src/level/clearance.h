/* How far a view may move before it shows what is outside its place. */
#ifndef JIB_CLEARANCE_H
#define JIB_CLEARANCE_H

#include "fit.h"

typedef struct clearance_query {
    jib_vec2 centre, half, turn;
    jib_vec2 growth; /* of the half size, by a roll */
    double spread;   /* the most that it moves along the other axis meanwhile */
    double reach;    /* walls that are further off than this may be left out */
} clearance_query;

/* How far an upright box round `centre` may move in a place. */
JIB_INLINE box upright_clearance(box place, jib_vec2 centre, jib_vec2 half) {
    return box_with(
        (box){vec_sub(vec_add(place.min, half), centre), vec_sub(vec_sub(place.max, half), centre)},
        vec(0, 0));
}

/* Each narrows `clearance`, which is along the view's axes. A wall that the view is past already
 * only stops it from going further. */
void jib_clearance_in_box(box *clearance, const clearance_query *q, box place);
void jib_clearance_in_outline(box *clearance, const clearance_query *q, const outline *o);

#endif

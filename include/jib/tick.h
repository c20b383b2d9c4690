/* For games on a fixed tick: the position between the last two ticks. Give that position to the
 * camera, and draw the body there too, or it judders against the view. */
#ifndef JIB_TICK_H
#define JIB_TICK_H

#include "jib/types.h"

JIB_BEGIN_C

/* Starts as zeros. */
typedef struct jib_tick {
    jib_vec2 previous, current;
    bool primed;
} jib_tick;

/* Call after each tick. These two fail with JIB_BAD_VALUE for NaN or infinity. */
JIB_API jib_status jib_tick_push(jib_tick *tick, jib_vec2 position);
JIB_API jib_status jib_tick_warp(jib_tick *tick, jib_vec2 shift);

/* The next push starts afresh, with no streak from the old position. */
JIB_API void jib_tick_cut(jib_tick *tick);

/* `alpha` is the unspent time over the tick's length, held to 0..1. */
JIB_API jib_vec2 jib_tick_position(const jib_tick *tick, double alpha);

JIB_END_C
#endif

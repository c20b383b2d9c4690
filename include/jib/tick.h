/* Interpolation for games whose physics runs on a fixed tick. It gives a body's position between
 * the last two ticks. Pass that position to the camera and draw the body there too, or the body
 * will judder. */
#ifndef JIB_TICK_H
#define JIB_TICK_H

#include "jib/types.h"

JIB_BEGIN_C

/* Starts as zeros. */
typedef struct jib_tick {
    jib_vec2 previous, current;
    bool primed;
} jib_tick;

/* Records the body's position. Call it after each tick. Fails with JIB_BAD_VALUE for NaN or
 * infinity. */
JIB_API jib_status jib_tick_push(jib_tick *tick, jib_vec2 position);

/* Moves both stored positions, for a body that was teleported by `shift`. Fails with JIB_BAD_VALUE
 * for NaN or infinity. */
JIB_API jib_status jib_tick_warp(jib_tick *tick, jib_vec2 shift);

/* Forgets the stored positions, so that the body does not slide from its old place after a respawn.
 */
JIB_API void jib_tick_cut(jib_tick *tick);

/* The position between the last two ticks. `alpha` is the time since the last tick divided by the
 * length of a tick, and is clamped to 0..1. */
JIB_API jib_vec2 jib_tick_position(const jib_tick *tick, double alpha);

JIB_END_C
#endif

/* Following a goal that may jump. The result is the goal itself while that moves no faster than
 * it should. Any excess becomes an offset, which closes with a bounded speed and acceleration. */
#ifndef JIB_CATCH_UP_H
#define JIB_CATCH_UP_H

#include "range.h"

/* The goal has moved to `goal` in `seconds`, and should have moved `travel` at most. `acceleration`
 * is in screen px/s^2, and `scale` is the world units for each. */
jib_vec2 jib_catch_up(struct jib_catch_up *c, jib_vec2 goal, double travel, double seconds,
                      double acceleration, double scale);

/* The next goal is taken as it comes. With `afresh`, the offset goes too. */
JIB_INLINE void restart_catch_up(struct jib_catch_up *c, bool afresh) {
    c->primed = false;
    if (afresh)
        *c = (struct jib_catch_up){.goal = c->goal};
}

/* Something else has held the result at `position`. */
JIB_INLINE void hold_catch_up(struct jib_catch_up *c, jib_vec2 position) {
    c->offset = vec_sub(position, c->goal);
}

JIB_INLINE void warp_catch_up(struct jib_catch_up *c, jib_vec2 shift) {
    c->goal = vec_add(c->goal, shift);
}

#endif

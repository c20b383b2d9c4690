/* The guide stage: from the focus to the goal that the camera eases to. It keeps to the live rail,
 * adds the peek, and under soft confinement stays in the place. */
#ifndef JIB_GUIDE_H
#define JIB_GUIDE_H

#include "confine.h"

ramp jib_advance_guide(struct jib_guide *guide, const inputs *in, const substep *now, ramp focus,
                       double time_left, double until);

JIB_INLINE void cut_guide(struct jib_guide *guide) {
    restart_catch_up(&guide->catch_up, true);
}

JIB_INLINE void warp_guide(struct jib_guide *guide, jib_vec2 shift) {
    guide->goal = vec_add(guide->goal, shift);
    guide->unconfined = vec_add(guide->unconfined, shift);
    guide->focus = vec_add(guide->focus, shift);
    guide->target = vec_add(guide->target, shift);
    warp_catch_up(&guide->catch_up, shift);
}

#endif

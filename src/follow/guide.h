/* The guide stage: puts the focus on the live rail, and under soft confinement in the polygon. */
#ifndef JIB_GUIDE_H
#define JIB_GUIDE_H

#include "inputs.h"

/* Returns the path of the goal that the camera eases to. */
ramp jib_advance_guide(struct jib_guide *guide, const inputs *in, const substep *now, ramp focus,
                       double time_left, double until);

JIB_INLINE void cut_guide(struct jib_guide *guide) {
    guide->soft_shift = vec(0, 0);
}

#endif

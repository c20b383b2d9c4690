/* The frame stage under scroll.on_rail: the focus travels along the live rail. */
#ifndef JIB_RAIL_SCROLL_H
#define JIB_RAIL_SCROLL_H

#include "inputs.h"

/* As advance_frame(): it stops at the rail's next point. */
ramp jib_scroll_along_rail(struct jib_frame *frame, const inputs *in, const substep *now,
                           double time_left, double *until, bool to_the_end);

#endif

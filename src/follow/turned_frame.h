/* The frame stage in a turned view, whose window and speed-up zone turn with it. */
#ifndef JIB_TURNED_FRAME_H
#define JIB_TURNED_FRAME_H

#include "inputs.h"

/* As advance_frame(). */
ramp jib_advance_turned_frame(struct jib_frame *frame, const inputs *in, const substep *now,
                              double time_left, double *until, bool to_the_end);

#endif

/* The aim stage: target + offset + lead, pulled by cues and by a zone's anchor. */
#ifndef JIB_AIM_H
#define JIB_AIM_H

#include "inputs.h"

/* From the target to the aim, in a view that is turned by `turn`. */
jib_vec2 jib_aim_offset(const inputs *in, const jib_level *level, const struct jib_follow *follow,
                        jib_vec2 target, jib_vec2 turn);

/* The longest straight step past the level's cues. */
double jib_cue_step(const inputs *in, const jib_level *level, double zoom, double time_left);

#endif

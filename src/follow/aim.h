/* The aim stage: target + offset + lead + peek, pulled by cues and by a zone's anchor. */
#ifndef JIB_AIM_H
#define JIB_AIM_H

#include "pipeline.h"

/* From the target to the aim. */
jib_vec2 jib_aim_offset(const pass *p, jib_vec2 target);

/* The longest straight step past the level's cues, for a target that is at `left`. */
double jib_cue_horizon(const pass *p, double left);

#endif

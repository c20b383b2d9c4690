/* The aim stage: target + offset + lead, pulled by cues and by a zone's anchor. */
#ifndef JIB_AIM_H
#define JIB_AIM_H

#include "lead.h"

jib_vec2 jib_pulled_offset(const inputs *in, const jib_level *level, jib_vec2 target,
                           jib_vec2 offset);

/* From the target to the aim, in a view that is turned by `turn`. */
JIB_INLINE jib_vec2 aim_offset(const inputs *in, const jib_level *level,
                               const struct jib_lead *lead, jib_vec2 target, jib_vec2 turn) {
    jib_vec2 offset = out_of_view_axes(vec_add(in->rig.offset, lead_offset(lead)), turn);
    return level->cue_count > 0 || in->places.zone >= 0
               ? jib_pulled_offset(in, level, target, offset)
               : offset;
}

/* The most that the level's cues bend the aim's path, in screen px/s^2. */
double jib_cue_curve(const inputs *in, const jib_level *level, double zoom, double time_left,
                     double until);

#endif

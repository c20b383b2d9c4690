/* What the camera needs of rigs, beyond the public calls. */
#ifndef JIB_RIG_PRIVATE_H
#define JIB_RIG_PRIVATE_H

#include "jib/rig.h"

bool jib_rigs_equal(const jib_rig *a, const jib_rig *b);

/* Turns a rig's y, which points down the screen, into a Y-up world's. */
void jib_mirror_rig(jib_rig *rig);

/* Turns what depends on gravity from pointing along y, by `usual` (1 or -1), to `down`. */
void jib_turn_rig(jib_rig *rig, double usual, jib_vec2 down);

#endif

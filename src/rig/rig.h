/* What the camera needs of rigs, beyond the public calls. */
#ifndef JIB_RIG_PRIVATE_H
#define JIB_RIG_PRIVATE_H

#include "jib/rig.h"

bool jib_rigs_equal(const jib_rig *a, const jib_rig *b);

/* Turns a rig's y, which points down the screen, into a Y-up world's. */
void jib_mirror_rig(jib_rig *rig);

#endif

/* How two rigs differ, in words. */
#ifndef JIB_TUNING_CHANGES_H
#define JIB_TUNING_CHANGES_H

#include "jib/rig.h"

typedef struct jib_change {
    const char *key;
    char before[64], after[64]; /* "[120, 0]", "spring", "off" */
} jib_change;

/* False if the rigs agree on this row of the parameter table. */
bool jib_rig_change(const jib_rig *before, const jib_rig *after, int32_t index, jib_change *change);

#endif

/* Which stages a rig switches on. */
#ifndef JIB_STAGES_H
#define JIB_STAGES_H

#include "inputs.h"

JIB_INLINE uint32_t stage_if(bool on, uint32_t stage) {
    return on ? stage : 0;
}

uint32_t jib_stages_of_rig(const jib_rig *rig);

#endif

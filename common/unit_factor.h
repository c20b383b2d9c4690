/* What multiplies a key of some unit, as world lengths and screen pixels are scaled. */
#ifndef JIB_UNIT_FACTOR_H
#define JIB_UNIT_FACTOR_H

#include "jib/rig.h"

static inline double unit_factor(const jib_rig *rig, int32_t unit, double world, double screen) {
    switch (unit) {
    case JIB_UNIT_WORLD:
    case JIB_UNIT_WORLD_SPEED:
        return world;
    case JIB_UNIT_SCREEN:
    case JIB_UNIT_SCREEN_SPEED:
        return screen;
    case JIB_UNIT_WINDOW:
        return rig->window.units == JIB_UNITS_SCREEN ? screen : world;
    case JIB_UNIT_ZOOM:
        return screen / world;
    default:
        return 1;
    }
}

#endif

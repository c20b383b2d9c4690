/* The top-down game's state. */
#ifndef PG_TOPDOWN_H
#define PG_TOPDOWN_H

#include "vessel.h"

#define TELEPORT_DISTANCE 700.0

typedef struct topdown {
    land ground;
    vessel craft;
    bool absent; /* a replayed trace has no target */
    double time, unspent;
    int64_t ticks;
    int leg, leg_ticks; /* of the demo */
} topdown;

#endif

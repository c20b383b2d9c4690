/* The driving game's state. */
#ifndef PG_DRIVING_H
#define PG_DRIVING_H

#include "car.h"
#include "circuit.h"

enum { SKID_MARKS = 256 };

/* What the rear tyres left in a few ticks. */
typedef struct skid_mark {
    jib_vec2 from[2], to[2];
} skid_mark;

typedef struct driving {
    circuit track;
    car racer, before; /* at the last tick, and at the one before */
    car marked;        /* where the last skid mark ended, or would have */
    bool absent;       /* a replayed trace has no target */
    double unspent;
    int station;  /* the nearest */
    int progress; /* stations since the lap began; backing up takes them off */
    double lap_time, best_time;
    double rumble;               /* as the camera was last told */
    skid_mark marks[SKID_MARKS]; /* a ring */
    int64_t mark_count;
} driving;

#endif

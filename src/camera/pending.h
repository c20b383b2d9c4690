/* The commands that wait for a camera's next update. */
#ifndef JIB_PENDING_H
#define JIB_PENDING_H

#include "jib/state.h"

#define CAMERA_MAGIC 0x4A494221U

enum pending {
    PENDING_FIRST = 1 << 0,
    PENDING_CUT = 1 << 1,
    PENDING_START = 1 << 2,
    PENDING_SETTLE = 1 << 3, /* something changed at once: apply it before time runs */
    PENDING_TUNE = 1 << 4,
    PENDING_RIG = 1 << 5,
    PENDING_TARGET = 1 << 6,
    PENDING_SHOTS = 1 << 7,
    PENDING_BOUNDS = 1 << 8,
    PENDING_ROOM = 1 << 9,
    PENDING_ZONE = 1 << 10,
    PENDING_RETURN = 1 << 11, /* a lost target is back */
    PENDING_FRAMED = 1 << 12, /* a fitted group can show others than it did */
    PENDING_WARP = 1 << 13,
    PENDING_HAND = 1 << 14 /* the player takes the view from a lost target */
};

#define BLENDED                                                                                    \
    (PENDING_RIG | PENDING_TARGET | PENDING_RETURN | PENDING_ROOM | PENDING_ZONE | PENDING_SHOTS | \
     PENDING_HAND)
#define UNBLENDED (PENDING_CUT | PENDING_START)

/* Games repeat their commands on every frame, and the same one again must change nothing. */
static inline void note_change(jib_camera *camera, bool changed) {
    camera->pending |= changed ? PENDING_SETTLE : 0;
}

#endif

/* One update in progress, and the commands that wait for it. */
#ifndef JIB_CAMERA_TICK_H
#define JIB_CAMERA_TICK_H

#include "../effects/blend.h"
#include "../effects/guard.h"
#include "../follow/follow.h"
#include "../level/places.h"

#include <string.h>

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
    PENDING_PLACE = 1 << 9,    /* another room, polygon, zone or rail */
    PENDING_RETURN = 1 << 10,  /* a lost target is back */
    PENDING_FRAMED = 1 << 11,  /* a fitted group can show others than it did */
    PENDING_ARRIVED = 1 << 12, /* the wait for new bodies is over */
    PENDING_WARP = 1 << 13,
    PENDING_FRAMING = 1 << 14, /* new insets, gravity or comfort */
    PENDING_RESTORE = 1 << 15  /* with a cut: to the saved view */
};

#define BLENDED                                                                                    \
    (PENDING_RIG | PENDING_TARGET | PENDING_RETURN | PENDING_PLACE | PENDING_SHOTS |               \
     PENDING_FRAMED | PENDING_FRAMING)
#define UNBLENDED (PENDING_CUT | PENDING_START)

/* Games repeat their commands on every frame, and the same one again must change nothing. */
static inline void note_change(jib_camera *camera, bool changed) {
    camera->pending |= changed ? PENDING_SETTLE : 0;
}

typedef struct update {
    jib_camera *camera;
    double time, length; /* seconds from its start: where it has got to, and where it ends */
    time_step step;      /* the last one */
    wish wanted;         /* what that step asked of the guard */
    choice chosen;       /* the places, until the target next crosses an edge */
    outline outline;     /* of the live polygon */
} update;

/* Runs every stage once, up to `until`. With no time to run, it applies the rules that act at once.
 */
void jib_run_stages(update *u, double until);

/* Runs the rest of an update, from tick to tick and from switch to switch. `phase` is the seconds
 * from the last whole tick to the update's start. Fails with JIB_BAD_LEVEL. */
jib_status jib_run_ticks(update *u, double phase);

/* In parts: a compiler copies a larger struct with an instruction that is slow to start. */
JIB_INLINE void copy_pipeline(struct jib_pipeline *to, const struct jib_pipeline *from) {
    enum { PART = 192 };
    for (size_t at = 0; at + PART <= sizeof *to; at += PART)
        memcpy((char *)to + at, (const char *)from + at, PART);
    memcpy((char *)(to + 1) - PART, (const char *)(from + 1) - PART, PART);
}

/* Whether the view is on its way to where it belongs. */
JIB_INLINE bool is_under_way(const jib_camera *camera) {
    return blend_runs(&camera->now.blend) || camera->now.guard.catching_up ||
           camera->now.confine.passing || camera->in.targets.arrivals.slots;
}

/* queries.c: from the view's centre, and endless if the rig has none. */
box jib_scroll_frame(const jib_camera *camera);

/* queries.c: the part of the pane that the place fills, in device pixels. */
box jib_filled_box(const jib_camera *camera);

/* Where the view is, but for shots. */
JIB_INLINE jib_vec2 playing_centre(const jib_camera *camera) {
    return camera->away ? camera->now.confine.position : camera->shown.position;
}

#endif

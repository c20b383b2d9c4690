/* Switching from one path to another: to a new rig, target, room, zone, rail or shot. */
#ifndef JIB_SWITCH_H
#define JIB_SWITCH_H

#include "tick.h"

/* Places go by the target, where it was last seen, or the focus that the player moves. A fitted
 * group goes by its first member, who is the one sure to be shown. */
JIB_INLINE place_query place_query_of(const update *u) {
    const jib_camera *camera = u->camera;
    const inputs *in = &camera->in;
    const body *b = in->settings.fits && in->targets.framed ? first_framed(&in->targets)
                                                            : followed_body(&in->targets);
    bool manual = in->settings.manual;
    return (place_query){u->step.level,
                         &camera->switched,
                         &u->outline,
                         manual ? camera->now.follow.frame.focus : b->end,
                         manual ? vec(0, 0) : b->rate,
                         u->length,
                         in->rig.confine.doorway,
                         in->settings.wrap};
}

/* Sets `u->chosen` for this moment, and returns PENDING_PLACE if that is not what is live. With
 * `afresh`, what is live gets no preference. */
uint32_t jib_choose_now(update *u, bool afresh);

/* Between ticks: returns the changes that a group's own motion calls for. */
uint32_t jib_regroup(update *u);

/* Puts the path where `changes` (PENDING_...) and the chosen places want it, and blends over to it
 * if any of them is BLENDED. These two fail with JIB_BAD_LEVEL. */
jib_status jib_switch(update *u, uint32_t changes);

/* After a step: switches if the target has reached another place, or after a `whole` tick if a
 * group has changed. With `missed`, a crossing may have gone by unseen. */
jib_status jib_switch_if_due(update *u, bool whole, bool missed);

#endif

/* Switching from one path to another: to a new rig, target, room, zone, rail or shot. */
#ifndef JIB_SWITCH_H
#define JIB_SWITCH_H

#include "layers.h"
#include "pending.h"

JIB_INLINE place_query place_query_of(const update *u) {
    const jib_camera *camera = u->camera;
    return (place_query){u->solver.level,
                         &camera->switched,
                         &u->outline,
                         place_path(&camera->follow, &camera->in),
                         camera->in.rig.confine.doorway,
                         camera->in.settings.wrap};
}

/* Puts the path where `changes` (PENDING_...) and the chosen places want it, and blends over to it
 * from `before` unless that is NULL. Fails with JIB_BAD_LEVEL. */
jib_status jib_switch(update *u, const struct jib_motion *before, uint32_t changes, choice chosen,
                      double time_left);

/* Who a fitted group can show now. */
uint32_t jib_members_to_frame(const jib_camera *camera, double time_left);

#endif

/* Switching from one path to another: to a new rig, target, room, zone, rail or shot. */
#ifndef JIB_SWITCH_H
#define JIB_SWITCH_H

#include "../effects/blend.h"
#include "../follow/solver.h"
#include "../level/places.h"
#include "pending.h"

/* One update in progress. */
typedef struct update {
    jib_camera *camera;
    solver solver;
} update;

JIB_INLINE place_query place_query_of(const update *u) {
    const jib_camera *camera = u->camera;
    return (place_query){u->solver.level, &camera->switched,
                         place_path(&camera->follow, &camera->in), camera->in.rig.confine.doorway};
}

/* What is shown when the followed path is at `path`. */
jib_pose jib_overlay(const jib_camera *camera, jib_pose path, double time_left);
moving_pose jib_shown_motion(const jib_camera *camera, moving_pose path, double time_left);

/* Starts a blend that carries on from `shown`, and joins `path` and any shot after `duration`. */
void jib_blend_onto(jib_camera *camera, moving_pose shown, moving_pose path, double time_left,
                    double duration);

/* A speed beyond any play is a teleport that will be over in a frame. A blend that carried on with
 * it would fling the view away, so the faster it is, the less of it counts. */
jib_vec2 jib_lasting_velocity(const jib_camera *camera, jib_vec2 velocity);

/* The followed path at `time_left`, with its velocity found by running on a little and coming back.
 */
moving_pose jib_path_motion(update *u, double time_left);

/* Puts the followed path where `changes` (PENDING_...) and the chosen places want it, at once. */
jib_status jib_switch_path(update *u, uint32_t changes, choice chosen, double time_left);

#endif

/* Switching from one path to another: to a new rig, target, room, zone, rail or shot. */
#ifndef JIB_SWITCH_H
#define JIB_SWITCH_H

#include "../effects/overlay.h"
#include "../level/places.h"

JIB_INLINE jib_pose path_pose(const motion *m) {
    return (jib_pose){vec_add(m->position, m->cave_shift), m->zoom, m->rotation};
}

/* Finds where the live polygon, if any, lets the view be. */
void jib_fit_in_cave(pass *p, double left);

/* Applies the rules that act at once. */
void jib_settle(pass *p, double left);

/* A speed beyond any play is a teleport that will be over in a frame. A blend that carried on with
 * it would fling the view away, so the faster it is, the less of it counts. */
jib_vec2 jib_lasting_velocity(const jib_camera *camera, jib_vec2 velocity);

/* The followed path at `left`, with its velocity found by running on a little and coming back. */
trend jib_path_trend(pass *p, double left);

/* corners.c: drives to `chosen.until`, halving toward each corner while there are retries left, and
 * blends over jumps. Stops early if the polygon changes. Returns the time that it reached. */
double jib_drive_past_corners(pass *p, choice chosen, double left, int32_t *retries);

/* Puts the followed path where `changes` (PENDING_...) and the chosen places want it, at once. */
jib_status jib_switch_path(pass *p, uint32_t changes, choice chosen, double left);

#endif

/* Running through an update, from switch to switch and from tick to tick. */
#ifndef JIB_RUN_H
#define JIB_RUN_H

#include "layers.h"

/* Applies `changes` (PENDING_...) and the places at the start of the update, or for a cut at its
 * end, and runs it. It blends from `before` unless that is NULL. Fails with JIB_BAD_LEVEL. */
jib_status jib_run_update(update *u, const struct jib_motion *before, uint32_t changes);

/* Goes back to the last whole tick, if the scene's targets carry straight on. Returns the seconds.
 */
double jib_rewind_to_tick(jib_camera *camera, const jib_scene *scene, double dt);

/* A sum of many dts drifts from the tick that it ends on, and differently at each frame rate. */
void jib_round_tick_clock(jib_camera *camera);

#endif

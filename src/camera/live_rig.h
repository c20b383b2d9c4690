/* The rig that is live, and the features that are on. */
#ifndef JIB_LIVE_RIG_H
#define JIB_LIVE_RIG_H

#include "../follow/inputs.h"
#include "jib/direction.h"

/* Makes the camera's rig live, under a stack of the level's zones. Returns false if their presets
 * and keys make no valid rig. */
bool jib_adopt_rig(jib_camera *camera, const jib_level *level, const struct jib_zone_stack *stack);

/* Call when gravity or the rotation changes: another side of the screen may now be down. */
void jib_note_way_down(jib_camera *camera);

void jib_refresh_features(jib_camera *camera);

#endif

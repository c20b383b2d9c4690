/* The rig that is live, and the features that are on. */
#ifndef JIB_LIVE_RIG_H
#define JIB_LIVE_RIG_H

#include "jib/direction.h"

/* `zone` is the live one, or NULL. */
void jib_adopt_rig(jib_camera *camera, const jib_zone *zone);

/* Whether the zone's keys, if it has any, make a valid rig of the one that they are laid over. */
bool jib_keys_suit_rig(const jib_camera *camera, const jib_zone *zone);

void jib_refresh_features(jib_camera *camera);

#endif

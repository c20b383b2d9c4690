/* The rig that is live, and the features that are on. */
#ifndef JIB_LIVE_RIG_H
#define JIB_LIVE_RIG_H

#include "jib/direction.h"

/* `zone` is the live one, or NULL. */
void jib_adopt_rig(jib_camera *camera, const jib_zone *zone);

/* Whether the zone's preset and keys, if it has any, make a valid rig for this camera. */
bool jib_zone_suits_camera(const jib_camera *camera, const jib_zone *zone);

void jib_refresh_features(jib_camera *camera);

#endif

/* The rig that is live, and the stages that are on. */
#ifndef JIB_LIVE_RIG_H
#define JIB_LIVE_RIG_H

#include "jib/direction.h"

/* `zone` is the live one, or NULL. */
void jib_adopt_rig(jib_camera *camera, const jib_zone *zone);

/* Whether the zone's keys, if it has any, make a valid rig of the one that they are laid over. */
bool jib_keys_suit_rig(const jib_camera *camera, const jib_zone *zone);

/* These two alone write the stages. A shake needs no full update, so it is noted apart. */
void jib_refresh_stages(jib_camera *camera);
void jib_note_shake(jib_camera *camera);

#endif

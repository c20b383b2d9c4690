/* The rig that is live, and the stages that are on. */
#ifndef JIB_LIVE_RIG_H
#define JIB_LIVE_RIG_H

#include "jib/camera.h"

void jib_adopt_rig(jib_camera *camera, const jib_rig *rig);

/* These two alone write the stages. The second serves commands that need no full update. */
void jib_refresh_stages(jib_camera *camera);
void jib_refresh_live_stages(jib_camera *camera);

#endif

/* A body that appears with no velocity shows its speed only on its second frame. So the camera
 * carries on with the bodies that it had for ARRIVAL_TIME, and then switches to the new ones. That
 * moment, and their speed at it, are the same at any frame rate. */
#ifndef JIB_ARRIVAL_H
#define JIB_ARRIVAL_H

#include "jib/direction.h"

typedef struct held_scene {
    jib_scene scene;
    jib_target targets[JIB_MAX_TARGETS];
    double weights[JIB_MAX_TARGETS];
} held_scene;

/* Whether this update must wait for new bodies. If so, it runs on `held` in place of `scene`, and
 * once it has succeeded jib_note_arrivals() keeps what it saw of them. */
bool jib_awaits_arrivals(const jib_camera *camera, const jib_scene *scene, double dt);
void jib_hold_scene(held_scene *held, const jib_camera *camera, const jib_scene *scene, double dt);
void jib_note_arrivals(jib_camera *camera, const jib_scene *scene, bool retargets, double dt);

#endif

/* The last stages, which change only what is drawn: pixel snapping, then shake. */
#ifndef JIB_DRAWN_H
#define JIB_DRAWN_H

#include "../follow/pipeline.h"

/* snap.c */
void jib_advance_snap(jib_camera *camera);

/* The whole pixel nearest to `origin`, on one axis, at which the view shows nothing past the
 * bounds. */
double jib_origin_in_bounds(const jib_camera *camera, const jib_view *view, double origin,
                            int axis);

/* shake.c */
void jib_advance_shake(jib_camera *camera, double dt);
void jib_shake_view(const jib_camera *camera, jib_view *view);

#endif

/* A split screen is laid out round each camera's target. When a blend takes a camera to another
 * body, that point travels there from the last one, so that the layout does not jump. */
#ifndef JIB_SPLIT_POINT_H
#define JIB_SPLIT_POINT_H

#include "jib/state.h"

jib_vec2 jib_split_point(const jib_camera *camera);

/* Call as an update of `dt` begins, once it has its new targets. The point was at `from`. */
void jib_send_split_point(jib_camera *camera, jib_vec2 from, double dt);

#endif

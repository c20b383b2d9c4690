/* The lead and the peek: offsets from the target that approach a wanted value. */
#ifndef JIB_LEAD_H
#define JIB_LEAD_H

#include "pipeline.h"

typedef struct approach {
    jib_vec2 goal;
    double speed; /* JIB_OFF: exponentially, at `sharpness` */
    double sharpness;
} approach;

/* Each plan applies what changes at once, and shortens `limit` to what it can promise. */
approach jib_plan_lead(jib_camera *camera, horizon *limit);
void jib_advance_lead(jib_camera *camera, approach plan, double seconds);

approach jib_plan_peek(jib_camera *camera, horizon *limit);
void jib_advance_peek(jib_camera *camera, approach plan, double seconds);

#endif

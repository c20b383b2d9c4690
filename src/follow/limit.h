/* The limit and confine stages: where the camera may be at one instant. */
#ifndef JIB_LIMIT_H
#define JIB_LIMIT_H

#include "pipeline.h"

/* Each box has four bits of contact, one for each side. */
enum contact {
    CONTACT_PEN = 1 << 0,
    CONTACT_LEASH_BOX = 1 << 4,
    CONTACT_SAFE_ZONE = 1 << 8,
    CONTACT_FIT = 1 << 12,
    CONTACT_CURVED = 1 << 16, /* a round or slanted wall, along which the axes mix */
    CONTACT_CIRCLE = 1 << 17,
    CONTACT_STRETCHED = 1 << 18 /* the pen keeps the camera further off than the leash allows */
};

typedef struct restraint {
    jib_vec2 position;
    uint32_t contacts; /* the walls that moved it */
} restraint;

JIB_INLINE uint32_t sides_of(jib_vec2 push, jib_vec2 position) {
    double slack = rounding_slack(fabs(position.x) + fabs(position.y));
    return (uint32_t)((push.x > slack) | (push.x < -slack) << 1 | (push.y > slack) << 2 |
                      (push.y < -slack) << 3);
}

JIB_INLINE restraint held_in_box(restraint r, jib_vec2 min, jib_vec2 max, uint32_t contact) {
    jib_vec2 at = r.position;
    if (at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y)
        return r;
    jib_vec2 inside = vec_clamp(at, min, max);
    return (restraint){inside, r.contacts | contact * sides_of(vec_sub(inside, at), inside)};
}

/* How far the camera may be from the target, along the view's axes. */
JIB_INLINE jib_vec2 safe_reach(const jib_camera *camera, jib_vec2 half_size, const lens *l) {
    jib_vec2 zone = vec_scale(vec_mul(camera->half_view, camera->live.safe_zone.ratio), l->scale);
    return vec_most(vec_sub(zone, turned_extent(half_size, l->turn)), vec(0, 0));
}

restraint jib_limit(const jib_camera *camera, const leg *now, jib_vec2 position, double left);

/* The nearest place that the limits and the pen allow. Where they disagree, the pen wins. */
JIB_INLINE restraint restrain(const jib_camera *camera, const leg *now, jib_vec2 position,
                              double left, uint32_t stages) {
    if (stages & STAGE_LIMIT)
        return jib_limit(camera, now, position, left);
    lens l = lens_at(camera, now, left, stages);
    return held_in_box((restraint){position, 0}, l.pen_min, l.pen_max, CONTACT_PEN);
}

#endif

/* The limit and confine stages: where the camera may be at one instant. */
#ifndef JIB_LIMIT_H
#define JIB_LIMIT_H

#include "inputs.h"

/* Each box has four bits of contact, one for each side. */
enum contact {
    CONTACT_BOUNDS = 1 << 0,
    CONTACT_LEASH_BOX = 1 << 4,
    CONTACT_SAFE_ZONE = 1 << 8,
    CONTACT_FIT = 1 << 12,
    CONTACT_CURVED = 1 << 16, /* a round or slanted wall, along which the axes mix */
    CONTACT_CIRCLE = 1 << 17
};

typedef struct limited {
    jib_vec2 position;
    uint32_t contacts; /* the walls that moved it */
} limited;

JIB_INLINE uint32_t sides_of(jib_vec2 push, jib_vec2 position) {
    double slack = rounding_slack_at(position);
    return (uint32_t)((push.x > slack) | (push.x < -slack) << 1 | (push.y > slack) << 2 |
                      (push.y < -slack) << 3);
}

JIB_INLINE limited held_in_box(limited r, jib_vec2 min, jib_vec2 max, uint32_t contact) {
    jib_vec2 at = r.position;
    if (at.x >= min.x && at.x <= max.x && at.y >= min.y && at.y <= max.y)
        return r;
    jib_vec2 inside = vec_clamp(at, min, max);
    return (limited){inside, r.contacts | contact * sides_of(vec_sub(inside, at), inside)};
}

/* How far the camera may be from the target, along the view's axes. */
JIB_INLINE jib_vec2 safe_reach(const inputs *in, jib_vec2 half_size, const frustum *f) {
    jib_vec2 zone = vec_scale(vec_mul(in->settings.half_view, in->rig.safe_zone.ratio), f->scale);
    return vec_most(vec_sub(zone, turned_extent(half_size, f->turn)), vec(0, 0));
}

/* With none of these on, the limits are one upright box of a fixed size round the target. */
#define INTRICATE_STAGES (STAGE_ROUND | STAGE_ZOOMING | STAGE_TICKED)

JIB_INLINE jib_vec2 plain_reach(const inputs *in, jib_vec2 half_size, const frustum *f) {
    return has_hard_zone(&in->rig) ? vec_least(in->rig.leash.box, safe_reach(in, half_size, f))
                                   : in->rig.leash.box;
}

JIB_INLINE limited held_near(limited r, jib_vec2 target, jib_vec2 reach, uint32_t contact) {
    return held_in_box(r, vec_sub(target, reach), vec_add(target, reach), contact);
}

limited jib_limit(const inputs *in, const substep *now, jib_vec2 position, double time_left);

/* The stages that a step of the ease sees. */
JIB_INLINE uint32_t limiting_stages(const inputs *in) {
    return in->stages & STAGE_HALF_SNAP ? in->stages & ~(uint32_t)STAGE_LIMIT : in->stages;
}

/* The nearest place that the limits and the bounds allow. Where they disagree, the bounds win. */
JIB_INLINE limited apply_limits(const inputs *in, const substep *now, jib_vec2 position,
                                double time_left, uint32_t stages) {
    if (stages & STAGE_LIMIT && stages & INTRICATE_STAGES)
        return jib_limit(in, now, position, time_left);
    limited r = {position, 0};
    if (stages & STAGE_LIMIT)
        r = held_near(r, ramp_at(now->target, time_left), now->reach, CONTACT_LEASH_BOX);
    frustum f = frustum_at(now, time_left, stages);
    return held_in_box(r, f.centre_min, f.centre_max, CONTACT_BOUNDS);
}

#endif

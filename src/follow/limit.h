/* The limits: the leash, the safe zone and a fitted group's padding, which hold the camera near
 * its target. */
#ifndef JIB_LIMIT_H
#define JIB_LIMIT_H

#include "targets.h"
#include "zoom.h"

/* How far the safe zone lets the camera be from the target, along the view's axes. */
JIB_INLINE jib_vec2 safe_reach(const inputs *in, double scale, jib_vec2 turn) {
    jib_vec2 zone = vec_scale(vec_mul(in->settings.half_clear, in->rig.safe_zone.ratio), scale);
    jib_vec2 half = held_body(in)->half_size;
    return vec_most(vec_sub(zone, is_upright(turn) ? half : turned_extent(half, turn)), vec(0, 0));
}

/* The same for the safe zone and a fit together; FAR with neither. */
JIB_INLINE jib_vec2 reach_in_view(const inputs *in, const frustum *f) {
    jib_vec2 reach = has_hard_zone(&in->rig) ? safe_reach(in, f->scale, f->turn) : vec(FAR, FAR);
    if (!(in->features & USES_FIT))
        return reach;
    double padding = in->rig.group.padding;
    jib_vec2 spare = vec_sub(vec_scale(in->settings.half_clear, f->scale),
                             vec_add(f->group_half, vec(padding, padding)));
    return vec_least(reach, vec_most(spare, vec(0, 0)));
}

jib_vec2 jib_limited_on_curves(const inputs *in, const frustum *f, box walls, jib_vec2 target,
                               jib_vec2 position);

/* The nearest position that the limits and the walls allow. Where they disagree, the walls win. */
JIB_INLINE jib_vec2 limited(const inputs *in, const frustum *f, box walls, jib_vec2 target,
                            jib_vec2 position) {
    if (in->rig.leash.radius != JIB_OFF || !is_upright(f->turn))
        return jib_limited_on_curves(in, f, walls, target, position);
    box near = box_round(target, vec_least(reach_in_view(in, f), in->rig.leash.box));
    return box_clamp(walls, box_clamp(near, position));
}

/* A taut round leash turns as it pulls. This takes most of a step's pull in its direction at
 * mid-step, from the camera's offsets from the target before and after. Returns the new offset. */
jib_vec2 jib_pulled_by_leash(double radius, jib_vec2 before, jib_vec2 after);

#endif

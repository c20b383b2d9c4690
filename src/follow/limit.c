/* The leash, the safe zone and a fitted group, solved together with the walls. */
#include "limit.h"
#include "../math/half_plane.h"

/* Round and slanted limits mix the axes, so holding to each in turn would undo the one before.
 * Each gives way just enough to take in the walls' nearest point to the target. A round leash gives
 * more, or the corner where it meets a wall would fling the camera along that wall. */
JIB_OUTLINE jib_vec2 limited_together(const inputs *in, const frustum *f, box walls,
                                      jib_vec2 target, jib_vec2 position) {
    const jib_rig *rig = &in->rig;
    box near = box_shifted(walls, vec_scale(target, -1));
    jib_vec2 nearest = box_clamp(near, vec(0, 0)), offset = vec_sub(position, target);
    jib_vec2 leash = rig->leash.box, reach = reach_in_view(in, f);
    double radius = rig->leash.radius;
    if (radius < FAR) {
        leash = vec_least(leash, vec(radius, radius));
        radius = most(radius, sqrt(vec_dot(nearest, nearest) + radius * radius / 2));
    }
    half_plane planes[12];
    box_sides(planes, vec_scale(leash, -1), leash, vec(1, 0));
    box_sides(planes + 4, vec_scale(reach, -1), reach, f->turn);
    for (int i = 0; i < 8; i++)
        planes[i].limit = most(planes[i].limit, vec_dot(planes[i].normal, nearest));
    box_sides(planes + 8, near.min, near.max, vec(1, 0));
    jib_vec2 held = offset;
    jib_nearest_inside(planes, COUNT_OF(planes), radius, tolerance_at(target), &held);
    return box_clamp(walls, vec_equal(held, offset) ? position : vec_add(target, held));
}

jib_vec2 jib_limited_on_curves(const inputs *in, const frustum *f, box walls, jib_vec2 target,
                               jib_vec2 position) {
    const jib_rig *rig = &in->rig;
    jib_vec2 reach = reach_in_view(in, f), offset = vec_sub(position, target);
    bool round = rig->leash.radius != JIB_OFF, boxed = rig->leash.box.x != JIB_OFF;
    /* Fast paths for one limit alone, away from the walls. */
    if (!boxed && round == (reach.x >= FAR) && box_holds(walls, target)) {
        jib_vec2 in_view = vec_turn(offset, f->turn);
        jib_vec2 held = round ? vec_cap(in_view, rig->leash.radius)
                              : box_clamp(box_round(vec(0, 0), reach), in_view);
        held = vec_equal(held, in_view) ? position : vec_add(target, vec_unturn(held, f->turn));
        if (box_holds(walls, held))
            return held;
    }
    return limited_together(in, f, walls, target, position);
}

jib_vec2 jib_pulled_by_leash(double radius, jib_vec2 before, jib_vec2 after) {
    if (vec_dot(after, after) <= radius * radius)
        return after;
    double length = vec_length(after);
    jib_vec2 middle = vec_unit(vec_add(vec_scale(after, 1 / length), vec_unit(before)));
    return vec_add_scaled(after, middle, -least(length - radius, radius / 2));
}

#include "limit.h"

static restraint held_in_view_box(restraint r, jib_vec2 target, jib_vec2 reach, jib_vec2 turn,
                                  uint32_t contact) {
    if (turn.y == 0)
        return held_in_box(r, vec_sub(target, reach), vec_add(target, reach), contact);
    jib_vec2 offset = vec_turn(vec_sub(r.position, target), turn);
    jib_vec2 push = vec_sub(vec_clamp(offset, vec_scale(reach, -1), reach), offset);
    uint32_t sides = sides_of(push, target);
    return (restraint){vec_add(r.position, vec_unturn(push, turn)),
                       r.contacts | contact * sides | (sides ? CONTACT_CURVED : 0)};
}

static restraint held_in_circle(restraint r, jib_vec2 target, double radius) {
    jib_vec2 offset = vec_sub(r.position, target);
    if (vec_dot(offset, offset) <= radius * radius)
        return r;
    jib_vec2 inside = vec_add_scaled(target, offset, radius / vec_length(offset));
    bool moved = sides_of(vec_sub(inside, r.position), inside);
    return (restraint){inside, r.contacts | (moved ? CONTACT_CURVED : 0)};
}

/* Every limit holds the target's own position, so a later one never undoes an earlier one. */
restraint jib_limit(const jib_camera *camera, const leg *now, jib_vec2 position, double left) {
    const jib_rig *rig = &camera->live;
    jib_vec2 target = ramp_at(now->target, left);
    restraint r = {position, 0};
    if (rig->leash.box.x != JIB_OFF)
        r = held_in_box(r, vec_sub(target, rig->leash.box), vec_add(target, rig->leash.box),
                        CONTACT_LEASH_BOX);
    bool hard_zone = rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF;
    if (hard_zone || camera->stages & STAGE_FIT) {
        lens l = lens_at(camera, now, left, camera->stages);
        if (hard_zone)
            r = held_in_view_box(r, target, safe_reach(camera, now->half_size, &l), l.turn,
                                 CONTACT_SAFE_ZONE);
        if (camera->stages & STAGE_FIT)
            r = held_in_view_box(r, target, vec_most(l.fit_reach, vec(0, 0)), l.turn, CONTACT_FIT);
        if (l.turn.y != 0 && rig->leash.box.x != JIB_OFF) { /* but a slanted push may */
            jib_vec2 offset = vec_sub(r.position, target), box = rig->leash.box;
            double share = least(fabs(offset.x) > box.x ? box.x / fabs(offset.x) : 1,
                                 fabs(offset.y) > box.y ? box.y / fabs(offset.y) : 1);
            r.position = share < 1 ? vec_add_scaled(target, offset, share) : r.position;
        }
    }
    return rig->leash.radius == JIB_OFF ? r : held_in_circle(r, target, rig->leash.radius);
}

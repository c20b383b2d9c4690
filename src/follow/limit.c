#include "limit.h"
#include "../math/walls.h"

enum { MOST_BOXES = 4 };

/* The boxes that hold the camera, from the target. The pen is last, so that it wins. */
typedef struct cage {
    wall walls[4 * MOST_BOXES];
    int count;
    double radius;
} cage;

static bool has_hard_zone(const jib_rig *rig) {
    return rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF;
}

static void add_centred_box(cage *c, jib_vec2 reach, jib_vec2 turn) {
    box_walls(&c->walls[c->count], vec_scale(reach, -1), reach, turn);
    c->count += 4;
}

/* Each limit gives way just enough to take in the pen's nearest point to the target. */
static void build_cage(cage *c, const jib_camera *camera, const leg *now, const lens *l,
                       jib_vec2 target) {
    const jib_rig *rig = &camera->live;
    jib_vec2 pen_min = vec_sub(l->pen_min, target), pen_max = vec_sub(l->pen_max, target);
    jib_vec2 refuge = vec_clamp(vec(0, 0), pen_min, pen_max);
    c->count = 0;
    c->radius =
        vec_is_zero(refuge) ? rig->leash.radius : most(rig->leash.radius, vec_length(refuge));
    if (rig->leash.box.x != JIB_OFF)
        add_centred_box(c, rig->leash.box, vec(1, 0));
    if (has_hard_zone(rig))
        add_centred_box(c, safe_reach(camera, now->half_size, l), l->turn);
    if (camera->stages & STAGE_FIT)
        add_centred_box(c, vec_most(l->fit_reach, vec(0, 0)), l->turn);
    for (int i = 0; i < c->count; i++)
        c->walls[i].limit = most(c->walls[i].limit, vec_dot(c->walls[i].normal, refuge));
    box_walls(&c->walls[c->count], pen_min, pen_max, vec(1, 0));
    c->count += 4;
}

/* Round and slanted walls mix the axes, so holding to each in turn would undo the one before. */
JIB_OUTLINE restraint held_in_cage(const jib_camera *camera, const leg *now, const lens *l,
                                   jib_vec2 target, jib_vec2 position) {
    cage c;
    build_cage(&c, camera, now, l, target);
    double slack = rounding_slack(fabs(target.x) + fabs(target.y));
    jib_vec2 wanted = vec_sub(position, target), point = vec_cap(wanted, c.radius);
    for (int i = 0; i < c.count; i++)
        if (overstep(c.walls[i], point) > slack) {
            point = wanted;
            jib_slide_along(c.walls[i], c.walls, i, c.radius, slack, &point);
        }
    restraint r = {position, 0};
    if (sides_of(vec_sub(point, wanted), target)) {
        r.position = vec_add(target, point);
        r.contacts = l->turn.y != 0 ? CONTACT_CURVED : 0;
        for (int i = 0; i < c.count; i++)
            r.contacts |= (uint32_t)(overstep(c.walls[i], point) >= -slack) << i;
        if (c.radius < FAR && vec_length(point) >= c.radius - slack)
            r.contacts |= c.radius > camera->live.leash.radius ? CONTACT_STRETCHED
                                                               : CONTACT_CURVED | CONTACT_CIRCLE;
    }
    return (restraint){vec_clamp(r.position, l->pen_min, l->pen_max), r.contacts};
}

JIB_INLINE restraint held_near(restraint r, jib_vec2 target, jib_vec2 reach, uint32_t contact) {
    return held_in_box(r, vec_sub(target, reach), vec_add(target, reach), contact);
}

static restraint held_in_circle(jib_vec2 position, jib_vec2 target, double radius) {
    jib_vec2 offset = vec_sub(position, target);
    if (vec_dot(offset, offset) <= radius * radius)
        return (restraint){position, 0};
    jib_vec2 inside = vec_add_scaled(target, offset, radius / vec_length(offset));
    bool moved = sides_of(vec_sub(inside, position), inside);
    return (restraint){inside, moved ? CONTACT_CURVED | CONTACT_CIRCLE : 0};
}

restraint jib_limit(const jib_camera *camera, const leg *now, jib_vec2 position, double left) {
    const jib_rig *rig = &camera->live;
    jib_vec2 target = ramp_at(now->target, left);
    lens l = lens_at(camera, now, left, camera->stages);
    bool in_view_axes = has_hard_zone(rig) || camera->stages & STAGE_FIT;
    if (in_view_axes && l.turn.y != 0)
        return held_in_cage(camera, now, &l, target, position);
    bool round = rig->leash.radius != JIB_OFF;
    restraint r =
        round ? held_in_circle(position, target, rig->leash.radius) : (restraint){position, 0};
    if (rig->leash.box.x != JIB_OFF)
        r = held_near(r, target, rig->leash.box, CONTACT_LEASH_BOX);
    if (has_hard_zone(rig))
        r = held_near(r, target, safe_reach(camera, now->half_size, &l), CONTACT_SAFE_ZONE);
    if (camera->stages & STAGE_FIT)
        r = held_near(r, target, vec_most(l.fit_reach, vec(0, 0)), CONTACT_FIT);
    r = held_in_box(r, l.pen_min, l.pen_max, CONTACT_PEN);
    bool on_a_box = r.contacts & (CONTACT_CURVED - 1);
    return round && on_a_box ? held_in_cage(camera, now, &l, target, position) : r;
}

/* The leash, the safe zone and a fitted group, solved together with the bounds. */
#include "limit.h"
#include "../math/half_plane.h"

enum { MOST_BOXES = 4 };

/* The boxes that hold the camera, from the target. The bounds are last, so that they win. */
typedef struct limit_set {
    half_plane walls[4 * MOST_BOXES];
    int count;
    double radius;
} limit_set;

static void add_centred_box(limit_set *c, jib_vec2 reach, jib_vec2 turn) {
    box_sides(&c->walls[c->count], vec_scale(reach, -1), reach, turn);
    c->count += 4;
}

/* Each limit gives way just enough to take in the bounds' nearest point to the target; a round or
 * slanted one by more, or the corner where it meets the bounds would fling the camera along them.
 */
static void gather_limits(limit_set *c, const inputs *in, const substep *now, const frustum *f,
                          jib_vec2 target) {
    const jib_rig *rig = &in->rig;
    jib_vec2 centre_min = vec_sub(f->centre_min, target),
             centre_max = vec_sub(f->centre_max, target);
    jib_vec2 nearest = vec_clamp(vec(0, 0), centre_min, centre_max);
    c->count = 0;
    c->radius = rig->leash.radius;
    if (c->radius < FAR)
        c->radius = most(c->radius, sqrt(vec_dot(nearest, nearest) + c->radius * c->radius / 2));
    if (c->radius > rig->leash.radius || rig->leash.box.x != JIB_OFF)
        add_centred_box(c, vec_least(rig->leash.box, vec(rig->leash.radius, rig->leash.radius)),
                        vec(1, 0));
    if (has_hard_zone(rig))
        add_centred_box(c, safe_reach(in, now->half_size, f), f->turn);
    if (in->stages & STAGE_FIT)
        add_centred_box(c, vec_most(f->fit_reach, vec(0, 0)), f->turn);
    double slant = 2 * fabs(f->turn.x * f->turn.y) * vec_length(in->settings.half_view) * f->scale;
    for (half_plane *wall = c->walls; wall < c->walls + c->count; wall++) {
        jib_vec2 n = wall->normal, inset = n.x * n.y != 0 ? vec(slant, slant) : vec(0, 0);
        jib_vec2 low = vec_most(nearest, vec_add(centre_min, inset)),
                 high = vec_least(nearest, vec_sub(centre_max, inset));
        wall->limit = most(wall->limit, vec_dot(n, on_axes((n.x > 0) | (n.y > 0) << 1, low, high)));
    }
    box_sides(&c->walls[c->count], centre_min, centre_max, vec(1, 0));
    c->count += 4;
}

/* Round and slanted walls mix the axes, so holding to each in turn would undo the one before. */
JIB_OUTLINE limited held_by_all(const inputs *in, const substep *now, const frustum *f,
                                jib_vec2 target, jib_vec2 position) {
    limit_set c;
    gather_limits(&c, in, now, f, target);
    double slack = rounding_slack_at(target);
    jib_vec2 wanted = vec_sub(position, target), point = wanted;
    jib_nearest_inside(c.walls, c.count, c.radius, slack, &point);
    limited r = {position, 0};
    if (sides_of(vec_sub(point, wanted), target)) {
        r.position = vec_add(target, point);
        r.contacts = f->turn.y != 0 ? CONTACT_CURVED : 0;
        for (int i = 0; i < c.count; i++)
            r.contacts |= (uint32_t)(overstep(c.walls[i], point) >= -slack) << i;
        if (c.radius < FAR && vec_length(point) >= c.radius - slack)
            r.contacts |= CONTACT_CURVED | CONTACT_CIRCLE;
    }
    return (limited){vec_clamp(r.position, f->centre_min, f->centre_max), r.contacts};
}

static limited held_in_circle(jib_vec2 position, jib_vec2 target, double radius) {
    jib_vec2 offset = vec_sub(position, target);
    if (vec_dot(offset, offset) <= radius * radius)
        return (limited){position, 0};
    jib_vec2 inside = vec_add_scaled(target, offset, radius / vec_length(offset));
    bool moved = sides_of(vec_sub(inside, position), inside);
    return (limited){inside, moved ? CONTACT_CURVED | CONTACT_CIRCLE : 0};
}

limited jib_limit(const inputs *in, const substep *now, jib_vec2 position, double time_left) {
    const jib_rig *rig = &in->rig;
    jib_vec2 target = ramp_at(now->target, time_left);
    frustum f = frustum_at(now, time_left, in->stages);
    bool in_view_axes = has_hard_zone(rig) || in->stages & STAGE_FIT;
    if (in_view_axes && f.turn.y != 0)
        return held_by_all(in, now, &f, target, position);
    bool round = rig->leash.radius != JIB_OFF;
    limited r =
        round ? held_in_circle(position, target, rig->leash.radius) : (limited){position, 0};
    if (rig->leash.box.x != JIB_OFF)
        r = held_near(r, target, rig->leash.box, CONTACT_LEASH_BOX);
    if (has_hard_zone(rig))
        r = held_near(r, target, safe_reach(in, now->half_size, &f), CONTACT_SAFE_ZONE);
    if (in->stages & STAGE_FIT)
        r = held_near(r, target, vec_most(f.fit_reach, vec(0, 0)), CONTACT_FIT);
    r = held_in_box(r, f.centre_min, f.centre_max, CONTACT_BOUNDS);
    bool on_a_box = r.contacts & (CONTACT_CURVED - 1) ||
                    !vec_equal(vec_clamp(target, f.centre_min, f.centre_max), target);
    return round && on_a_box ? held_by_all(in, now, &f, target, position) : r;
}

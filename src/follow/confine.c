/* The nearest view that is inside and shows the targets. */
#include "confine.h"
#include "../level/fit.h"
#include "insets.h"
#include "targets.h"

/* Where the rig can follow a target. On a ruled axis no wall is what stops it. */
static box followed_box(const inputs *in) {
    return box_within(box_open_on(room_in_bounds(in), ruled_axes(&in->rig)), watched_box(in));
}

JIB_INLINE jib_vec2 longer_on_each_axis(jib_vec2 a, jib_vec2 b) {
    return vec(fabs(a.x) > fabs(b.x) ? a.x : b.x, fabs(a.y) > fabs(b.y) ? a.y : b.y);
}

/* Whether the rig would show a point if no wall held it back. A plain rig may lose its target by
 * its own lag, and then no stage owes more than the rig gives. */
static bool rig_shows(const inputs *in, viewpoint view, jib_vec2 softened, jib_vec2 point) {
    jib_vec2 past_walls = vec_sub(point, box_clamp(followed_box(in), point));
    jib_vec2 held = longer_on_each_axis(past_walls, softened);
    view.position = vec_add(view.position, vec_milder(held, vec_sub(point, view.position)));
    return shows(in, view, point, LANDING_GAP);
}

/* `softened` is how far soft confinement or a peek has held the view back. */
JIB_INLINE void watch(watch_list *list, const inputs *in, viewpoint view, jib_vec2 softened,
                      double to_go) {
    const struct jib_targets *targets = &in->targets;
    bool shows_first = in->features & USES_LIMIT && has_hard_zone(&in->rig);
    box level = watched_box(in);
    uint32_t framed = in->settings.manual ? 0 : targets->framed;
    int32_t count = 0;
    FOR_EACH_SLOT (slot, framed) {
        jib_vec2 point = box_clamp(level, position_of(&targets->bodies[slot], to_go));
        list->slots[count] = slot;
        list->points[count] = point;
        count += in->features & USES_FIT || (shows_first && slot == first_slot(framed)) ||
                 rig_shows(in, view, softened, point);
    }
    list->count = count;
}

/* The moves of the view, along its own axes, that keep the points on screen. */
static box sight_of(const watch_list *list, uint32_t slots, const inputs *in, viewpoint view) {
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / view.zoom);
    box moves = EVERYWHERE;
    for (int32_t i = 0; i < list->count; i++) {
        jib_vec2 at = vec_turn(vec_sub(list->points[i], view.position), view.turn);
        if (slots >> list->slots[i] & 1)
            moves = box_within(box_round(at, half), moves);
    }
    return moves;
}

jib_vec2 jib_keep_seen(const watch_list *list, uint32_t slots, const inputs *in, viewpoint view) {
    box moves = sight_of(list, slots, in, view);
    jib_vec2 move = box_clamp(moves, vec(0, 0));
    double tolerance = tolerance_at(view.position);
    if (fabs(move.x) + fabs(move.y) <= tolerance)
        return view.position;
    /* A hair further, so that rounding does not undo it. */
    move = box_clamp(moves, vec_add_scaled(move, vec_unit(move), tolerance));
    return vec_add(view.position, vec_unturn(move, view.turn));
}

/* World units inside the edge at which the first body shows whole, with a pixel for snapping. */
static double body_margin(const inputs *in, double zoom) {
    jib_vec2 size = first_framed(&in->targets)->half_size, half = in->settings.half_view;
    return least(least(size.x, size.y) * zoom + 1, least(half.x, half.y) / 4) / zoom;
}

/* A view that turns with a vehicle keeps it within the circle that is on screen at any turn. */
static jib_vec2 drawn_to_vehicle(const inputs *in, viewpoint view, jib_vec2 held,
                                 jib_vec2 vehicle) {
    jib_vec2 half = in->settings.half_view;
    double radius = most(least(half.x, half.y) / view.zoom - body_margin(in, view.zoom),
                         vec_distance(view.position, vehicle));
    return vec_distance(held, vehicle) <= radius
               ? held
               : vec_add(vehicle, vec_cap(vec_sub(held, vehicle), radius));
}

/* The point that a fit must show, from the view's centre and along its axes: the first target, or
 * the point on the screen's edge that is toward it. */
static jib_vec2 seed_of(const inputs *in, viewpoint view, jib_vec2 half, double to_go) {
    if (in->settings.manual || !in->targets.framed)
        return vec(0, 0);
    const body *b = first_framed(&in->targets);
    jib_vec2 first =
        box_clamp(followed_box(in), with_rough_margin(&b->estimate, position_of(b, to_go)));
    jib_vec2 at = vec_turn(vec_sub(first, view.position), view.turn);
    double off = most(fabs(at.x) / half.x, fabs(at.y) / half.y); /* 1 at the edge */
    return off <= 1 ? at : vec_scale(at, 1 / off);
}

/* Adds a step to the target's run. */
static jib_vec2 run_after(const struct jib_confine *last, const inputs *in, jib_vec2 target,
                          double scale) {
    jib_vec2 velocity = first_framed(&in->targets)->estimate.velocity;
    jib_vec2 run = vec_add(last->run, vec_sub(target, last->target));
    double slowest = SLOWEST_RUN * view_size(in) * scale;
    return vec(fabs(velocity.x) > slowest && velocity.x * run.x >= 0 ? run.x : 0,
               fabs(velocity.y) > slowest && velocity.y * run.y >= 0 ? run.y : 0);
}

/* The moves that confinement may make. Along a long run whose way is open, it takes no new hold of
 * the view: a pillar would stall the view until the target reached its edge, and then whip it on.
 */
static box moves_in_a_run(const struct jib_confine *last, const inputs *in, const time_step *now,
                          viewpoint view) {
    jib_vec2 target = position_of(first_framed(&in->targets), now->to_go);
    uint32_t free = 3;
    for (int axis = 0; axis < 2; axis++) {
        double run = along(last->run, axis), half = along(in->settings.half_view, axis) / view.zoom;
        if (fabs(run) * view.zoom < LONG_RUN * view_size(in))
            continue;
        jib_vec2 way = vec_scale(vec(!axis, axis), run > 0 ? 1 : -1);
        double reach = most(vec_dot(vec_sub(view.position, target), way), 0) + 1.5 * half;
        /* Off the grid, or rounding would say whether a wall that it is level with is in its way.
         */
        jib_vec2 from = vec_add_scaled(target, vec(2.3, 1.3), LANDING_GAP / view.zoom);
        if (jib_outline_chord(now->outline, from, way, 0, reach).high >= reach)
            free &= ~(1U << axis);
    }
    jib_vec2 held = vec_sub(last->position, last->path);
    return box_open_on(box_with((box){held, held}, vec(0, 0)), free);
}

/* Keeps within `moves` of the view. Sets `fits` to whether the result is inside the outline. */
static jib_vec2 fitted_to_place(const inputs *in, const time_step *now, viewpoint view,
                                const watch_list *list, box moves, bool *fits) {
    const outline *o = now->outline;
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / view.zoom);
    box centres = centres_in_place(in, extent_of(in, 1 / view.zoom, view.turn));
    jib_vec2 centre = box_clamp(centres, view.position);
    if (!o->polygon && list->count > 0 && is_steered(in))
        return drawn_to_vehicle(in, view, centre, list->points[0]);
    if (!o->polygon && (view.turn.y == 0 || list->count == 0))
        return centre;
    centres = box_within(box_shifted(moves, view.position), centres);
    /* A scroll keeps its pace, as it pushes the player. */
    uint32_t scrolling = travelling_axes(&in->rig);
    centres =
        (box){on_axes(scrolling, centre, centres.min), on_axes(scrolling, centre, centres.max)};
    jib_vec2 seed = seed_of(in, view, half, now->to_go);
    if (o->polygon) /* off the grid, or a float's rounding would pick the tick that passes a corner
                     */
        seed = vec_add_scaled(seed, vec(2.3, 1.3), LANDING_GAP / view.zoom);
    view_fit fit = {o,         centres,       half,
                    view.turn, view.position, vec_add(view.position, vec_unturn(seed, view.turn))};
    *fits = jib_fit_view(&fit, &centre);
    if (!*fits && o->polygon) {
        fit.seed = centre = box_clamp(centres, jib_centre_in_passage(&fit));
        if (list->count == 0) /* with no one to show, any fit nearby will do */
            jib_fit_view(&fit, &centre);
    }
    return box_clamp(centres, centre);
}

/* A view that must move to show a target's centre goes on, smoothly, to show its body. That takes
 * it past the bounds only if it was past them anyway. */
static jib_vec2 pushed_to_see(const watch_list *list, const inputs *in, viewpoint view) {
    jib_vec2 seen = jib_keep_seen(list, UINT32_MAX, in, view);
    if (vec_equal(seen, view.position))
        return seen;
    double margin = body_margin(in, view.zoom);
    jib_vec2 push = vec_sub(seen, view.position);
    jib_vec2 more =
        vec_scale(push, margin * vec_length(push) / (vec_dot(push, push) + margin * margin));
    box bounds = centres_in_bounds(in, extent_of(in, 1 / view.zoom, view.turn));
    bounds = box_with(bounds, vec_sub(vec_scale(seen, 2), box_clamp(bounds, seen)));
    view.position = box_clamp(bounds, vec_add(seen, more));
    return jib_keep_seen(list, UINT32_MAX, in, view);
}

jib_vec2 jib_nearest_view(const struct jib_confine *last, const inputs *in, const time_step *now,
                          viewpoint view, jib_vec2 softened) {
    watch_list list;
    bool runs = in->features & USES_BRAKING && is_upright(view.turn);
    box moves = runs ? moves_in_a_run(last, in, now, view) : EVERYWHERE;
    watch(&list, in, view, softened, now->to_go);
    view.position = fitted_to_place(in, now, view, &list, moves, &(bool){true});
    return pushed_to_see(&list, in, view);
}

JIB_INLINE jib_vec2 softening_of(const struct jib_follow *follow, const inputs *in) {
    if (!(in->features & (USES_SOFT | USES_PEEK)))
        return vec(0, 0);
    jib_vec2 aim = follow->frame.aim, past = {0, 0};
    if (in->features & USES_SOFT)
        past = vec_sub(aim, box_clamp(follow->frustum.centres, aim));
    return on_axes(ruled_axes(&in->rig), vec(0, 0), longer_on_each_axis(past, follow->softened));
}

/* The part of a move that is not the path's own, and is faster than the path, the target and the
 * view's corner could have made it. Its share grows smoothly, so a near-jump and a jump give nearly
 * the same path. */
static jib_vec2 jump_between(const struct jib_confine *last, const struct jib_confine *now,
                             double zoom) {
    jib_vec2 move = vec_sub(now->position, last->position);
    move = vec_sub(move, vec_milder(move, vec_sub(now->path, last->path)));
    double travel = FASTEST_SLIDE * (most(vec_distance(now->path, last->path),
                                          vec_distance(now->target, last->target)) +
                                     vec_distance(now->corner, last->corner)) +
                    LANDING_GAP / zoom + tolerance_at(now->position);
    return vec_scale(move, 1 - travel * travel / most(vec_dot(move, move), travel * travel));
}

void jib_confine(confinement *out, struct jib_confine *last, const struct jib_follow *follow,
                 const inputs *in, const time_step *now) {
    const frustum *f = &follow->frustum;
    const watch_list *list = &out->watched;
    viewpoint view = {vec_copy(&follow->position), f->turn, f->zoom};
    if (!(in->features & (USES_DIRECTION | USES_PEEK | USES_INSETS)) &&
        in->features & USES_BRAKING && !is_steered(in) &&
        is_upright(f->turn)) { /* fast path: one target, which the rig shows, and only bounds */
        jib_vec2 target = position_of(followed_body(&in->targets), now->to_go);
        out->view = view;
        out->jump = vec(0, 0);
        out->paced_axes = 0;
        out->watched.count = 1;
        out->watched.slots[0] = 0;
        out->watched.points[0] = box_clamp(in->settings.bounds, target);
        last->position = last->path = view.position;
        last->target = target;
        last->corner = vec_scale(in->settings.half_view, f->scale);
        last->run = last->uncovered = vec(0, 0);
        last->passing = false;
        return;
    }
    watch(&out->watched, in, view, softening_of(follow, in), now->to_go);
    /* In an upright box, following has kept to the walls already. */
    jib_vec2 target = position_of(first_framed(&in->targets), now->to_go);
    bool runs = in->features & USES_BRAKING && now->outline->polygon && is_upright(f->turn);
    bool fits = true;
    last->run = runs ? run_after(last, in, target, f->scale) : vec(0, 0);
    box moves = runs ? moves_in_a_run(last, in, now, view) : EVERYWHERE;
    out->paced_axes = (uint32_t)((moves.max.x < FAR) | (moves.max.y < FAR) << 1);
    if (now->outline->polygon || f->turn.y != 0 || is_steered(in))
        view.position = fitted_to_place(in, now, view, list, moves, &fits);
    jib_vec2 uncovered = {0, 0};
    if (in->features & USES_INSETS) {
        uncovered = jib_uncovering(in, view, last->uncovered,
                                   vec_add(follow->goal, follow->softened), now->to_go);
        view.position = vec_add(view.position, to_world_axes(uncovered, view.turn));
    }
    if (list->count != 1 || !shows(in, view, list->points[0], 0))
        view.position = pushed_to_see(list, in, view);

    /* With no ease, the path itself jumps on the inside of a rail's bend. */
    bool railed = in->places.rail >= 0 && in->rig.ease.kind != JIB_EASE_SPEED &&
                  in->rig.ease.sharpness.x * in->rig.ease.sharpness.y == 0;
    struct jib_confine result = {
        view.position,
        railed ? vec_add(follow->frame.focus, follow->peek) : follow->position,
        target,
        to_world_axes(vec_scale(in->settings.half_view, f->scale), f->turn),
        last->run,
        uncovered,
        !fits && out->paced_axes};
    bool free = vec_equal(result.position, result.path) && vec_equal(last->position, last->path);
    out->view = view;
    out->jump = free ? vec(0, 0) : jump_between(last, &result, f->zoom);
    *last = result;
}

clearance_query jib_clearance_query(const inputs *in, jib_pose pose, double reach) {
    return (clearance_query){pose.position,
                             vec_scale(in->settings.half_view, 1 / pose.zoom),
                             turn_of(in, pose.rotation),
                             {0, 0},
                             0,
                             reach};
}

box jib_clearance_in_bounds(const inputs *in, const clearance_query *q) {
    box clearance = EVERYWHERE;
    jib_clearance_in_box(&clearance, q, in->settings.bounds);
    return clearance;
}

box jib_clearance_in_place(const inputs *in, const outline *o, const clearance_query *q) {
    box clearance = EVERYWHERE;
    jib_clearance_in_box(&clearance, q, room_in_bounds(in));
    if (o->polygon)
        jib_clearance_in_outline(&clearance, q, o);
    return clearance;
}

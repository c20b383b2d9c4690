/* Following the wanted pose within limits. The position and the frustum's scale go through the same
 * three steps: choose a move, brake for each limit in turn, and cap the acceleration. */
#include "guard.h"
#include "../follow/insets.h"
#include "../follow/limit.h"
#include "../math/braking.h"

/* The share of the view's side that feels for an outline, so that it slides past bumps. */
#define PROBE_SHARE 0.75

/* One step of the guard. */
typedef struct guarding {
    const struct jib_guard *last;
    const inputs *in;
    const wish *wanted;
    const time_step *now;
    uint32_t kept;             /* the members to keep on screen */
    double first_scale, scale; /* world units for each screen px */
    jib_vec2 turn, extent;
    pace pace;
} guarding;

/* ---- The frustum's scale ---- */

/* The scale that just shows the kept members, `seconds` before the step's end. */
static double scale_to_see(const guarding *g, jib_vec2 turn, double seconds) {
    const watch_list *list = &g->wanted->confined.watched;
    box all = NOWHERE;
    for (int32_t i = 0; i < list->count; i++) {
        jib_vec2 velocity = g->in->targets.bodies[list->slots[i]].estimate.velocity;
        jib_vec2 point =
            vec_add_scaled(vec_sub(list->points[i], list->points[0]), velocity, -seconds);
        if (g->kept >> list->slots[i] & 1)
            all = box_with(all, vec_turn(point, turn));
    }
    jib_vec2 size = vec_sub(all.max, all.min), half = g->in->settings.half_view;
    return most(most(size.x / half.x, size.y / half.y) / 2, 0);
}

/* A zoom that was moving overshoots, but not out of the rig's range or the place. Returns the
 * scale, and sets `move` to its change without any that only keeping a member forced. */
static double guarded_scale(const guarding *g, double *move) {
    const inputs *in = g->in;
    double from = g->first_scale, to = 1 / g->wanted->pose.zoom, seconds = g->pace.seconds;
    double path = 1 / g->wanted->confined.view.zoom;
    pace p = g->pace;
    p.view *= ZOOM_SHARE / most(in->settings.half_view.x, in->settings.half_view.y);
    p.braking = p.braking < FAR ? BRAKING * p.view : FAR;
    p.velocity = vec(g->last->frustum.velocity.x, 0);
    jib_vec2 change = chosen_move(vec(to - from, 0), vec(to - 1 / g->last->wanted.zoom, 0), &p);
    change = within_acceleration(change, &p, FOLLOWING_ACCELERATION);
    double needed = 0, x = change.x;
    if (is_group(g->kept)) {
        needed = scale_to_see(g, g->turn, 0);
        x = -braked(-x, from - scale_to_see(g, g->last->turn, seconds), from - needed, p.braking,
                    seconds);
    }
    if (!g->wanted->on_a_shot) {
        double widest = 1 / most(zoom_to_fill(in, g->turn), in->rig.zoom.min);
        double closest = 1 / in->rig.zoom.max;
        double before = g->wanted->blending ? path : 1 / g->last->wanted.zoom;
        x = braked(x, most(before, widest) - from, most(path, widest) - from, p.braking, seconds);
        x = -braked(-x, from - least(before, closest), from - least(path, closest), p.braking,
                    seconds);
    }
    x = within_acceleration(vec(x, 0), &p, MOST_ACCELERATION).x;
    *move = clamp(x, least(to / ZOOM_OVERSHOOT - from, 0), most(to * ZOOM_OVERSHOOT - from, 0));
    double scale = most(from + *move, least(needed, path));
    return fabs(scale - to) <= 1e-12 * to ? to : scale;
}

/* ---- The position ---- */

/* Brakes so as to keep a body's `point` within `reach` of the view's centre, along the view's axes.
 * A rough body gets a margin, so that the view meets the limit smoothly and not at each tick. */
JIB_INLINE jib_vec2 braked_for_body(const guarding *g, jib_vec2 move, const body *b, jib_vec2 point,
                                    jib_vec2 first_reach, jib_vec2 reach) {
    const struct jib_estimate *e = &b->estimate;
    jib_vec2 to = with_rough_margin(e, vec_sub(point, g->last->shown.position));
    jib_vec2 from = vec_add_scaled(to, e->velocity, -g->pace.seconds);
    move = braked_within(
        to_view_axes(move, g->turn), box_round(to_view_axes(from, g->last->turn), first_reach),
        box_round(to_view_axes(to, g->turn), reach), g->pace.braking, g->pace.seconds);
    return to_world_axes(move, g->turn);
}

static jib_vec2 braked_for_the_edge(const guarding *g, jib_vec2 move) {
    const watch_list *list = &g->wanted->confined.watched;
    jib_vec2 half = g->in->settings.half_view;
    for (int32_t i = list->count - 1; i >= 0; i--)
        if (g->kept >> list->slots[i] & 1)
            move = braked_for_body(g, move, &g->in->targets.bodies[list->slots[i]], list->points[i],
                                   vec_scale(half, g->first_scale), vec_scale(half, g->scale));
    return move;
}

/* Toward a wall that is `wall` from the view's centre, along one of its axes. The wall gives way as
 * far as the confined view, which is `wanted` away. One that the view is past holds nothing. */
static double braked_for_side(const guarding *g, double move, double wall, double wanted,
                              int axis) {
    double half = along(g->in->settings.half_view, axis);
    double first = wall - half * g->first_scale, last = wall - half * g->scale;
    double give = most(wanted - (wall - half / g->wanted->confined.view.zoom), 0);
    return first > -LANDING_GAP * g->scale
               ? braked(move, first + give, last + give, g->pace.braking, g->pace.seconds)
               : move;
}

/* Both ways along each axis, as a view that zooms out also closes on the wall behind it. */
static jib_vec2 braked_for_outline(const guarding *g, jib_vec2 move) {
    jib_vec2 from = g->last->shown.position, half = vec_scale(g->in->settings.half_view, g->scale);
    for (int axis = 0; axis < 2; axis++) {
        jib_vec2 way = vec_unturn(vec(!axis, axis), g->turn);
        double length = vec_dot(move, way), speed = length / g->pace.seconds, x = length;
        double reach = along(half, axis) + fabs(length) + speed * speed / (2 * g->pace.braking);
        if (length == 0 || g->wanted->confined.paced_axes >> axis & 1)
            continue;
        range walls =
            jib_outline_chord(g->now->outline, from, way, PROBE_SHARE * along(half, !axis), reach);
        double wanted = vec_dot(vec_sub(g->wanted->confined.view.position, from), way);
        if (walls.high < reach)
            x = braked_for_side(g, x, walls.high, wanted, axis);
        if (-walls.low < reach)
            x = -braked_for_side(g, -x, -walls.low, -wanted, axis);
        move = vec_add_scaled(move, way, x - length);
    }
    return move;
}

typedef box centres_of(const inputs *in, jib_vec2 extent);

/* The walls give way by `give` screen px. */
JIB_INLINE jib_vec2 braked_for_box(const guarding *g, jib_vec2 move, centres_of *centres, box give,
                                   double braking) {
    box last = centres(g->in, g->extent), first = last;
    if (!vec_equal(g->last->extent, g->extent))
        first = centres(g->in, g->last->extent);
    jib_vec2 back = vec_scale(g->last->shown.position, -1);
    return braked_within(move, box_shifted(box_grown(first, give, g->first_scale), back),
                         box_shifted(box_grown(last, give, g->scale), back), braking,
                         g->pace.seconds);
}

/* A wall gives way as far as the confine stage has had to go past it. */
JIB_INLINE jib_vec2 braked_for_walls(const guarding *g, jib_vec2 move, centres_of *centres) {
    viewpoint confined = g->wanted->confined.view;
    bool alike = g->scale * confined.zoom == 1 && vec_equal(confined.turn, g->turn);
    box own =
        centres(g->in, alike ? g->extent : extent_of(g->in, 1 / confined.zoom, confined.turn));
    jib_vec2 past = vec_sub(confined.position, box_clamp(own, confined.position));
    if (g->wanted->blending && !g->kept) /* that was to show a target, which is not in sight yet */
        past = vec(0, 0);
    box give = box_with((box){{0, 0}, {0, 0}}, vec_scale(past, confined.zoom));
    return braked_for_box(g, move, centres, give, g->pace.braking);
}

static box place_centres(const inputs *in, jib_vec2 extent) {
    return centres_in_place(in, extent);
}

static box bounds_centres(const inputs *in, jib_vec2 extent) {
    return centres_in_bounds(in, extent);
}

/* World units a second. A scroll is the game's own, as the target's motion is. */
static double top_speed(const guarding *g) {
    const inputs *in = g->in;
    double scroll = in->features & USES_SCROLL ? vec_length(in->rig.scroll.speed) : 0;
    return most(TOP_SPEED * g->pace.view,
                OVER_BLEND_SPEED * least(in->rig.blend.max_speed, FAR) * g->scale) +
           most(vec_length(followed_body(&in->targets)->estimate.velocity), scroll);
}

/* A preview may have coasted the other way, so the change from that is held to the top speed too.
 */
JIB_INLINE jib_vec2 within_top_speed(const guarding *g, jib_vec2 move) {
    const pace *p = &g->pace;
    jib_vec2 coast = vec_scale(p->velocity, p->seconds), change = vec_sub(move, coast);
    double top = TOP_SPEED * p->view * p->seconds;
    if (most(vec_dot(move, move), vec_dot(change, change)) <= top * top) /* fast path */
        return move;
    top = top_speed(g) * p->seconds;
    coast = vec_cap(coast, top);
    return vec_add(coast, vec_cap(vec_sub(vec_cap(move, top), coast), top));
}

/* A view that keeps pace with a walk does not dart sideways into an alcove. */
static double pacing_speed(const guarding *g) {
    double own = vec_length(first_framed(&g->in->targets)->estimate.velocity);
    return most(PACING_RATIO * own, PACING_SPEED * g->pace.view);
}

JIB_INLINE bool has_safe_zone(const inputs *in) {
    return in->features & USES_LIMIT && has_hard_zone(&in->rig) && !(in->features & USES_FIT);
}

JIB_INLINE jib_vec2 safe_centre(const guarding *g) {
    return vec_add(position_of(held_body(g->in), g->now->to_go), g->wanted->shift);
}

JIB_INLINE bool is_in_safe_zone(const guarding *g, jib_vec2 position, jib_vec2 reach) {
    jib_vec2 at = to_view_axes(vec_sub(safe_centre(g), position), g->turn);
    double margin = LANDING_GAP * g->scale;
    return fabs(at.x) <= reach.x + margin && fabs(at.y) <= reach.y + margin;
}

/* Each limit overrules the one before it. A target that runs at a wall will stop there, so walls
 * overrule the screen's edge. A turn that sweeps the edge toward a target will not stop. */
JIB_INLINE jib_vec2 braked_for_limits(const guarding *g, jib_vec2 move, bool zoned,
                                      jib_vec2 reach) {
    const inputs *in = g->in;
    bool brakes = g->pace.braking < FAR;
    if (brakes && zoned)
        move = braked_for_body(g, move, held_body(in), safe_centre(g),
                               safe_reach(in, g->first_scale, g->last->turn), reach);
    double swing = fabs(vec_cross(g->turn, g->last->turn)) * in->settings.half_diagonal;
    bool turns = brakes && swing > LANDING_GAP; /* a steady course still wavers by rounding */
    if (brakes && !turns && (!zoned || is_group(g->kept) || in->features & USES_PEEK))
        move = braked_for_the_edge(g, move);
    if (brakes && g->now->outline->polygon)
        move = braked_for_outline(g, move);
    if (in->places.room_box.max.x < FAR || in->places.room_box.max.y < FAR)
        move = braked_for_walls(g, move, place_centres);
    move = braked_for_walls(g, move, bounds_centres);
    return turns ? braked_for_the_edge(g, move) : move;
}

/* What must hold however hard the view has to move: an upright view's bounds, and above all the
 * targets. */
JIB_INLINE jib_vec2 forced_position(const guarding *g, jib_vec2 position) {
    const inputs *in = g->in;
    jib_vec2 from = g->last->shown.position;
    if (g->turn.y == 0 && !is_steered(in)) {
        jib_vec2 move = vec_sub(position, from);
        position = vec_add(
            position, vec_sub(braked_for_box(g, move, bounds_centres, g->last->hidden, FAR), move));
    }
    return jib_keep_seen(&g->wanted->confined.watched, g->kept, in,
                         (viewpoint){position, g->turn, 1 / g->scale});
}

/* A target that keeps up a harder acceleration is not moving steadily, and the view must match it
 * to hold the safe zone. A dash changes speed at once, so it does not count. */
JIB_INLINE double most_acceleration(struct jib_guard *guard, const body *target, double view,
                                    double seconds) {
    jib_vec2 change = vec_sub(target->estimate.velocity, guard->target_velocity);
    double gain = fabs(change.x) + fabs(change.y);
    bool surges = gain > FOLLOWING_ACCELERATION * view * seconds && !is_rough(&target->estimate);
    guard->target_velocity = target->estimate.velocity;
    guard->surge = surges ? guard->surge + seconds : 0;
    return guard->surge > LASTING_SURGE ? gain / (view * seconds) + BRAKING : MOST_ACCELERATION;
}

/* A forced move counts as speed only up to the target's own, or a teleport or a rough tick would
 * fling the view. */
static jib_vec2 move_to_keep(const guarding *g, jib_vec2 chosen, jib_vec2 forced) {
    jib_vec2 velocity = first_framed(&g->in->targets)->estimate.velocity;
    double own = vec_length(velocity) * carried_share(g->in, velocity, g->scale) * g->pace.seconds;
    return vec_cap(forced, most(vec_length(chosen), own));
}

/* Returns the position, and sets `move` to the change that the next step carries on from. */
JIB_INLINE jib_vec2 guarded_position(const guarding *g, struct jib_guard *next, jib_vec2 *move) {
    const wish *wanted = g->wanted;
    const pace *p = &g->pace;
    jib_vec2 from = g->last->shown.position, to = wanted->pose.position, way = vec_sub(to, from);
    jib_vec2 own = vec_sub(vec_sub(to, g->last->wanted.position), wanted->jump);
    /* A jump counts from the next step. A preview of this one may not have seen it. */
    jib_vec2 chosen = chosen_move(vec_sub(way, wanted->jump), own, p);
    if (wanted->blending) /* a view that a target has pushed ahead waits at its destination */
        chosen = box_clamp(box_shifted(box_with(box_with((box){way, way}, wanted->jump),
                                                vec_sub(wanted->confined.view.position, from)),
                                       vec_scale(wanted->jump, -1)),
                           chosen);
    if (p->seconds > 0 && !wanted->on_a_shot)
        chosen = within_top_speed(g, chosen);
    if (wanted->confined.paced_axes && p->seconds > 0 && !wanted->blending && !wanted->on_a_shot)
        chosen = vec_cap(chosen, pacing_speed(g) * p->seconds);
    *move = within_acceleration(chosen, p, FOLLOWING_ACCELERATION);
    next->catching_up |= !vec_equal(*move, chosen);

    bool has_zone = has_safe_zone(g->in) && !wanted->blending && !wanted->on_a_shot;
    jib_vec2 reach = has_zone ? safe_reach(g->in, g->scale, g->turn) : vec(0, 0);
    has_zone = has_zone && is_in_safe_zone(g, to, reach); /* a wall may have overruled it */
    bool zoned = has_zone && g->last->in_safe_zone;
    if (!wanted->on_a_shot)
        *move = braked_for_limits(g, *move, zoned, reach);
    if (p->braking < FAR && p->seconds > 0) {
        double cap = most_acceleration(next, held_body(g->in), p->view, p->seconds);
        *move = within_acceleration(*move, p, cap);
        if (next->surge <= LASTING_SURGE)
            *move = within_jerk(*move, p, g->last->position.acceleration);
    }
    jib_vec2 missed = vec_sub(way, *move);
    if (fabs(missed.x) + fabs(missed.y) > tolerance_at(to) || wanted->blending ||
        g->scale != 1 / wanted->pose.zoom) {
        to = forced_position(g, vec_add(from, *move));
        if (!vec_equal(to, vec_add(from, *move)))
            *move = move_to_keep(g, *move, vec_sub(to, from));
    }
    next->in_safe_zone = has_zone && is_in_safe_zone(g, to, reach);
    return to;
}

/* ---- The stage ---- */

JIB_INLINE uint32_t seen_from(const inputs *in, const watch_list *list, viewpoint view) {
    uint32_t seen = 0;
    for (int32_t i = 0; i < list->count; i++)
        seen |= (uint32_t)shows(in, view, list->points[i], LANDING_GAP) << list->slots[i];
    return seen;
}

JIB_INLINE uint32_t slots_of(const watch_list *list) {
    uint32_t slots = 0;
    for (int32_t i = 0; i < list->count; i++)
        slots |= 1U << list->slots[i];
    return slots;
}

JIB_INLINE void measure(struct jib_motion *m, jib_vec2 move, double per_second, double per_span,
                        double weight) {
    jib_vec2 change = vec_sub(vec_scale(move, per_second), m->velocity);
    m->acceleration = vec_mix(m->acceleration, vec_scale(change, per_span), weight);
    m->velocity = vec_add_scaled(m->velocity, change, weight);
}

JIB_INLINE void note_step(struct jib_guard *guard, jib_vec2 move, jib_vec2 growth, double seconds) {
    double weight = smoothstep(least(seconds * (1 / SHORT_STEP), 1)), per_second = 1 / seconds;
    double per_span = 2 / (guard->last_step + seconds);
    measure(&guard->position, move, per_second, per_span, weight);
    if (!vec_is_zero(growth) || !vec_is_zero(guard->frustum.velocity))
        measure(&guard->frustum, growth, per_second, per_span, weight);
    else
        guard->frustum.acceleration = vec(0, 0);
    guard->last_step = mix(guard->last_step, seconds, weight);
}

JIB_OUTLINE void guard_in_full(struct jib_guard *guard, const inputs *in, const wish *wanted,
                               const time_step *now) {
    jib_pose pose = wanted->pose;
    double seconds = now->seconds, scale = 1 / guard->shown.zoom, view = view_size(in) * scale;
    bool brakes = in->features & USES_BRAKING, exact = !brakes || wanted->on_a_shot || seconds == 0;
    const watch_list *watched = &wanted->confined.watched;
    guarding g;
    g.last = guard;
    g.in = in;
    g.wanted = wanted;
    g.now = now;
    g.kept = wanted->on_a_shot ? 0 : guard->seen & slots_of(watched);
    g.first_scale = g.scale = scale;
    g.turn = wanted->blending || wanted->on_a_shot ? turn_of(in, pose.rotation)
                                                   : wanted->confined.view.turn;
    g.pace = (pace){seconds, (guard->last_step + seconds) / 2, view, exact ? FAR : BRAKING * view,
                    guard->position.velocity};
    jib_vec2 move = vec_sub(pose.position, guard->shown.position);
    double widening = 0;
    bool late = wanted->blending || !vec_is_zero(wanted->jump);
    /* An ease may rush after a goal that has jumped, or that a lost target no longer limits.
     * A peek or an inset swings round as the view turns. */
    bool may_hurry = (in->places.polygon & in->places.rail) >= 0 ||
                     in->features & (USES_PEEK | USES_INSETS | USES_OTHER_EASE) ||
                     (!in->targets.members && !in->settings.manual);
    bool guards = brakes || late || may_hurry || guard_has_gap(guard);
    if (pose.zoom != guard->shown.zoom || pose.zoom != guard->wanted.zoom ||
        guard->frustum.velocity.x != 0 || (wanted->blending && is_group(g.kept))) {
        widening = 1 / pose.zoom - scale;
        g.scale = guards ? guarded_scale(&g, &widening) : 1 / pose.zoom;
        pose.zoom = g.scale == 1 / pose.zoom ? pose.zoom : 1 / g.scale;
    }
    g.extent = extent_of(in, g.scale, g.turn);
    guard->hidden =
        wanted->blending ? box_joined(guard->hidden, hidden_moves(in)) : hidden_moves(in);
    if (guards)
        pose.position = guarded_position(&g, guard, &move);
    guard->seen = seen_from(in, watched, (viewpoint){pose.position, g.turn, pose.zoom});
    if (seconds > 0) {
        double share = exact ? carried_share(in, vec_scale(move, 1 / seconds), scale) : 1;
        note_step(guard, vec_scale(move, share),
                  vec(widening, jib_short_way(pose.rotation - guard->shown.rotation)), seconds);
    }
    late |= exact || g.turn.y != 0 || guard->turn.y != 0;
    guard->shown = pose;
    guard->wanted = wanted->pose;
    guard->turn = g.turn;
    guard->extent = g.extent;
    guard->catching_up = (guard->catching_up || late) && guard_has_gap(guard);
}

/* Whether a move that closes on a limit at `speed` needs no braking for it yet. */
JIB_INLINE bool is_clear_of(double speed, double low, double high, double braking, double seconds) {
    double gap = speed > 0 ? high : -low, reach = fabs(speed) + braking * seconds / 2;
    return low <= 0 && high >= 0 && (speed == 0 || reach * reach <= 2 * braking * gap);
}

/* A fast path for most steps: an upright view that is on its path, with one target well inside its
 * safe zone. It takes the step if no limit would change it. */
JIB_INLINE bool cruises(struct jib_guard *guard, const inputs *in, const wish *wanted,
                        const frustum *f, const time_step *now) {
    const body *target = followed_body(&in->targets);
    double seconds = now->seconds, view = view_size(in) * f->scale, braking = BRAKING * view;
    if ((in->features & (USES_BRAKING | USES_ZOOM | USES_FIT | USES_PEEK | USES_INSETS)) !=
            USES_BRAKING ||
        wanted->blending || wanted->on_a_shot || seconds < SHORT_STEP || in->targets.members != 1 ||
        now->outline->polygon || f->rotation != 0 || guard->shown.rotation != 0 ||
        guard->shown.zoom != f->zoom || guard->frustum.velocity.x != 0 || guard_has_gap(guard) ||
        !vec_is_zero(wanted->jump) || !guard->in_safe_zone || is_rough(&target->estimate))
        return false;
    jib_vec2 from = guard->shown.position, move = vec_sub(wanted->pose.position, from);
    jib_vec2 speed = vec_scale(move, 1 / seconds), gain = vec_sub(speed, guard->position.velocity);
    double most_gain = ACCELERATION_STEP * view * (guard->last_step + seconds) / 2;
    jib_vec2 velocity = target->estimate.velocity, closing = vec_sub(speed, velocity);
    jib_vec2 start = vec_add_scaled(position_of(target, now->to_go), velocity, -seconds);
    box zone = box_round(vec_sub(start, from), safe_reach(in, f->scale, vec(1, 0)));
    box walls = box_shifted(f->centres, vec_scale(from, -1));
    if (vec_dot(gain, gain) > most_gain * most_gain ||
        vec_dot(speed, speed) > TOP_SPEED * TOP_SPEED * view * view ||
        !is_clear_of(closing.x, zone.min.x, zone.max.x, braking, seconds) ||
        !is_clear_of(closing.y, zone.min.y, zone.max.y, braking, seconds) ||
        !is_clear_of(speed.x, walls.min.x, walls.max.x, braking, seconds) ||
        !is_clear_of(speed.y, walls.min.y, walls.max.y, braking, seconds))
        return false;
    most_acceleration(guard, target, view, seconds);
    note_step(guard, move, vec(0, 0), seconds);
    guard->shown.position = guard->wanted.position = wanted->pose.position;
    guard->seen = 1;
    guard->catching_up = false;
    return true;
}

void jib_guard(struct jib_guard *guard, const inputs *in, const wish *wanted, const frustum *f,
               const time_step *now) {
    if (!cruises(guard, in, wanted, f, now))
        guard_in_full(guard, in, wanted, now);
}

void jib_place_guard(struct jib_guard *guard, const inputs *in, jib_pose pose, jib_vec2 velocity) {
    velocity = vec_scale(velocity, carried_share(in, velocity, 1 / pose.zoom));
    *guard = (struct jib_guard){pose,
                                pose,
                                turn_of(in, pose.rotation),
                                .position.velocity = velocity,
                                .seen = UINT32_MAX,
                                .in_safe_zone = true};
    guard->extent = extent_of(in, 1 / pose.zoom, guard->turn);
}

void jib_restart_guard(struct jib_guard *guard, const inputs *in, const watch_list *watched) {
    /* A larger pane does not take the view out of the bounds. */
    jib_vec2 at = guard->shown.position,
             inside = box_clamp(centres_in_bounds(in, guard->extent), at);
    guard->extent = extent_of(in, 1 / guard->shown.zoom, guard->turn);
    jib_vec2 moved = vec_sub(box_clamp(centres_in_bounds(in, guard->extent), inside), inside);
    guard->shown.position = is_steered(in) ? at : vec_add(at, moved);
    guard->wanted = guard->shown;
    guard->seen =
        seen_from(in, watched, (viewpoint){guard->shown.position, guard->turn, guard->shown.zoom});
}

/* A step's mean velocity is that of its middle. At a kink the acceleration says nothing. */
jib_pose jib_guard_rate(const struct jib_guard *guard, const inputs *in) {
    double zoom = guard->shown.zoom, half_step = least(guard->last_step, TICK) / 2;
    const struct jib_motion *p = &guard->position, *f = &guard->frustum;
    jib_vec2 acceleration = vec_cap(p->acceleration, MOST_ACCELERATION * view_size(in) / zoom);
    jib_vec2 rates = vec_add_scaled(f->velocity, f->acceleration, half_step);
    return (jib_pose){vec_add_scaled(p->velocity, acceleration, half_step), -rates.x * zoom,
                      rates.y};
}

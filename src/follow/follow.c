/* One step of following: frustum, aim, frame, goal, ease and limits, in that order. */
#include "follow.h"
#include "../level/places.h"
#include "confine.h"
#include "group.h"
#include "insets.h"
#include "lead.h"
#include "limit.h"
#include "peek.h"

/* ---- The aim: target + offset + lead, pulled by cues and by a zone's anchor ---- */

static double cue_pull(const jib_cue *cue, double distance) {
    if (distance <= cue->inner_radius)
        return cue->weight;
    return cue->weight *
           smoothstep((cue->outer_radius - distance) / (cue->outer_radius - cue->inner_radius));
}

/* Where cues overlap and pull more than fully, they share the aim. */
static jib_vec2 pulled_by_cues(const inputs *in, const jib_level *level, jib_vec2 target,
                               jib_vec2 offset) {
    jib_vec2 shift = {0, 0};
    double total = 0;
    for (int32_t i = 0; i < level->cue_count; i++) {
        const jib_cue *cue = &level->cues[i];
        jib_vec2 to_cue = vec_sub(nearest_copy(cue->position, target, in->settings.wrap), target);
        if (vec_dot(to_cue, to_cue) < cue->outer_radius * cue->outer_radius) {
            double pull = cue_pull(cue, vec_length(to_cue));
            shift = vec_add_scaled(shift, vec_sub(to_cue, offset), pull);
            total += pull;
        }
    }
    return vec_add_scaled(offset, shift, total > 1 ? 1 / total : 1);
}

JIB_INLINE jib_vec2 aim_at(const struct jib_follow *follow, const inputs *in,
                           const jib_level *level, jib_vec2 target, jib_vec2 turn) {
    jib_vec2 offset = to_world_axes(vec_add(in->rig.offset, lead_offset(&follow->lead, in)), turn);
    if (level->cue_count > 0)
        offset = pulled_by_cues(in, level, target, offset);
    jib_vec2 aim = vec_add(target, offset), anchor = in->places.anchor;
    jib_vec2 weight = in->places.anchor_weight;
    /* A full weight gives the anchor exactly, so that the camera can rest as the target moves. */
    if (in->places.zone >= 0)
        aim = vec(weight.x == 1 ? anchor.x : mix(aim.x, anchor.x, weight.x),
                  weight.y == 1 ? anchor.y : mix(aim.y, anchor.y, weight.y));
    return in->features & USES_INSETS ? vec_add(aim, inset_shift(in, follow->frustum.scale, turn))
                                      : aim;
}

JIB_INLINE segment advance_aim(struct jib_follow *follow, const inputs *in, segment target,
                               jib_vec2 first_turn, const time_step *now) {
    const frustum *f = &follow->frustum;
    jib_vec2 from = vec_copy(&follow->frame.aim);
    if (in->features & USES_LEAD) {
        jib_vec2 turn =
            vec_equal(f->turn, first_turn) ? f->turn : vec_unit(vec_add(f->turn, first_turn));
        if (in->rig.lead.sharpness == 0) { /* a lead that snaps does so as the step begins */
            jib_advance_lead(&follow->lead, in, f->zoom, first_turn, 0);
            from = aim_at(follow, in, now->level, target.from, first_turn);
        }
        jib_advance_lead(&follow->lead, in, f->zoom, turn, now->seconds);
    }
    jib_vec2 to = aim_at(follow, in, now->level, target.to, f->turn);
    return (segment){now->seconds > 0 ? from : to, to};
}

/* The share of a step for which the focus went down with the aim. */
JIB_INLINE double share_pushed(const struct jib_follow *follow, const inputs *in,
                               const focus_move moves[2], segment aim) {
    jib_vec2 down = to_world_axes(in->settings.down, follow->frustum.turn);
    double drop = vec_dot(vec_sub(aim.to, aim.from), down);
    double pushed = vec_dot(vec(moves[0].to - moves[0].from, moves[1].to - moves[1].from), down);
    if (!(in->features & USES_WINDOW))
        return 1;
    if (drop <= tolerance_at(aim.to)) /* rough input stands still on some frames of a fall */
        return is_rough(&followed_body(&in->targets)->estimate) && !vec_is_zero(follow->lead.fall);
    return pushed >= drop * (1 - LENGTH_NOISE) ? 1 : most(pushed / drop, 0);
}

/* The look down in a fall carries the window with it, or the window would keep it after landing. */
JIB_INLINE void look_down(struct jib_follow *follow, const inputs *in, focus_move moves[2],
                          double pushing, const time_step *now) {
    const frustum *f = &follow->frustum;
    struct jib_frame *frame = &follow->frame;
    jib_vec2 before = follow->lead.fall;
    jib_advance_fall(&follow->lead, in, f, pushing, climb_of(frame), now->seconds);
    if (vec_equal(follow->lead.fall, before))
        return;
    jib_vec2 aim = aim_at(follow, in, now->level, follow->target, f->turn);
    jib_vec2 focus = vec_add(frame->focus, vec_sub(aim, frame->aim));
    if (in->rig.confine.soft)
        focus = box_clamp(f->centres, focus);
    frame->aim = aim;
    frame->focus = on_axes(ruled_axes(&in->rig), frame->focus, focus);
    for (int axis = 0; axis < 2; axis++)
        if (along(frame->focus, axis) != moves[axis].to)
            moves[axis] = (focus_move){moves[axis].from, along(frame->focus, axis), 1};
}

/* With no target the aim stays, unless the player pans. A released drag glides past the ease. */
static segment advance_by_hand(struct jib_follow *follow, const inputs *in, double first_scale,
                               double seconds) {
    const frustum *f = &follow->frustum;
    if (!in->settings.manual)
        return (segment){follow->frame.aim, follow->frame.aim};
    jib_vec2 left = glide_left(follow, &in->rig);
    double remaining = decay_over(in->rig.manual.friction * seconds).remaining;
    remaining = vec_length(left) * remaining * f->zoom < LANDING_GAP ? 0 : remaining;
    follow->glide = vec_scale(follow->glide, remaining);
    jib_shift_follow(follow, in, vec_scale(left, 1 - remaining));
    jib_vec2 from = follow->frame.focus, pan = screen_axes_to_world(in, f->turn, in->settings.pan);
    double travel = in->rig.manual.pan_speed * (first_scale + f->scale) / 2 * seconds;
    return (segment){from, vec_add_scaled(from, pan, travel)};
}

/* ---- The goal ---- */

jib_vec2 jib_focus_on_rail(const struct jib_follow *follow, const inputs *in,
                           const time_step *now) {
    const jib_rail *rail = live_rail(&in->places, now->level);
    if (!rail)
        return follow->frame.focus;
    jib_vec2 shift = inset_shift(in, follow->frustum.scale, follow->frustum.turn);
    return vec_add(shift, jib_closest_on_polyline(rail->points, rail->point_count,
                                                  vec_sub(follow->frame.focus, shift)));
}

/* Turns the focus's path into the goal's: along the live rail, peeking, and softly confined. */
static void guide(struct jib_follow *follow, const struct jib_confine *confine, const inputs *in,
                  focus_move moves[2], double travel, const time_step *now) {
    const frustum *f = &follow->frustum;
    const jib_rail *rail = live_rail(&in->places, now->level);
    jib_vec2 from = vec(moves[0].from, moves[1].from), goal = jib_focus_on_rail(follow, in, now);
    jib_vec2 unconfined = goal;
    if (in->features & USES_PEEK)
        goal = jib_peeking_goal(follow, confine, in, goal, travel, now);
    uint32_t peeking = nonzero_axes(follow->peek_share);
    if (in->features & USES_SOFT) {
        from = box_clamp(f->centres, from);
        goal = box_clamp(f->centres, goal);
    }
    bool in_outline = in->features & USES_SOFT && now->outline->polygon;
    if (in_outline)
        goal = jib_nearest_view(confine, in, now, (viewpoint){goal, f->turn, f->zoom},
                                vec_sub(follow->frame.aim, goal));
    from = on_axes(rail || in_outline ? 3 : peeking, now->seconds > 0 ? follow->goal : goal, from);
    /* A goal that a wall holds must rest exactly, or the ease would never land on it. */
    double still = tolerance_at(goal);
    moves[0] = (focus_move){fabs(goal.x - from.x) > still ? from.x : goal.x, goal.x, 1};
    moves[1] = (focus_move){fabs(goal.y - from.y) > still ? from.y : goal.y, goal.y, 1};
    follow->softened = vec_sub(unconfined, goal);
}

/* ---- The position ---- */

/* A limit or a wall leaves a spring only the speed at which it lets the camera move, up to the
 * target's own: a wall that comes at once must not fling it. */
static void stop_spring(struct jib_follow *follow, const ease_step *s, jib_vec2 from,
                        jib_vec2 eased) {
    jib_vec2 normal = vec_unit(vec_sub(follow->position, eased));
    double speed = least(vec_dot(rate_between(from, follow->position, s->seconds), normal),
                         vec_length(rate_over_ground(&s->in->targets)));
    if (s->seconds > SHORT_STEP)
        follow->velocity =
            vec_add_scaled(follow->velocity, normal, speed - vec_dot(follow->velocity, normal));
}

/* The path of the point that the limits are centred on. */
JIB_INLINE segment held_path(const struct jib_follow *follow, const ease_step *s, double to_go) {
    const body *b = held_body(s->in);
    segment path = s->target;
    if (b != followed_body(&s->in->targets)) {
        path.to = position_of(b, to_go);
        path.from = vec_add_scaled(path.to, vec_sub(b->rate, s->in->targets.ground), -s->seconds);
    }
    return (segment){vec_add(path.from, follow->shift), vec_add(path.to, follow->shift)};
}

JIB_INLINE void advance_position(struct jib_follow *follow, const ease_step *s, double to_go) {
    const inputs *in = s->in;
    jib_vec2 from = vec_copy(&follow->position);
    if (in->features & USES_OTHER_EASE)
        jib_ease(follow, s);
    else
        follow->position = eased_on_both_axes(from, s->goal, in->rig.ease.sharpness, s->walls,
                                              s->frustum->zoom, s->seconds);
    jib_vec2 eased = vec_copy(&follow->position), held = eased;
    segment target = held_path(follow, s, to_go);
    if (in->rig.leash.radius != JIB_OFF && in->features & USES_LIMIT && in->features & USES_EASE &&
        s->seconds > 0 && box_holds(s->walls, target.to)) {
        jib_vec2 offset = vec_sub(eased, target.to);
        jib_vec2 pulled =
            jib_pulled_by_leash(in->rig.leash.radius, vec_sub(from, target.from), offset);
        held = vec_add(eased, vec_sub(pulled, offset));
    }
    follow->position = in->features & USES_LIMIT
                           ? limited(in, s->frustum, s->walls, target.to, held)
                           : box_clamp(s->walls, held);
    if (in->rig.ease.kind == JIB_EASE_SPRING &&
        vec_distance(follow->position, eased) > tolerance_at(eased))
        stop_spring(follow, s, from, eased);
}

static void advance_frustum(struct jib_follow *follow, const inputs *in, const time_step *now) {
    frustum *f = &follow->frustum;
    double first_scale = f->scale;
    jib_advance_frustum(f, in, now);
    if (vec_is_zero(in->settings.zoom_pivot))
        return;
    /* A zoom about a point moves the camera, and then following takes it back to any target. */
    jib_vec2 aim = follow->frame.aim;
    jib_vec2 pivot = screen_axes_to_world(in, f->turn, in->settings.zoom_pivot);
    jib_shift_follow(follow, in, vec_scale(pivot, first_scale - f->scale));
    follow->frame.aim = in->targets.members ? aim : follow->frame.aim;
}

JIB_INLINE jib_vec2 followed_point(const inputs *in, const frustum *f, double to_go) {
    return in->features & USES_FIT && is_group(in->targets.members)
               ? jib_group_centre(in, f, to_go)
               : position_of(followed_body(&in->targets), to_go);
}

jib_vec2 jib_find_aim(struct jib_follow *follow, const inputs *in, const time_step *now) {
    const frustum *f = &follow->frustum;
    if (in->features & USES_LEAD)
        jib_advance_lead(&follow->lead, in, f->zoom, f->turn, 0);
    return aim_at(follow, in, now->level, followed_point(in, f, now->to_go), f->turn);
}

static void shift_path(struct jib_follow *follow, jib_vec2 shift) {
    follow->frame.aim = vec_add(follow->frame.aim, shift);
    follow->frame.focus = vec_add(follow->frame.focus, shift);
    follow->goal = vec_add(follow->goal, shift);
    follow->position = vec_add(follow->position, shift);
}

/* Moving ground takes the whole path with it, so the rig sees only the target's own moves. */
static void ride(struct jib_follow *follow, const inputs *in, double seconds) {
    jib_vec2 shift = on_axes(scrolling_axes(&in->rig) | locked_axes(&in->rig), vec(0, 0),
                             vec_scale(in->targets.ground, seconds));
    shift_path(follow, shift);
    follow->target = vec_add(follow->target, shift);
}

void jib_follow(struct jib_follow *follow, const struct jib_confine *confine, const inputs *in,
                const time_step *now) {
    const frustum *f = &follow->frustum;
    double first_scale = f->scale;
    ease_step s;
    s.in = in;
    s.frustum = f;
    s.first_turn = f->turn;
    s.seconds = now->seconds;
    if (!vec_is_zero(in->targets.ground))
        ride(follow, in, now->seconds);
    if (in->features & USES_ZOOM)
        advance_frustum(follow, in, now);
    s.walls = walls_of(follow, in);
    s.target.from = vec_copy(&follow->target);
    s.target.to = follow->target = followed_point(in, f, now->to_go);
    if (now->seconds == 0)
        s.target.from = s.target.to;

    segment aim = in->targets.members ? advance_aim(follow, in, s.target, s.first_turn, now)
                                      : advance_by_hand(follow, in, first_scale, now->seconds);
    jib_advance_frame(&follow->frame, s.goal, in, f, s.first_turn, &aim, now);
    if (in->features & USES_LEAD && in->rig.lead.fall_distance > 0)
        look_down(follow, in, s.goal, share_pushed(follow, in, s.goal, aim), now);
    follow->shift = in->features & USES_INSETS ? inset_shift(in, f->scale, f->turn) : vec(0, 0);
    if (in->features & (USES_PEEK | USES_SOFT) || in->places.rail >= 0)
        guide(follow, confine, in, s.goal, vec_distance(s.target.from, s.target.to), now);
    follow->goal = vec(s.goal[0].to, s.goal[1].to);
    advance_position(follow, &s, now->to_go);
}

/* On one axis: the camera is against a wall, eases, or moves with the focus. */
static double basic_velocity(const struct jib_follow *follow, const inputs *in, int axis) {
    const body *target = followed_body(&in->targets);
    const struct jib_frame *frame = &follow->frame;
    double position = along(follow->position, axis), focus = along(frame->focus, axis);
    double sharpness = along(in->rig.ease.sharpness, axis);
    range walls = range_on(follow->frustum.centres, axis);
    segment aim = {frame->aim, vec_add_scaled(frame->aim, target->rate, SHORT_STEP)};
    focus_move next = windowed(in, focus, aim, target->half_size, follow->frustum.scale, axis);
    double velocity =
        sharpness > 0 ? sharpness * (focus - position) : (next.to - next.from) / SHORT_STEP;
    return position <= walls.low || position >= walls.high ? 0 : velocity;
}

jib_vec2 jib_finish_basic(struct jib_follow *follow, const inputs *in) {
    follow->target = followed_body(&in->targets)->end;
    follow->goal = follow->frame.focus;
    return vec(basic_velocity(follow, in, 0), basic_velocity(follow, in, 1));
}

void jib_shift_follow(struct jib_follow *follow, const inputs *in, jib_vec2 shift) {
    shift_path(follow, on_axes(locked_axes(&in->rig), vec(0, 0), shift));
}

void jib_warp_follow(struct jib_follow *follow, jib_vec2 shift) {
    shift_path(follow, shift);
    follow->target = vec_add(follow->target, shift);
    follow->frustum.centres = box_shifted(follow->frustum.centres, shift);
}

/* The walls are left out, as they may yet move: a last zoom can still be easing. */
void jib_limit_focus(struct jib_follow *follow, const inputs *in) {
    struct jib_frame *frame = &follow->frame;
    const frustum *f = &follow->frustum;
    jib_vec2 centre = vec_add(follow->target, inset_shift(in, f->scale, f->turn));
    jib_vec2 held = limited(in, f, EVERYWHERE, centre, frame->focus);
    jib_vec2 shift = on_axes(ruled_axes(&in->rig), vec(0, 0), vec_sub(held, frame->focus));
    frame->aim = vec_add(frame->aim, shift);
    frame->focus = vec_add(frame->focus, shift);
}

void jib_place_follow(struct jib_follow *follow, jib_vec2 position) {
    follow->frame.aim = follow->frame.focus = follow->goal = follow->position = position;
    follow->velocity = follow->restored = vec(0, 0);
}

/* Putting the followed path where a switch wants it, and blending onto it. */
#include "switch.h"
#include "../follow/group.h"
#include "../follow/insets.h"
#include "../follow/lead.h"
#include "../follow/peek.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "events.h"
#include "live_rig.h"

/* These start the path afresh. */
#define REDIRECTING (PENDING_CUT | PENDING_RIG | PENDING_TARGET)

/* What a switch is from. It holds only what is used, as it is on an update's deepest stack. */
typedef struct old_path {
    struct jib_guard guard;
    struct jib_places places;
    jib_rig rig;
    jib_pose pose;                       /* of the path that a blend leads to */
    jib_vec2 goal, focus, velocity, lag; /* of the follow stage */
    jib_vec2 trail;                      /* from the focus to the aim */
    double zoom;
    box filled;
} old_path;

static old_path path_now(const jib_camera *camera) {
    const struct jib_follow *follow = &camera->now.follow;
    return (old_path){.guard = camera->now.guard,
                      .places = camera->in.places,
                      .rig = camera->in.rig,
                      .pose = camera->now.blend.path,
                      .goal = follow->goal,
                      .focus = follow->frame.focus,
                      .velocity = follow->velocity,
                      .lag = lag_of(follow, &camera->in),
                      .trail = vec_sub(follow->frame.aim, follow->frame.focus),
                      .zoom = follow->frustum.zoom,
                      .filled = jib_filled_box(camera)};
}

uint32_t jib_choose_now(update *u, bool afresh) {
    const struct jib_places *live = &u->camera->in.places;
    place_query query = place_query_of(u);
    const choice *c = &u->chosen;
    jib_choose_places(&u->chosen, live, &query, u->time, afresh);
    bool same = c->room == live->room && c->polygon == live->polygon && c->rail == live->rail &&
                jib_stacks_equal(&c->stack, &live->stack);
    return same ? 0 : PENDING_PLACE;
}

/* A fitted group lets go of those that it cannot show. */
static uint32_t members_to_frame(const update *u) {
    const inputs *in = &u->camera->in;
    const frustum *f = &u->camera->now.follow.frustum;
    if (!(in->features & USES_FIT && is_group(in->targets.members)))
        return in->targets.members ? in->targets.members : in->targets.framed;
    return jib_members_that_fit(in, jib_widest_zoom(f, in), f->turn, u->step.to_go);
}

static bool same_point(jib_vec2 a, jib_vec2 b) {
    return vec_equal(a, b) || vec_distance(a, b) <= 1000 * least(tolerance_at(a), tolerance_at(b));
}

static bool same_place(const struct jib_places *a, const struct jib_places *b) {
    return a->polygon == b->polygon && same_point(a->room_box.min, b->room_box.min) &&
           same_point(a->room_box.max, b->room_box.max);
}

/* Makes the chosen places live, with their rig. */
static jib_status enter(update *u, const old_path *old, uint32_t changes) {
    jib_camera *camera = u->camera;
    inputs *in = &camera->in;
    frustum *f = &camera->now.follow.frustum;
    const jib_level *level = u->step.level;
    if (!jib_adopt_rig(camera, level, &u->chosen.stack))
        return JIB_BAD_LEVEL;
    place_query query = place_query_of(u);
    jib_status status =
        jib_enter_places(&in->places, &query, &u->chosen, u->time, travelling_axes(&in->rig));
    if (status != JIB_OK)
        return status;
    jib_note_places(&camera->events, &old->places, &in->places);
    if (in->places.polygon != old->places.polygon)
        jib_make_outline(&u->outline, live_polygon(&in->places, level));
    jib_refresh_features(camera);
    if (changes & PENDING_CUT)
        f->course = f->bearing = 0;
    if (changes & REDIRECTING) /* a group is fitted at the turn that it will have */
        jib_cut_rotation(f, in, u->step.to_go);
    jib_refresh_frustum(f, in);
    if (in->features & USES_FIT &&
        (changes & (REDIRECTING | PENDING_RETURN) || !same_place(&in->places, &old->places)))
        jib_find_widest_zoom(f, in, &u->step);
    in->targets.framed = members_to_frame(u);
    return JIB_OK;
}

/* A like zone or rail, as after a warp, is no reason to start the path afresh. Nor is a target that
 * returns near where it was: the rig takes it from there. */
static bool aims_elsewhere(update *u, const old_path *old, bool returns) {
    const inputs *in = &u->camera->in;
    struct jib_follow *follow = &u->camera->now.follow;
    const struct jib_places *now = &in->places, *then = &old->places;
    if (now->zone_zoom != then->zone_zoom || !vec_equal(now->anchor_weight, then->anchor_weight) ||
        !(vec_is_zero(now->anchor_weight) || same_point(now->anchor, then->anchor)) ||
        (!jib_stacks_equal(&now->stack, &then->stack) && !jib_rigs_equal(&in->rig, &old->rig)))
        return true;
    if (now->rail == then->rail && !returns)
        return false;
    jib_follow(follow, &u->camera->now.confine, in, &u->step);
    if (now->rail != then->rail)
        return !same_point(follow->goal, old->goal);
    return vec_distance(follow->goal, old->goal) * old->zoom > NEAR_RETURN * view_size(in);
}

/* Jumps to the goal, but for the `kept` axes and the trail of a target at `velocity`. */
static void jump_to_goal(update *u, const old_path *old, jib_vec2 velocity, uint32_t kept) {
    inputs *in = &u->camera->in;
    struct jib_follow *follow = &u->camera->now.follow;
    jib_vec2 longest = vec_scale(velocity, TRAIL_TIME);
    jib_vec2 trail = vec_milder(old->trail, longest);
    in->settings.zoom_pivot = follow->restored = vec(0, 0);
    jib_cut_zoom(&follow->frustum, in, u->step.to_go);
    if (in->targets.members)
        follow->frame.focus =
            on_axes(kept, old->focus, vec_sub(jib_find_aim(follow, in, &u->step), trail));
    jib_follow(follow, &u->camera->now.confine, in, &u->step);
    viewpoint view = {follow->goal, follow->frustum.turn, follow->frustum.zoom};
    jib_vec2 behind =
        jib_move_in_sight(in, view, vec_scale(vec_milder(old->lag, longest), -1), 0, u->step.to_go);
    follow->position = vec_add(follow->goal, on_axes(kept, vec_scale(old->lag, -1), behind));
    follow->velocity = on_axes(kept, old->velocity, vec_milder(old->velocity, velocity));
}

/* Returns whether the path starts afresh. */
static bool move_path(update *u, const old_path *old, uint32_t changes) {
    const inputs *in = &u->camera->in;
    struct jib_follow *follow = &u->camera->now.follow;
    bool afresh = changes & PENDING_CUT, blends = changes & BLENDED && !(changes & UNBLENDED);
    if (in->rig.lead.from != old->rig.lead.from)
        follow->lead = (struct jib_lead){0};
    if (afresh) {
        jib_settle_lead(&follow->lead, in, follow->frustum.turn);
        follow->frame.closed = follow->frame.to_ground = follow->frame.rest = 0;
        end_peek(follow);
        follow->peek_held = 0;
    }
    if (changes & REDIRECTING || (blends && aims_elsewhere(u, old, changes & PENDING_RETURN))) {
        jib_vec2 velocity = followed_body(&in->targets)->estimate.velocity;
        double share = carried_share(in, velocity, follow->frustum.scale);
        bool trails = blends && in->rig.blend.duration > 0;
        /* A scroll or a lock goes on through any switch but a cut. */
        jump_to_goal(u, old, vec_scale(velocity, trails ? share : 0),
                     afresh ? 0 : shared_axis_rules(&old->rig, &in->rig));
        return true;
    }
    if (changes & PENDING_FRAMING && in->targets.members) { /* or the window would swallow it */
        jib_vec2 shift = vec_sub(jib_find_aim(follow, in, &u->step), follow->frame.aim);
        jib_shift_follow(follow, in, on_axes(ruled_axes(&in->rig), vec(0, 0), shift));
    }
    if (blends &&
        (changes & (PENDING_BOUNDS | PENDING_FRAMING) || !same_place(&in->places, &old->places))) {
        jib_follow(follow, &u->camera->now.confine, in,
                   &u->step); /* the blend takes the view off the old walls */
        follow->position = vec_sub(follow->goal, old->lag);
    }
    return false;
}

/* After a cut. A saved zoom is the game's own, unless a zone, a fit or the target's speed decides
 * the zoom: then it fades as the target moves. */
static void restore_view(update *u) {
    jib_camera *camera = u->camera;
    inputs *in = &camera->in;
    struct jib_follow *follow = &camera->now.follow;
    frustum *f = &follow->frustum;
    jib_pose saved = camera->saved_view;
    if (in->places.zone_zoom == 0 && !in->rig.group.fit && in->rig.zoom.at_speed == 1 &&
        saved.zoom != jib_wanted_zoom(f, in))
        in->settings.zoom_request = saved.zoom;
    f->timed.gap = 0;
    f->restored = jib_log(saved.zoom / jib_wanted_zoom(f, in));
    f->rotation = saved.rotation;
    f->zoom = jib_zoom_in_range(f, in, saved.zoom);
    jib_refresh_frustum(f, in);
    jib_restore_position(follow, &camera->now.confine, in, saved.position, &u->step);
    jib_refresh_features(camera);
}

/* Blends from the old view to the path that the last step found. Returns false, for a cut, where
 * that would be a long trip through an empty level. */
static bool blend_from(update *u, const struct jib_guard *old) {
    const inputs *in = &u->camera->in;
    struct jib_pipeline *p = &u->camera->now;
    p->guard = *old;
    jib_restart_guard(&p->guard, in, &u->wanted.confined.watched);
    jib_start_blend(&p->blend, in, p->guard.shown, jib_guard_rate(old, in));
    viewpoint view = {old->shown.position, old->turn, old->shown.zoom};
    jib_vec2 target = position_of(first_framed(&in->targets), u->step.to_go);
    double if_smooth = p->blend.duration * SMOOTHSTEP_SPEED / curve_speed(p->blend.curve);
    return shows(in, view, target, view_size(in) / 2) ||
           p->blend.duration <= in->rig.blend.duration || if_smooth <= LONGEST_BLEND;
}

jib_status jib_switch(update *u, uint32_t changes) {
    const inputs *in = &u->camera->in;
    struct jib_pipeline *p = &u->camera->now;
    const old_path old = path_now(u->camera);
    u->step.seconds = 0;
    u->step.to_go = u->length - u->time;
    jib_status status = enter(u, &old, changes);
    if (status != JIB_OK)
        return status;
    if (changes & (UNBLENDED | PENDING_TARGET | PENDING_RETURN)) { /* another body's run starts */
        p->confine.run = vec(0, 0);
        p->confine.target = position_of(first_framed(&in->targets), u->step.to_go);
    }
    bool redirected = move_path(u, &old, changes);
    if (changes & PENDING_RESTORE)
        restore_view(u);
    jib_run_stages(u, u->time);
    bool blends = changes & BLENDED && (redirected || changes & PENDING_SHOTS ||
                                        pixels_between(in, p->blend.path, old.pose) > LANDING_GAP);
    if (changes & UNBLENDED ||
        (blends && (in->rig.blend.duration == 0 || !blend_from(u, &old.guard)))) {
        p->blend.duration = u->camera->split_point.arrival = 0;
        jib_place_guard(&p->guard, in, p->blend.path, vec(0, 0));
    }
    if (blends || changes & UNBLENDED) {
        jib_note_blend(&u->camera->events, blend_runs(&p->blend));
        u->camera->filled = old.filled;
    }
    /* A live place is left by its doorway, so the next crossing is found again. */
    jib_choose_now(u, false);
    return JIB_OK;
}

uint32_t jib_regroup(update *u) {
    inputs *in = &u->camera->in;
    if (!is_group(in->targets.members))
        return 0;
    u->step.to_go = u->length - u->time;
    /* The short way to a member may now be the other way round the world. */
    bool gathered =
        !vec_is_zero(in->settings.wrap) &&
        jib_gather_members(&in->targets, in->settings.wrap, in->rig.confine.doorway, u->step.to_go);
    return (gathered ? PENDING_TARGET : 0U) |
           (members_to_frame(u) != in->targets.framed ? PENDING_FRAMED : 0U);
}

jib_status jib_switch_if_due(update *u, bool whole, bool missed) {
    const inputs *in = &u->camera->in;
    uint32_t changes = whole ? jib_regroup(u) : 0;
    /* Where the player moves the view, its path is not known ahead. */
    if (u->time >= u->chosen.until || missed || changes || in->settings.manual)
        changes |= jib_choose_now(u, false);
    return changes ? jib_switch(u, changes) : JIB_OK;
}

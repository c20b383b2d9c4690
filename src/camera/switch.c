/* Putting the followed path where a switch wants it, and blending onto it. */
#include "switch.h"
#include "../follow/group.h"
#include "../follow/lead.h"
#include "../follow/peek.h"
#include "../follow/rotation.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "live_rig.h"

/* Seconds of the target's travel that the camera may trail by after a switch. Starting a new path
 * as far behind as the old one was spares the blend a surge; a resting target gets a clean cut. */
#define TRAIL_TIME 0.5

#define NEAR_RETURN 0.5 /* of half the view's height */
#define SAME_POSE 1e-3  /* screen px; a switch that moves the view less needs no blend */
#define SAME_RATE 5.0   /* screen px/s */

#define REDIRECTING (PENDING_CUT | PENDING_RIG | PENDING_TARGET) /* these start the path afresh */

/* What a switch is from. */
typedef struct old_path {
    struct jib_follow follow;
    struct jib_places places;
    jib_rig rig;
    jib_vec2 goal;
    jib_vec2 lag;
} old_path;

uint32_t jib_members_to_frame(const jib_camera *camera, double time_left) {
    if (!(camera->in.stages & STAGE_FIT && camera->in.stages & STAGE_GROUP))
        return camera->in.targets.subject.members ? camera->in.targets.subject.members
                                                  : camera->in.targets.framed;
    /* As of the next tick, so that none is let go only once it has pushed another off. */
    struct jib_zoom zoom = camera->follow.zoom;
    double soon =
        time_left - jib_lasting_share(camera, camera->in.targets.subject.path.rate) / TICK_RATE;
    jib_turn_frustum(&zoom, &camera->in, time_left, soon);
    return jib_members_that_fit(&camera->in, jib_widest_zoom(&zoom, &camera->in), zoom.frustum.turn,
                                soon);
}

/* Jumps to the goal, but for the `kept` axes and the trail of a target at `velocity`. */
static void jump_to_goal(update *u, const old_path *old, jib_vec2 velocity, uint32_t kept,
                         double time_left) {
    jib_camera *camera = u->camera;
    struct jib_follow *follow = &camera->follow;
    const struct jib_frame *frame = &old->follow.frame;
    const struct jib_ease *ease = &old->follow.ease;
    jib_vec2 longest = vec_scale(velocity, TRAIL_TIME);
    jib_vec2 slack = vec_milder(vec_sub(frame->aim, frame->focus), longest);
    jib_vec2 lag = on_axes(kept, old->lag, vec_milder(old->lag, longest));
    camera->in.settings.zoom_pivot = vec(0, 0);
    jib_cut_zoom(&follow->zoom, &camera->in, time_left);
    if (camera->in.targets.subject.members) {
        solver aiming = u->solver; /* it only finds the new aim */
        aiming.trial = true;
        jib_solve(&aiming, time_left, time_left);
        place_frame(&follow->frame, follow->frame.aim,
                    on_axes(kept, frame->focus, vec_sub(follow->frame.aim, slack)));
    }
    cut_guide(&follow->guide);
    jib_solve(&u->solver, time_left, time_left); /* and the goal that the rules make of it */
    place_ease(&follow->ease, vec_sub(follow_goal(follow, &camera->in), lag),
               on_axes(kept, ease->velocity, vec_milder(ease->velocity, velocity)));
}

static bool same_point(jib_vec2 a, jib_vec2 b) {
    return vec_equal(a, b) ||
           vec_distance(a, b) <= 1000 * least(rounding_slack_at(a), rounding_slack_at(b));
}

static bool same_box(box a, box b) {
    return same_point(a.min, b.min) && same_point(a.max, b.max);
}

/* A like zone or rail, as after a warp, is no reason to start the path afresh. Nor is a target that
 * returns near where it was: the rig takes it from there. */
static bool aims_elsewhere(update *u, const old_path *old, bool returns, double time_left) {
    const inputs *in = &u->camera->in;
    const struct jib_places *now = &in->places, *then = &old->places;
    if (now->zone_zoom != then->zone_zoom || !vec_equal(now->anchor_weight, then->anchor_weight) ||
        !(vec_is_zero(now->anchor_weight) || same_point(now->anchor, then->anchor)) ||
        (now->zone != then->zone && !jib_rigs_equal(&in->rig, &old->rig)))
        return true;
    if (now->rail == then->rail && !returns)
        return false;
    jib_solve(&u->solver, time_left, time_left);
    jib_vec2 goal = follow_goal(&u->camera->follow, in);
    if (now->rail != then->rail)
        return !same_point(goal, old->goal);
    return vec_distance(goal, old->goal) * old->follow.zoom.zoom >
           NEAR_RETURN * in->settings.half_view.y;
}

static jib_status enter(update *u, choice chosen, uint32_t changes, double time_left) {
    jib_camera *camera = u->camera;
    const jib_level *level = u->solver.level;
    int32_t polygon = camera->in.places.polygon, room = camera->in.places.room;
    box room_box = camera->in.places.room_box;
    const jib_zone *zone = chosen.zone >= 0 ? &level->zones[chosen.zone] : NULL;
    if (!jib_keys_suit_rig(camera, zone))
        return JIB_BAD_LEVEL;
    jib_adopt_rig(camera, zone);
    place_query query = place_query_of(u);
    jib_status status =
        jib_enter_places(&camera->in.places, &query, chosen, ramp_at(query.path, time_left),
                         travelling_axes(&camera->in.rig));
    if (status != JIB_OK)
        return status;
    if (chosen.polygon != polygon)
        jib_make_outline(&u->outline, live_polygon(&camera->in.places, level));
    jib_refresh_stages(camera);
    if (changes & PENDING_CUT)
        forget_course(&camera->follow.zoom);
    if (changes & REDIRECTING) /* a group is fitted at the turn that it will have */
        jib_cut_rotation(&camera->follow.zoom, &camera->in, time_left);
    jib_refresh_frustum(&camera->follow.zoom, &camera->in);
    if (camera->in.stages & STAGE_FIT &&
        (changes & (REDIRECTING | PENDING_RETURN) || chosen.polygon != polygon ||
         chosen.room != room || !same_box(camera->in.places.room_box, room_box)))
        jib_find_widest_zoom(&camera->follow.zoom, &camera->in, &u->outline, time_left);
    frame_members(&camera->in.targets, jib_members_to_frame(camera, time_left));
    return JIB_OK;
}

static bool differ(const inputs *in, moving_pose a, moving_pose b) {
    jib_pose gap = pose_minus(a.pose, b.pose), rate = rate_minus(a.rate, b.rate);
    double corner = vec_length(in->settings.half_view);
    return vec_length(gap.position) * a.pose.zoom +
                   (fabs(gap.zoom) + fabs(gap.rotation) * RADIANS_PER_DEGREE) * corner >
               SAME_POSE ||
           vec_length(rate.position) * a.pose.zoom +
                   (fabs(rate.zoom) + fabs(rate.rotation) * RADIANS_PER_DEGREE) * corner >
               SAME_RATE;
}

/* Within a place the inner blend does it all, and confinement holds throughout. The way to another
 * place is the outer blend's, as is whatever else would jump, and a switch that it or a shot hides.
 */
static void blend_from(update *u, const struct jib_motion *before, const old_path *old,
                       bool same_place, double time_left) {
    jib_camera *camera = u->camera;
    lookahead ahead;
    jib_look_ahead(&ahead, u, time_left, true);
    struct jib_motion now = jib_motion_along(&ahead, u, time_left, false);
    moving_pose wanted = before->layers[LAYER_WANTED], shown = before->layers[LAYER_SHOWN];
    bool hidden = !u->outline.polygon &&
                  (camera->shots.count > 0 || blend_runs(&camera->blends.outer, time_left));
    if (!same_place || hidden) {
        wanted.pose.position = now.layers[LAYER_PATH].pose.position;
        wanted.rate.position = now.layers[LAYER_PATH].rate.position;
    }
    if (differ(&camera->in, wanted, now.layers[LAYER_WANTED])) {
        jib_start_blend(&camera->blends.inner, &camera->in, wanted, now.layers[LAYER_PATH],
                        shown.pose, time_left);
        restart_confine(&camera->follow.confine, false);
    }
    if (same_place && u->outline.polygon) /* it may belong elsewhere in it now, and catches up */
        jib_confine_from(u, old->follow.confine.position, time_left);
    now = jib_motion_along(&ahead, u, time_left, true);
    if (differ(&camera->in, shown, now.layers[LAYER_SHOWN]))
        jib_start_blend(&camera->blends.outer, &camera->in, shown, now.layers[LAYER_CONFINED],
                        shown.pose, time_left);
}

jib_status jib_switch(update *u, const struct jib_motion *before, uint32_t changes, choice chosen,
                      double time_left) {
    jib_camera *camera = u->camera;
    const inputs *in = &camera->in;
    struct jib_follow *follow = &camera->follow;
    const old_path old = {*follow, in->places, in->rig, follow_goal(follow, in),
                          own_lag(follow, in)};
    bool afresh = changes & PENDING_CUT;
    jib_status status = enter(u, chosen, changes, time_left);
    if (status != JIB_OK)
        return status;
    bool same_place = !(changes & PENDING_BOUNDS) && in->places.polygon == old.places.polygon &&
                      same_box(in->places.room_box, old.places.room_box);
    bool cuts = changes & UNBLENDED || (before && in->rig.blend.duration == 0);
    if (afresh || in->rig.lead.from != old.rig.lead.from)
        cut_lead(&follow->lead);
    if (afresh)
        cut_peek(&follow->peek);
    if (in->places.rail != old.places.rail || in->places.polygon != old.places.polygon)
        cut_guide(&follow->guide);
    bool redirected = changes & REDIRECTING ||
                      (before && aims_elsewhere(u, &old, changes & PENDING_RETURN, time_left));
    if (redirected) { /* a scroll or lock goes on through any switch but a cut */
        jib_vec2 velocity = in->targets.subject.path.rate;
        jump_to_goal(u, &old, vec_scale(velocity, cuts ? 0 : jib_lasting_share(camera, velocity)),
                     afresh ? 0 : shared_axis_rules(&old.rig, &in->rig), time_left);
    } else if (before && !same_place) { /* the blend takes it off the old walls */
        jib_solve(&u->solver, time_left, time_left);
        place_ease(&follow->ease, vec_sub(follow_goal(follow, in), old.lag),
                   old.follow.ease.velocity);
    }
    jib_solve(&u->solver, time_left, time_left);
    if (before || cuts) {
        restart_confine(&follow->confine, cuts);
        restart_guard(&follow->guard, cuts);
    }
    if (cuts) {
        cut_blend(&camera->blends.inner);
        cut_blend(&camera->blends.outer);
    } else if (before) {
        blend_from(u, before, &old, same_place, time_left);
    }
    jib_step(u, time_left, time_left);
    return JIB_OK;
}

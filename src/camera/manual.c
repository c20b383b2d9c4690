/* Peeking, panning, dragging, pinching and gliding. */
#include "manual.h"
#include "../follow/peek.h"
#include "../follow/zoom.h"
#include "../view/projection.h"
#include "journal.h"
#include "tick.h"

#define SWIPE_SHARPNESS 20.0 /* 1/s: a glide starts at the mean speed of about the last 50 ms */
#define LEAST_WEIGHT 0.25    /* so that a drag in no time is no endless speed */

jib_status jib_camera_peek(jib_camera *camera, jib_vec2 direction) {
    if (!vec_sane(direction))
        return JIB_BAD_VALUE;
    if (vec_is_zero(camera->in.settings.peek) && !vec_is_zero(direction))
        camera->now.follow.peek_held = 0;
    note_change(camera, !vec_equal(vec_cap(direction, 1), camera->in.settings.peek));
    camera->in.settings.peek = vec_cap(direction, 1);
    NOTE(camera, JIB_EVENT_PEEK, peek, direction);
    return JIB_OK;
}

jib_status jib_camera_pan(jib_camera *camera, jib_vec2 direction) {
    if (!vec_sane(direction))
        return JIB_BAD_VALUE;
    note_change(camera, !vec_equal(vec_cap(direction, 1), camera->in.settings.pan));
    camera->in.settings.pan = vec_cap(direction, 1);
    NOTE(camera, JIB_EVENT_PAN, pan, direction);
    return JIB_OK;
}

/* From 0 at the inner side of the band to 1 at the pane's edge. */
static double edge_depth(double offset, double half, double band) {
    band = least(band, half);
    double depth = band > 0 ? most(fabs(offset) - (half - band), 0) / band : 0;
    return offset < 0 ? -depth : depth;
}

jib_vec2 jib_camera_edge_scroll(const jib_camera *camera, jib_vec2 screen) {
    jib_vec2 half = rect_half(camera->pane.area);
    jib_vec2 offset = vec_sub(screen, rect_centre(camera->pane.area));
    if (!(fabs(offset.x) <= half.x && fabs(offset.y) <= half.y))
        return vec(0, 0);
    double band = camera->in.rig.manual.edge_width * camera->pane.scale;
    return vec_cap(vec(edge_depth(offset.x, half.x, band), edge_depth(offset.y, half.y, band)), 1);
}

/* The view with what the hand has done since the last update, as a game may report many moves. */
static jib_view view_in_hand(const jib_camera *camera) {
    const struct jib_hand *hand = &camera->hand;
    jib_pose pose = pose_plus(camera->shown, (jib_pose){hand->drag, hand->zoom, hand->turn}, 1);
    return jib_view_of(pose, camera->pane, camera->in.settings.y_up);
}

static void take_hold(struct jib_hand *hand) {
    if (!hand->held) {
        hand->velocity = vec(0, 0);
        hand->weight = 0;
    }
    hand->held = true;
    hand->releases = false;
}

static void swipe(jib_camera *camera, jib_vec2 screen_delta) {
    struct jib_hand *hand = &camera->hand;
    jib_view view = view_in_hand(camera);
    jib_vec2 step = step_to_world(&view, screen_delta);
    take_hold(hand);
    hand->drag = vec_sub(hand->drag, step);
    hand->swipe = vec_sub(hand->swipe, step);
    note_change(camera, true);
}

jib_status jib_camera_drag(jib_camera *camera, jib_vec2 screen_delta) {
    if (!vec_sane(screen_delta))
        return JIB_BAD_VALUE;
    if (!vec_is_zero(screen_delta))
        swipe(camera, screen_delta);
    NOTE(camera, JIB_EVENT_DRAG, drag, screen_delta);
    return JIB_OK;
}

/* Pinches by the logarithm `spread` from the zoom that shows, so it takes over from one that is
 * still easing. A zone's zoom stays. */
static void zoom_by_hand(jib_camera *camera, double spread) {
    frustum *z = &camera->now.follow.frustum;
    inputs *in = &camera->in;
    if (in->places.zone_zoom > 0)
        return;
    double zoom = jib_zoom_in_range(z, in, z->zoom * jib_exp(spread));
    in->settings.zoom_request = zoom * jib_asked_zoom(z, in) / jib_wanted_zoom(z, in);
    in->settings.zoom_pivot = vec(0, 0);
    z->timed.gap = z->restored = 0;
    camera->hand.zoom = jib_log(zoom / z->zoom);
}

jib_status jib_camera_pinch(jib_camera *camera, jib_vec2 from_a, jib_vec2 from_b, jib_vec2 to_a,
                            jib_vec2 to_b, bool turns) {
    const jib_vec2 points[] = {from_a, from_b, to_a, to_b};
    if (!vec_sane(from_a) || !vec_sane(from_b) || !vec_sane(to_a) || !vec_sane(to_b))
        return JIB_BAD_VALUE;
    struct jib_hand *hand = &camera->hand;
    jib_vec2 from = vec_sub(from_b, from_a), to = vec_sub(to_b, to_a),
             middle = vec_mix(to_a, to_b, 0.5);
    swipe(camera, vec_sub(middle, vec_mix(from_a, from_b, 0.5)));
    hand->grabs = true;
    jib_view before = view_in_hand(camera);
    if (least(vec_length(from), vec_length(to)) > LANDING_GAP) {
        double turn = turns ? jib_degrees_of(vec_unturn(to, from)) : 0;
        double spread = jib_log(vec_length(to) / vec_length(from));
        zoom_by_hand(camera, hand->zoom + spread);
        hand->turn += turn;
        camera->in.settings.rotation_goal += turn;
    }
    jib_view after = view_in_hand(camera);
    hand->drag = vec_add(hand->drag, vec_sub(jib_screen_to_world(&before, middle),
                                             jib_screen_to_world(&after, middle)));
    NOTE(camera, JIB_EVENT_PINCH, pinch, points);
    NOTE_TOO(camera, JIB_EVENT_PINCH, pinch_turns, turns);
    return JIB_OK;
}

void jib_camera_grab(jib_camera *camera) {
    take_hold(&camera->hand);
    camera->hand.grabs = true;
    note_change(camera, true);
    NOTE_BARE(camera, JIB_EVENT_GRAB);
}

void jib_camera_release(jib_camera *camera) {
    note_change(camera, camera->hand.held);
    camera->hand.releases |= camera->hand.held;
    camera->hand.held = false;
    NOTE_BARE(camera, JIB_EVENT_RELEASE);
}

/* A swipe is spread over its update, so a steady one gives the same speed at any frame rate. */
static void measure_swipe(struct jib_hand *hand, double dt) {
    decay d = decay_over(SWIPE_SHARPNESS * dt);
    hand->velocity = vec_add_scaled(vec_scale(hand->velocity, d.remaining), hand->swipe,
                                    SWIPE_SHARPNESS * d.mean);
    hand->weight = mix(1, hand->weight, d.remaining);
}

/* A release with a last swipe glides from the next update on; one without, from this. */
static void move_by_hand(jib_camera *camera, double dt) {
    struct jib_hand *hand = &camera->hand;
    struct jib_follow *follow = &camera->now.follow;
    bool swiped = !vec_is_zero(hand->swipe);
    if (hand->grabs)
        jib_place_follow(follow, follow->position);
    if (hand->held || swiped) {
        measure_swipe(hand, dt);
        follow->glide = vec(0, 0);
    } else if (hand->releases) {
        follow->glide = vec_scale(hand->velocity, 1 / most(hand->weight, LEAST_WEIGHT));
    }
    hand->releases &= swiped;
    jib_shift_follow(follow, &camera->in, hand->drag);
}

static bool is_touched(const jib_camera *camera) {
    const struct jib_settings *set = &camera->in.settings;
    return !vec_is_zero(set->pan) || !vec_is_zero(camera->hand.drag) ||
           !vec_is_zero(set->zoom_pivot);
}

/* A view that follows its target along a wall stays on the wall. */
static void pinch(jib_camera *camera, bool follows) {
    struct jib_follow *follow = &camera->now.follow;
    jib_vec2 lag = lag_of(follow, &camera->in);
    follow->frustum.zoom *= jib_exp(camera->hand.zoom);
    follow->frustum.rotation += camera->hand.turn;
    jib_refresh_frustum(&follow->frustum, &camera->in);
    if (follows)
        follow->position = vec_add(follow->position, vec_sub(lag_of(follow, &camera->in), lag));
}

/* The view stops keeping to a lost target when the player takes it. The player starts from where it
 * is, and the guard closes whatever way it has to go to be inside its place. */
static void hand_over(struct jib_pipeline *p) {
    jib_vec2 inside = box_clamp(p->follow.frustum.centres, p->confine.position);
    jib_vec2 way = vec_sub(inside, p->confine.position);
    jib_place_follow(&p->follow, inside);
    end_peek(&p->follow);
    p->confine.position = p->confine.path = inside;
    p->blend.path.position = vec_add(p->blend.path.position, way);
    p->guard.wanted.position = vec_add(p->guard.wanted.position, way);
}

void jib_take_over(jib_camera *camera, double dt) {
    struct jib_settings *set = &camera->in.settings;
    struct jib_follow *follow = &camera->now.follow;
    struct jib_hand *hand = &camera->hand;
    bool follows = camera->in.targets.members != 0;
    if (!follows && !set->manual && is_touched(camera) && !(camera->pending & UNBLENDED))
        hand_over(&camera->now);
    set->manual = !follows && (set->manual || is_touched(camera));
    if (follows && (camera->in.rig.group.fit || camera->in.rig.zoom.at_speed != 1))
        set->zoom_pivot = vec(0, 0); /* such a zoom never arrives, to let go of it */
    if (hand->zoom != 0 || hand->turn != 0)
        pinch(camera, follows);
    if (set->manual)
        move_by_hand(camera, dt);
    if (!set->manual || camera->pending & UNBLENDED) {
        follow->glide = vec(0, 0);
        hand->releases = false;
    }
    *hand = (struct jib_hand){.velocity = hand->velocity,
                              .weight = hand->weight,
                              .held = hand->held,
                              .releases = hand->releases};
}

/* The nearest view that is inside and shows the targets, and the way to it. */
#include "confine.h"
#include "../level/fit.h"
#include "overhang.h"
#include "targets.h"

#define ACCELERATION 8.0 /* view sizes/s^2, round a corner: half a view takes half a second */

static box watched_box(const inputs *in) {
    return box_within(in->places.level_box, in->settings.bounds);
}

/* The rig keeps to the room, so it answers for each target's nearest point in the room. On an axis
 * with a course of its own, it would not have followed the target out. */
static void watch_in_room(watch_list *list, const inputs *in, viewpoint view, double time_left) {
    box room = box_within(box_open_on(room_in_bounds(in), ruled_axes(&in->rig)), watched_box(in));
    jib_watch(list, in, time_left);
    for (watched *body = list->bodies; body < list->bodies + list->count; body++) {
        body->point = box_clamp(room, body->point);
        /* One that is far off is left more free, or a turn would lever the view about. */
        double off = most(jib_off_screen(in, view, body->point), 0);
        body->allowed = off + most(off - view_size(in) / 2, 0);
    }
}

jib_vec2 jib_undo_wall_hold(const inputs *in, viewpoint view, jib_vec2 hold, double time_left) {
    watch_list list;
    watch_in_room(&list, in, view, time_left);
    viewpoint unheld = {vec_add(view.position, hold), view.turn, view.zoom};
    for (watched *body = list.bodies; body < list.bodies + list.count; body++)
        body->allowed = clamp(jib_off_screen(in, unheld, body->point), 0, body->allowed);
    return jib_keep_seen(&list, in, view);
}

jib_vec2 jib_watch_from_room(watch_list *list, const inputs *in, viewpoint view, double time_left) {
    watch_in_room(list, in, view, time_left);
    jib_vec2 first = list->count > 0 ? list->bodies[0].point : view.position;
    for (watched *body = list->bodies; body < list->bodies + list->count; body++) {
        jib_vec2 point = ramp_at(member_at(&in->targets, body->slot).path, time_left);
        body->point = box_clamp(watched_box(in), point);
    }
    return first;
}

static jib_vec2 nearest_fit(const inputs *in, const outline *o, viewpoint view,
                            const watch_list *list, jib_vec2 target) {
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / view.zoom);
    box centres = centres_in_place(in, turned_extent(half, view.turn));
    jib_vec2 centre = box_clamp(centres, view.position);
    /* A vehicle often meets a wall nearly square on, where the nearest fit is far to one side. */
    bool steered = in->rig.rotation.follow != JIB_ROTATION_OFF;
    if (!o->polygon && (view.turn.y == 0 || list->count == 0 || steered))
        return centre;
    uint32_t scrolling =
        travelling_axes(&in->rig); /* a scroll keeps its pace, as it pushes the player */
    centres =
        (box){on_axes(scrolling, centre, centres.min), on_axes(scrolling, centre, centres.max)};
    jib_vec2 shown =
        box_clamp(box_round(vec(0, 0), half), vec_turn(vec_sub(target, view.position), view.turn));
    if (o->polygon) /* or a float's rounding would pick the tick at which it passes a corner */
        shown = vec_add_scaled(shown, vec(2.3, 1.3), LANDING_GAP / view.zoom);
    view_fit fit = {o,         centres,       half,
                    view.turn, view.position, vec_add(view.position, vec_unturn(shown, view.turn)),
                    EVERYWHERE};
    if (!jib_fit_view(&fit, &centre))
        return box_clamp(centres, o->polygon ? jib_centre_in_passage(&fit) : centre);
    fit.sight = list->count > 1 ? jib_sight(list, in, view) : EVERYWHERE;
    jib_vec2 move = vec_turn(vec_sub(centre, view.position), view.turn);
    if (vec_distance(box_clamp(fit.sight, move), move) * view.zoom > LANDING_GAP)
        jib_fit_view(&fit, &centre); /* one that shows the others too, if there is any */
    return box_clamp(centres, centre);
}

/* A view that must move to show a target's centre goes on, smoothly, to show its body. That
 * takes it past the bounds only if it was past them anyway. */
static jib_vec2 pushed_to_see(const watch_list *list, const inputs *in, viewpoint view) {
    jib_vec2 seen = jib_keep_seen(list, in, view);
    if (vec_equal(seen, view.position))
        return seen;
    double margin = body_margin(list->bodies, in, view.zoom) / view.zoom;
    jib_vec2 push = vec_turn(vec_sub(seen, view.position), view.turn);
    jib_vec2 more =
        vec_scale(push, margin * vec_length(push) / (vec_dot(push, push) + margin * margin));
    box bounds = centres_in_bounds(in, extent_at(in, view));
    bounds = box_with(bounds, vec_sub(vec_scale(seen, 2), box_clamp(bounds, seen)));
    view.position = box_clamp(bounds, vec_add(seen, vec_unturn(more, view.turn)));
    return jib_keep_seen(list, in, view);
}

jib_vec2 jib_confined(const inputs *in, const outline *o, viewpoint view, double time_left) {
    watch_list list;
    jib_vec2 target = jib_watch_from_room(&list, in, view, time_left);
    view.position = nearest_fit(in, o, view, &list, target);
    return pushed_to_see(&list, in, view);
}

/* While it catches up, the view leaves its place's rectangles no further. */
static void hold_on_the_way(struct jib_confine *confine, const inputs *in, viewpoint view) {
    confine->position =
        jib_keep_overhang(in, view, moved_to(view, confine->catch_up.goal), &confine->overhang, 1);
    hold_catch_up(&confine->catch_up, confine->position);
}

void jib_advance_confine(struct jib_confine *confine, const inputs *in, const outline *o,
                         jib_pose wanted, double time_left, double seconds) {
    viewpoint view = viewpoint_of(in, wanted);
    if (!o->polygon && view.turn.y == 0 && vec_is_zero(confine->catch_up.offset)) {
        place_confine(confine, jib_confined(in, o, view, time_left));
        return;
    }
    jib_vec2 target = first_framed_at(&in->targets, time_left);
    jib_vec2 corner = vec_unturn(vec_scale(in->settings.half_view, 1 / view.zoom), view.turn);
    double travel = expected_travel(vec_sub(wanted.position, confine->wanted),
                                    vec_sub(target, confine->target)) +
                    1.5 * vec_distance(corner, confine->corner);
    if (confine->settled && seconds == 0 && travel <= rounding_slack_at(target))
        return;
    confine->position = jib_catch_up(&confine->catch_up, jib_confined(in, o, view, time_left),
                                     travel, seconds, ACCELERATION * view_size(in), 1 / view.zoom);
    if (!vec_is_zero(confine->catch_up.offset))
        hold_on_the_way(confine, in, moved_to(view, confine->position));
    confine->wanted = wanted.position;
    confine->target = target;
    confine->corner = corner;
    confine->overhang = jib_overhang_of(in, moved_to(view, confine->position));
    confine->settled = true;
}

void jib_resume_confine(struct jib_confine *confine, const inputs *in, const outline *o,
                        jib_pose wanted, jib_vec2 position, double time_left) {
    jib_advance_confine(confine, in, o, wanted, time_left, 0);
    hold_on_the_way(confine, in, moved_to(viewpoint_of(in, wanted), position));
}

void jib_warp_confine(struct jib_confine *confine, jib_vec2 shift) {
    confine->position = vec_add(confine->position, shift);
    confine->wanted = vec_add(confine->wanted, shift);
    confine->target = vec_add(confine->target, shift);
    warp_catch_up(&confine->catch_up, shift);
}

slack_query jib_slack_query(const inputs *in, jib_pose pose, double reach) {
    return (slack_query){pose.position,
                         vec_scale(in->settings.half_view, 1 / pose.zoom),
                         turn_of(in, pose.rotation),
                         {0, 0},
                         0,
                         reach};
}

box jib_slack_in_bounds(const inputs *in, const slack_query *q) {
    box slack = EVERYWHERE;
    jib_slack_in_box(&slack, q, in->settings.bounds);
    return slack;
}

box jib_slack_in_place(const inputs *in, const outline *o, const slack_query *q) {
    box slack = EVERYWHERE;
    jib_slack_in_box(&slack, q, room_in_bounds(in));
    if (o->polygon)
        jib_slack_in_outline(&slack, q, o);
    return slack;
}

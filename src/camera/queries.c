/* What a game reads from a camera, but for its view. */
#include "../effects/shots.h"
#include "../follow/insets.h"
#include "../follow/zoom.h"
#include "../level/parts.h"
#include "../view/projection.h"
#include "events.h"
#include "tick.h"

#define TOUCHING 0.5 /* screen px; a soft wall is only ever neared */

/* A sequence counts as playing from the call that asks for it. */
jib_live jib_camera_live(const jib_camera *camera) {
    const struct jib_places *places = &camera->in.places;
    const struct jib_shot_queue *queue = &camera->tour.queue;
    double elapsed;
    int32_t index = jib_shot_index(queue, camera->now.shot_age, &elapsed);
    bool begins = camera->pending & PENDING_SHOTS && camera->next_shots.count > 0;
    bool waits = !begins && index >= 0 && index < queue->count && queue->shots[index].waits &&
                 elapsed >= queue->shots[index].travel + queue->shots[index].hold - INSTANT;
    return (jib_live){places->room,
                      places->polygon,
                      places->zone,
                      places->rail,
                      begins ? 0 : index,
                      is_under_way(camera),
                      waits,
                      is_at_rest(&camera->events) && !begins};
}

bool jib_camera_in_zone(const jib_camera *camera, int32_t zone) {
    return stack_has(&camera->in.places.stack, zone);
}

jib_insets jib_camera_insets(const jib_camera *camera) {
    return camera->in.settings.insets;
}

jib_comfort jib_camera_comfort(const jib_camera *camera) {
    return camera->in.settings.comfort;
}

/* A tour may show its shots' rooms too. */
static box filled_by_place(const jib_camera *camera, const jib_view *view) {
    box place = camera->in.places.room_box;
    bool tours = shots_play(&camera->tour.queue, camera->now.shot_age);
    for (int32_t i = 0; tours && i < camera->tour.queue.count && i < JIB_MAX_SHOTS; i++)
        place = box_joined(place, camera->tour.rooms[i]);
    place = box_within(box_within(place, camera->in.settings.bounds),
                       box_of_rect(jib_view_visible(view)));
    jib_rect drawn = jib_rect_to_screen(view, rect_between(place.min, place.max));
    return box_within(box_of_rect(drawn), box_of_rect(view->pane.area));
}

/* In a blend the bars slide from where they were to where they will be. */
box jib_filled_box(const jib_camera *camera) {
    const struct jib_blend *blend = &camera->now.blend;
    jib_view view = jib_camera_view(camera);
    if (!blend_runs(blend))
        return filled_by_place(camera, &view);
    view = jib_view_of(blend->path, camera->pane, camera->in.settings.y_up);
    box from = camera->filled, to = filled_by_place(camera, &view);
    double share = curve_at(blend->curve, blend->age / blend->duration);
    return (box){vec_mix(from.min, to.min, share), vec_mix(from.max, to.max, share)};
}

jib_rect jib_camera_filled_area(const jib_camera *camera) {
    box filled = camera->magic == CAMERA_MAGIC ? jib_filled_box(camera) : (box){{0, 0}, {0, 0}};
    return rect_between(filled.min, filled.max);
}

jib_rig jib_camera_rig(const jib_camera *camera) {
    return camera->rig;
}

double jib_camera_zoom_goal(const jib_camera *camera) {
    return jib_asked_zoom(&camera->now.follow.frustum, &camera->in);
}

double jib_camera_trauma(const jib_camera *camera) {
    return camera->shake.trauma;
}

jib_vec2 jib_camera_nearest_copy(const jib_camera *camera, jib_vec2 world) {
    return nearest_copy(world, camera->shown.position, camera->in.settings.wrap);
}

jib_edges jib_camera_edges(const jib_camera *camera, const jib_level *level) {
    if (camera->magic != CAMERA_MAGIC)
        return (jib_edges){0};
    const inputs *in = &camera->in;
    outline o;
    jib_make_outline(&o,
                     level && !jib_broken_array(level) ? live_polygon(&in->places, level) : NULL);
    double near = TOUCHING / camera->shown.zoom;
    clearance_query q = jib_clearance_query(in, camera->shown, near);
    box clearance = jib_clearance_in_place(in, &o, &q);
    bool low = clearance.min.y > -near, high = clearance.max.y < near;
    return (jib_edges){clearance.min.x > -near, clearance.max.x < near,
                       in->settings.y_up ? high : low, in->settings.y_up ? low : high};
}

/* ---- Auto-scroll: the push, the distance, and the end ---- */

box jib_scroll_frame(const jib_camera *camera) {
    const jib_rig *rig = &camera->in.rig;
    box frame = rig->scroll.frame_min.x != JIB_OFF
                    ? (box){rig->scroll.frame_min, rig->scroll.frame_max}
                    : EVERYWHERE;
    if (rig->scroll.margin.x == JIB_OFF)
        return frame;
    jib_vec2 half =
        vec_most(vec_sub(camera->in.settings.half_clear, rig->scroll.margin), vec(0, 0));
    jib_vec2 turn = camera->now.follow.frustum.turn;
    double zoom = camera->away ? camera->now.follow.frustum.zoom : camera->shown.zoom;
    return box_within(frame, box_round(inset_shift(&camera->in, -1 / zoom, turn),
                                       vec_scale(upright_inside(half, turn), 1 / zoom)));
}

jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size) {
    const jib_rig *rig = &camera->in.rig;
    if (!(camera->in.features & USES_SCROLL) || !vec_sane(position) || !vec_sane(size))
        return position;
    box frame =
        box_shifted(centres_in_box(jib_scroll_frame(camera), vec_scale(size, 0.5)),
                    nearest_copy(playing_centre(camera), position, camera->in.settings.wrap));
    jib_vec2 speed = rig->scroll.speed;
    uint32_t all = rig->scroll.contain || rig->scroll.on_rail ? 3 : 0;
    position =
        on_axes(all | (speed.x > 0) | (speed.y > 0) << 1, vec_most(position, frame.min), position);
    return on_axes(all | (speed.x < 0) | (speed.y < 0) << 1, vec_least(position, frame.max),
                   position);
}

static bool at_end_along(const jib_camera *camera, int axis) {
    double speed = along(camera->in.rig.scroll.speed, axis);
    double focus = along(camera->now.follow.frame.focus, axis), tolerance = tolerance_of(focus);
    if (speed > 0)
        return focus >= along(camera->now.follow.frustum.centres.max, axis) - tolerance;
    return speed == 0 || focus <= along(camera->now.follow.frustum.centres.min, axis) + tolerance;
}

jib_scroll jib_camera_scroll(const jib_camera *camera) {
    const struct jib_targets *targets = &camera->in.targets;
    uint32_t slots = targets->members;
    const body *first = slots ? &targets->bodies[first_slot(slots)] : followed_body(targets);
    jib_vec2 position = first->end, half = first->half_size;
    jib_scroll scroll = {.target = position};
    if (!(camera->in.features & USES_SCROLL))
        return scroll;
    const jib_rig *rig = &camera->in.rig;
    if (slots != 0)
        scroll.target = jib_camera_push(camera, position, vec_scale(half, 2));
    scroll.distance = on_axes(travelling_axes(rig), camera->now.follow.frame.scrolled, vec(0, 0));
    scroll.pushed = !vec_equal(scroll.target, position);
    scroll.at_end =
        rig->scroll.on_rail && camera->in.places.rail >= 0
            ? camera->now.follow.frame.at_rail_end
            : !vec_is_zero(rig->scroll.speed) && at_end_along(camera, 0) && at_end_along(camera, 1);
    return scroll;
}

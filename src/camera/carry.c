/* Telling a place's motion from a jump, and moving the camera with it. */
#include "carry.h"
#include "../follow/zoom.h"
#include "warp.h"

static box change_between(box from, box to) {
    return (box){vec_sub(to.min, from.min), vec_sub(to.max, from.max)};
}

static box changed_by(box b, box change) {
    return (box){vec_add(b.min, change.min), vec_add(b.max, change.max)};
}

/* The part of a change that moves both sides of a box alike. */
static jib_vec2 travel_of(box change) {
    return vec_milder(change.min, change.max);
}

/* A move is small if it is slow, or goes on at about the speed of the last. */
static bool is_small(const jib_camera *camera, box change, double dt) {
    double reach = FASTEST_CARRY * view_size(&camera->in) / camera->shown.zoom * most(dt, TICK);
    box usual = box_with((box){{0, 0}, {0, 0}}, vec_scale(camera->carry.seen, dt));
    return vec_distance(change.min, box_clamp(usual, change.min)) <= reach &&
           vec_distance(change.max, box_clamp(usual, change.max)) <= reach;
}

/* After a switch, the view keeps its speed through the world, and a blend takes it to the place's.
 * At any other time it must start and stop with the place, or void would show. */
static void set_rate(jib_camera *camera, jib_vec2 rate) {
    struct jib_pipeline *p = &camera->now;
    jib_vec2 gain = vec_sub(rate, camera->carry.rate);
    camera->carry.rate = rate;
    if (!camera->in.places.just_entered || vec_is_zero(gain))
        return;
    p->guard.position.velocity = vec_sub(p->guard.position.velocity, gain);
    p->blend.rate.position = vec_sub(p->blend.rate.position, gain);
    camera->pending |= PENDING_SETTLE;
}

static void move_places(jib_camera *camera, struct jib_marks marks, box place) {
    struct jib_places *live = &camera->in.places;
    box room = changed_by(live->room_box, place);
    for (int i = 0; i < camera->tour.queue.count; i++)
        if (boxes_equal(camera->tour.rooms[i], live->room_box))
            camera->tour.rooms[i] = room;
    live->room_box = room;
    live->level_box = box_joined(live->level_box, room);
    live->anchor = vec_add(live->anchor, vec_sub(marks.anchor, live->marks.anchor));
    live->marks = marks;
}

void jib_carry(jib_camera *camera, const jib_level *level, double dt) {
    inputs *in = &camera->in;
    struct jib_marks marks = jib_marks_in(&in->places, level);
    bool soft = camera->pending & PENDING_BOUNDS && in->rig.confine.soft;
    box bounds =
        change_between(in->settings.bounds, soft ? next_bounds_of(camera) : in->settings.bounds);
    box place = change_between(in->places.marks.place, marks.place);
    jib_vec2 anchor = vec_sub(marks.anchor, in->places.marks.anchor);
    bool parts_move = !vec_is_zero(place.min) || !vec_is_zero(place.max) || !vec_is_zero(anchor);
    jib_vec2 travel = {0, 0}, shift = {0, 0};
    if ((soft || parts_move) && !(camera->pending & (UNBLENDED | PENDING_WARP))) {
        jib_vec2 weight = in->places.anchor_weight;
        travel = on_axes(nonzero_axes(travel_of(place)), travel_of(place), travel_of(bounds));
        travel = on_axes(nonzero_axes(travel), travel,
                         vec(weight.x == 1 ? anchor.x : 0, weight.y == 1 ? anchor.y : 0));
        if (is_small(camera, bounds, dt) && is_small(camera, place, dt) &&
            is_small(camera, (box){anchor, anchor}, dt)) {
            shift = travel;
            move_places(camera, marks, place);
            in->settings.bounds = soft ? next_bounds_of(camera) : in->settings.bounds;
            camera->pending &= ~(soft ? (uint32_t)PENDING_BOUNDS : 0U);
            jib_shift_camera(camera, shift);
            jib_refresh_frustums(camera);
        } else {
            camera->pending |= PENDING_PLACE;
        }
    }
    if (dt > 0) {
        set_rate(camera, vec_scale(shift, 1 / dt));
        camera->carry.seen = vec_scale(travel, 1 / dt);
        in->places.just_entered = false;
    }
}

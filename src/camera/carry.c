/* Telling a place's motion from a jump, and moving the camera with it. */
#include "carry.h"
#include "../follow/zoom.h"
#include "warp.h"

static box change_between(box from, box to) {
    return (box){vec_sub(to.min, from.min), vec_sub(to.max, from.max)};
}

/* The part of a change that moves both sides of a box alike. */
static jib_vec2 travel_of(box change) {
    return vec_milder(change.min, change.max);
}

static bool is_near(box change, jib_vec2 move, double reach) {
    return most(vec_distance(change.min, move), vec_distance(change.max, move)) <= reach;
}

/* A move is no jump if it is slow, or about the same as the last one, or as the `rider`'s. */
static bool is_small(const jib_camera *camera, box change, jib_vec2 rider, double dt) {
    double reach = FASTEST_CARRY * view_size(&camera->in) / camera->shown.zoom * most(dt, TICK);
    return is_near(change, vec(0, 0), reach) || is_near(change, rider, reach) ||
           is_near(change, vec_scale(camera->carried, dt), reach);
}

static jib_vec2 riders_move(const jib_camera *camera, const jib_scene *scene) {
    const struct jib_targets *targets = &camera->in.targets;
    uint32_t staying = targets->members & jib_slots_present(scene);
    if (!staying || camera->pending & PENDING_TARGET)
        return vec(0, 0);
    int32_t slot = first_slot(staying);
    return vec_sub(scene->targets[slot].position, targets->bodies[slot].end);
}

/* After a switch, the view keeps its speed through the world, and a blend takes it to the place's.
 * At any other time it must start and stop with the place, or void would show. */
static void set_rate(jib_camera *camera, jib_vec2 rate) {
    struct jib_pipeline *p = &camera->now;
    jib_vec2 gain = vec_sub(rate, camera->carried);
    camera->carried = rate;
    if (!camera->in.places.just_entered || vec_is_zero(gain))
        return;
    p->guard.position.velocity = vec_sub(p->guard.position.velocity, gain);
    p->blend.rate.position = vec_sub(p->blend.rate.position, gain);
    camera->pending |= PENDING_SETTLE;
}

static void move_places(jib_camera *camera, struct jib_marks marks, box place) {
    struct jib_places *live = &camera->in.places;
    box room = box_grown(live->room_box, place, 1);
    for (int i = 0; i < camera->tour.queue.count; i++)
        if (boxes_equal(camera->tour.rooms[i], live->room_box))
            camera->tour.rooms[i] = room;
    live->room_box = room;
    live->level_box = box_joined(live->level_box, box_grown(live->level_box, place, 1));
    live->anchor = vec_add(live->anchor, vec_sub(marks.anchor, live->marks.anchor));
    live->marks = marks;
}

/* Returns how far it has moved the camera. */
static jib_vec2 take_up_moves(jib_camera *camera, const jib_scene *scene, struct jib_marks marks,
                              box new_bounds, double dt) {
    inputs *in = &camera->in;
    box bounds = change_between(in->settings.bounds, new_bounds);
    box place = change_between(in->places.marks.place, marks.place);
    jib_vec2 anchor = vec_sub(marks.anchor, in->places.marks.anchor),
             rider = riders_move(camera, scene);
    if (!is_small(camera, bounds, rider, dt) || !is_small(camera, place, rider, dt) ||
        !is_small(camera, (box){anchor, anchor}, rider, dt)) {
        camera->pending |= PENDING_PLACE;
        return vec(0, 0);
    }
    /* On each axis the view goes with the place, or else the bounds, or else a fixed anchor. */
    jib_vec2 weight = in->places.anchor_weight;
    jib_vec2 shift = vec(weight.x == 1 ? anchor.x : 0, weight.y == 1 ? anchor.y : 0);
    shift = on_axes(nonzero_axes(travel_of(bounds)), travel_of(bounds), shift);
    shift = on_axes(nonzero_axes(travel_of(place)), travel_of(place), shift);
    if (!boxes_equal(new_bounds, in->settings.bounds))
        camera->pending &= ~(uint32_t)PENDING_BOUNDS;
    in->settings.bounds = new_bounds;
    move_places(camera, marks, place);
    jib_shift_camera(camera, shift);
    jib_refresh_frustums(camera);
    return shift;
}

void jib_carry(jib_camera *camera, const jib_scene *scene, double dt) {
    inputs *in = &camera->in;
    struct jib_marks marks =
        scene->level ? jib_marks_in(&in->places, scene->level) : in->places.marks;
    bool soft = camera->pending & PENDING_BOUNDS && in->rig.confine.soft;
    bool moved = soft || !boxes_equal(marks.place, in->places.marks.place) ||
                 !vec_equal(marks.anchor, in->places.marks.anchor);
    jib_vec2 shift = {0, 0};
    if (moved && !(camera->pending & (UNBLENDED | PENDING_WARP)))
        shift = take_up_moves(camera, scene, marks,
                              soft ? next_bounds_of(camera) : in->settings.bounds, dt);
    if (dt > 0) {
        set_rate(camera, vec_is_zero(shift) ? shift : vec_scale(shift, 1 / dt));
        in->places.just_entered = false;
    }
}

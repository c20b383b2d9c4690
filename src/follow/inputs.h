/* What every stage may read. docs/pipeline.md tells the whole story. */
#ifndef JIB_INPUTS_H
#define JIB_INPUTS_H

#include "../level/outline.h"
#include "../math/exp.h"
#include "../math/ramp.h"
#include "../math/wrap.h"

enum stage {
    STAGE_WINDOW = 1 << 0,
    STAGE_EASE = 1 << 1, /* the camera's position depends on its past */
    STAGE_LEAD = 1 << 2,
    STAGE_FRAME_RULES = 1 << 3, /* any rule on the focus but a plain window */
    STAGE_SPEEDUP = 1 << 4,
    STAGE_SCROLL = 1 << 5,
    STAGE_OTHER_EASE = 1 << 6, /* any but the exponential */
    STAGE_BOOST = 1 << 7,
    STAGE_LIMIT = 1 << 8,
    STAGE_ROUND = 1 << 9,
    STAGE_DRIFT = 1 << 10, /* in a window; alone, it needs no frame rules while it rests */
    STAGE_FIT = 1 << 11,
    STAGE_ZOOMING = 1 << 12, /* or turning */
    STAGE_PEEK = 1 << 13,
    STAGE_NO_TARGET = 1 << 14,
    STAGE_GROUP = 1 << 15,     /* anything but slot 0 alone */
    STAGE_GUIDE = 1 << 16,     /* a rail, or soft confinement that the frame cannot do */
    STAGE_TICKED = 1 << 17,    /* a rule with no closed form is on */
    STAGE_HALF_SNAP = 1 << 18, /* one axis snaps, beside a round or slanted limit */
    STAGE_SOFT = 1 << 19,
    STAGE_PLACES = 1 << 20,
    STAGE_OVERLAY = 1 << 21, /* a blend or shot */
    STAGE_SHAKE = 1 << 22,
    STAGE_SNAP = 1 << 23,
    STAGE_TURNED_FRAME = 1 << 24, /* a window or speed-up zone, along a turned view's axes */
    STAGE_RAIL_SCROLL = 1 << 25,
    STAGE_TOP_SPEED = 1 << 26,
    STAGE_WRAP = 1 << 27
};

typedef struct jib_inputs inputs;
typedef struct jib_frustum frustum;

/* A part of an update over which the aim, the target and the frustum all move in straight lines. */
typedef struct substep {
    double span, end; /* seconds: its length, and the time left in the update at its end */
    ramp aim, target;
    jib_vec2 half_size;
    const struct jib_zoom *zoom; /* at its end */
    ramp slip;            /* how far a given velocity has carried the target from its real path */
    frustum frustum_rate; /* while zooming */
    ramp peek;
    jib_vec2 reach; /* of the limits together, where they are one upright box */
    const jib_rail *rail;
    const outline *outline; /* of the live polygon, if any */
    bool trial;
} substep;

JIB_INLINE frustum frustum_at(const substep *now, double time_left, uint32_t stages) {
    const frustum *end = &now->zoom->frustum, *rate = &now->frustum_rate;
    if (!(stages & STAGE_ZOOMING))
        return *end;
    jib_vec2 turn = vec_is_zero(rate->turn)
                        ? end->turn
                        : vec_unit(vec_add_scaled(end->turn, rate->turn, -time_left));
    return (frustum){end->scale - rate->scale * time_left, turn,
                     vec_add_scaled(end->centre_min, rate->centre_min, -time_left),
                     vec_add_scaled(end->centre_max, rate->centre_max, -time_left),
                     vec_add_scaled(end->fit_reach, rate->fit_reach, -time_left)};
}

/* A direction on the screen as one in the world. */
JIB_INLINE jib_vec2 screen_axes_to_world(const inputs *in, const frustum *f, jib_vec2 direction) {
    return vec_unturn(vec(direction.x, in->settings.y_up ? -direction.y : direction.y), f->turn);
}

/* From the view's axes to the world's. Most views are upright. */
JIB_INLINE jib_vec2 out_of_view_axes(jib_vec2 v, jib_vec2 turn) {
    return turn.x == 1 && turn.y == 0 ? v : vec_unturn(v, turn);
}

/* The least move of a view at `centre` that puts `point` on screen. */
JIB_INLINE jib_vec2 way_to_show(const inputs *in, const frustum *f, jib_vec2 centre,
                                jib_vec2 point) {
    jib_vec2 at = vec_turn(vec_sub(point, centre), f->turn),
             half = vec_scale(in->settings.half_view, f->scale);
    return vec_unturn(vec_sub(at, box_clamp(box_round(vec(0, 0), half), at)), f->turn);
}

JIB_INLINE box room_in_bounds(const inputs *in) {
    return box_within(in->places.room_box, in->settings.bounds);
}

JIB_INLINE bool is_confined(const inputs *in) {
    box place = room_in_bounds(in);
    return least(place.max.x, place.max.y) < FAR;
}

/* Where the centre of a view that reaches `extent` from it may be: within the bounds, and within
 * the room too. Every stage that keeps to the place asks these. */
JIB_INLINE box centres_in_bounds(const inputs *in, jib_vec2 extent) {
    return centres_in_box(in->settings.bounds, extent);
}

JIB_INLINE box centres_in_place(const inputs *in, jib_vec2 extent) {
    return box_within(centres_in_box(in->places.room_box, extent), centres_in_bounds(in, extent));
}

JIB_INLINE jib_vec2 turn_of(const inputs *in, double rotation) {
    return rotation == 0 ? vec(1, 0) : jib_turn(in->settings.y_up ? -rotation : rotation);
}

/* Half the size of the upright box round a view. */
JIB_INLINE jib_vec2 extent_of(const inputs *in, jib_pose pose) {
    return turned_extent(vec_scale(in->settings.half_view, 1 / pose.zoom),
                         turn_of(in, pose.rotation));
}

/* The zoom at which the view just fits in the bounds and the room. */
JIB_INLINE double zoom_to_fill(const inputs *in, jib_vec2 turn) {
    jib_vec2 extent = turned_extent(in->settings.half_view, turn);
    jib_vec2 size = vec_least(vec_sub(in->settings.bounds.max, in->settings.bounds.min),
                              vec_sub(in->places.room_box.max, in->places.room_box.min));
    return 2 * most(extent.x / size.x, extent.y / size.y);
}

JIB_INLINE bool has_hard_zone(const jib_rig *rig) {
    return rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF;
}

/* A bit for each axis on which the focus has a course of its own, whatever the target does. */
JIB_INLINE uint32_t scrolling_axes(const jib_rig *rig) {
    jib_vec2 speed = rig->scroll.speed;
    if (speed.x == JIB_OFF)
        return 0;
    bool follows = rig->scroll.follow_idle_axis && !rig->scroll.on_rail;
    return follows ? (uint32_t)((speed.x != 0) | (speed.y != 0) << 1) : 3;
}

JIB_INLINE uint32_t locked_axes(const jib_rig *rig) {
    return (uint32_t)(rig->axis.lock_x | rig->axis.lock_y << 1);
}

JIB_INLINE uint32_t one_way_axes(const jib_rig *rig) {
    jib_vec2 forward = rig->axis.forward;
    return rig->axis.one_way ? (uint32_t)((forward.x != 0) | (forward.y != 0) << 1) : 0;
}

JIB_INLINE uint32_t ruled_axes(const jib_rig *rig) {
    return scrolling_axes(rig) | locked_axes(rig) | one_way_axes(rig);
}

JIB_INLINE uint32_t shared_axis_rules(const jib_rig *a, const jib_rig *b) {
    return (scrolling_axes(a) & scrolling_axes(b)) | (locked_axes(a) & locked_axes(b)) |
           (one_way_axes(a) & one_way_axes(b));
}

/* Those that a scroll does move along. */
JIB_INLINE uint32_t travelling_axes(const jib_rig *rig) {
    jib_vec2 speed = rig->scroll.speed;
    return scrolling_axes(rig) &
           (rig->scroll.on_rail ? 3 : (uint32_t)((speed.x != 0) | (speed.y != 0) << 1));
}

#endif

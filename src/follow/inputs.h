/* What every stage may read. docs/pipeline.md tells the whole story.
 *
 * The view's "place" is the bounds, cut down to the live room, zone's bounds or polygon. */
#ifndef JIB_INPUTS_H
#define JIB_INPUTS_H

#include "../level/outline.h"
#include "../math/motion.h"

/* A stage skips whatever is off. */
enum feature {
    USES_WINDOW = 1 << 0,
    USES_EASE = 1 << 1,       /* the camera's position depends on its past */
    USES_OTHER_EASE = 1 << 2, /* a spring, a set speed, a boost or a top speed */
    USES_LEAD = 1 << 3,
    USES_FRAME_RULES = 1 << 4, /* any rule on the focus but a window and its drift */
    USES_DRIFT = 1 << 5,
    USES_SCROLL = 1 << 6,
    USES_SOFT = 1 << 7,
    USES_LIMIT = 1 << 8,
    USES_FIT = 1 << 9,
    USES_BRAKING = 1 << 10,   /* the guard limits the view's acceleration */
    USES_ZOOM = 1 << 11,      /* the zoom or the rotation is changing */
    USES_PEEK = 1 << 12,      /* or a restored view, which is off the rig's path in the same way */
    USES_DIRECTION = 1 << 13, /* a group or no target, a place, a turn, a wrap, a blend or a shot */
    USES_SHAKE = 1 << 14,
    USES_SNAP = 1 << 15,
    USES_INSETS = 1 << 16
};

typedef struct jib_inputs inputs;
typedef struct jib_frustum frustum;

/* One tick, or a part of one. A step of no length applies only the rules that act at once. */
typedef struct time_step {
    double seconds;
    double to_go; /* seconds from its end to the update's, when the targets reach their positions */
    const jib_level *level; /* never NULL */
    const outline *outline; /* of the live polygon */
} time_step;

typedef struct viewpoint {
    jib_vec2 position, turn;
    double zoom;
} viewpoint;

/* The screen px in a "view", which constants.h measures in. */
JIB_INLINE double view_size(const inputs *in) {
    return least(1.5 * in->settings.half_view.x, 2 * in->settings.half_view.y);
}

/* At least the most that any point on screen moves between two poses. */
JIB_INLINE double pixels_between(const inputs *in, jib_pose a, jib_pose b) {
    jib_vec2 gap = vec_sub(a.position, b.position);
    double swing = fabs(a.zoom - b.zoom) / least(a.zoom, b.zoom) +
                   fabs(jib_short_way(a.rotation - b.rotation)) * RADIANS_PER_DEGREE;
    return (fabs(gap.x) + fabs(gap.y)) * a.zoom +
           swing * (in->settings.half_view.x + in->settings.half_view.y);
}

/* The share of a velocity that a blend carries on: all of it, but less of a faster teleport. */
JIB_INLINE double carried_share(const inputs *in, jib_vec2 velocity, double scale) {
    double fastest = TELEPORT_SPEED * view_size(in) * scale, squared = vec_dot(velocity, velocity);
    return squared > fastest * fastest ? fastest * fastest / squared : 1;
}

JIB_INLINE bool is_upright(jib_vec2 turn) {
    return turn.x >= 1;
}

JIB_INLINE jib_vec2 to_view_axes(jib_vec2 v, jib_vec2 turn) {
    return is_upright(turn) ? v : vec_turn(v, turn);
}

JIB_INLINE jib_vec2 to_world_axes(jib_vec2 v, jib_vec2 turn) {
    return is_upright(turn) ? v : vec_unturn(v, turn);
}

/* A direction on the screen as one in the world. */
JIB_INLINE jib_vec2 screen_axes_to_world(const inputs *in, jib_vec2 turn, jib_vec2 direction) {
    return vec_unturn(vec(direction.x, in->settings.y_up ? -direction.y : direction.y), turn);
}

JIB_INLINE jib_vec2 turn_of(const inputs *in, double rotation) {
    return rotation == 0 ? vec(1, 0) : jib_turn(in->settings.y_up ? -rotation : rotation);
}

/* The one of the view's axes that things fall along. */
JIB_INLINE int falling_axis(const inputs *in) {
    return in->settings.down.x == 0;
}

JIB_INLINE bool is_steered(const inputs *in) {
    return in->rig.rotation.follow != JIB_ROTATION_OFF;
}

/* Half the size of the upright box that walls hold a view by. A view that turns with a vehicle is
 * held by the circle round it, or it would bob beside a wall as each of its corners came by. */
JIB_INLINE jib_vec2 extent_of(const inputs *in, double scale, jib_vec2 turn) {
    jib_vec2 half = vec_scale(in->settings.half_view, scale);
    double radius = in->settings.half_diagonal * scale;
    if (is_steered(in) && in->places.polygon < 0)
        return vec(radius, radius);
    return turn.y == 0 ? half : turned_extent(half, turn);
}

JIB_INLINE box room_in_bounds(const inputs *in) {
    return box_within(in->places.room_box, in->settings.bounds);
}

/* A target that has left the whole level, as down a pit, is watched only to the level's edge. */
JIB_INLINE box watched_box(const inputs *in) {
    return box_within(in->places.level_box, in->settings.bounds);
}

/* Where the centre of a view that reaches `extent` from it may be: within the bounds, and within
 * the room too. Every stage that keeps to the place asks these. */
JIB_INLINE box centres_in_bounds(const inputs *in, jib_vec2 extent) {
    return centres_in_box(in->settings.bounds, extent);
}

JIB_INLINE box centres_in_place(const inputs *in, jib_vec2 extent) {
    return box_within(centres_in_box(in->places.room_box, extent), centres_in_bounds(in, extent));
}

/* The zoom at which the view just fits in the bounds and the room. */
JIB_INLINE double zoom_to_fill(const inputs *in, jib_vec2 turn) {
    jib_vec2 extent = extent_of(in, 1, turn);
    jib_vec2 size = vec_least(vec_sub(in->settings.bounds.max, in->settings.bounds.min),
                              vec_sub(in->places.room_box.max, in->places.room_box.min));
    return 2 * most(extent.x / size.x, extent.y / size.y);
}

JIB_INLINE bool has_hard_zone(const jib_rig *rig) {
    return rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF;
}

/* Each of these gives a bit for each axis. A "ruled" axis has a course of its own, whatever the
 * target does: it scrolls, is locked, or goes one way. */
JIB_INLINE uint32_t scrolling_axes(const jib_rig *rig) {
    jib_vec2 speed = rig->scroll.speed;
    if (speed.x == JIB_OFF)
        return 0;
    bool follows = rig->scroll.follow_idle_axis && !rig->scroll.on_rail;
    return follows ? nonzero_axes(speed) : 3;
}

JIB_INLINE uint32_t locked_axes(const jib_rig *rig) {
    return (uint32_t)(rig->axis.lock_x | rig->axis.lock_y << 1);
}

JIB_INLINE uint32_t one_way_axes(const jib_rig *rig) {
    return rig->axis.one_way ? nonzero_axes(rig->axis.forward) : 0;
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
    return scrolling_axes(rig) & (rig->scroll.on_rail ? 3 : nonzero_axes(rig->scroll.speed));
}

#endif

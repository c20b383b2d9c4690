/* The frame stage: moves the focus after the aim. Each axis is solved alone, and exactly: every
 * rule is a straight line in time, and the focus changes course only where two lines cross. */
#ifndef JIB_FRAME_H
#define JIB_FRAME_H

#include "inputs.h"

/* One axis of a ramp. */
typedef struct line {
    double end, rate;
} line;

/* The focus on one axis, from `time_left` until the next crossing. */
typedef struct focus_path {
    line path;
    double time_left, until;
    double slack;
} focus_path;

typedef struct corridor {
    line low, high;
} corridor;

JIB_INLINE line line_of(ramp r, int axis) {
    return (line){along(r.end, axis), along(r.rate, axis)};
}

JIB_INLINE double line_at(line l, double time_left) {
    return l.end - l.rate * time_left;
}

JIB_INLINE line line_minus(line l, double shift) {
    return (line){l.end - shift, l.rate};
}

/* Whether `a` is above `b` from now on, or level with it. Ends the path where they cross. */
JIB_INLINE bool stays_above(focus_path *c, line a, line b) {
    line gap = {a.end - b.end, a.rate - b.rate};
    double now = line_at(gap, c->time_left);
    if (fabs(now) <= c->slack)
        return gap.rate >= 0;
    if (now * gap.end < 0)
        c->until = most(c->until, gap.end / gap.rate);
    return now > 0;
}

/* On a tie the edge is kept, so that a locked focus is exactly the aim. */
JIB_INLINE line held_in(focus_path *c, line path, corridor edges) {
    if (stays_above(c, edges.low, path))
        path = edges.low;
    return stays_above(c, path, edges.high) ? edges.high : path;
}

/* A focus that starts outside its corridor is put on the edge at once. */
JIB_INLINE double start_in(const focus_path *c, double focus, corridor edges) {
    double inside =
        clamp(focus, line_at(edges.low, c->time_left), line_at(edges.high, c->time_left));
    return fabs(inside - focus) > c->slack ? inside : focus;
}

JIB_INLINE range window_range(const jib_rig *rig, jib_vec2 half_size, double scale, int axis) {
    double unit = rig->window.units == JIB_UNITS_SCREEN ? scale : 1;
    return range_holding(along(rig->window.min, axis) * unit, along(rig->window.max, axis) * unit,
                         along(half_size, axis));
}

/* Where the focus may be for the aim to be within `offsets` of it. */
JIB_INLINE corridor corridor_round(line aim, range offsets) {
    return (corridor){line_minus(aim, offsets.high), line_minus(aim, offsets.low)};
}

JIB_INLINE focus_path focus_path_from(const substep *now, double time_left, int axis) {
    return (focus_path){.time_left = time_left, .slack = rounding_slack(along(now->aim.end, axis))};
}

JIB_INLINE double drift_speed(const inputs *in, int axis) {
    bool snaps = axis == 1 && in->targets.subject.grounded;
    return most(along(in->rig.window.drift, axis), snaps ? in->rig.window.platform_snap : 0);
}

/* frame.c: drift, the speed-up zone, scrolling, locks, soft confinement, a window that zooms. */
focus_path jib_ruled_path(const inputs *in, const substep *now, double focus, double time_left,
                          int axis);

JIB_INLINE focus_path frame_axis(const inputs *in, const substep *now, double focus,
                                 double time_left, int axis, uint32_t stages) {
    if (stages & STAGE_FRAME_RULES || (stages & STAGE_DRIFT && drift_speed(in, axis) > 0))
        return jib_ruled_path(in, now, focus, time_left, axis);
    focus_path c = focus_path_from(now, time_left, axis);
    c.path = line_of(now->aim, axis);
    if (stages & STAGE_WINDOW) {
        range offsets = window_range(&in->rig, now->half_size, now->zoom->frustum.scale, axis);
        corridor edges = corridor_round(c.path, offsets);
        line still = {start_in(&c, focus, edges), 0};
        if (c.path.rate > 0) /* only the edge that the aim moves toward can push */
            c.path = stays_above(&c, edges.low, still) ? edges.low : still;
        else
            c.path = stays_above(&c, still, edges.high) ? edges.high : still;
    }
    return c;
}

/* Moves the focus to its next change of course, or with `to_the_end` past them all. Returns its
 * path, and sets `until` to where it stopped. */
JIB_INLINE ramp advance_frame(struct jib_frame *frame, const inputs *in, const substep *now,
                              double time_left, double *until, bool to_the_end, uint32_t stages) {
    focus_path x = frame_axis(in, now, frame->focus.x, time_left, 0, stages);
    focus_path y = frame_axis(in, now, frame->focus.y, time_left, 1, stages);
    ramp path = {{x.path.end, y.path.end}, {x.path.rate, y.path.rate}};
    *until = to_the_end ? 0 : least(most(x.until, y.until), time_left);
    frame->aim = now->aim.end;
    frame->focus = ramp_at(path, *until);
    if (stages & STAGE_SCROLL)
        frame->scrolled = vec_add_scaled(frame->scrolled, path.rate, time_left - *until);
    return path;
}

/* `told` is how far the last update said that it had scrolled. */
JIB_INLINE void begin_frame_update(struct jib_frame *frame, jib_vec2 told) {
    frame->scrolled = vec_sub(frame->scrolled, told);
}

JIB_INLINE void place_frame(struct jib_frame *frame, jib_vec2 aim, jib_vec2 focus) {
    frame->aim = aim;
    frame->focus = focus;
}

JIB_INLINE void warp_frame(struct jib_frame *frame, jib_vec2 shift) {
    place_frame(frame, vec_add(frame->aim, shift), vec_add(frame->focus, shift));
}

#endif

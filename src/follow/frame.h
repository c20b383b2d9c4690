/* The frame: moves the focus after the aim, by the window and the other rules on each axis. */
#ifndef JIB_FRAME_H
#define JIB_FRAME_H

#include "inputs.h"

/* The focus on one axis over one step. It rests, and then moves steadily for the last `moving`
 * share of the step: that is where the aim reaches the window's edge. */
typedef struct focus_move {
    double from, to, moving;
} focus_move;

/* The offsets from the focus that the aim may have. */
JIB_INLINE range window_range(const jib_rig *rig, jib_vec2 half_size, double scale, int axis) {
    double unit = rig->window.units == JIB_UNITS_SCREEN ? scale : 1;
    return range_holding(along(rig->window.min, axis) * unit, along(rig->window.max, axis) * unit,
                         along(half_size, axis));
}

JIB_INLINE double focus_holding(double focus, double aim, range offsets) {
    return clamp(focus, aim - offsets.high, aim - offsets.low);
}

/* The move of a focus that rests until an aim, which goes `travel`, pushes it. */
JIB_INLINE focus_move pushed_by(double from, double to, double travel) {
    bool steady = to == from || fabs(to - from) >= fabs(travel) * (1 - 1e-9);
    return (focus_move){from, to, steady ? 1 : fabs((to - from) / travel)};
}

/* Under a window alone, or with none. It is exact for a step of any length. */
JIB_INLINE focus_move windowed(const inputs *in, double focus, segment aim, jib_vec2 half_size,
                               double scale, int axis) {
    double aim_from = along(aim.from, axis), aim_to = along(aim.to, axis);
    if (!(in->features & USES_WINDOW))
        return (focus_move){aim_from, aim_to, 1};
    range offsets = window_range(&in->rig, half_size, scale, axis);
    double from = focus_holding(focus, aim_from, offsets),
           to = focus_holding(from, aim_to, offsets);
    return pushed_by(from, to, aim_to - aim_from);
}

/* Moves the focus over a step in which the view turned from `first_turn`, and fills `moves` with
 * its path on each of the world's axes. */
void jib_advance_frame(struct jib_frame *frame, focus_move moves[2], const inputs *in,
                       const frustum *f, jib_vec2 first_turn, const segment *aim,
                       const time_step *now);

/* How surely the target climbs, from 0 to 1. A jump that passes the window's top by a little is no
 * climb. */
JIB_INLINE double climb_of(const struct jib_frame *frame) {
    return most(frame->closed - CLIMB_ONSET, 0) / (1 - CLIMB_ONSET);
}

/* Whether the window and the speed-up zone lie along a turned view's axes. */
JIB_INLINE bool frame_is_turned(const inputs *in, const frustum *f) {
    return !is_upright(f->turn) && !ruled_axes(&in->rig) && !in->settings.manual &&
           (in->features & USES_WINDOW || in->rig.speedup.inner_min.x != JIB_OFF);
}

#endif

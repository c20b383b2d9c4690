/* Insets: the sides of the view that a HUD or a text box covers. The rest is "clear". */
#ifndef JIB_INSETS_H
#define JIB_INSETS_H

#include "inputs.h"

/* Finds the part that is clear, after the insets, the viewport or the way that y points change. */
void jib_measure_clear(struct jib_settings *set);

/* From a point to the centre of a view that has it in the middle of the part that is clear. */
JIB_INLINE jib_vec2 inset_shift(const inputs *in, double scale, jib_vec2 turn) {
    return to_world_axes(vec_scale(in->settings.clear_centre, -scale), turn);
}

/* The moves of a view, along its own axes, that leave all of a body clear of the insets. */
JIB_INLINE box moves_to_clear(const inputs *in, viewpoint view, jib_vec2 point,
                              jib_vec2 half_size) {
    double scale = 1 / view.zoom;
    jib_vec2 at = to_view_axes(vec_sub(point, view.position), view.turn);
    jib_vec2 reach =
        vec_sub(vec_scale(in->settings.half_clear, scale), turned_extent(half_size, view.turn));
    return box_round(vec_add_scaled(at, in->settings.clear_centre, -scale),
                     vec_most(reach, vec(0, 0)));
}

/* Screen px: how far a view may move and have all that comes into it under the insets. */
JIB_INLINE box hidden_moves(const inputs *in) {
    const struct jib_settings *set = &in->settings;
    return box_round(vec_scale(set->clear_centre, -1), vec_sub(set->half_view, set->half_clear));
}

/* The least of `moves`, but no more than the insets hide. */
JIB_INLINE jib_vec2 move_under_insets(const inputs *in, box moves, double zoom) {
    jib_vec2 pixels = vec_scale(box_clamp(moves, vec(0, 0)), zoom);
    return vec_scale(box_clamp(hidden_moves(in), pixels), 1 / zoom);
}

/* As much of a view's `move` as keeps the first body clear, both now and `ahead` seconds on. */
jib_vec2 jib_move_in_sight(const inputs *in, viewpoint view, jib_vec2 move, double ahead,
                           double to_go);

/* How far a view must move to keep the targets from under the insets, the first above all. It does
 * not come back in a jump that the rig ignores, for as long as the rig's `goal` is out that way. */
jib_vec2 jib_uncovering(const inputs *in, viewpoint view, jib_vec2 last, jib_vec2 goal,
                        double to_go);

#endif

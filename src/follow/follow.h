/* The follow stage: the rig's own path.
 *
 * The "aim" is where the camera would like to look. The "focus" follows the aim by the frame's
 * rules. The "goal" is the focus on its rail, with a peek added. The position eases to the goal. */
#ifndef JIB_FOLLOW_H
#define JIB_FOLLOW_H

#include "ease.h"
#include "targets.h"

/* Soft confinement reads what the confine stage found on the last step. */
void jib_follow(struct jib_follow *follow, const struct jib_confine *confine, const inputs *in,
                const time_step *now);

/* The aim alone, as it is at once after a switch. */
jib_vec2 jib_find_aim(struct jib_follow *follow, const inputs *in, const time_step *now);

jib_vec2 jib_focus_on_rail(const struct jib_follow *follow, const inputs *in, const time_step *now);

/* jib_follow() for a rig with only an offset, a window, an exponential ease and bounds, in an
 * upright view. This is exact over any time, so it needs no ticks. */
JIB_INLINE void follow_basic(struct jib_follow *follow, const inputs *in, jib_vec2 target,
                             jib_vec2 half_size, double seconds) {
    const frustum *f = &follow->frustum;
    struct jib_frame *frame = &follow->frame;
    segment aim = {frame->aim, vec_add(target, in->rig.offset)};
    const focus_move moves[] = {windowed(in, frame->focus.x, aim, half_size, f->scale, 0),
                                windowed(in, frame->focus.y, aim, half_size, f->scale, 1)};
    follow->position = eased_on_both_axes(follow->position, moves, in->rig.ease.sharpness,
                                          f->centres, f->zoom, seconds);
    frame->aim = aim.to;
    frame->focus = vec(moves[0].to, moves[1].to);
}

/* After follow_basic(): fills in what that leaves out, and returns the camera's velocity. */
jib_vec2 jib_finish_basic(struct jib_follow *follow, const inputs *in);

JIB_INLINE jib_pose followed_pose(const struct jib_follow *follow) {
    return (jib_pose){follow->position, follow->frustum.zoom, follow->frustum.rotation};
}

/* Where the walls let the position be. A turned view meets a wall with a corner, and may then have
 * lost its target, so there the confine stage does the work on the axes that follow. */
JIB_INLINE box walls_of(const struct jib_follow *follow, const inputs *in) {
    const frustum *f = &follow->frustum;
    if ((f->turn.y == 0 && !is_steered(in)) || in->settings.manual)
        return f->centres;
    return box_open_on(f->centres, ~ruled_axes(&in->rig));
}

/* How far the ease trails. What a wall holds it from is no part of that: when the wall goes at
 * once, easing through it would fling the view, or lose the target. */
JIB_INLINE jib_vec2 lag_of(const struct jib_follow *follow, const inputs *in) {
    return vec_sub(box_clamp(walls_of(follow, in), follow->goal), follow->position);
}

/* The whole way that a released drag has yet to glide. */
JIB_INLINE jib_vec2 glide_left(const struct jib_follow *follow, const jib_rig *rig) {
    return vec_scale(follow->glide, 1 / rig->manual.friction);
}

/* Moves the camera past the ease, on the axes that are not locked. */
void jib_shift_follow(struct jib_follow *follow, const inputs *in, jib_vec2 shift);

/* Call as the last target goes, and the limits with it. It brings the focus within them, or the
 * camera would leap on to a lead that they had held it from. */
void jib_limit_focus(struct jib_follow *follow, const inputs *in);

/* Puts the camera at rest at a position. */
void jib_place_follow(struct jib_follow *follow, jib_vec2 position);

void jib_warp_follow(struct jib_follow *follow, jib_vec2 shift);

#endif

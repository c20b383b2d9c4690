/* The last word on where the view is, while a blend or a catch-up moves it. Each of those keeps the
 * promises alone, but their speeds add up, and one may hide a target that another had shown. */
#ifndef JIB_GUARD_H
#define JIB_GUARD_H

#include "../follow/overhang.h"

/* Takes `pose` as it comes, with any offset that it has, and notes who is on screen. */
void jib_settle_guard(struct jib_guard *guard, const inputs *in, jib_pose pose, double time_left);

/* Follows `pose` over a step of `seconds`. A target stays on screen if the rig's `path` shows it. A
 * move that the game `asked` for is never held back. */
void jib_advance_guard(struct jib_guard *guard, const inputs *in, jib_pose path, jib_pose pose,
                       bool asked, double time_left, double seconds);

JIB_INLINE bool guard_holds(const struct jib_guard *guard) {
    return !vec_is_zero(guard->offset) || guard->widening > 0;
}

JIB_INLINE jib_pose guarded(const struct jib_guard *guard, jib_pose pose) {
    return (jib_pose){vec_add(pose.position, guard->offset), pose.zoom * (1 - guard->widening),
                      pose.rotation};
}

/* For other targets, or another place. With `afresh`, it lets go of the view too. */
JIB_INLINE void restart_guard(struct jib_guard *guard, bool afresh) {
    guard->seen = 0;
    forget_place(&guard->overhang);
    if (afresh)
        *guard = (struct jib_guard){0};
}

#endif

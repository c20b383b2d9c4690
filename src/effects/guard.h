/* The guard stage: the last word on where the view is.
 *
 * The view follows the wanted pose exactly while it can. A jump leaves a gap, which it then closes.
 * Under a rig that brakes, it also keeps to a top acceleration, and slows in time for every limit:
 * a wall, the safe zone, or the screen's edge. A target that was on screen stays there. */
#ifndef JIB_GUARD_H
#define JIB_GUARD_H

#include "../follow/confine.h"

/* What the stages before the guard have made of a step. */
typedef struct wish {
    jib_pose pose;
    jib_vec2 jump;  /* the part of its move that came at once */
    jib_vec2 shift; /* from the target to the safe zone's centre */
    bool blending;
    confinement confined;
    bool on_a_shot;
} wish;

/* `f` is the followed path's frustum. */
void jib_guard(struct jib_guard *guard, const inputs *in, const wish *wanted, const frustum *f,
               const time_step *now);

/* Puts the view at a pose, moving at `velocity`. */
void jib_place_guard(struct jib_guard *guard, const inputs *in, jib_pose pose, jib_vec2 velocity);

/* For a blend that starts from where the view is: the guard has no gap to close, and keeps only
 * those of the new targets that are on screen now. */
void jib_restart_guard(struct jib_guard *guard, const inputs *in, const watch_list *watched);

/* How the view is moving at the end of the last step. The zoom's rate is of its logarithm. */
jib_pose jib_guard_rate(const struct jib_guard *guard, const inputs *in);

JIB_INLINE bool guard_has_gap(const struct jib_guard *guard) {
    return !vec_equal(guard->shown.position, guard->wanted.position) ||
           guard->shown.zoom != guard->wanted.zoom;
}

#endif

/* The solver: steps the stages of following through an update, in their order. */
#ifndef JIB_SOLVER_H
#define JIB_SOLVER_H

#include "ease.h"
#include "frame.h"
#include "guide.h"

#define LONG_FRAME 1.0    /* seconds; a longer update gets a fifth of the budgets */
#define MOST_SUBSTEPS 500 /* in one update */

/* One update in progress. */
typedef struct solver {
    struct jib_follow *follow;
    const inputs *in;
    const jib_level *level; /* never NULL */
    double dt;
    int32_t substeps, effort; /* budgets: as they run out, steps grow longer */
} solver;

JIB_INLINE solver solver_for(struct jib_follow *follow, const inputs *in, const jib_level *level,
                             double dt) {
    static const jib_level no_level = {0};
    int32_t divisor = dt > LONG_FRAME ? 5 : 1;
    return (solver){
        follow, in, level ? level : &no_level, dt, MOST_SUBSTEPS / divisor, EASE_EFFORT / divisor};
}

JIB_INLINE jib_pose path_pose(const struct jib_follow *follow) {
    return (jib_pose){vec_add(follow->ease.position, follow->polygon_shift), follow->zoom.zoom,
                      follow->zoom.rotation};
}

/* What a level's places go by: the target, where it was last seen, or the focus that the player
 * moves. */
JIB_INLINE ramp place_path(const struct jib_follow *follow, const inputs *in) {
    return in->settings.manual ? (ramp){follow->frame.focus, {0, 0}} : in->targets.subject.path;
}

/* Frame, guide and ease, split where the focus changes course. */
JIB_INLINE void solve_substep(struct jib_follow *follow, const inputs *in, const substep *now,
                              int32_t *effort, uint32_t stages) {
    for (double time_left = now->span, until;; --*effort, time_left = until) {
        ease_input c = {in, now,
                        advance_frame(&follow->frame, in, now, time_left, &until,
                                      *effort <= -EASE_EFFORT, stages)};
        if (stages & STAGE_PLACES)
            c.focus = jib_advance_guide(&follow->guide, in, now, c.focus, time_left, until);
        advance_ease(&follow->ease, &c, time_left, until, effort, stages);
        if (until == 0)
            return;
    }
}

/* With `time_left` equal to `until`, applies only the rules that act at once. */
void jib_solve(solver *s, double time_left, double until);

/* Finds where the live polygon, if any, lets the view be. */
void jib_fit_in_polygon(solver *s, double time_left);

/* Both of the above, at one instant. */
void jib_settle(solver *s, double time_left);

/* Moves the camera past the ease, on the axes that are not locked. */
void jib_shift_follow(struct jib_follow *follow, const inputs *in, jib_vec2 shift);

/* The same for a drag. A polygon's shift is folded in, or panning back from it would start late. */
void jib_drag_follow(struct jib_follow *follow, const inputs *in, jib_vec2 drag);

void jib_warp_follow(struct jib_follow *follow, jib_vec2 shift);
void jib_place_follow(struct jib_follow *follow, jib_vec2 position);

#endif

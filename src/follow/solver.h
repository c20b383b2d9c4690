/* The solver: steps the stages of following through an update, in their order. */
#ifndef JIB_SOLVER_H
#define JIB_SOLVER_H

#include "ease.h"
#include "frame.h"
#include "group.h"
#include "guide.h"
#include "rail_scroll.h"
#include "targets.h"
#include "turned_frame.h"

#define LONG_FRAME 1.0    /* seconds; a longer update gets a fifth of the budgets */
#define MOST_SUBSTEPS 500 /* in one update */

/* One update in progress. */
typedef struct solver {
    struct jib_follow *follow;
    const inputs *in;
    const jib_level *level; /* never NULL */
    const outline *outline;
    double dt;
    int32_t substeps, effort; /* budgets: as they run out, steps grow longer */
    bool trial; /* its steps are thrown away, so it looks for no new fit in a polygon */
} solver;

JIB_INLINE solver solver_for(struct jib_follow *follow, const inputs *in, const jib_level *level,
                             const outline *o, double dt) {
    static const jib_level no_level = {0};
    int32_t divisor = dt > LONG_FRAME ? 5 : 1;
    return (solver){follow,
                    in,
                    level ? level : &no_level,
                    o,
                    dt,
                    MOST_SUBSTEPS / divisor,
                    EASE_EFFORT / divisor,
                    false};
}

/* For one tick. */
JIB_INLINE void renew_budgets(solver *s) {
    s->substeps = 24;
    s->effort = 56;
}

JIB_INLINE jib_pose path_pose(const struct jib_follow *follow) {
    return (jib_pose){follow->ease.position, follow->zoom.zoom, follow->zoom.rotation};
}

/* What the camera eases to. */
JIB_INLINE jib_vec2 follow_goal(const struct jib_follow *follow, const inputs *in) {
    return in->stages & STAGE_GUIDE ? follow->guide.goal
                                    : vec_add(follow->frame.focus, follow->peek.offset);
}

JIB_INLINE jib_vec2 goal_within_walls(const struct jib_follow *follow, const inputs *in) {
    const frustum *f = &follow->zoom.frustum;
    return vec_clamp(follow_goal(follow, in), f->centre_min, f->centre_max);
}

/* How far the ease trails. What a wall holds it from is no part of that: when the wall goes at
 * once, easing through it would fling the view, or lose the target. */
JIB_INLINE jib_vec2 own_lag(const struct jib_follow *follow, const inputs *in) {
    return vec_sub(goal_within_walls(follow, in), follow->ease.position);
}

/* From the camera to where the rig would have it, but for soft confinement and for limits that have
 * given way to a wall. */
JIB_INLINE jib_vec2 wall_hold(const struct jib_follow *follow, const inputs *in, double time_left) {
    const frustum *f = &follow->zoom.frustum;
    if (in->stages & STAGE_FIT)
        return vec_sub(jib_group_centre(in, f, time_left), follow->ease.position);
    if (in->stages & STAGE_LIMIT && has_hard_zone(&in->rig) && !(in->stages & STAGE_GROUP))
        return way_to_show(in, f, follow->ease.position,
                           box_clamp(room_in_bounds(in), first_framed_at(&in->targets, time_left)));
    if (!(in->stages & STAGE_SOFT)) { /* upright, a wall hides nothing that is inside it */
        jib_vec2 goal = follow_goal(follow, in);
        return on_axes(f->turn.y == 0 ? 3 : ruled_axes(&in->rig), vec(0, 0),
                       vec_sub(goal, vec_clamp(goal, f->centre_min, f->centre_max)));
    }
    jib_vec2 aim = follow->frame.aim;
    jib_vec2 hold = vec_sub(aim, vec_clamp(aim, f->centre_min, f->centre_max));
    if (in->stages & STAGE_GUIDE) {
        jib_vec2 more = vec_sub(follow->guide.unconfined, goal_within_walls(follow, in));
        /* A rail has already put back what it would of the first. */
        hold =
            vec_sub(vec_add(hold, more), in->places.rail >= 0 ? vec_milder(hold, more) : vec(0, 0));
    }
    return on_axes(ruled_axes(&in->rig), vec(0, 0), hold);
}

/* What a level's places go by: the target, where it was last seen, or the focus that the player
 * moves. A fitted group goes by its first member, who is the one sure to be shown. */
JIB_INLINE ramp place_path(const struct jib_follow *follow, const inputs *in) {
    const struct jib_targets *targets = &in->targets;
    if (in->settings.manual)
        return (ramp){follow->frame.focus, {0, 0}};
    return in->settings.fits && targets->framed
               ? member_at(targets, first_slot(targets->framed)).path
               : targets->subject.path;
}

/* Frame, guide and ease, split where the focus changes course. */
JIB_INLINE void solve_substep(struct jib_follow *follow, const inputs *in, const substep *now,
                              int32_t *effort, uint32_t stages) {
    for (double time_left = now->span, until;; --*effort, time_left = until) {
        bool to_the_end = *effort <= -EASE_EFFORT;
        ease_input c = {
            in, now,
            stages & STAGE_TURNED_FRAME
                ? jib_advance_turned_frame(&follow->frame, in, now, time_left, &until, to_the_end)
            : stages & STAGE_RAIL_SCROLL && now->rail
                ? jib_scroll_along_rail(&follow->frame, in, now, time_left, &until, to_the_end)
                : advance_frame(&follow->frame, in, now, time_left, &until, to_the_end, stages)};
        if (stages & STAGE_GUIDE)
            c.focus = jib_advance_guide(&follow->guide, in, now, c.focus, time_left, until);
        else if (stages & STAGE_PEEK)
            c.focus =
                (ramp){vec_add(c.focus.end, now->peek.end), vec_add(c.focus.rate, now->peek.rate)};
        jib_vec2 from = follow->ease.position;
        advance_ease(&follow->ease, &c, time_left, until, effort, stages);
        if (stages & STAGE_TOP_SPEED)
            jib_keep_to_top_speed(&follow->ease, &c, from, time_left, until);
        if (until == 0)
            return;
    }
}

/* With `time_left` equal to `until`, applies only the rules that act at once. */
void jib_solve(solver *s, double time_left, double until);

/* Moves the camera past the ease, on the axes that are not locked. */
void jib_shift_follow(struct jib_follow *follow, const inputs *in, jib_vec2 shift);

/* As the last target goes, and the limits with it: brings the focus within them, or the camera
 * would leap on to a lead that they had held it from. */
void jib_limit_focus(solver *s);

/* Moves the camera to where a polygon holds it, or panning back from a wall would start late. */
void jib_fold_confinement(struct jib_follow *follow, const inputs *in);

/* Ends the ease where the camera is. */
void jib_stop_follow(struct jib_follow *follow);

void jib_warp_follow(struct jib_follow *follow, jib_vec2 shift);
void jib_place_follow(struct jib_follow *follow, jib_vec2 position);

#endif

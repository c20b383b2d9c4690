/* The confine stage: holds the view in its place, be that the bounds, a room or a polygon.
 * It lets the view out only as far as it must to show the targets, and to move without a jump. */
#ifndef JIB_CONFINE_H
#define JIB_CONFINE_H

#include "../level/slack.h"
#include "../math/catch_up.h"
#include "sight.h"

/* The walls have held the camera back by `hold` from where its rig would have it. Moves it to show
 * any target that the rig would have shown. */
jib_vec2 jib_undo_wall_hold(const inputs *in, viewpoint view, jib_vec2 hold, double time_left);

/* Each target may stay as far off screen as the rig alone has it, at `view`. One that has left the
 * whole level, as down a pit, is watched only to the level's edge. Returns the first one's point in
 * the room. */
jib_vec2 jib_watch_from_room(watch_list *list, const inputs *in, viewpoint view, double time_left);

/* Where a view that wants to be at `view` belongs. In a polygon, or turned, this can jump.
 */
jib_vec2 jib_confined(const inputs *in, const outline *o, viewpoint view, double time_left);

/* Follows that over a step of `seconds`. */
void jib_advance_confine(struct jib_confine *confine, const inputs *in, const outline *o,
                         jib_pose wanted, double time_left, double seconds);

/* The same at once, for a view that is at `position` and catches up from there. */
void jib_resume_confine(struct jib_confine *confine, const inputs *in, const outline *o,
                        jib_pose wanted, jib_vec2 position, double time_left);

/* How far a view may move along its own axes and show no more of the outside: of the bounds, and
 * of the whole place. */
slack_query jib_slack_query(const inputs *in, jib_pose pose, double reach);
box jib_slack_in_bounds(const inputs *in, const slack_query *q);
box jib_slack_in_place(const inputs *in, const outline *o, const slack_query *q);

JIB_INLINE double view_size(const inputs *in) {
    return 2 * most(in->settings.half_view.x, in->settings.half_view.y);
}

/* How far a goal that follows `wanted` and `target` should move in one step, at most. */
JIB_INLINE double expected_travel(jib_vec2 wanted_step, jib_vec2 target_step) {
    return 1.2 * sqrt(most(vec_dot(wanted_step, wanted_step), vec_dot(target_step, target_step)));
}

/* For a new place, or other targets. Its next goal is taken as it comes. */
JIB_INLINE void restart_confine(struct jib_confine *confine, bool afresh) {
    restart_catch_up(&confine->catch_up, afresh);
    confine->settled = false;
}

JIB_INLINE void unsettle_confine(struct jib_confine *confine) {
    confine->settled = false;
}

JIB_INLINE void place_confine(struct jib_confine *confine, jib_vec2 position) {
    confine->position = confine->wanted = position;
    restart_confine(confine, true);
}

/* The wanted view is about to be moved to where it belongs, by the result. */
JIB_INLINE jib_vec2 give_way_to_confine(struct jib_confine *confine) {
    jib_vec2 held = vec_sub(confine->catch_up.goal, confine->wanted);
    confine->wanted = confine->catch_up.goal;
    return held;
}

/* Takes the step from `before` once more. */
JIB_INLINE void carry_on_confine(struct jib_confine *confine, jib_vec2 before) {
    confine->position = vec_mix(before, confine->position, 2);
}

void jib_warp_confine(struct jib_confine *confine, jib_vec2 shift);

#endif

/* The view goes straight from where it was toward where it should be, so it shows no more void than
 * either. */
#include "guard.h"
#include "../follow/confine.h"
#include "../follow/targets.h"

#define OUTRUNNING 2880.0    /* screen px/s beyond the target's own: 48 px in a frame at 60 FPS */
#define OVER_BLEND_SPEED 1.6 /* or this many times blend.max_speed, if that is more */
#define NARROWING 0.5        /* of the zoom, in a second */
#define CLOSING_SPEED 600.0  /* screen px/s at which it makes up for being held */

void jib_settle_guard(struct jib_guard *guard, const inputs *in, jib_pose pose, double time_left) {
    viewpoint view = viewpoint_of(in, guarded(guard, pose));
    guard->wanted = pose.position;
    guard->overhang = jib_overhang_of(in, view);
    guard->seen = 0;
    FOR_EACH_SLOT (slot, in->targets.framed) {
        jib_vec2 point = ramp_at(member_at(&in->targets, slot).path, time_left);
        guard->seen |= (uint32_t)(jib_off_screen(in, view, point) <= LANDING_GAP) << slot;
    }
}

/* World units a second. A scroll is the game's own, as the target's motion is. */
static double top_speed(const inputs *in, double zoom) {
    double scroll = in->stages & STAGE_SCROLL ? vec_length(in->rig.scroll.speed) : 0;
    return most(OUTRUNNING, OVER_BLEND_SPEED * in->rig.blend.max_speed) / zoom +
           most(vec_length(in->targets.subject.path.rate), scroll);
}

/* From where it was toward `pose`. */
static jib_vec2 paced(const struct jib_guard *guard, jib_pose pose, double top, double seconds) {
    jib_vec2 step = seconds > 0 ? vec_sub(pose.position, guard->wanted) : vec(0, 0);
    jib_vec2 behind = vec_sub(guard->offset, step);
    double reach = least(vec_length(step) + CLOSING_SPEED / pose.zoom * seconds, top * seconds);
    return vec_add(pose.position, vec_sub(behind, vec_cap(behind, reach)));
}

void jib_advance_guard(struct jib_guard *guard, const inputs *in, jib_pose path, jib_pose pose,
                       bool asked, double time_left, double seconds) {
    bool fits = in->stages & STAGE_FIT; /* such a rig shows all that it frames */
    watch_list list;
    jib_watch_from_room(&list, in, viewpoint_of(in, path), time_left);
    for (watched *body = list.bodies; body < list.bodies + list.count; body++)
        body->allowed = asked || !(guard->seen >> body->slot & 1) ? FAR : fits ? 0 : body->allowed;
    viewpoint goal = viewpoint_of(in, pose);
    double zoom = most(jib_zoom_to_see(&list, in, goal.turn), fits ? in->rig.zoom.min : path.zoom);
    double needed = zoom < pose.zoom * (1 - 1e-9) ? 1 - zoom / pose.zoom : 0; /* not for rounding */
    guard->widening = most(guard->widening - NARROWING * seconds, needed);
    viewpoint view = {paced(guard, pose, asked ? FAR : top_speed(in, pose.zoom), seconds),
                      goal.turn, guarded(guard, pose).zoom};
    if (!vec_equal(view.position, pose.position) || guard->widening > 0)
        view.position = jib_keep_overhang(in, view, goal, &guard->overhang, 1);
    guard->offset = vec_sub(jib_keep_seen(&list, in, view), pose.position);
    jib_settle_guard(guard, in, pose, time_left);
}

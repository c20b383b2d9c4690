/* A blend is the gap between the old path and the new, decayed to nothing along a cubic. It keeps
 * no old camera, so an interruption is just another switch.
 *
 * On the way, no target is further off screen, and the view is no further out of its place, than
 * a mix of how things were and how the new path has them. */
#include "blend.h"
#include "../follow/overhang.h"
#include "../follow/sight.h"

/* How far off screen each target may be, as the blend closes on it. */
static void watch_in_blend(watch_list *list, const struct jib_blend *blend, const inputs *in,
                           viewpoint path, double share, bool confined, double time_left) {
    jib_watch(list, in, time_left);
    for (watched *body = list->bodies; body < list->bodies + list->count; body++) {
        /* Before confinement, that sees to the rest of the way out of the room. */
        body->point = box_clamp(confined ? in->settings.bounds : room_in_bounds(in), body->point);
        double now = most(jib_off_screen(in, path, body->point), -body_margin(body, in, path.zoom));
        body->allowed = mix(now, most(now, blend->off_screen[body->slot]), share);
    }
}

jib_pose jib_blended(const struct jib_blend *blend, const inputs *in, jib_pose path,
                     double time_left, bool confined) {
    double age = blend->age - time_left, done = age / blend->duration,
           fade = (1 - done) * (1 - done);
    double share = fade * (1 + 2 * done);
    jib_pose pose = pose_plus(pose_plus(path, blend->gap, share), blend->gap_rate, fade * age);
    jib_vec2 turn = turn_of(in, pose.rotation);
    watch_list list;
    viewpoint path_view = viewpoint_of(in, path);
    watch_in_blend(&list, blend, in, path_view, share, confined, time_left);
    /* A zoom that was moving overshoots, but not out of the rig's range or the place. */
    double widest = most(in->rig.zoom.min, zoom_to_fill(in, turn));
    double closest_zoom =
        least(most(blend->held_zoom, in->rig.zoom.max), jib_zoom_to_see(&list, in, turn));
    pose.zoom = clamp(pose.zoom, least(least(path.zoom, blend->held_zoom), widest),
                      most(path.zoom, closest_zoom));
    viewpoint view = {pose.position, turn, pose.zoom};
    pose.position = view.position = jib_keep_seen(&list, in, view);
    if (!confined)
        return pose;
    /* The place gives way to a target's centre, but not to its whole body. */
    for (watched *body = list.bodies; body < list.bodies + list.count; body++)
        body->allowed = most(body->allowed, 0);
    view.position = jib_keep_overhang(in, view, path_view, &blend->overhang, share);
    pose.position = jib_keep_seen(&list, in, view);
    return pose;
}

void jib_start_blend(struct jib_blend *blend, const inputs *in, moving_pose shown, moving_pose path,
                     jib_pose drawn, double time_left) {
    viewpoint from = viewpoint_of(in, shown.pose);
    jib_pose gap = pose_minus(shown.pose, path.pose);
    double travel = vec_length(gap.position) * most(shown.pose.zoom, path.pose.zoom) +
                    fabs(gap.rotation) * RADIANS_PER_DEGREE * vec_length(in->settings.half_view);
    *blend = (struct jib_blend){
        .gap = gap,
        .gap_rate = rate_minus(shown.rate, path.rate),
        .duration = most(in->rig.blend.duration, PEAK_OVER_MEAN * travel / in->rig.blend.max_speed),
        .age = time_left,
        .held_zoom = shown.pose.zoom,
        .overhang = jib_overhang_of(in, from),
    };
    watch_list list;
    jib_watch(&list, in, time_left);
    for (const watched *body = list.bodies; body < list.bodies + list.count; body++) {
        jib_vec2 point = box_clamp(in->settings.bounds, body->point);
        double off = least(jib_off_screen(in, from, point),
                           most(jib_off_screen(in, viewpoint_of(in, drawn), point), 0));
        blend->off_screen[body->slot] = off + most(off, 0); /* one that is off is left more free */
    }
}

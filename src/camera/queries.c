/* What a game reads from a camera. */
#include "../effects/blend.h"
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../follow/zoom.h"
#include "../view/projection.h"
#include "jib/direction.h"

JIB_INLINE jib_view plain_view(const jib_camera *camera) {
    return view_in_time(camera->shown, camera->pane, camera->in.settings.y_up, camera->warped,
                        camera->clock);
}

/* Apart from the plain view, which can then be built in place. */
JIB_OUTLINE jib_view drawn_view(const jib_camera *camera) {
    jib_view view = plain_view(camera);
    if (camera->snap.zoom != 0)
        jib_view_snap(&view, camera->snap.origin);
    if (camera->in.stages & STAGE_SHAKE)
        jib_shake_view(&camera->shake, &camera->in, &view);
    return view;
}

jib_view jib_camera_view(const jib_camera *camera) {
    if (camera->in.stages & (STAGE_SNAP | STAGE_SHAKE))
        return drawn_view(camera);
    return plain_view(camera);
}

jib_live jib_camera_live(const jib_camera *camera) {
    const struct jib_places *places = &camera->in.places;
    double elapsed;
    return (jib_live){places->room,
                      places->polygon,
                      places->zone,
                      places->rail,
                      jib_shot_index(&camera->shots, 0, &elapsed),
                      blend_runs(&camera->blend, 0)};
}

jib_rig jib_camera_rig(const jib_camera *camera) {
    return camera->rig;
}

double jib_camera_zoom_goal(const jib_camera *camera) {
    return jib_wanted_zoom(&camera->follow.zoom, &camera->in);
}

/* From 0 at the inner side of the band to 1 at the pane's edge. */
static double edge_depth(double offset, double half, double band) {
    band = least(band, half);
    double depth = band > 0 ? most(fabs(offset) - (half - band), 0) / band : 0;
    return offset < 0 ? -depth : depth;
}

jib_vec2 jib_camera_edge_scroll(const jib_camera *camera, jib_vec2 screen) {
    jib_vec2 half = rect_half(camera->pane.area);
    jib_vec2 offset = vec_sub(screen, rect_centre(camera->pane.area));
    if (!(fabs(offset.x) <= half.x && fabs(offset.y) <= half.y))
        return vec(0, 0);
    double band = camera->in.rig.manual.edge_width * camera->pane.scale;
    return vec_cap(vec(edge_depth(offset.x, half.x, band), edge_depth(offset.y, half.y, band)), 1);
}

static double pushed_along(const jib_camera *camera, jib_vec2 position, jib_vec2 half, int axis) {
    const jib_rig *rig = &camera->in.rig;
    double centre =
        along(vec_add(camera->follow.ease.position, camera->follow.polygon_shift), axis);
    double speed = along(rig->scroll.speed, axis), at = along(position, axis);
    range frame = box_holding(rig->scroll.frame_min, rig->scroll.frame_max, half, axis);
    if (speed > 0 || rig->scroll.contain)
        at = most(at, centre + frame.low);
    if (speed < 0 || rig->scroll.contain)
        at = least(at, centre + frame.high);
    return at;
}

jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size) {
    bool pushes = camera->in.stages & STAGE_SCROLL && camera->in.rig.scroll.frame_min.x != JIB_OFF;
    if (!pushes || !vec_sane(position) || !vec_sane(size))
        return position;
    jib_vec2 half = vec_scale(size, 0.5);
    return vec(pushed_along(camera, position, half, 0), pushed_along(camera, position, half, 1));
}

static bool at_end_along(const jib_camera *camera, int axis) {
    double speed = along(camera->in.rig.scroll.speed, axis);
    double focus = along(camera->follow.frame.focus, axis), slack = rounding_slack(focus);
    if (speed > 0)
        return focus >= along(camera->follow.zoom.frustum.centre_max, axis) - slack;
    return speed == 0 || focus <= along(camera->follow.zoom.frustum.centre_min, axis) + slack;
}

jib_scroll jib_camera_scroll(const jib_camera *camera) {
    uint32_t slots = camera->in.targets.subject.members;
    jib_vec2 position = camera->in.targets.subject.path.end,
             half = camera->in.targets.subject.half_size;
    for (int32_t slot = JIB_MAX_TARGETS - 1; slots > 1 && slot >= 0; slot--)
        if (slots >> slot & 1) {
            position = camera->in.targets.members[slot].path.end;
            half = camera->in.targets.members[slot].half_size;
        }
    jib_scroll scroll = {.target = position};
    if (!(camera->in.stages & STAGE_SCROLL))
        return scroll;
    jib_vec2 speed = camera->in.rig.scroll.speed, moved = camera->follow.frame.scrolled;
    if (slots != 0)
        scroll.target = jib_camera_push(camera, position, vec_scale(half, 2));
    scroll.distance = vec(speed.x != 0 ? moved.x : 0, speed.y != 0 ? moved.y : 0);
    scroll.pushed = !vec_equal(scroll.target, position);
    scroll.at_end = !vec_is_zero(speed) && at_end_along(camera, 0) && at_end_along(camera, 1);
    return scroll;
}

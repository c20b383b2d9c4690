/* What auto-scroll tells the game: the push, the distance, and the end. */
#include "../follow/pipeline.h"

static double pushed_along(const jib_camera *camera, jib_vec2 position, jib_vec2 half, int axis) {
    const jib_rig *rig = &camera->live;
    double centre = along(vec_add(camera->motion.position, camera->motion.cave_shift), axis);
    double speed = along(rig->scroll.speed, axis), at = along(position, axis);
    range frame = box_holding(rig->scroll.frame_min, rig->scroll.frame_max, half, axis);
    if (speed > 0 || rig->scroll.contain)
        at = most(at, centre + frame.low);
    if (speed < 0 || rig->scroll.contain)
        at = least(at, centre + frame.high);
    return at;
}

jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size) {
    bool pushes = camera->stages & STAGE_SCROLL && camera->live.scroll.frame_min.x != JIB_OFF;
    if (!pushes || !vec_sane(position) || !vec_sane(size))
        return position;
    jib_vec2 half = vec_scale(size, 0.5);
    return vec(pushed_along(camera, position, half, 0), pushed_along(camera, position, half, 1));
}

static bool at_end_along(const jib_camera *camera, int axis) {
    double speed = along(camera->live.scroll.speed, axis);
    double focus = along(camera->motion.focus, axis), slack = rounding_slack(focus);
    if (speed > 0)
        return focus >= along(camera->motion.lens.pen_max, axis) - slack;
    return speed == 0 || focus <= along(camera->motion.lens.pen_min, axis) + slack;
}

jib_scroll jib_camera_scroll(const jib_camera *camera) {
    uint32_t slots = camera->subject.members;
    jib_vec2 position = camera->subject.path.end, half = camera->subject.half_size;
    for (int32_t slot = JIB_MAX_TARGETS - 1; slots > 1 && slot >= 0; slot--)
        if (slots >> slot & 1) {
            position = camera->members[slot].path.end;
            half = camera->members[slot].half_size;
        }
    jib_scroll scroll = {.target = position};
    if (!(camera->stages & STAGE_SCROLL))
        return scroll;
    jib_vec2 speed = camera->live.scroll.speed, moved = camera->motion.scrolled;
    if (slots != 0)
        scroll.target = jib_camera_push(camera, position, vec_scale(half, 2));
    scroll.distance = vec(speed.x != 0 ? moved.x : 0, speed.y != 0 ? moved.y : 0);
    scroll.pushed = !vec_equal(scroll.target, position);
    scroll.at_end = !vec_is_zero(speed) && at_end_along(camera, 0) && at_end_along(camera, 1);
    return scroll;
}

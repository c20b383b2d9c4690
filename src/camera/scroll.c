/* What auto-scroll tells the game: the push, the distance, and the end. */
#include "layers.h"

box jib_scroll_frame(const jib_camera *camera) {
    const jib_rig *rig = &camera->in.rig;
    box frame = rig->scroll.frame_min.x != JIB_OFF
                    ? (box){rig->scroll.frame_min, rig->scroll.frame_max}
                    : EVERYWHERE;
    if (rig->scroll.margin.x == JIB_OFF)
        return frame;
    jib_vec2 half = vec_most(vec_sub(camera->in.settings.half_view, rig->scroll.margin), vec(0, 0));
    double zoom = camera->away ? camera->follow.zoom.zoom : camera->shown.zoom;
    return box_within(
        frame,
        box_round(vec(0, 0),
                  vec_scale(upright_inside(half, camera->follow.zoom.frustum.turn), 1 / zoom)));
}

jib_vec2 jib_camera_push(const jib_camera *camera, jib_vec2 position, jib_vec2 size) {
    const jib_rig *rig = &camera->in.rig;
    if (!(camera->in.stages & STAGE_SCROLL) || !vec_sane(position) || !vec_sane(size))
        return position;
    box frame =
        box_shifted(centres_in_box(jib_scroll_frame(camera), vec_scale(size, 0.5)),
                    nearest_copy(playing_centre(camera), position, camera->in.settings.wrap));
    jib_vec2 speed = rig->scroll.speed;
    uint32_t all = rig->scroll.contain || rig->scroll.on_rail ? 3 : 0;
    position =
        on_axes(all | (speed.x > 0) | (speed.y > 0) << 1, vec_most(position, frame.min), position);
    return on_axes(all | (speed.x < 0) | (speed.y < 0) << 1, vec_least(position, frame.max),
                   position);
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
    struct jib_member first = member_at(&camera->in.targets, first_slot(slots));
    jib_vec2 position = slots ? first.path.end : camera->in.targets.subject.path.end,
             half = first.half_size;
    jib_scroll scroll = {.target = position};
    if (!(camera->in.stages & STAGE_SCROLL))
        return scroll;
    const jib_rig *rig = &camera->in.rig;
    if (slots != 0)
        scroll.target = jib_camera_push(camera, position, vec_scale(half, 2));
    scroll.distance = on_axes(travelling_axes(rig), camera->follow.frame.scrolled, vec(0, 0));
    scroll.pushed = !vec_equal(scroll.target, position);
    scroll.at_end =
        camera->in.stages & STAGE_RAIL_SCROLL
            ? camera->follow.frame.at_rail_end
            : !vec_is_zero(rig->scroll.speed) && at_end_along(camera, 0) && at_end_along(camera, 1);
    return scroll;
}

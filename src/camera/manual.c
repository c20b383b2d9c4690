#include "manual.h"
#include "../view/projection.h"

void jib_shove(jib_camera *camera, jib_vec2 shift) {
    motion *m = &camera->motion;
    shift = vec(camera->live.axis.lock_x ? 0 : shift.x, camera->live.axis.lock_y ? 0 : shift.y);
    m->aim = vec_add(m->aim, shift);
    m->focus = vec_add(m->focus, shift);
    m->position = vec_add(m->position, shift);
}

void jib_take_over(jib_camera *camera) {
    bool touched =
        !vec_is_zero(camera->pan) || !vec_is_zero(camera->drag) || !vec_is_zero(camera->pin);
    camera->steered = camera->subject.members == 0 && (camera->steered || touched);
    if (camera->steered) {
        /* A polygon's shift is folded in, or panning back from its wall would start late. */
        jib_shove(camera, vec_add(camera->drag, camera->motion.cave_shift));
        camera->motion.focus = vec_add(camera->motion.focus, camera->motion.soft_shift);
        camera->motion.cave_shift = camera->motion.soft_shift = vec(0, 0);
    }
    camera->drag = vec(0, 0);
}

ramp jib_held_aim(const jib_camera *camera, const lens *lens_rate, double seconds) {
    const motion *m = &camera->motion;
    if (!camera->steered)
        return (ramp){m->aim, {0, 0}};
    double mean_scale = m->lens.scale - lens_rate->scale * seconds / 2;
    jib_vec2 velocity = vec_scale(screen_axes_to_world(camera, camera->pan),
                                  camera->live.manual.pan_speed * mean_scale);
    return (ramp){vec_add_scaled(m->focus, velocity, seconds), velocity};
}

jib_status jib_camera_peek(jib_camera *camera, jib_vec2 direction) {
    if (!vec_sane(direction))
        return JIB_BAD_VALUE;
    if (vec_is_zero(camera->peek))
        camera->motion.peek_wait = 0;
    camera->peek = vec_cap(direction, 1);
    if (!vec_is_zero(direction))
        camera->stages |= STAGE_PEEK;
    return JIB_OK;
}

jib_status jib_camera_pan(jib_camera *camera, jib_vec2 direction) {
    if (!vec_sane(direction))
        return JIB_BAD_VALUE;
    camera->pan = vec_cap(direction, 1);
    return JIB_OK;
}

jib_status jib_camera_drag(jib_camera *camera, jib_vec2 screen_delta) {
    if (!vec_sane(screen_delta))
        return JIB_BAD_VALUE;
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->y_up);
    camera->drag = vec_sub(camera->drag, step_to_world(&view, screen_delta));
    camera->pending |= PENDING_SETTLE;
    return JIB_OK;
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
    double band = camera->live.manual.edge_width * camera->pane.scale;
    return vec_cap(vec(edge_depth(offset.x, half.x, band), edge_depth(offset.y, half.y, band)), 1);
}

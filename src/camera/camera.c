/* Setting a camera up, and the commands that a game gives it between updates. */
#include "../follow/lens.h"
#include "../view/projection.h"

#include <string.h>

static jib_pane pane_of_viewport(jib_vec2 viewport) {
    return (jib_pane){{0, 0, viewport.x, viewport.y}, 1, 1};
}

/* Until the first update there is no path to leave, so a rig takes hold at once. */
static void begin_with_rig(jib_camera *camera) {
    jib_adopt_rig(camera, &camera->rig);
    double zoom = clamp(camera->rig.zoom.start, camera->rig.zoom.min, camera->rig.zoom.max);
    camera->motion.zoom = camera->shown.zoom = zoom;
    jib_refresh_lens(camera);
}

jib_status jib_camera_init(jib_camera *camera, jib_rig rig, jib_vec2 viewport) {
    jib_status status = jib_rig_validate(&rig, NULL);
    if (status != JIB_OK)
        return status;
    if (!jib_pane_valid(pane_of_viewport(viewport)))
        return JIB_BAD_VIEWPORT;
    memset(camera, 0, sizeof *camera);
    camera->seal = CAMERA_SEAL;
    camera->pending = PENDING_FIRST | PENDING_CUT;
    camera->rig = rig;
    camera->lead_time_scale = 1;
    camera->places.room = camera->places.polygon = camera->places.zone = camera->places.rail = -1;
    jib_camera_set_viewport(camera, viewport);
    begin_with_rig(camera);
    return JIB_OK;
}

static jib_status replace_rig(jib_camera *camera, const jib_rig *rig, uint32_t command) {
    jib_status status = jib_rig_validate(rig, NULL);
    if (status != JIB_OK || jib_rigs_equal(rig, &camera->rig))
        return status;
    camera->rig = *rig;
    camera->pending |= command;
    if (camera->pending & PENDING_FIRST)
        begin_with_rig(camera);
    return JIB_OK;
}

jib_status jib_camera_set_rig(jib_camera *camera, jib_rig rig) {
    return replace_rig(camera, &rig, PENDING_RIG);
}

jib_status jib_camera_tune(jib_camera *camera, jib_rig rig) {
    return replace_rig(camera, &rig, PENDING_TUNE);
}

jib_rig jib_camera_rig(const jib_camera *camera) {
    return camera->rig;
}

jib_status jib_camera_set_viewport(jib_camera *camera, jib_vec2 viewport) {
    return jib_camera_set_pane(camera, pane_of_viewport(viewport));
}

/* Games set the pane and the bounds every frame, so the same ones again must change nothing. */
jib_status jib_camera_set_pane(jib_camera *camera, jib_pane pane) {
    if (!jib_pane_valid(pane))
        return JIB_BAD_VIEWPORT;
    if (!rect_equal(pane.area, camera->pane.area) || pane.scale != camera->pane.scale) {
        camera->half_view =
            vec(pane.area.width / 2 / pane.scale, pane.area.height / 2 / pane.scale);
        camera->snap.zoom = 0;
        camera->pending |= PENDING_SETTLE;
    }
    camera->pane = pane;
    return JIB_OK;
}

jib_status jib_camera_set_bounds(jib_camera *camera, jib_rect bounds) {
    if (!rect_sane(bounds) || !rect_has_area(bounds))
        return JIB_BAD_BOUNDS;
    if (!camera->bounded || !rect_equal(bounds, camera->bounds))
        camera->pending |= PENDING_SETTLE;
    camera->bounds = bounds;
    camera->bounded = true;
    return JIB_OK;
}

void jib_camera_clear_bounds(jib_camera *camera) {
    if (camera->bounded)
        camera->pending |= PENDING_SETTLE;
    camera->bounded = false;
}

void jib_camera_set_y_up(jib_camera *camera, bool y_up) {
    if (y_up == camera->y_up)
        return;
    camera->y_up = y_up;
    camera->snap.zoom = 0;
    camera->pending |= PENDING_TUNE;
}

jib_status jib_camera_set_lead_time_scale(jib_camera *camera, double scale) {
    if (!within(scale, 0, 1e6))
        return JIB_BAD_VALUE;
    camera->lead_time_scale = scale;
    return JIB_OK;
}

jib_status jib_camera_set_start(jib_camera *camera, jib_vec2 position) {
    if (!vec_sane(position))
        return JIB_BAD_VALUE;
    motion *m = &camera->motion;
    m->aim = m->focus = m->position = camera->shown.position = camera->subject.path.end = position;
    m->velocity = m->cave_shift = vec(0, 0);
    camera->placed = true;
    camera->snap.zoom = 0;
    camera->pending = (camera->pending & ~(uint32_t)PENDING_CUT) | PENDING_START;
    return JIB_OK;
}

void jib_camera_cut(jib_camera *camera) {
    camera->warped = vec(0, 0);
    camera->placed = false;
    camera->snap.zoom = 0;
    camera->pending = (camera->pending & ~(uint32_t)PENDING_START) | PENDING_CUT;
}

void jib_camera_retarget(jib_camera *camera) {
    camera->pending |= PENDING_TARGET;
}

jib_status jib_camera_warp(jib_camera *camera, jib_vec2 shift) {
    if (!vec_sane(shift))
        return JIB_BAD_VALUE;
    motion *m = &camera->motion;
    jib_vec2 *const points[] = {&m->aim,         &m->focus,
                                &m->position,    &camera->shown.position,
                                &camera->warped, &camera->subject.path.end};
    for (int i = 0; i < COUNT_OF(points); i++)
        *points[i] = vec_add(*points[i], shift);
    for (int i = 0; i < JIB_MAX_TARGETS; i++)
        camera->members[i].path.end = vec_add(camera->members[i].path.end, shift);
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        camera->reel.shots[i].position = vec_add(camera->reel.shots[i].position, shift);
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->y_up);
    jib_vec2 pixels = step_to_screen(&view, shift);
    camera->snap.exact_origin = vec_sub(camera->snap.exact_origin, pixels);
    camera->snap.origin =
        vec_sub(camera->snap.origin, vec(round_up_half(pixels.x), round_up_half(pixels.y)));
    camera->pending |= PENDING_SETTLE;
    return JIB_OK;
}

jib_status jib_camera_set_zoom(jib_camera *camera, double zoom) {
    return jib_camera_set_zoom_at(camera, zoom, rect_centre(camera->pane.area));
}

jib_status jib_camera_set_zoom_at(jib_camera *camera, double zoom, jib_vec2 screen) {
    if (!(zoom > 0 && sane(zoom) && vec_sane(screen)))
        return JIB_BAD_VALUE;
    camera->zoom_request = zoom;
    camera->pin =
        vec_scale(vec_sub(screen, rect_centre(camera->pane.area)), 1 / camera->pane.scale);
    camera->pending |= PENDING_SETTLE;
    return JIB_OK;
}

double jib_camera_zoom_goal(const jib_camera *camera) {
    return jib_wanted_zoom(camera);
}

jib_status jib_camera_set_rotation(jib_camera *camera, double degrees) {
    if (!sane(degrees))
        return JIB_BAD_VALUE;
    camera->rotation_goal = degrees;
    camera->pending |= PENDING_SETTLE;
    return JIB_OK;
}

/* Setting a camera up, and the commands that a game gives it between updates. */
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "../view/projection.h"
#include "journal.h"
#include "live_rig.h"
#include "warp.h"

#include <string.h>

static jib_pane pane_of_viewport(jib_vec2 viewport) {
    return (jib_pane){{0, 0, viewport.x, viewport.y}, 1, 1};
}

/* Until the first update there is no path to leave, so a rig takes hold at once. */
static void begin_with_rig(jib_camera *camera) {
    jib_adopt_rig(camera, NULL);
    const jib_rig *rig = &camera->rig;
    camera->shown.zoom = clamp(rig->zoom.start, rig->zoom.min, rig->zoom.max);
    camera->now.follow.frustum.zoom = camera->shown.zoom;
    camera->now.blend.path = camera->shown;
    jib_refresh_frustum(&camera->now.follow.frustum, &camera->in);
    jib_place_guard(&camera->now.guard, &camera->in, camera->shown, vec(0, 0));
}

static void note_beginning(jib_camera *camera) {
    jib_rig usual = jib_rig_default();
    NOTE_BARE(camera, JIB_EVENT_RESET);
    jib_note_rig(&camera->journal, JIB_EVENT_SET_RIG, &usual, &camera->rig);
}

jib_status jib_camera_init(jib_camera *camera, jib_rig rig, jib_vec2 viewport) {
    jib_status status = jib_rig_validate(&rig, NULL);
    if (status != JIB_OK)
        return status;
    if (!jib_pane_valid(pane_of_viewport(viewport)))
        return JIB_BAD_VIEWPORT;
    memset(camera, 0, sizeof *camera);
    camera->magic = CAMERA_MAGIC;
    camera->pending = PENDING_FIRST | PENDING_CUT;
    camera->rig = rig;
    note_beginning(camera);
    camera->in.settings.lead_time_scale = 1;
    camera->in.places = NO_PLACES;
    camera->in.settings.bounds = camera->next_bounds = EVERYWHERE;
    jib_camera_set_viewport(camera, viewport);
    begin_with_rig(camera);
    return JIB_OK;
}

static jib_status replace_rig(jib_camera *camera, const jib_rig *rig, uint32_t command) {
    jib_status status = jib_rig_validate(rig, NULL);
    if (status != JIB_OK || jib_rigs_equal(rig, &camera->rig))
        return status;
    jib_note_rig(&camera->journal, command == PENDING_RIG ? JIB_EVENT_SET_RIG : JIB_EVENT_TUNE,
                 &camera->rig, rig);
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

static void note_pane(jib_camera *camera, jib_pane pane) {
    NOTE_BARE(camera, JIB_EVENT_VIEW);
    NOTE_TOO(camera, JIB_EVENT_PANE, pane, pane);
}

jib_status jib_camera_set_viewport(jib_camera *camera, jib_vec2 viewport) {
    return jib_camera_set_pane(camera, pane_of_viewport(viewport));
}

jib_status jib_camera_set_pane(jib_camera *camera, jib_pane pane) {
    if (!jib_pane_valid(pane))
        return JIB_BAD_VIEWPORT;
    if (!rect_equal(pane.area, camera->pane.area) || pane.scale != camera->pane.scale) {
        camera->in.settings.half_view =
            vec(pane.area.width / 2 / pane.scale, pane.area.height / 2 / pane.scale);
        cut_snap(&camera->snap);
        camera->pending |= camera->in.places.zone_has_preset ? PENDING_TUNE : PENDING_SETTLE;
    }
    if (!rect_equal(pane.area, camera->pane.area) || pane.scale != camera->pane.scale ||
        pane.density != camera->pane.density)
        note_pane(camera, pane);
    camera->pane = pane;
    return JIB_OK;
}

/* `given` is as a trace has it: all zeros for none. */
static void replace_bounds(jib_camera *camera, box bounds, jib_rect given) {
    if (vec_equal(bounds.min, camera->next_bounds.min) &&
        vec_equal(bounds.max, camera->next_bounds.max))
        return;
    camera->pending |= PENDING_BOUNDS;
    camera->next_bounds = bounds;
    NOTE(camera, JIB_EVENT_BOUNDS, bounds, given);
}

jib_status jib_camera_set_bounds(jib_camera *camera, jib_rect bounds) {
    if (!rect_sane(bounds) || !rect_has_area(bounds))
        return JIB_BAD_BOUNDS;
    replace_bounds(camera, box_of_rect(bounds), bounds);
    return JIB_OK;
}

void jib_camera_clear_bounds(jib_camera *camera) {
    replace_bounds(camera, EVERYWHERE, (jib_rect){0, 0, 0, 0});
}

jib_status jib_camera_set_wrap(jib_camera *camera, jib_vec2 size) {
    if (!(size.x == 0 || within(size.x, 1e-6, JIB_MAX_VALUE)) ||
        !(size.y == 0 || within(size.y, 1e-6, JIB_MAX_VALUE)))
        return JIB_BAD_VALUE;
    if (vec_equal(size, camera->in.settings.wrap))
        return JIB_OK;
    camera->in.settings.wrap = size;
    camera->pending |= PENDING_BOUNDS | PENDING_TUNE;
    NOTE(camera, JIB_EVENT_WRAP, wrap, size);
    return JIB_OK;
}

void jib_camera_set_y_up(jib_camera *camera, bool y_up) {
    if (y_up == camera->in.settings.y_up)
        return;
    camera->in.settings.y_up = y_up;
    cut_snap(&camera->snap);
    camera->pending |= PENDING_TUNE;
    NOTE(camera, JIB_EVENT_Y_UP, y_up, y_up);
}

jib_status jib_camera_set_lead_time_scale(jib_camera *camera, double scale) {
    if (!within(scale, 0, 1e6))
        return JIB_BAD_VALUE;
    note_change(camera, scale != camera->in.settings.lead_time_scale);
    camera->in.settings.lead_time_scale = scale;
    NOTE(camera, JIB_EVENT_LEAD_TIME_SCALE, lead_time_scale, scale);
    return JIB_OK;
}

jib_status jib_camera_set_start(jib_camera *camera, jib_vec2 position) {
    if (!vec_sane(position))
        return JIB_BAD_VALUE;
    struct jib_targets *targets = &camera->in.targets;
    jib_place_follow(&camera->now.follow, position);
    targets->bodies[targets->followed].end = position; /* where the target counts as last seen */
    targets->framed = 0;
    camera->shown.position = position;
    camera->placed = true;
    cut_snap(&camera->snap);
    camera->pending = (camera->pending & ~(uint32_t)PENDING_CUT) | PENDING_START;
    NOTE(camera, JIB_EVENT_START, start, position);
    return JIB_OK;
}

void jib_camera_cut(jib_camera *camera) {
    camera->warped = vec(0, 0);
    camera->placed = false;
    cut_snap(&camera->snap);
    camera->pending = (camera->pending & ~(uint32_t)PENDING_START) | PENDING_CUT;
    NOTE_BARE(camera, JIB_EVENT_CUT);
}

void jib_camera_retarget(jib_camera *camera) {
    camera->pending |= PENDING_TARGET;
    NOTE_BARE(camera, JIB_EVENT_RETARGET);
}

jib_status jib_camera_warp(jib_camera *camera, jib_vec2 shift) {
    if (!vec_sane(shift))
        return JIB_BAD_VALUE;
    jib_warp_camera(camera, shift, true);
    NOTE(camera, JIB_EVENT_WARP, warp, shift);
    return JIB_OK;
}

jib_status jib_camera_set_zoom(jib_camera *camera, double zoom) {
    return jib_camera_set_zoom_at(camera, zoom, rect_centre(camera->pane.area));
}

jib_status jib_camera_set_zoom_at(jib_camera *camera, double zoom, jib_vec2 screen) {
    if (!(zoom > 0 && sane(zoom) && vec_sane(screen)))
        return JIB_BAD_VALUE;
    struct jib_settings *set = &camera->in.settings;
    jib_vec2 pivot =
        vec_scale(vec_sub(screen, rect_centre(camera->pane.area)), 1 / camera->pane.scale);
    note_change(camera, zoom != set->zoom_request || !vec_equal(pivot, set->zoom_pivot));
    set->zoom_request = zoom;
    set->zoom_pivot = pivot;
    NOTE(camera, JIB_EVENT_ZOOM, zoom, zoom);
    if (!vec_equal(screen, rect_centre(camera->pane.area)))
        NOTE_TOO(camera, JIB_EVENT_ZOOM_AT, zoom_at, screen);
    return JIB_OK;
}

void jib_camera_clear_zoom(jib_camera *camera) {
    note_change(camera, camera->in.settings.zoom_request != 0);
    camera->in.settings.zoom_request = 0;
    camera->in.settings.zoom_pivot = vec(0, 0);
    NOTE_BARE(camera, JIB_EVENT_CLEAR_ZOOM);
}

jib_status jib_camera_set_rotation(jib_camera *camera, double degrees) {
    if (!sane(degrees))
        return JIB_BAD_VALUE;
    note_change(camera, degrees != camera->in.settings.rotation_goal);
    camera->in.settings.rotation_goal = degrees;
    NOTE(camera, JIB_EVENT_ROTATION, rotation, degrees);
    return JIB_OK;
}

jib_status jib_camera_add_trauma(jib_camera *camera, double trauma) {
    if (!within(trauma, 0, JIB_MAX_VALUE))
        return JIB_BAD_VALUE;
    jib_add_trauma(&camera->shake, trauma);
    camera->in.features |= USES_SHAKE;
    NOTE(camera, JIB_EVENT_TRAUMA, trauma, trauma);
    return JIB_OK;
}

jib_status jib_camera_set_rumble(jib_camera *camera, double trauma) {
    if (!within(trauma, 0, JIB_MAX_VALUE))
        return JIB_BAD_VALUE;
    if (trauma == camera->shake.rumble)
        return JIB_OK;
    jib_set_rumble(&camera->shake, trauma);
    camera->in.features |= USES_SHAKE;
    NOTE(camera, JIB_EVENT_RUMBLE, rumble, trauma);
    return JIB_OK;
}

void jib_camera_clear_shake(jib_camera *camera) {
    jib_clear_shake(&camera->shake);
    NOTE_BARE(camera, JIB_EVENT_CLEAR_SHAKE);
}

jib_status jib_camera_punch(jib_camera *camera, double amount) {
    if (!within(amount, 0, 1))
        return JIB_BAD_VALUE;
    jib_add_punch(&camera->shake, &camera->in, amount);
    camera->in.features |= USES_SHAKE;
    NOTE(camera, JIB_EVENT_PUNCH, punch, amount);
    return JIB_OK;
}

jib_status jib_camera_kick(jib_camera *camera, jib_vec2 source, jib_vec2 impulse) {
    if (!vec_sane(source) || !vec_sane(impulse))
        return JIB_BAD_VALUE;
    jib_add_kick(&camera->shake, &camera->in,
                 vec_distance(jib_camera_nearest_copy(camera, source), camera->shown.position),
                 impulse);
    camera->in.features |= USES_SHAKE;
    NOTE(camera, JIB_EVENT_KICK, kick, impulse);
    NOTE_TOO(camera, JIB_EVENT_KICK_FROM, kick_from, source);
    return JIB_OK;
}

jib_status jib_camera_switch_zone(jib_camera *camera, int32_t zone, bool on) {
    int32_t count = camera->switched.count;
    jib_status status = zone < 0 ? JIB_BAD_VALUE : jib_switch_zone(&camera->switched, zone, on);
    note_change(camera, count != camera->switched.count);
    if (count != camera->switched.count && on)
        NOTE(camera, JIB_EVENT_ZONE_ON, zone_on, zone);
    else if (count != camera->switched.count)
        NOTE(camera, JIB_EVENT_ZONE_OFF, zone_off, zone);
    return status;
}

jib_status jib_camera_play_shots(jib_camera *camera, const jib_shot *shots, int32_t count,
                                 double return_time) {
    jib_status status = jib_queue_shots(&camera->next_shots, shots, count, return_time);
    if (status != JIB_OK)
        return status;
    camera->pending |= PENDING_SHOTS;
    jib_note_shots(&camera->journal, shots, count, return_time);
    return JIB_OK;
}

jib_status jib_camera_move_shot(jib_camera *camera, int32_t index, jib_vec2 position) {
    if (index < 0 || index >= JIB_MAX_SHOTS || !vec_sane(position))
        return JIB_BAD_VALUE;
    jib_vec2 *stop = &camera->next_shots.shots[index].position;
    *stop = nearest_copy(position, *stop, camera->in.settings.wrap);
    NOTE(camera, JIB_EVENT_MOVE_SHOT, move_shot, index);
    NOTE_TOO(camera, JIB_EVENT_MOVE_SHOT, move_shot_to, position);
    return JIB_OK;
}

void jib_camera_skip_shots(jib_camera *camera) {
    jib_camera_play_shots(camera, NULL, 0, 0);
}

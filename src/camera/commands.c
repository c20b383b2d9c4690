/* The commands that a game gives a camera between updates: jumps, zooms, shakes and shots. */
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../view/projection.h"
#include "events.h"
#include "journal.h"
#include "live_rig.h"
#include "warp.h"

/* A cut, a start and a restore each replace the one before. */
static void ask_for_jump(jib_camera *camera, uint32_t jump) {
    cut_snap(&camera->snap);
    camera->pending = (camera->pending & ~(uint32_t)(UNBLENDED | PENDING_RESTORE)) | jump;
    camera->placed = jump != PENDING_CUT;
}

static void start_at(jib_camera *camera, jib_vec2 position) {
    struct jib_targets *targets = &camera->in.targets;
    jib_place_follow(&camera->now.follow, position);
    targets->bodies[targets->followed].end = position; /* where the target counts as last seen */
    targets->framed = 0;
    camera->shown.position = position;
}

jib_status jib_camera_set_start(jib_camera *camera, jib_vec2 position) {
    if (!vec_sane(position))
        return JIB_BAD_VALUE;
    start_at(camera, position);
    ask_for_jump(camera, PENDING_START);
    NOTE(camera, JIB_EVENT_START, start, position);
    return JIB_OK;
}

jib_status jib_camera_restore(jib_camera *camera, jib_pose pose) {
    if (!vec_sane(pose.position) || !within(pose.zoom, MIN_ZOOM, MAX_ZOOM) || !sane(pose.rotation))
        return JIB_BAD_VALUE;
    start_at(camera, pose.position);
    ask_for_jump(camera, PENDING_CUT | PENDING_RESTORE);
    camera->shown = camera->saved_view = pose;
    camera->warped = vec(0, 0);
    if (camera->rig.rotation.follow == JIB_ROTATION_OFF)
        camera->in.settings.rotation_goal = pose.rotation;
    NOTE(camera, JIB_EVENT_RESTORE, restore, pose);
    return JIB_OK;
}

void jib_camera_cut(jib_camera *camera) {
    camera->warped = vec(0, 0);
    ask_for_jump(camera, PENDING_CUT);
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

/* A zoom of 0 is none. Another zoom ends a timed one. */
static void ask_for_zoom(jib_camera *camera, double zoom, jib_vec2 pivot) {
    struct jib_settings *set = &camera->in.settings;
    note_change(camera, zoom != set->zoom_request || !vec_equal(pivot, set->zoom_pivot));
    if (zoom != set->zoom_request)
        camera->now.follow.frustum.timed.gap = camera->now.follow.frustum.restored = 0;
    set->zoom_request = zoom;
    set->zoom_pivot = pivot;
}

jib_status jib_camera_set_zoom(jib_camera *camera, double zoom) {
    return jib_camera_set_zoom_at(camera, zoom, rect_centre(camera->pane.area));
}

jib_status jib_camera_set_zoom_at(jib_camera *camera, double zoom, jib_vec2 screen) {
    if (!(zoom > 0 && sane(zoom) && vec_sane(screen)))
        return JIB_BAD_VALUE;
    ask_for_zoom(
        camera, zoom,
        vec_scale(vec_sub(screen, rect_centre(camera->pane.area)), 1 / camera->pane.scale));
    NOTE(camera, JIB_EVENT_ZOOM, zoom, zoom);
    if (!vec_equal(screen, rect_centre(camera->pane.area)))
        NOTE_TOO(camera, JIB_EVENT_ZOOM_AT, zoom_at, screen);
    return JIB_OK;
}

jib_status jib_camera_zoom_to(jib_camera *camera, double zoom, double seconds) {
    if (!(zoom > 0 && sane(zoom) && within(seconds, 0, JIB_MAX_VALUE)))
        return JIB_BAD_VALUE;
    if (zoom == camera->in.settings.zoom_request)
        return JIB_OK;
    ask_for_zoom(camera, zoom, vec(0, 0));
    jib_time_zoom(&camera->now.follow.frustum, &camera->in, seconds);
    NOTE(camera, JIB_EVENT_ZOOM, zoom, zoom);
    NOTE_TOO(camera, JIB_EVENT_ZOOM_SECONDS, zoom_seconds, seconds);
    return JIB_OK;
}

void jib_camera_clear_zoom(jib_camera *camera) {
    ask_for_zoom(camera, 0, vec(0, 0));
    NOTE_BARE(camera, JIB_EVENT_CLEAR_ZOOM);
}

jib_status jib_camera_set_rotation(jib_camera *camera, double degrees) {
    if (!sane(degrees))
        return JIB_BAD_VALUE;
    note_change(camera, degrees != camera->in.settings.rotation_goal);
    camera->in.settings.rotation_goal = degrees;
    jib_note_way_down(camera);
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

jib_status jib_camera_shake(jib_camera *camera, double pixels, double seconds) {
    if (!within(pixels, 0, 1e9) || !within(seconds, 0, JIB_MAX_VALUE))
        return JIB_BAD_VALUE;
    jib_add_timed_shake(&camera->shake, pixels, seconds);
    camera->in.features |= USES_SHAKE;
    NOTE(camera, JIB_EVENT_SHAKE, shake_pixels, pixels);
    NOTE_TOO(camera, JIB_EVENT_SHAKE, shake_seconds, seconds);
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
    if (count > 0)
        jib_note_tour_queued(&camera->events);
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

void jib_camera_continue_shots(jib_camera *camera) {
    bool begun = !(camera->pending & PENDING_SHOTS);
    jib_continue_shots(begun ? &camera->tour.queue : &camera->next_shots,
                       begun ? camera->now.shot_age : camera->next_shots.first_age);
    NOTE_BARE(camera, JIB_EVENT_CONTINUE_SHOTS);
}

void jib_camera_skip_shots(jib_camera *camera) {
    jib_camera_play_shots(camera, NULL, 0, 0);
}

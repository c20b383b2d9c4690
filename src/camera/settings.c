/* Setting a camera up, and the settings that last until the game changes them. */
#include "../effects/snap.h"
#include "../follow/insets.h"
#include "../follow/zoom.h"
#include "../rig/rig.h"
#include "../view/projection.h"
#include "journal.h"
#include "live_rig.h"
#include "tick.h"

#include <string.h>

static jib_pane pane_of_viewport(jib_vec2 viewport) {
    return (jib_pane){{0, 0, viewport.x, viewport.y}, 1, 1};
}

/* Until the first update there is no path to leave, so a rig takes hold at once. */
static void begin_with_rig(jib_camera *camera) {
    jib_adopt_rig(camera, NULL, &(struct jib_zone_stack){0});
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
    camera->in.settings.time_scale = camera->in.settings.lead_time_scale = 1;
    camera->in.settings.comfort = (jib_comfort){1, 1, 1};
    camera->in.places = NO_PLACES;
    camera->in.settings.bounds = camera->next_bounds = EVERYWHERE;
    jib_camera_set_viewport(camera, viewport);
    begin_with_rig(camera);
    return JIB_OK;
}

void jib_camera_restart(jib_camera *camera) {
    const struct jib_settings kept = camera->in.settings;
    jib_pane pane = camera->pane;
    if (camera->magic != CAMERA_MAGIC)
        return;
    jib_camera_init(camera, camera->rig, vec(pane.area.width, pane.area.height));
    jib_camera_set_pane(camera, pane);
    jib_camera_set_y_up(camera, kept.y_up);
    jib_camera_set_comfort(camera, kept.comfort);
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
        camera->in.settings.half_diagonal = vec_length(camera->in.settings.half_view);
        jib_measure_clear(&camera->in.settings);
        cut_snap(&camera->snap);
        camera->pending |= camera->in.places.zone_has_preset ? PENDING_TUNE : PENDING_SETTLE;
    }
    if (!rect_equal(pane.area, camera->pane.area) || pane.scale != camera->pane.scale ||
        pane.density != camera->pane.density)
        note_pane(camera, pane);
    camera->pane = pane;
    return JIB_OK;
}

jib_status jib_camera_set_insets(jib_camera *camera, jib_insets insets) {
    struct jib_settings *set = &camera->in.settings;
    if (!within(insets.left, 0, JIB_MAX_VALUE) || !within(insets.top, 0, JIB_MAX_VALUE) ||
        !within(insets.right, 0, JIB_MAX_VALUE) || !within(insets.bottom, 0, JIB_MAX_VALUE))
        return JIB_BAD_VALUE;
    if (insets.left == set->insets.left && insets.top == set->insets.top &&
        insets.right == set->insets.right && insets.bottom == set->insets.bottom)
        return JIB_OK;
    set->insets = insets;
    jib_measure_clear(set);
    camera->pending |= PENDING_FRAMING;
    NOTE(camera, JIB_EVENT_INSETS, insets, insets);
    return JIB_OK;
}

jib_status jib_camera_set_comfort(jib_camera *camera, jib_comfort comfort) {
    jib_comfort *now = &camera->in.settings.comfort;
    if (!within(comfort.shake, 0, 1) || !within(comfort.lead, 0, 1) || !within(comfort.turn, 0, 1))
        return JIB_BAD_VALUE;
    if (comfort.shake == now->shake && comfort.lead == now->lead && comfort.turn == now->turn)
        return JIB_OK;
    *now = comfort;
    camera->pending |= PENDING_FRAMING;
    NOTE(camera, JIB_EVENT_COMFORT, comfort, comfort);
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
    jib_measure_clear(&camera->in.settings);
    cut_snap(&camera->snap);
    camera->pending |= PENDING_TUNE;
    NOTE(camera, JIB_EVENT_Y_UP, y_up, y_up);
}

jib_status jib_camera_set_gravity(jib_camera *camera, jib_vec2 direction) {
    if (!vec_sane(direction))
        return JIB_BAD_VALUE;
    if (vec_equal(direction, camera->in.settings.gravity))
        return JIB_OK;
    camera->in.settings.gravity = direction;
    jib_note_way_down(camera);
    NOTE(camera, JIB_EVENT_GRAVITY, gravity, direction);
    return JIB_OK;
}

jib_status jib_camera_set_time_scale(jib_camera *camera, double scale) {
    if (!within(scale, 0, 1000))
        return JIB_BAD_VALUE;
    if (scale != camera->in.settings.time_scale)
        NOTE(camera, JIB_EVENT_TIME_SCALE, time_scale, scale);
    camera->in.settings.time_scale = scale;
    return JIB_OK;
}

jib_status jib_camera_set_lead_time_scale(jib_camera *camera, double scale) {
    if (!within(scale, 0, 1e6))
        return JIB_BAD_VALUE;
    note_change(camera, scale != camera->in.settings.lead_time_scale);
    camera->in.settings.lead_time_scale = scale;
    NOTE(camera, JIB_EVENT_LEAD_TIME_SCALE, lead_time_scale, scale);
    return JIB_OK;
}

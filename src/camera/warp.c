/* An update in a world that wraps runs as if there were no seam, and then warps. */
#include "warp.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../view/projection.h"
#include "pending.h"

/* What the next update may go back to. */
static void warp_the_past(jib_camera *camera, jib_vec2 shift) {
    struct jib_arrival *arrival = &camera->arrival;
    jib_warp_follow(&camera->checkpoint.follow, shift);
    jib_warp_follow(&arrival->follow, shift);
    jib_warp_targets(&arrival->in.targets, shift);
    jib_warp_places(&arrival->in.places, shift);
    warp_motion(&arrival->before, shift);
}

void jib_warp_camera(jib_camera *camera, jib_vec2 shift, bool rechecks) {
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->in.settings.y_up);
    jib_warp_state(camera, shift);
    jib_warp_shots(&camera->next_shots, shift);
    jib_warp_snap(&camera->snap, step_to_screen(&view, shift));
    camera->shown.position = vec_add(camera->shown.position, shift);
    camera->warped = vec_add(camera->warped, shift);
    if (rechecks) {
        camera->next_warp = vec_add(camera->next_warp, shift);
        camera->pending |= PENDING_WARP;
    } else {
        jib_refresh_frustum(&camera->follow.zoom, &camera->in);
        warp_the_past(camera, shift);
    }
}

/* A new body is put near those that are known, or else near the view. */
void jib_unwrap_targets(const jib_camera *camera, const jib_scene *scene,
                        jib_target copies[JIB_MAX_TARGETS]) {
    const struct jib_targets *targets = &camera->in.targets;
    uint32_t present = jib_slots_present(scene);
    uint32_t known =
        camera->pending & (UNBLENDED | PENDING_TARGET) ? 0 : targets->subject.members & present;
    jib_vec2 first =
        known ? member_at(targets, first_slot(known)).path.end : playing_centre(camera);
    if (present && !camera->placed)
        first = scene->targets[first_slot(present)].position;
    FOR_EACH_SLOT (slot, present) {
        jib_vec2 near = known >> slot & 1 ? member_at(targets, slot).path.end : first;
        copies[slot] = scene->targets[slot];
        copies[slot].position = nearest_copy(copies[slot].position, near, camera->in.settings.wrap);
        first = slot == first_slot(present) ? copies[slot].position : first;
    }
}

/* Polygons and rails have no copies, so they are looked for again on the other side. */
void jib_cross_seam(jib_camera *camera, const jib_scene *scene) {
    const inputs *in = &camera->in;
    int32_t first = first_slot(in->targets.subject.members);
    if (!in->targets.subject.members)
        return;
    jib_vec2 shift = wrap_shift(member_at(&in->targets, first).path.end,
                                scene->targets[first].position, in->settings.wrap);
    if (!vec_is_zero(shift))
        jib_warp_camera(camera, shift, in->places.polygon >= 0 || in->places.rail >= 0);
}

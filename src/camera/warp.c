/* An update in a world that wraps runs as if there were no seam, and then warps. */
#include "warp.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../view/projection.h"

static void warp_pipeline(struct jib_pipeline *p, jib_vec2 shift) {
    jib_vec2 *points[] = {&p->confine.position,     &p->confine.path,
                          &p->confine.target,       &p->blend.path.position,
                          &p->guard.shown.position, &p->guard.wanted.position};
    for (int i = 0; i < COUNT_OF(points); i++)
        *points[i] = vec_add(*points[i], shift);
    jib_warp_follow(&p->follow, shift);
}

void jib_shift_camera(jib_camera *camera, jib_vec2 shift) {
    jib_warp_targets(&camera->in.targets, shift);
    warp_pipeline(&camera->now, shift);
    warp_pipeline(&camera->saved, shift);
}

void jib_refresh_frustums(jib_camera *camera) {
    jib_refresh_frustum(&camera->now.follow.frustum, &camera->in);
    if (camera->preview_age > 0)
        jib_refresh_frustum(&camera->saved.follow.frustum, &camera->in);
}

void jib_warp_camera(jib_camera *camera, jib_vec2 shift, bool rechecks) {
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->in.settings.y_up);
    jib_shift_camera(camera, shift);
    jib_warp_places(&camera->in.places, shift);
    jib_warp_shots(&camera->tour.queue, shift);
    jib_warp_shots(&camera->next_shots, shift);
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        camera->tour.rooms[i] = box_shifted(camera->tour.rooms[i], shift);
    jib_warp_snap(&camera->snap, step_to_screen(&view, shift));
    camera->shown.position = vec_add(camera->shown.position, shift);
    camera->saved_view.position = vec_add(camera->saved_view.position, shift);
    camera->warped = vec_add(camera->warped, shift);
    if (rechecks)
        camera->pending |= PENDING_WARP;
    else
        jib_refresh_frustums(camera);
}

/* A new body is put near those that are known, or else near the view. */
void jib_unwrap_targets(const jib_camera *camera, const jib_scene *scene,
                        jib_target copies[JIB_MAX_TARGETS]) {
    const struct jib_targets *targets = &camera->in.targets;
    uint32_t present = jib_slots_present(scene);
    uint32_t known =
        camera->pending & (UNBLENDED | PENDING_TARGET) ? 0 : targets->members & present;
    jib_vec2 first = known ? targets->bodies[first_slot(known)].end : playing_centre(camera);
    if (present && !camera->placed)
        first = scene->targets[first_slot(present)].position;
    FOR_EACH_SLOT (slot, present) {
        jib_vec2 near = known >> slot & 1 ? targets->bodies[slot].end : first;
        copies[slot] = scene->targets[slot];
        copies[slot].position = nearest_copy(copies[slot].position, near, camera->in.settings.wrap);
        first = slot == first_slot(present) ? copies[slot].position : first;
    }
}

/* Polygons and rails have no copies, so they are looked for again on the other side. */
void jib_cross_seam(jib_camera *camera, const jib_scene *scene) {
    const inputs *in = &camera->in;
    int32_t first = first_slot(in->targets.members);
    if (!in->targets.members)
        return;
    jib_vec2 shift = wrap_shift(in->targets.bodies[first].end, scene->targets[first].position,
                                in->settings.wrap);
    if (!vec_is_zero(shift))
        jib_warp_camera(camera, shift, in->places.polygon >= 0 || in->places.rail >= 0);
}

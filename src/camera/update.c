/* The update's entry points. */
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../level/parts.h"
#include "../view/projection.h"
#include "director.h"
#include "live_rig.h"
#include "pending.h"
#include "warp.h"

#include <string.h>

#define PASSING_STAGES (STAGE_ZOOMING | STAGE_PEEK | STAGE_SHAKE)
#define BASIC_STAGES (STAGE_WINDOW | STAGE_EASE)
#define DIRECTED_STAGES                                                                            \
    (STAGE_NO_TARGET | STAGE_GROUP | STAGE_PLACES | STAGE_OVERLAY | STAGE_TICKED | STAGE_SOFT |    \
     STAGE_SPEEDUP | STAGE_WRAP)

JIB_INLINE box slack_to_snap(const inputs *in, const outline *o, jib_pose pose, double reach) {
    if (!o->polygon) /* the same, sooner */
        return upright_slack(room_in_bounds(in), pose.position,
                             vec_scale(in->settings.half_view, 1 / pose.zoom));
    slack_query q = jib_slack_query(in, pose, reach);
    return jib_slack_in_place(in, o, &q);
}

JIB_INLINE void snap(jib_camera *camera, const outline *o) {
    const inputs *in = &camera->in;
    jib_pose pose = camera->shown;
    jib_vec2 turn = turn_of(in, pose.rotation);
    if (!in->rig.pixel_snap || turn.y != 0 || turn.x < 0) {
        cut_snap(&camera->snap);
        return;
    }
    double scale = pose.zoom * camera->pane.scale;
    jib_vec2 pixels = {scale, in->settings.y_up ? -scale : scale};
    upright_view view = {
        vec_sub(rect_centre(camera->pane.area), vec_mul(pixels, pose.position)), pixels, pose.zoom,
        pose.zoom == camera->snap.zoom ? pose.zoom : jib_wanted_zoom(&camera->follow.zoom, in),
        slack_to_snap(in, o, pose, 2 / scale)};
    jib_advance_snap(&camera->snap, in, &view);
}

/* The last stages, which change only what is drawn. */
static void finish(jib_camera *camera, const outline *o, double dt) {
    inputs *in = &camera->in;
    if (in->stages & STAGE_SHAKE) {
        jib_advance_shake(&camera->shake, in, dt);
        jib_place_shake(&camera->shake, in, o, camera->shown, camera->clock);
    }
    if (in->stages & STAGE_SNAP || camera->snap.zoom != 0)
        snap(camera, o);
    if (in->stages & STAGE_ZOOMING && !vec_is_zero(in->settings.zoom_pivot) &&
        camera->follow.zoom.zoom == jib_wanted_zoom(&camera->follow.zoom, in))
        in->settings.zoom_pivot = vec(0, 0);
}

static jib_status direct(jib_camera *camera, const jib_scene *scene, double dt) {
    update u;
    jib_status status = jib_direct(&u, camera, scene, dt);
    if (status != JIB_OK)
        return status;
    camera->journal.pauses += dt == 0;
    drop_finished_shots(&camera->shots);
    camera->shown = jib_shown_pose(camera, 0);
    camera->away =
        camera->shots.count > 0 || (camera->away && blend_runs(&camera->blends.outer, 0));
    finish(camera, &u.outline, dt);
    jib_refresh_stages(camera);
    return JIB_OK;
}

/* A level's faults come to light part of the way through, so the camera is kept to go back to. */
JIB_OUTLINE jib_status direct_in_level(jib_camera *camera, const jib_scene *scene, double dt) {
    if (jib_broken_array(scene->level))
        return JIB_BAD_LEVEL;
    unsigned char before[offsetof(jib_camera, journal.notes)];
    memcpy(before, camera, sizeof before);
    jib_status status = direct(camera, scene, dt);
    const struct jib_follow *m = &camera->follow;
    jib_vec2 sum = vec_add(vec_add(m->frame.aim, m->frame.focus), camera->shown.position);
    if (status == JIB_OK && !(fabs(sum.x) + fabs(sum.y) < FAR))
        status = JIB_BAD_LEVEL;
    if (status != JIB_OK)
        memcpy(camera, before, sizeof before);
    return status;
}

JIB_OUTLINE jib_status direct_with_wrap(jib_camera *camera, const jib_scene *scene, double dt) {
    jib_target copies[JIB_MAX_TARGETS];
    jib_scene unwrapped = {copies, scene->weights, scene->level, scene->target_count};
    jib_unwrap_targets(camera, scene, copies);
    jib_status status = (scene->level ? direct_in_level : direct)(camera, &unwrapped, dt);
    if (status == JIB_OK)
        jib_cross_seam(camera, scene);
    return status;
}

jib_status jib_camera_update_scene(jib_camera *camera, const jib_scene *scene, double dt) {
    if (camera->magic != CAMERA_MAGIC)
        return JIB_NOT_INITIALISED;
    if (!within(dt, 0, JIB_MAX_VALUE))
        return JIB_BAD_DT;
    dt = dt < INSTANT ? 0 : dt;
    jib_status status = jib_check_targets(scene);
    if (status != JIB_OK)
        return status;
    if (!vec_is_zero(camera->in.settings.wrap))
        return direct_with_wrap(camera, scene, dt);
    return scene->level ? direct_in_level(camera, scene, dt) : direct(camera, scene, dt);
}

JIB_OUTLINE jib_status update_in_full(jib_camera *camera, const jib_target *target, double dt) {
    jib_scene scene = {.targets = target, .target_count = target != NULL};
    return jib_camera_update_scene(camera, &scene, dt);
}

/* With no commands, group or places, there is nothing to direct. */
JIB_OUTLINE jib_status update_undirected(jib_camera *camera, double dt) {
    update u;
    begin_update(&u, camera, NULL, dt);
    begin_frame_update(&camera->follow.frame, camera->follow.frame.scrolled);
    jib_solve(&u.solver, dt, 0);
    advance_clocks(camera, dt);
    camera->shown = path_pose(&camera->follow);
    finish(camera, &u.outline, dt);
    if (camera->in.stages & PASSING_STAGES)
        jib_refresh_stages(camera);
    return JIB_OK;
}

/* Most frames of most games are one substep with only the basic stages on. */
jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt) {
    if (camera->magic != CAMERA_MAGIC || camera->pending || camera->in.stages & DIRECTED_STAGES ||
        !target || !within(dt, INSTANT, JIB_MAX_VALUE) || !target_plainly_valid(target))
        return update_in_full(camera, target, dt);
    ramp path = ramp_between(camera->in.targets.subject.path.end, target->position, dt);
    take_target(&camera->in.targets.subject, target, path);
    if (camera->in.stages & ~BASIC_STAGES)
        return update_undirected(camera, dt);
    substep whole = {.span = dt,
                     .aim = {vec_add(path.end, camera->in.rig.offset), path.rate},
                     .half_size = camera->in.targets.subject.half_size,
                     .zoom = &camera->follow.zoom};
    int32_t effort = solver_for(&camera->follow, &camera->in, NULL, NULL, dt).effort;
    solve_substep(&camera->follow, &camera->in, &whole, &effort, camera->in.stages & BASIC_STAGES);
    /* By halves: one wide load of two fresh stores stalls the processor. */
    camera->shown.position = vec(camera->follow.ease.position.x, camera->follow.ease.position.y);
    advance_clocks(camera, dt);
    return JIB_OK;
}

/* The update's entry points. */
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/targets.h"
#include "../follow/zoom.h"
#include "../level/parts.h"
#include "director.h"
#include "live_rig.h"
#include "switch.h"

#define BASIC_STAGES (STAGE_WINDOW | STAGE_EASE)
#define DIRECTED_STAGES                                                                            \
    (STAGE_NO_TARGET | STAGE_GROUP | STAGE_PLACES | STAGE_OVERLAY | STAGE_FIT | STAGE_SPEEDUP)

static void finish(jib_camera *camera, double dt) {
    drop_finished_shots(&camera->shots);
    camera->clock += dt;
    camera->shown = path_pose(&camera->follow);
    if (camera->shots.count > 0 || blend_runs(&camera->blend, 0))
        camera->shown = jib_overlay(camera, camera->shown, 0);
    if (camera->in.stages & STAGE_SHAKE)
        jib_advance_shake(&camera->shake, &camera->in, dt);
    if (camera->in.stages & STAGE_SNAP || camera->snap.zoom != 0)
        jib_advance_snap(&camera->snap, &camera->in, camera->shown, camera->pane);
    if (camera->in.stages & STAGE_ZOOMING &&
        (camera->in.stages & STAGE_FIT ||
         camera->follow.zoom.zoom == jib_wanted_zoom(&camera->follow.zoom, &camera->in)))
        camera->in.settings.zoom_pivot = vec(0, 0);
    jib_refresh_stages(camera);
}

/* A level's faults come to light part of the way through, so the camera is kept to go back to. */
JIB_OUTLINE jib_status direct_in_level(jib_camera *camera, const jib_scene *scene, double dt) {
    if (jib_broken_array(scene->level))
        return JIB_BAD_LEVEL;
    const jib_camera before = *camera;
    jib_status status = jib_direct(camera, scene, dt);
    const struct jib_follow *m = &camera->follow;
    jib_vec2 sum = vec_add(vec_add(m->frame.aim, m->frame.focus), path_pose(m).position);
    if (status == JIB_OK && !(fabs(sum.x) + fabs(sum.y) < FAR))
        status = JIB_BAD_LEVEL;
    if (status != JIB_OK)
        *camera = before;
    return status;
}

jib_status jib_camera_update_scene(jib_camera *camera, const jib_scene *scene, double dt) {
    if (camera->magic != CAMERA_MAGIC)
        return JIB_NOT_INITIALISED;
    if (!within(dt, 0, JIB_MAX_VALUE))
        return JIB_BAD_DT;
    dt = dt < INSTANT ? 0 : dt;
    jib_status status = jib_check_targets(scene);
    if (status == JIB_OK)
        status = scene->level ? direct_in_level(camera, scene, dt) : jib_direct(camera, scene, dt);
    if (status == JIB_OK)
        finish(camera, dt);
    return status;
}

JIB_OUTLINE jib_status update_in_full(jib_camera *camera, const jib_target *target, double dt) {
    jib_scene scene = {.targets = target, .target_count = target != NULL};
    return jib_camera_update_scene(camera, &scene, dt);
}

/* With no commands, group or places, there is nothing to direct. */
JIB_OUTLINE jib_status update_undirected(jib_camera *camera, double dt) {
    solver s = solver_for(&camera->follow, &camera->in, NULL, dt);
    begin_frame_update(&camera->follow.frame);
    jib_solve(&s, dt, 0);
    finish(camera, dt);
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
    int32_t effort = solver_for(&camera->follow, &camera->in, NULL, dt).effort;
    solve_substep(&camera->follow, &camera->in, &whole, &effort, camera->in.stages & BASIC_STAGES);
    /* By halves: one wide load of two fresh stores stalls the processor. */
    camera->shown.position = vec(camera->follow.ease.position.x, camera->follow.ease.position.y);
    camera->clock += dt;
    return JIB_OK;
}

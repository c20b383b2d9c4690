/* The update's entry points, and the view that it leaves. */
#include "drawn.h"
#include "follow.h"
#include "lens.h"
#include "projection.h"
#include "subject.h"
#include "switch.h"

#define BASIC_STAGES (STAGE_WINDOW | STAGE_EASE)

static void finish(jib_camera *camera, double dt) {
    double elapsed;
    if (jib_shot_index(&camera->reel, 0, &elapsed) < 0)
        camera->reel.count = 0;
    camera->clock += dt;
    camera->shown = path_pose(&camera->motion);
    if (camera->reel.count > 0 || blend_runs(camera, 0))
        camera->shown = jib_overlay(camera, camera->shown, 0);
    if (camera->stages & STAGE_SHAKE)
        jib_advance_shake(camera, dt);
    if (camera->stages & STAGE_SNAP || camera->snap.zoom != 0)
        jib_advance_snap(camera);
    if (camera->stages & STAGE_ZOOMING && camera->motion.zoom == jib_wanted_zoom(camera))
        camera->pin = vec(0, 0);
    jib_refresh_stages(camera);
}

/* A level's faults come to light part of the way through, so the camera is kept to go back to. */
JIB_OUTLINE jib_status direct_in_level(jib_camera *camera, const jib_scene *scene, double dt) {
    if (jib_broken_array(scene->level))
        return JIB_BAD_LEVEL;
    const jib_camera before = *camera;
    jib_status status = jib_direct(camera, scene, dt);
    const motion *m = &camera->motion;
    jib_vec2 sum = vec_add(vec_add(m->aim, m->focus), path_pose(m).position);
    if (status == JIB_OK && !(fabs(sum.x) + fabs(sum.y) < FAR))
        status = JIB_BAD_LEVEL;
    if (status != JIB_OK)
        *camera = before;
    return status;
}

jib_status jib_camera_update_scene(jib_camera *camera, const jib_scene *scene, double dt) {
    if (camera->seal != CAMERA_SEAL)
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

/* Most frames of most games are one leg with only the basic stages on. */
jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt) {
    if (camera->seal != CAMERA_SEAL || camera->pending || camera->stages & ~BASIC_STAGES ||
        !target || !within(dt, INSTANT, JIB_MAX_VALUE) || !target_plainly_valid(target))
        return update_in_full(camera, target, dt);
    ramp path = path_onward(camera->subject.path, target->position, dt);
    take_target(&camera->subject, target, path);
    leg whole = {.span = dt,
                 .aim = {vec_add(path.end, camera->live.offset), path.rate},
                 .half_size = camera->subject.half_size};
    int32_t effort = FOLLOW_EFFORT;
    follow_leg(camera, &whole, &effort, camera->stages & BASIC_STAGES);
    camera->shown.position = camera->motion.position;
    camera->clock += dt;
    return JIB_OK;
}

jib_view jib_camera_view(const jib_camera *camera) {
    jib_view view = jib_view_of(camera->shown, camera->pane, camera->y_up);
    if (camera->snap.zoom != 0)
        jib_view_snap(&view, camera->snap.origin);
    if (camera->stages & STAGE_SHAKE)
        jib_shake_view(camera, &view);
    view.warped = camera->warped;
    view.time = camera->clock;
    return view;
}

jib_live jib_camera_live(const jib_camera *camera) {
    const struct jib_places *places = &camera->places;
    double elapsed;
    return (jib_live){places->room,
                      places->polygon,
                      places->zone,
                      places->rail,
                      jib_shot_index(&camera->reel, 0, &elapsed),
                      blend_runs(camera, 0)};
}

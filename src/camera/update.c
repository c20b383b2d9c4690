/* The update's entry points, and the view that it leaves. */
#include "../effects/drawn.h"
#include "../follow/follow.h"
#include "../follow/lens.h"
#include "../follow/subject.h"
#include "../view/projection.h"
#include "switch.h"

#define BASIC_STAGES (STAGE_WINDOW | STAGE_EASE)
#define DIRECTED_STAGES                                                                            \
    (STAGE_NO_TARGET | STAGE_GROUP | STAGE_PLACES | STAGE_OVERLAY | STAGE_FIT | STAGE_SPEEDUP)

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
    if (camera->stages & STAGE_ZOOMING &&
        (camera->stages & STAGE_FIT || camera->motion.zoom == jib_wanted_zoom(camera)))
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

/* With no commands, group or places, there is nothing to direct. */
JIB_OUTLINE jib_status update_undirected(jib_camera *camera, double dt) {
    pass p = pass_over(camera, NULL, dt);
    camera->motion.scrolled = vec(0, 0);
    jib_drive(&p, dt, 0);
    finish(camera, dt);
    return JIB_OK;
}

/* Most frames of most games are one leg with only the basic stages on. */
jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt) {
    if (camera->seal != CAMERA_SEAL || camera->pending || camera->stages & DIRECTED_STAGES ||
        !target || !within(dt, INSTANT, JIB_MAX_VALUE) || !target_plainly_valid(target))
        return update_in_full(camera, target, dt);
    ramp path = ramp_between(camera->subject.path.end, target->position, dt);
    take_target(&camera->subject, target, path);
    if (camera->stages & ~BASIC_STAGES)
        return update_undirected(camera, dt);
    leg whole = {.span = dt,
                 .aim = {vec_add(path.end, camera->live.offset), path.rate},
                 .half_size = camera->subject.half_size};
    int32_t effort = pass_over(camera, NULL, dt).effort;
    follow_leg(camera, &whole, &effort, camera->stages & BASIC_STAGES);
    /* By halves: one wide load of two fresh stores stalls the processor. */
    camera->shown.position = vec(camera->motion.position.x, camera->motion.position.y);
    camera->clock += dt;
    return JIB_OK;
}

JIB_INLINE jib_view plain_view(const jib_camera *camera) {
    return view_in_time(camera->shown, camera->pane, camera->y_up, camera->warped, camera->clock);
}

/* Apart from the plain view, which can then be built in place. */
JIB_OUTLINE jib_view drawn_view(const jib_camera *camera) {
    jib_view view = plain_view(camera);
    if (camera->snap.zoom != 0)
        jib_view_snap(&view, camera->snap.origin);
    if (camera->stages & STAGE_SHAKE)
        jib_shake_view(camera, &view);
    return view;
}

jib_view jib_camera_view(const jib_camera *camera) {
    if (camera->stages & (STAGE_SNAP | STAGE_SHAKE))
        return drawn_view(camera);
    return plain_view(camera);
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

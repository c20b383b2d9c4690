/* The update's entry points, and the last stages, which change only what is drawn. */
#include "../effects/shake.h"
#include "../effects/shots.h"
#include "../effects/snap.h"
#include "../follow/zoom.h"
#include "../level/parts.h"
#include "../view/projection.h"
#include "arrival.h"
#include "director.h"
#include "events.h"
#include "warp.h"

#include <string.h>

JIB_INLINE box clearance_to_snap(const inputs *in, const outline *o, jib_pose pose, double reach) {
    if (!o->polygon) /* fast path */
        return upright_clearance(room_in_bounds(in), pose.position,
                                 vec_scale(in->settings.half_view, 1 / pose.zoom));
    clearance_query q = jib_clearance_query(in, pose, reach);
    return jib_clearance_in_place(in, o, &q);
}

JIB_INLINE void snap(jib_camera *camera, const outline *o, double seconds) {
    const inputs *in = &camera->in;
    jib_pose pose = camera->shown;
    jib_vec2 turn = turn_of(in, pose.rotation);
    if (!in->rig.pixel_snap || turn.y != 0 || turn.x < 0) {
        cut_snap(&camera->snap);
        return;
    }
    double scale = pose.zoom * camera->pane.scale;
    jib_vec2 pixels = {scale, in->settings.y_up ? -scale : scale};
    upright_view view = {vec_sub(rect_centre(camera->pane.area), vec_mul(pixels, pose.position)),
                         pixels,
                         pose.zoom,
                         pose.zoom == camera->snap.zoom
                             ? pose.zoom
                             : jib_wanted_zoom(&camera->now.follow.frustum, in),
                         clearance_to_snap(in, o, pose, 2 / scale),
                         vec_add(in->targets.ground, camera->carried),
                         seconds};
    jib_advance_snap(&camera->snap, in, &view);
}

/* The seconds of an update in the game's time, which all but the shake runs on. */
JIB_INLINE double game_seconds(const jib_camera *camera, double dt) {
    double seconds = least(dt * camera->in.settings.time_scale, JIB_MAX_VALUE);
    return seconds < INSTANT ? 0 : seconds;
}

static void finish(jib_camera *camera, const outline *o, double dt) {
    inputs *in = &camera->in;
    if (in->features & USES_SHAKE) {
        jib_advance_shake(&camera->shake, in, dt);
        jib_place_shake(&camera->shake, in, o, camera->shown, camera->clock);
        if (!is_shaking(&camera->shake, &in->rig))
            in->features &= ~(uint32_t)USES_SHAKE;
    }
    if (in->features & USES_SNAP || camera->snap.zoom != 0)
        snap(camera, o, game_seconds(camera, dt));
}

static void note_ends(jib_camera *camera, jib_pose before, double seconds) {
    event_log *log = &camera->events;
    if (log->blending && !blend_runs(&camera->now.blend))
        jib_note_blend(log, false);
    note_motion(log, &camera->in,
                log->blending ? FAR : pixels_between(&camera->in, before, camera->shown), seconds);
    if (log->touring)
        jib_note_tour(log, &camera->tour.queue, camera->now.shot_age);
}

static jib_status direct(jib_camera *camera, const jib_scene *scene, double dt) {
    update u;
    jib_pose before = camera->shown;
    double seconds = game_seconds(camera, dt);
    camera->events.flags = camera->events.count = 0;
    jib_status status = jib_direct(&u, camera, scene, seconds);
    if (status != JIB_OK)
        return status;
    camera->clock += dt;
    note_ends(camera, before, seconds);
    inputs *in = &camera->in;
    const frustum *f = &camera->now.follow.frustum;
    if (!vec_is_zero(in->settings.zoom_pivot) && f->zoom == jib_wanted_zoom(f, in))
        in->settings.zoom_pivot = vec(0, 0);
    camera->away = shots_play(&camera->tour.queue, camera->now.shot_age) ||
                   (camera->away && blend_runs(&camera->now.blend));
    finish(camera, &u.outline, dt);
    return JIB_OK;
}

/* A level's faults come to light part of the way through, so the camera is kept to go back to. */
JIB_OUTLINE jib_status direct_in_level(jib_camera *camera, const jib_scene *scene, double dt) {
    if (jib_broken_array(scene->level))
        return JIB_BAD_LEVEL;
    unsigned char before[offsetof(jib_camera, rig)];
    memcpy(before, camera, sizeof before);
    jib_status status = direct(camera, scene, dt);
    const struct jib_frame *frame = &camera->now.follow.frame;
    jib_vec2 sum = vec_add(vec_add(frame->aim, frame->focus), camera->shown.position);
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

JIB_INLINE jib_status direct_anywhere(jib_camera *camera, const jib_scene *scene, double dt) {
    if (!vec_is_zero(camera->in.settings.wrap))
        return direct_with_wrap(camera, scene, dt);
    return scene->level ? direct_in_level(camera, scene, dt) : direct(camera, scene, dt);
}

/* While new bodies are awaited, a retarget waits with them. */
JIB_OUTLINE jib_status direct_arrivals(jib_camera *camera, const jib_scene *scene, double dt) {
    struct jib_arrivals *waiting = &camera->in.targets.arrivals;
    uint32_t pending = camera->pending;
    double seconds = game_seconds(camera, dt);
    bool waits = jib_awaits_arrivals(camera, scene, seconds), retargets = pending & PENDING_TARGET;
    held_scene held;
    if (waits) {
        jib_hold_scene(&held, camera, scene, seconds);
        camera->pending &= ~(uint32_t)PENDING_TARGET;
    } else if (waiting->slots && !retargets) {
        camera->pending |= PENDING_ARRIVED | (waiting->retargets ? PENDING_TARGET : 0);
    }
    jib_status status = direct_anywhere(camera, waits ? &held.scene : scene, dt);
    if (status != JIB_OK) {
        camera->pending = pending;
    } else if (waits) {
        jib_note_arrivals(camera, scene, retargets,
                          seconds > 0 ? dt : 0); /* the wait is for frames */
    } else {
        waiting->slots = 0;
        waiting->retargets = false;
    }
    return status;
}

static bool level_is_empty(const jib_level *level) {
    return !(level->room_count | level->zone_count | level->cue_count | level->rail_count |
             level->polygon_count);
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
    jib_scene bare; /* An empty level must give the same bits as none. */
    if (scene->level && level_is_empty(scene->level)) {
        bare = (jib_scene){scene->targets, scene->weights, NULL, scene->target_count};
        scene = &bare;
    }
    const struct jib_targets *targets = &camera->in.targets;
    bool same_bodies = scene->target_count == 1 && targets->members == 1 &&
                       !targets->arrivals.slots && !(camera->pending & PENDING_TARGET);
    status = same_bodies ? direct_anywhere(camera, scene, dt) : direct_arrivals(camera, scene, dt);
    camera->journal.pauses += status == JIB_OK && dt == 0;
    return status;
}

JIB_OUTLINE jib_status update_in_full(jib_camera *camera, const jib_target *target, double dt) {
    jib_scene scene = {.targets = target, .target_count = target != NULL};
    return jib_camera_update_scene(camera, &scene, dt);
}

JIB_OUTLINE void finish_basic(jib_camera *camera, double dt) {
    outline none;
    none.polygon = NULL;
    finish(camera, &none, dt);
}

/* The basic update: one target, no commands, and a rig that has a closed form. */
jib_status jib_camera_update(jib_camera *camera, const jib_target *target, double dt) {
    if (camera->magic != CAMERA_MAGIC || camera->pending || !camera->basic ||
        camera->in.targets.arrivals.slots || camera->in.settings.time_scale != 1 || !target ||
        !within(dt, INSTANT, JIB_MAX_VALUE) || !target_is_plain(target))
        return update_in_full(camera, target, dt);
    body *b = &camera->in.targets.bodies[0];
    struct jib_follow *follow = &camera->now.follow;
    b->rate = rate_between(b->end, target->position, dt);
    b->end = target->position;
    b->half_size = vec_scale(target->size, 0.5);
    b->heading.end = target->heading;
    b->heading.given = heading_given(target);
    take_controls(&camera->in.targets, target);
    follow_basic(follow, &camera->in, target->position, vec_scale(target->size, 0.5), dt);
    jib_vec2 moved = vec_sub(vec_copy(&follow->position), camera->shown.position);
    camera->events.flags = camera->events.count = 0;
    note_motion(&camera->events, &camera->in, (fabs(moved.x) + fabs(moved.y)) * camera->shown.zoom,
                dt);
    camera->shown.position = vec_copy(&follow->position);
    camera->clock += dt;
    if (camera->in.features & (USES_SHAKE | USES_SNAP))
        finish_basic(camera, dt);
    return JIB_OK;
}

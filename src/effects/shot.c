/* Shots: a tour that leaves the followed path and rejoins it, wherever it has gone meanwhile. */
#include "../follow/lens.h"
#include "../view/projection.h"
#include "overlay.h"

static double curve_at(int32_t curve, double done) {
    switch (curve) {
    case JIB_CURVE_LINEAR:
        return done;
    case JIB_CURVE_EASE_IN:
        return done * done;
    case JIB_CURVE_EASE_OUT:
        return done * (2 - done);
    default:
        return done * done * (3 - 2 * done);
    }
}

/* The shot that is playing, the reel's count on the way back, or -1. */
int32_t jib_shot_index(const struct jib_reel *reel, double left, double *elapsed) {
    *elapsed = reel->age - left;
    for (int32_t i = 0; i < reel->count && i < JIB_MAX_SHOTS; i++) {
        double length = reel->shots[i].travel + reel->shots[i].hold;
        if (*elapsed < length - INSTANT)
            return i;
        *elapsed -= length;
    }
    return reel->count > 0 && *elapsed < reel->return_time - INSTANT ? reel->count : -1;
}

/* A stop is confined beforehand, so that the camera eases into it instead of hitting an edge. */
static jib_pose stop_pose(const jib_camera *camera, jib_pose path, int32_t index) {
    if (index < 0 || index >= camera->reel.count)
        return path;
    const jib_shot *shot = &camera->reel.shots[index];
    double zoom = shot->zoom > 0 ? shot->zoom : path.zoom;
    pen bounds = jib_bounds_pen(camera, zoom, path.rotation);
    return (jib_pose){vec_clamp(shot->position, bounds.min, bounds.max), zoom, path.rotation};
}

jib_pose jib_shot_pose(const jib_camera *camera, jib_pose path, double left) {
    const struct jib_reel *reel = &camera->reel;
    double elapsed;
    int32_t index = jib_shot_index(reel, left, &elapsed);
    if (index < 0)
        return path;
    jib_shot shot =
        index < reel->count ? reel->shots[index] : (jib_shot){.travel = reel->return_time};
    jib_pose to = stop_pose(camera, path, index);
    if (elapsed >= shot.travel - INSTANT)
        return to;
    jib_pose from = stop_pose(camera, path, index - 1);
    return pose_plus(from, pose_minus(to, from), curve_at(shot.curve, elapsed / shot.travel));
}

static bool shot_valid(const jib_shot *shot) {
    return vec_sane(shot->position) &&
           (shot->zoom == 0 || within(shot->zoom, MIN_ZOOM, MAX_ZOOM)) &&
           within(shot->travel, 0, JIB_MAX_VALUE) && within(shot->hold, 0, JIB_MAX_VALUE) &&
           shot->curve >= JIB_CURVE_SMOOTH && shot->curve <= JIB_CURVE_EASE_OUT;
}

jib_status jib_camera_play_shots(jib_camera *camera, const jib_shot *shots, int32_t count,
                                 double return_time) {
    if (count > JIB_MAX_SHOTS)
        return JIB_TOO_MANY;
    bool valid = count >= 0 && (shots || count == 0) && within(return_time, 0, JIB_MAX_VALUE);
    for (int32_t i = 0; valid && i < count; i++)
        valid = shot_valid(&shots[i]);
    if (!valid)
        return JIB_BAD_VALUE;
    for (int32_t i = 0; i < count; i++)
        camera->next_reel.shots[i] = shots[i];
    camera->next_reel.count = count;
    camera->next_reel.return_time = return_time;
    camera->pending |= PENDING_SHOTS;
    return JIB_OK;
}

void jib_camera_skip_shots(jib_camera *camera) {
    camera->next_reel.count = 0;
    camera->pending |= PENDING_SHOTS;
}

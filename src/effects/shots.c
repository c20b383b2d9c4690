/* Shots: a tour that leaves the followed path and rejoins it, wherever it has gone meanwhile. */
#include "shots.h"
#include "../view/projection.h"

static double curve_at(int32_t curve, double done) {
    switch ((enum jib_curve)curve) {
    case JIB_CURVE_LINEAR:
        return done;
    case JIB_CURVE_EASE_IN:
        return done * done;
    case JIB_CURVE_EASE_OUT:
        return done * (2 - done);
    case JIB_CURVE_SMOOTH:
        break;
    }
    return done * done * (3 - 2 * done);
}

int32_t jib_shot_index(const struct jib_shot_queue *queue, double time_left, double *elapsed) {
    *elapsed = queue->age - time_left;
    for (int32_t i = 0; i < queue->count && i < JIB_MAX_SHOTS; i++) {
        double length = queue->shots[i].travel + queue->shots[i].hold;
        if (*elapsed < length - INSTANT)
            return i;
        *elapsed -= length;
    }
    return queue->count > 0 && *elapsed < queue->return_time - INSTANT ? queue->count : -1;
}

/* A stop is confined beforehand, so that the camera eases into it instead of hitting an edge. */
static jib_pose stop_pose(const struct jib_shot_queue *queue, const inputs *in, jib_pose path,
                          int32_t index) {
    if (index < 0 || index >= queue->count)
        return path;
    const jib_shot *shot = &queue->shots[index];
    double zoom = shot->zoom > 0 ? shot->zoom : path.zoom;
    jib_pose stop = {shot->position, zoom, path.rotation};
    stop.position = box_clamp(centres_in_bounds(in, extent_of(in, stop)), stop.position);
    return stop;
}

jib_pose jib_shot_pose(const struct jib_shot_queue *queue, const inputs *in, jib_pose path,
                       double time_left) {
    double elapsed;
    int32_t index = jib_shot_index(queue, time_left, &elapsed);
    if (index < 0)
        return path;
    jib_shot shot =
        index < queue->count ? queue->shots[index] : (jib_shot){.travel = queue->return_time};
    jib_pose to = stop_pose(queue, in, path, index);
    if (elapsed >= shot.travel - INSTANT)
        return to;
    jib_pose from = stop_pose(queue, in, path, index - 1);
    jib_pose pose =
        pose_plus(from, pose_minus(to, from), curve_at(shot.curve, elapsed / shot.travel));
    /* The way between two stops keeps to the bounds as far as the followed path does. */
    jib_vec2 past = vec_sub(path.position,
                            box_clamp(centres_in_bounds(in, extent_of(in, path)), path.position));
    box bounds = centres_in_bounds(in, extent_of(in, pose));
    pose.position = vec_clamp(pose.position, vec_add(bounds.min, vec_least(past, vec(0, 0))),
                              vec_add(bounds.max, vec_most(past, vec(0, 0))));
    return pose;
}

static bool shot_valid(const jib_shot *shot) {
    return vec_sane(shot->position) &&
           (shot->zoom == 0 || within(shot->zoom, MIN_ZOOM, MAX_ZOOM)) &&
           within(shot->travel, 0, JIB_MAX_VALUE) && within(shot->hold, 0, JIB_MAX_VALUE) &&
           shot->curve >= JIB_CURVE_SMOOTH && shot->curve <= JIB_CURVE_EASE_OUT;
}

jib_status jib_queue_shots(struct jib_shot_queue *queue, const jib_shot *shots, int32_t count,
                           double return_time) {
    if (count > JIB_MAX_SHOTS)
        return JIB_TOO_MANY;
    bool valid = count >= 0 && (shots || count == 0) && within(return_time, 0, JIB_MAX_VALUE);
    for (int32_t i = 0; valid && i < count; i++)
        valid = shot_valid(&shots[i]);
    if (!valid)
        return JIB_BAD_VALUE;
    for (int32_t i = 0; i < count; i++)
        queue->shots[i] = shots[i];
    queue->count = count;
    queue->return_time = return_time;
    return JIB_OK;
}

void jib_warp_shots(struct jib_shot_queue *queue, jib_vec2 shift) {
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        queue->shots[i].position = vec_add(queue->shots[i].position, shift);
}

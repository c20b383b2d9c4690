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
    return smoothstep(done);
}

int32_t jib_shot_index(const struct jib_shot_queue *queue, double age, double *elapsed) {
    *elapsed = age;
    for (int32_t i = 0; i < queue->count && i < JIB_MAX_SHOTS; i++) {
        double length = queue->shots[i].travel + queue->shots[i].hold;
        if (*elapsed < length - INSTANT)
            return i;
        *elapsed -= length;
    }
    return queue->count > 0 && *elapsed < queue->return_time - INSTANT ? queue->count : -1;
}

/* One moment of a sequence. Stops before the first and after the last are the followed path. */
typedef struct tour {
    const struct jib_shot_queue *queue;
    const inputs *in;
    jib_pose path;
    double to_go;
} tour;

static box centres_for(const inputs *in, jib_pose pose) {
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / pose.zoom);
    return centres_in_bounds(in, turned_extent(half, turn_of(in, pose.rotation)));
}

/* A stop is confined beforehand, so that the camera eases into it instead of hitting an edge. */
static jib_pose stop_pose(const tour *t, int32_t index) {
    if (index < 0 || index >= t->queue->count)
        return t->path;
    const jib_shot *shot = &t->queue->shots[index];
    jib_pose stop = {vec_add_scaled(shot->position, t->queue->velocities[index], -t->to_go),
                     shot->zoom > 0 ? shot->zoom : t->path.zoom, t->path.rotation + shot->rotation};
    stop.position = box_clamp(centres_for(t->in, stop), stop.position);
    return stop;
}

static jib_shot leg_to(const struct jib_shot_queue *queue, int32_t index) {
    return index < queue->count ? queue->shots[index] : (jib_shot){.travel = queue->return_time};
}

/* From two legs' mean velocities: between their directions, slower round a sharper bend, and never
 * so fast that either overshoots. */
static jib_vec2 flow_between(jib_vec2 a, jib_vec2 b) {
    double first = vec_length(a), second = vec_length(b);
    return first + second > 0 ? vec_mix(a, b, first / (first + second)) : a;
}

static double flow_of(double a, double b) {
    return flow_between(vec(a, 0), vec(b, 0)).x;
}

/* The rate at which the camera passes a stop; zero if it rests there. */
static jib_pose flow_through(const tour *t, int32_t index) {
    if (index < 0 || index >= t->queue->count)
        return (jib_pose){0};
    jib_shot into = leg_to(t->queue, index), onward = leg_to(t->queue, index + 1);
    if (into.hold > 0 || least(into.travel, onward.travel) < INSTANT ||
        into.curve == JIB_CURVE_EASE_OUT || onward.curve == JIB_CURVE_EASE_IN)
        return (jib_pose){0};
    jib_pose stop = stop_pose(t, index), a = pose_minus(stop, stop_pose(t, index - 1)),
             b = pose_minus(stop_pose(t, index + 1), stop);
    return (jib_pose){flow_between(vec_scale(a.position, 1 / into.travel),
                                   vec_scale(b.position, 1 / onward.travel)),
                      flow_of(a.zoom / into.travel, b.zoom / onward.travel),
                      flow_of(a.rotation / into.travel, b.rotation / onward.travel)};
}

/* The smooth curve is Hermite's, with the flow at each end. */
static jib_pose on_leg(const tour *t, int32_t index, double done) {
    jib_shot leg = leg_to(t->queue, index);
    jib_pose from = stop_pose(t, index - 1);
    jib_pose pose =
        pose_plus(from, pose_minus(stop_pose(t, index), from), curve_at(leg.curve, done));
    if (leg.curve != JIB_CURVE_SMOOTH)
        return pose;
    double bulge = leg.travel * done * (1 - done);
    pose = pose_plus(pose, flow_through(t, index - 1), bulge * (1 - done));
    return pose_plus(pose, flow_through(t, index), -bulge * done);
}

jib_pose jib_shot_pose(const struct jib_shot_queue *queue, const inputs *in, jib_pose path,
                       double age, double to_go) {
    const tour t = {queue, in, path, to_go};
    double elapsed;
    int32_t index = jib_shot_index(queue, age, &elapsed);
    if (index < 0 || elapsed >= leg_to(queue, index).travel - INSTANT)
        return stop_pose(&t, index);
    jib_pose pose = on_leg(&t, index, elapsed / leg_to(queue, index).travel);
    /* It is past the bounds only by its share of how far the followed path is. */
    double done = curve_at(leg_to(queue, index).curve, elapsed / leg_to(queue, index).travel);
    jib_vec2 past = vec_sub(path.position, box_clamp(centres_for(in, path), path.position));
    past = vec_scale(past, index == 0 ? 1 - done : index == queue->count ? done : 0);
    box bounds = centres_for(in, pose);
    pose.position = vec_clamp(pose.position, vec_add(bounds.min, vec_least(past, vec(0, 0))),
                              vec_add(bounds.max, vec_most(past, vec(0, 0))));
    return pose;
}

static bool shot_valid(const jib_shot *shot) {
    return vec_sane(shot->position) && sane(shot->rotation) &&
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

void jib_take_short_ways(struct jib_shot_queue *queue, jib_vec2 from, jib_vec2 period) {
    for (int32_t i = 0; i < queue->count; i++)
        from = queue->shots[i].position = nearest_copy(queue->shots[i].position, from, period);
}

void jib_move_shots(struct jib_shot_queue *queue, const struct jib_shot_queue *moved, double dt) {
    for (int32_t i = 0; i < queue->count; i++) {
        if (dt > 0)
            queue->velocities[i] =
                rate_between(queue->shots[i].position, moved->shots[i].position, dt);
        queue->shots[i].position = moved->shots[i].position;
    }
}

void jib_warp_shots(struct jib_shot_queue *queue, jib_vec2 shift) {
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        queue->shots[i].position = vec_add(queue->shots[i].position, shift);
}

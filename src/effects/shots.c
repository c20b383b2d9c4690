/* Shots: a tour that leaves the followed path and rejoins it, wherever it has gone meanwhile. */
#include "shots.h"
#include "../follow/insets.h"
#include "../follow/targets.h"
#include "../view/projection.h"

int32_t jib_shot_index(const struct jib_shot_queue *queue, double age, double *elapsed) {
    *elapsed = age;
    for (int32_t i = 0; i < queue->count && i < JIB_MAX_SHOTS; i++) {
        double length = queue->shots[i].travel + queue->shots[i].hold;
        if (*elapsed < length - INSTANT || queue->shots[i].waits)
            return i;
        *elapsed -= length;
    }
    return queue->count > 0 && *elapsed < queue->return_time - INSTANT ? queue->count : -1;
}

void jib_continue_shots(struct jib_shot_queue *queue, double age) {
    for (jib_shot *shot = queue->shots; shot < queue->shots + queue->count; shot++) {
        age -= shot->travel;
        if (shot->waits) {
            shot->hold = most(shot->hold, age);
            shot->waits = false;
            return;
        }
        age -= shot->hold;
    }
}

/* One moment of a sequence. Stops before the first and after the last are the followed path. */
typedef struct moment {
    const struct jib_tour *tour;
    const struct jib_shot_queue *queue;
    const inputs *in;
    jib_pose path;
    double to_go;
} moment;

static bool is_shot(const moment *t, int32_t index) {
    return index >= 0 && index < t->queue->count;
}

static jib_vec2 point_of(const moment *t, int32_t index) {
    return vec_add_scaled(t->queue->shots[index].position, t->tour->velocities[index], -t->to_go);
}

/* A room lets go of a point that is moved out of it: its wall gives way twice as fast. */
static box room_of(const moment *t, int32_t index) {
    if (!is_shot(t, index))
        return t->in->places.room_box;
    box room = t->tour->rooms[index];
    jib_vec2 point = point_of(t, index);
    return box_with(room, vec_sub(vec_scale(point, 2), box_clamp(room, point)));
}

static box centres_for(const inputs *in, box room, jib_pose pose) {
    jib_vec2 half = vec_scale(in->settings.half_view, 1 / pose.zoom);
    jib_vec2 extent = turned_extent(half, turn_of(in, pose.rotation));
    return box_within(centres_in_box(room, extent), centres_in_bounds(in, extent));
}

/* A stop is confined beforehand, so that the camera eases into it instead of hitting an edge. Its
 * point is kept from under the insets, with room for its subject. */
static jib_pose stop_pose(const moment *t, int32_t index) {
    if (!is_shot(t, index))
        return t->path;
    const inputs *in = t->in;
    const jib_shot *shot = &t->queue->shots[index];
    jib_vec2 point = point_of(t, index);
    jib_pose stop = {point, shot->zoom > 0 ? shot->zoom : t->path.zoom,
                     t->path.rotation + jib_short_way(shot->rotation) * in->settings.comfort.turn};
    viewpoint view = {point, turn_of(in, stop.rotation), stop.zoom};
    view.position = box_clamp(centres_for(in, room_of(t, index), stop),
                              vec_add(point, inset_shift(in, 1 / stop.zoom, view.turn)));
    double margin = SUBJECT_SIZE * view_size(in) / stop.zoom;
    box clear = moves_to_clear(
        in, view, point, vec_most(first_framed(&in->targets)->half_size, vec(margin, margin)));
    stop.position =
        vec_add(view.position, to_world_axes(move_under_insets(in, clear, stop.zoom), view.turn));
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
static jib_pose flow_through(const moment *t, int32_t index) {
    if (!is_shot(t, index))
        return (jib_pose){0};
    jib_shot into = leg_to(t->queue, index), onward = leg_to(t->queue, index + 1);
    if (into.hold > 0 || into.waits || least(into.travel, onward.travel) < INSTANT ||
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
static jib_pose on_leg(const moment *t, int32_t index, double done) {
    jib_shot leg = leg_to(t->queue, index);
    jib_pose from = stop_pose(t, index - 1);
    jib_pose pose =
        pose_toward(from, pose_minus(stop_pose(t, index), from), curve_at(leg.curve, done));
    if (leg.curve != JIB_CURVE_SMOOTH)
        return pose;
    double bulge = leg.travel * done * (1 - done);
    pose = pose_plus(pose, flow_through(t, index - 1), bulge * (1 - done));
    return pose_plus(pose, flow_through(t, index), -bulge * done);
}

static jib_vec2 way_past(const inputs *in, box room, jib_pose pose) {
    return vec_sub(pose.position, box_clamp(centres_for(in, room, pose), pose.position));
}

/* A pose on a leg is outside a room only by its share of how far the leg's two ends are. */
static jib_vec2 kept_to(const inputs *in, box room, jib_pose pose, jib_pose from, jib_pose to,
                        double done) {
    jib_vec2 first = way_past(in, room, from);
    jib_pose change = {vec_sub(way_past(in, room, to), first), pose_minus(to, from).zoom, 0};
    jib_vec2 past = pose_toward((jib_pose){first, 1, 0}, change, done).position;
    box centres = centres_for(in, room, pose);
    return box_clamp(box_joined(centres, box_shifted(centres, past)), pose.position);
}

jib_pose jib_shot_pose(const struct jib_tour *tour, const inputs *in, jib_pose path, double age,
                       double to_go) {
    const moment t = {tour, &tour->queue, in, path, to_go};
    double elapsed;
    int32_t index = jib_shot_index(t.queue, age, &elapsed);
    if (index < 0 || elapsed >= leg_to(t.queue, index).travel - INSTANT)
        return stop_pose(&t, index);
    jib_shot leg = leg_to(t.queue, index);
    jib_pose pose = on_leg(&t, index, elapsed / leg.travel);
    jib_pose from = stop_pose(&t, index - 1), to = stop_pose(&t, index);
    double done = curve_at(leg.curve, elapsed / leg.travel);
    /* A leg keeps to the box round its two rooms, and above all to the bounds. */
    pose.position =
        kept_to(in, box_joined(room_of(&t, index - 1), room_of(&t, index)), pose, from, to, done);
    pose.position = kept_to(in, EVERYWHERE, pose, from, to, done);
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
    queue->first_age = 0;
    return JIB_OK;
}

void jib_take_short_ways(struct jib_shot_queue *queue, jib_vec2 from, jib_vec2 period) {
    for (int32_t i = 0; i < queue->count; i++)
        from = queue->shots[i].position = nearest_copy(queue->shots[i].position, from, period);
}

void jib_move_shots(struct jib_tour *tour, const struct jib_shot_queue *moved, double dt) {
    for (int32_t i = 0; i < tour->queue.count; i++) {
        jib_vec2 *point = &tour->queue.shots[i].position;
        if (dt > 0)
            tour->velocities[i] = rate_between(*point, moved->shots[i].position, dt);
        *point = moved->shots[i].position;
    }
}

void jib_warp_shots(struct jib_shot_queue *queue, jib_vec2 shift) {
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        queue->shots[i].position = vec_add(queue->shots[i].position, shift);
}

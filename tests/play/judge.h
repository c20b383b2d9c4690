/* Judges one game of the bot's on every frame: Seen, No pop, Smooth and No void. */
#ifndef JIB_TESTS_JUDGE_H
#define JIB_TESTS_JUDGE_H

#include "../core/support.h"
#include "bot.h"
#include "void.h"

#include <stdio.h>

enum { FPS = 60, FRAMES = TICKS * FPS / TICK_RATE };

#define POP 60.0           /* screen px in a frame, beyond the target's own move */
#define JOLT 300.0         /* screen px/s in a frame, in a 640x480 view */
#define LONG_TRIP 2300.0   /* screen px: a blend of about 2 s at the presets' top speed */
#define CORNER_SECONDS 1.5 /* of void, to get round two or three corners in a row */

/* Why a frame may show what is outside its place. */
enum {
    NO_TARGET,
    ON_A_SHOT,
    BETWEEN_PLACES,
    TO_ANOTHER_BODY,
    NO_ROOM,
    COVERED,
    STEERED,
    PASSING,
    BRAKING,
    CORNER,
    REASONS
};

static const char *const reasons[REASONS] = {"no target",
                                             "on a shot",
                                             "between two places",
                                             "on the way to another body",
                                             "no view is inside and shows the targets",
                                             "only under the insets",
                                             "a vehicle near a wall",
                                             "keeping pace with a run through a gap",
                                             "too fast to stop at a wall",
                                             "round a corner"};

typedef struct verdict {
    int frames, unseen, pops, jolts, void_frames;
    int allowed_jolts, smooth_frames, edge_frames, far_cuts, excused[REASONS];
    double widest_step, widest_jolt, longest_corner;
} verdict;

/* What the judge remembers of one game. */
typedef struct judge {
    const game *g;
    const char *name;
    verdict *v;
    int frame;
    double dt;
    watcher played, alone; /* the second has no place to keep to */
    jib_level open_level;
    jib_zone open_zones[MOST_ZONES];
    jib_pose last, last_alone;
    jib_vec2 last_velocity;
    jib_target last_targets[BOTS];
    jib_live last_live;
    uint32_t members_seen;
    jib_vec2 span_start;
    double spans[2]; /* seconds over which the view's velocity is taken, now and last */
    double edge_speeds[2], last_speeds[BOTS]; /* of those who were at the screen's edge in each */
    int calm_spans; /* since the game or the player last moved the view at once */
    bool awaited, between_places, was_inside, cut_far;
    double void_seconds;
} judge;

static inline void blame(int *count, const char *name, int frame, const char *fault,
                         double amount) {
    if ((*count)++ < count_from_environment("JIB_FAULTS", 5))
        print_message("%s, frame %d: %s (%.2f)\n", name, frame, fault, amount);
}

static inline int first_of(const watcher *w) {
    int who = 0;
    while (who < BOTS && w->weights[who] == 0)
        who++;
    return who;
}

static inline jib_pose pose_of(const watcher *w) {
    return jib_camera_view(&w->camera).exact;
}

/* Screen px from the nearest edge; negative if the point is off screen. */
static inline double clearance_at(const watcher *w, jib_pose pose, jib_vec2 point) {
    jib_view view = jib_camera_view(&w->camera);
    jib_view_make(&view, pose, view.pane, false);
    jib_vec2 at = jib_world_to_screen(&view, jib_camera_nearest_copy(&w->camera, point));
    return fmin(fmin(at.x, view.pane.area.width - at.x), fmin(at.y, view.pane.area.height - at.y));
}

static inline double clearance(const watcher *w, jib_vec2 point) {
    return clearance_at(w, pose_of(w), point);
}

/* Whether the rig, with no place to keep to, has the target well on screen: both as it is shown,
 * and under any blend. */
static inline bool rig_shows(const watcher *alone, jib_vec2 target) {
    const struct jib_follow *follow = &alone->camera.now.follow;
    jib_pose path = {follow->position, follow->frustum.zoom, follow->frustum.rotation};
    return fmin(clearance(alone, target), clearance_at(alone, path, target)) > 40;
}

static inline bool rules_an_axis(const jib_rig *rig) {
    return rig->scroll.speed.x != JIB_OFF || rig->axis.lock_x || rig->axis.lock_y ||
           rig->axis.one_way;
}

static inline bool holds_its_target(const jib_rig *rig) {
    return rig->group.fit || (rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF);
}

/* ---- Seen ---- */

/* A plain rig may lose its target by its own lag, as it would with no place to keep to. */
static inline void judge_seen(judge *j) {
    const watcher *w = &j->played;
    if (first_of(w) == BOTS || rules_an_axis(&j->g->rig))
        return;
    jib_vec2 target = w->targets[first_of(w)].position;
    jib_live live = jib_camera_live(&w->camera);
    double clear = clearance(w, target);
    bool guarded = holds_its_target(&j->g->rig);
    if (live.shot >= 0 || (!guarded && live.rail >= 0)) {
        j->awaited = true;
        return;
    }
    bool owed = guarded || rig_shows(&j->alone, target);
    j->awaited = (j->awaited || w->arrived || !owed) && live.blending &&
                 (clear < 0 || (w->arrived && !j->g->gives_velocity));
    if (clear < -1e-6 && !j->awaited && owed)
        blame(&j->v->unseen, j->name, j->frame, "the target is off screen", clear);
}

/* A fitted group keeps whom it showed, for as long as it has room for them. */
static inline void judge_members(judge *j) {
    const watcher *w = &j->played;
    bool owed = j->g->rig.group.fit && !rules_an_axis(&j->g->rig) && !w->cut && !w->arrived &&
                jib_camera_live(&w->camera).shot < 0;
    uint32_t seen = 0;
    for (int who = 0; owed && who < j->g->bot_count; who++) {
        if (w->weights[who] == 0 || !(w->camera.in.targets.framed >> who & 1))
            continue;
        double clear = clearance(w, w->targets[who].position);
        seen |= (uint32_t)(clear > -1e-3) << who;
        if (clear <= -1e-3 && j->members_seen >> who & 1)
            blame(&j->v->unseen, j->name, j->frame, "a member is off screen", clear);
    }
    j->members_seen = seen;
}

/* ---- No pop, and Smooth ---- */

static inline jib_vec2 short_way(const game *g, jib_vec2 from, jib_vec2 to) {
    double x = to.x - from.x;
    return xy(g->course.wraps ? remainder(x, g->course.bounds.width) : x, to.y - from.y);
}

static inline double short_gap(const game *g, jib_vec2 a, jib_vec2 b) {
    return gap_between(short_way(g, a, b), both(0));
}

/* A switch cuts where its target is off screen, and a blend would take over about 2 s. */
static inline bool is_far_cut(const judge *j) {
    const watcher *w = &j->played;
    jib_pose now = pose_of(w);
    double trip = short_gap(j->g, now.position, j->last.position) * fmax(now.zoom, j->last.zoom) +
                  fabs(remainder(now.rotation - j->last.rotation, 360)) * 7;
    return trip > LONG_TRIP && first_of(w) < BOTS &&
           clearance_at(w, j->last, w->targets[first_of(w)].position) < 0;
}

/* A rig whose lead snaps moves its own view at once, as it does with no place to keep to. */
static inline void judge_pop(judge *j) {
    const watcher *w = &j->played;
    const jib_rig *rig = &j->g->rig;
    jib_pose now = pose_of(w);
    double moved = 0;
    for (int who = 0; who < j->g->bot_count && !w->arrived; who++)
        if (w->weights[who] > 0)
            moved =
                fmax(moved,
                     fmin(short_gap(j->g, w->targets[who].position, j->last_targets[who].position),
                          2 * DASH * fmax(j->dt, 1.0 / FPS)));
    bool snaps = rig->lead.distance.x != JIB_OFF && rig->lead.sharpness == 0;
    if (snaps && !jib_camera_live(&j->alone.camera).blending)
        moved = fmax(moved, short_gap(j->g, pose_of(&j->alone).position, j->last_alone.position));
    double step = (short_gap(j->g, now.position, j->last.position) - moved) * now.zoom;
    step /= fmax(j->dt * FPS, 1);
    if (w->cut || j->cut_far || jib_camera_live(&w->camera).shot >= 0)
        return;
    j->v->widest_step = fmax(j->v->widest_step, step);
    if (step > POP)
        blame(&j->v->pops, j->name, j->frame, "the view pops", step);
}

/* Screen px/s: the speed of the fastest target that pushes the screen's edge as the frame begins
 * or ends. One that has just stopped there counts at the speed that it had. */
static inline double speed_at_the_edge(judge *j) {
    const watcher *w = &j->played;
    double fastest = 0;
    for (int who = 0; who < j->g->bot_count; who++) {
        double step = short_gap(j->g, w->targets[who].position, j->last_targets[who].position);
        double speed = fmax(gap_between(w->velocities[who], both(0)), step / fmax(j->dt, 1e-9));
        double nearest = fmin(fabs(clearance(w, w->targets[who].position)),
                              fabs(clearance_at(w, j->last, j->last_targets[who].position)));
        if (nearest < 1 && w->weights[who] > 0)
            fastest = fmax(fastest, fmax(speed, j->last_speeds[who]));
        j->last_speeds[who] = speed;
    }
    return fastest * pose_of(w).zoom;
}

/* Faster frames are taken together, until they last as long as one at 60 FPS. Over longer ones the
 * view may change its velocity at the same rate. */
static inline void judge_smooth(judge *j) {
    const watcher *w = &j->played;
    jib_pose now = pose_of(w);
    j->edge_speeds[0] = fmax(j->edge_speeds[0], speed_at_the_edge(j));
    j->spans[0] += j->dt;
    if (w->cut || j->cut_far || w->touched || w->camera.in.settings.manual ||
        jib_camera_live(&w->camera).shot >= 0)
        j->calm_spans = -1;
    if (j->spans[0] < 1.0 / FPS - 1e-9)
        return;
    jib_vec2 step = short_way(j->g, j->span_start, now.position);
    jib_vec2 velocity = {step.x / j->spans[0], step.y / j->spans[0]};
    double frames = (j->spans[0] + j->spans[1]) / 2 * FPS;
    double size = fmin(j->g->viewport.x / 640, j->g->viewport.y / 480);
    double change = gap_between(velocity, j->last_velocity) * now.zoom;
    double jolt = (change - fmax(j->edge_speeds[0], j->edge_speeds[1])) / frames / size;
    j->span_start = now.position;
    j->last_velocity = velocity;
    j->edge_speeds[1] = j->edge_speeds[0];
    j->spans[1] = j->spans[0];
    j->edge_speeds[0] = j->spans[0] = 0;
    if (++j->calm_spans < 3)
        return;
    j->v->smooth_frames++;
    j->v->edge_frames += change / frames / size > JOLT;
    j->v->widest_jolt = fmax(j->v->widest_jolt, jolt);
    if (jolt > JOLT)
        blame(&j->v->jolts, j->name, j->frame, "the view jolts", jolt);
}

/* ---- No void ---- */

/* The camera's live parts, with the zone that gives it its bounds as the zone. */
static inline jib_live places_of(const game *g, const watcher *w) {
    jib_live live = jib_camera_live(&w->camera);
    for (int32_t zone = 0; zone < g->course.level.zone_count; zone++)
        if (g->course.zones[zone].bounds.width > 0 && jib_camera_in_zone(&w->camera, zone))
            live.zone = zone;
    return live;
}

static inline bool is_arena(const game *g, int32_t zone) {
    return zone >= 0 && g->course.zones[zone].bounds.width > 0;
}

/* Whether a scroll moves the view along x, and along y. */
static inline jib_vec2 scrolled_axes(const jib_rig *rig) {
    jib_vec2 speed = rig->scroll.speed;
    bool railed = rig->scroll.on_rail;
    return speed.x == JIB_OFF ? both(0) : xy(railed || speed.x != 0, railed || speed.y != 0);
}

static inline bool is_in_a_copy(const game *g, jib_rect rect, jib_pose pose, jib_vec2 half) {
    if (g->course.wraps)
        pose.position.x =
            rect.x + rect.width / 2 +
            remainder(pose.position.x - rect.x - rect.width / 2, g->course.bounds.width);
    return view_is_in_rect(rect, pose, half);
}

/* A scroll runs on through the rooms that adjoin. */
static inline jib_rect room_for(const game *g, int32_t index) {
    jib_rect room = g->course.level.rooms[index];
    jib_vec2 open = scrolled_axes(&g->rig);
    return (jib_rect){room.x - 1e6 * open.x, room.y - 1e6 * open.y, room.width + 2e6 * open.x,
                      room.height + 2e6 * open.y};
}

static inline bool box_is_in_place(const game *g, jib_live live, jib_pose pose, jib_vec2 half) {
    const jib_level *level = &g->course.level;
    jib_rect bounds = g->course.bounds;
    if (g->course.wraps)
        bounds = (jib_rect){-1e6, bounds.y, 2e6, bounds.height};
    return view_is_in_rect(bounds, pose, half) &&
           (is_arena(g, live.zone)
                ? is_in_a_copy(g, level->zones[live.zone].bounds, pose, half)
                : live.room < 0 || is_in_a_copy(g, room_for(g, live.room), pose, half)) &&
           (live.polygon < 0 || view_is_inside(&level->polygons[live.polygon], pose, half));
}

static inline bool is_in_place(const game *g, jib_live live, jib_pose pose, double inset) {
    return box_is_in_place(g, live, pose, xy(g->viewport.x / 2 - inset, g->viewport.y / 2 - inset));
}

/* Whether all that the insets leave clear is inside. */
static inline bool is_clear_in_place(const judge *j, jib_live live, const jib_view *view) {
    jib_insets cover = jib_camera_insets(&j->played.camera);
    jib_vec2 size = {j->g->viewport.x - cover.left - cover.right,
                     j->g->viewport.y - cover.top - cover.bottom};
    jib_pose pose = {jib_screen_to_world(view, xy(cover.left + size.x / 2, cover.top + size.y / 2)),
                     view->zoom, view->rotation};
    return size.y < j->g->viewport.y &&
           box_is_in_place(j->g, live, pose, xy(size.x / 2 - 0.51, size.y / 2 - 0.51));
}

/* Whether some view, with room for its shake, is inside and shows every target. A scroll keeps its
 * pace. Where a ruled axis has lost the target, the view need only stay near where it is. */
static inline bool could_be_inside(const judge *j, jib_live live, const jib_view *view) {
    enum { STEPS = 12 };
    const game *g = j->g;
    const watcher *w = &j->played;
    jib_vec2 first = jib_camera_nearest_copy(&w->camera, w->targets[first_of(w)].position);
    jib_vec2 pinned = scrolled_axes(&g->rig), own = view->exact.position;
    bool lost = rules_an_axis(&g->rig) && clearance(w, first) < 0;
    jib_view centred;
    jib_view_make(&centred, (jib_pose){lost ? own : first, view->exact.zoom, view->exact.rotation},
                  view->pane, false);
    bool shaken = gap_between(view->position, own) * view->zoom > (g->rig.pixel_snap ? 1.5 : 0) ||
                  view->rotation != view->exact.rotation || jib_camera_trauma(&w->camera) > 0;
    for (int i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
        int column = i % (STEPS + 1), row = i / (STEPS + 1);
        jib_pose pose = centred.exact;
        jib_vec2 at = jib_screen_to_world(
            &centred, xy(g->viewport.x * column / STEPS, g->viewport.y * row / STEPS));
        pose.position = xy(pinned.x ? own.x : at.x, pinned.y ? own.y : at.y);
        bool shows = is_in_place(g, live, pose, shaken ? -20 : 0);
        for (int who = 0; shows && !lost && who < g->bot_count; who++)
            shows = w->weights[who] == 0 || clearance_at(w, pose, w->targets[who].position) > -1e-9;
        if (shows)
            return true;
    }
    return false;
}

/* A view that follows a heading keeps its vehicle in the circle that is on screen at any turn. It
 * does not bob beside a wall to hide each of its corners. */
static inline bool is_drawn_to_a_wall(const judge *j, jib_live live) {
    const watcher *w = &j->played;
    jib_pose pose = pose_of(w);
    double apart = short_gap(j->g, pose.position, w->targets[first_of(w)].position) * pose.zoom;
    return j->g->rig.rotation.follow != JIB_ROTATION_OFF && live.polygon < 0 &&
           apart > fmin(j->g->viewport.x, j->g->viewport.y) / 2 - fmax(20, 12 * pose.zoom + 2);
}

/* Smooth comes before No void, so a view that meets a new wall at speed passes it and comes back.
 */
static inline bool is_braking(const judge *j, jib_live live) {
    return live.blending && live.polygon < 0 && j->played.camera.in.rig.ease.sharpness.x > 0 &&
           holds_its_target(&j->played.camera.in.rig) && !j->g->turns && j->g->bot_count == 1;
}

/* For the same reason, it does not stall at a pillar or a gap that its target is running through.
 */
static inline bool is_passing(const judge *j) {
    const watcher *w = &j->played;
    return w->camera.now.confine.passing && gap_between(w->velocities[first_of(w)], both(0)) > 0;
}

static inline int reason_for_void(const judge *j, jib_live live, const jib_view *view) {
    return first_of(&j->played) == BOTS       ? NO_TARGET
           : live.shot >= 0                   ? ON_A_SHOT
           : j->between_places                ? BETWEEN_PLACES
           : j->awaited && live.polygon >= 0  ? TO_ANOTHER_BODY /* perhaps by a narrow passage */
           : !could_be_inside(j, live, view)  ? NO_ROOM
           : is_clear_in_place(j, live, view) ? COVERED
           : is_drawn_to_a_wall(j, live)      ? STEERED
           : is_passing(j)                    ? PASSING
           : is_braking(j, live)              ? BRAKING
                                              : CORNER;
}

/* An upright view of a rectangle never needs to leave it; any other may, briefly. */
static inline void judge_void(judge *j) {
    const game *g = j->g;
    const watcher *w = &j->played;
    jib_view view = jib_camera_view(&w->camera);
    jib_live live = places_of(g, w);
    bool moved = live.room != j->last_live.room || live.polygon != j->last_live.polygon ||
                 is_arena(g, live.zone) != is_arena(g, j->last_live.zone);
    /* It had left its place to show a lost target, or one under the insets. */
    moved |= (w->arrived || w->covered) && !j->was_inside;
    j->was_inside = is_in_place(g, live, (jib_pose){view.position, view.zoom, view.rotation}, 0.51);
    j->between_places = live.shot >= 0 || (live.blending && (j->between_places || moved));
    int reason = j->was_inside ? REASONS : reason_for_void(j, live, &view);
    j->void_seconds = reason == CORNER || reason == BRAKING
                          ? j->void_seconds + j->dt * w->camera.in.settings.time_scale
                          : 0;
    j->v->longest_corner = fmax(j->v->longest_corner, j->void_seconds);
    if (j->void_seconds > (live.polygon >= 0 || g->turns || g->bot_count > 1 || reason == BRAKING
                               ? CORNER_SECONDS
                               : 0))
        blame(&j->v->void_frames, j->name, j->frame, "void shows", j->void_seconds);
    else if (reason != REASONS)
        j->v->excused[reason]++;
}

/* ---- A whole game ---- */

enum { SEEN = 1, MEMBERS = 2, NO_POP = 4, SMOOTH = 8, NO_VOID = 16 };

/* The length of the next frame. */
typedef double frame_clock(uint64_t *seed);

static inline double steady_frame(uint64_t *seed __attribute__((unused))) {
    return 1.0 / FPS;
}

static inline void watch_at(watcher *w, const game *g, double time, double dt) {
    jib_scene scene = scene_at(w, g, time);
    assert_ok(jib_camera_update_scene(&w->camera, &scene, dt));
}

static inline void start_judging(judge *j, const game *g, const char *name, verdict *v) {
    *j = (judge){g, name, v, .open_level = g->course.level};
    j->open_level.room_count = j->open_level.polygon_count = 0;
    j->open_level.zones = memcpy(j->open_zones, g->course.zones, sizeof j->open_zones);
    for (int i = 0; i < COUNT(j->open_zones); i++)
        j->open_zones[i].bounds = (jib_rect){0};
    assert_ok(start_watching(&j->played, g) | start_watching(&j->alone, g));
    j->alone.level = &j->open_level;
    j->alone.unbounded = true;
    jib_camera_clear_bounds(&j->alone.camera);
}

static inline void judge_game(const game *g, const char *name, verdict *v, int promises,
                              frame_clock *next_frame) {
    static judge j;
    uint64_t seed = 1;
    start_judging(&j, g, name, v);
    for (double time = 0; time <= (double)TICKS / TICK_RATE + 1e-10; j.frame++) {
        watch_at(&j.played, g, time, j.dt);
        watch_at(&j.alone, g, time, j.dt);
        j.cut_far = !j.played.cut && is_far_cut(&j);
        v->far_cuts += j.cut_far;
        v->frames++;
        if (promises & SEEN)
            judge_seen(&j);
        if (promises & MEMBERS)
            judge_members(&j);
        if (promises & NO_POP)
            judge_pop(&j);
        if (promises & SMOOTH)
            judge_smooth(&j);
        if (promises & NO_VOID)
            judge_void(&j);
        j.last = pose_of(&j.played);
        j.last_alone = pose_of(&j.alone);
        j.last_live = places_of(g, &j.played);
        memcpy(j.last_targets, j.played.targets, sizeof j.last_targets);
        j.dt = next_frame(&seed);
        time += j.dt;
    }
}

static inline void conclude(const verdict *v) {
    print_message("%d frames: %d unseen, %d pops (widest %.1f px; %d far cuts), %d void\n",
                  v->frames, v->unseen, v->pops, v->widest_step, v->far_cuts, v->void_frames);
    if (v->smooth_frames > 0)
        print_message("  %d jolts in %d frames (widest %.0f px/s; %d more at the screen's edge)\n",
                      v->jolts, v->smooth_frames, v->widest_jolt, v->edge_frames - v->jolts);
    for (int i = 0; i < REASONS; i++)
        if (v->excused[i] > 0)
            print_message("  %.2f%% outside the place: %s\n", 100.0 * v->excused[i] / v->frames,
                          reasons[i]);
    print_message("  the longest corner took %.2f s\n", v->longest_corner);
    assert_true(v->frames > 0);
    assert_int_equal(v->unseen + v->pops + v->void_frames, 0);
    assert_in_range(v->jolts, 0, v->allowed_jolts);
}

#endif

/* The four promises, on every frame of the bot's play. JIB_GAMES sets how many games each preset
 * plays, and JIB_FIRST_GAME the first seed. */
#include "../core/random_rig.h"
#include "bot.h"
#include "void.h"

#include <stdio.h>

enum { FPS = 60, FRAMES = TICKS * FPS / TICK_RATE, OUTLINE_POINTS = 64 };

#define POP 60.0           /* screen px in a frame, beyond the target's own move */
#define CORNER_SECONDS 1.5 /* of void, to get round two or three corners in a row */

static game g;
static char name[80];

typedef struct verdict {
    int frames, unseen, pops, void_frames, corner_frames;
    double widest_step, longest_corner;
} verdict;

/* What the judge remembers of one game. */
typedef struct judge {
    watcher played, alone; /* the second has no place to keep to */
    jib_level open_level;
    jib_zone open_zones[COUNT(g.course.zones)];
    jib_view last_view;
    jib_target last_targets[BOTS];
    jib_live last_live;
    uint32_t members_seen;
    bool awaited, between_places, was_inside;
    double void_seconds;
} judge;

static void blame(int *count, const char *fault, int frame, double amount) {
    if ((*count)++ < count_from_environment("JIB_FAULTS", 5))
        print_message("%s, frame %d: %s (%.2f)\n", name, frame, fault, amount);
}

static int first_of(const watcher *w) {
    int who = 0;
    while (who < BOTS && w->weights[who] == 0)
        who++;
    return who;
}

/* Screen px from the nearest edge; negative if the point is off screen. */
static double clearance_at(const watcher *w, jib_pose pose, jib_vec2 point) {
    jib_view view = jib_camera_view(&w->camera);
    jib_view_make(&view, pose, view.pane, false);
    jib_vec2 at = jib_world_to_screen(&view, jib_camera_nearest_copy(&w->camera, point));
    return fmin(fmin(at.x, g.viewport.x - at.x), fmin(at.y, g.viewport.y - at.y));
}

static double clearance(const watcher *w, jib_vec2 point) {
    return clearance_at(w, jib_camera_view(&w->camera).exact, point);
}

/* Whether the rig, with no place to keep to, has the target well on screen: both as it is shown,
 * and under any blend. */
static bool rig_shows(const watcher *alone, jib_vec2 target) {
    const struct jib_follow *follow = &alone->camera.follow;
    jib_pose path = {follow->ease.position, follow->zoom.zoom, follow->zoom.rotation};
    return fmin(clearance(alone, target), clearance_at(alone, path, target)) > 40;
}

static bool rules_an_axis(const jib_rig *rig) {
    return rig->scroll.speed.x != JIB_OFF || rig->axis.lock_x || rig->axis.lock_y ||
           rig->axis.one_way;
}

static bool holds_its_target(const jib_rig *rig) {
    return rig->group.fit || (rig->safe_zone.ratio.x != JIB_OFF && rig->safe_zone.boost == JIB_OFF);
}

/* A plain rig may lose its target by its own lag, as it would with no place to keep to. */
static void judge_seen(judge *j, verdict *v, int frame) {
    const watcher *w = &j->played;
    if (first_of(w) == BOTS || rules_an_axis(&g.rig))
        return;
    jib_vec2 target = w->targets[first_of(w)].position;
    double clear = clearance(w, target);
    bool guarded = holds_its_target(&g.rig);
    if (jib_camera_live(&w->camera).shot >= 0 ||
        (!guarded && jib_camera_live(&w->camera).rail >= 0)) {
        j->awaited = true;
        return;
    }
    bool owed = guarded || rig_shows(&j->alone, target);
    j->awaited = (j->awaited || w->arrived || !owed) && jib_camera_live(&w->camera).blending &&
                 (clear < 0 || (w->arrived && !g.gives_velocity));
    if (clear < -1e-6 && !j->awaited && owed)
        blame(&v->unseen, "the target is off screen", frame, clear);
}

/* A fitted group keeps whom it showed, for as long as it has room for them. */
static void judge_members(judge *j, verdict *v, int frame) {
    const watcher *w = &j->played;
    bool owed = g.rig.group.fit && !rules_an_axis(&g.rig) && !w->cut && !w->arrived &&
                jib_camera_live(&w->camera).shot < 0;
    uint32_t seen = 0;
    for (int who = 0; owed && who < g.bot_count; who++) {
        if (w->weights[who] == 0 || !(w->camera.in.targets.framed >> who & 1))
            continue;
        double clear = clearance(w, w->targets[who].position);
        seen |= (uint32_t)(clear > -1e-3) << who;
        if (clear <= -1e-3 && j->members_seen >> who & 1)
            blame(&v->unseen, "a member is off screen", frame, clear);
    }
    j->members_seen = seen;
}

static double short_gap(jib_vec2 a, jib_vec2 b) {
    return hypot(g.course.wraps ? remainder(a.x - b.x, g.course.bounds.width) : a.x - b.x,
                 a.y - b.y);
}

static void judge_pop(judge *j, verdict *v, int frame) {
    const watcher *w = &j->played;
    jib_pose now = jib_camera_view(&w->camera).exact;
    double moved = 0;
    for (int who = 0; who < g.bot_count && !w->arrived; who++)
        if (w->weights[who] > 0)
            moved =
                fmax(moved, fmin(short_gap(w->targets[who].position, j->last_targets[who].position),
                                 2 * DASH / FPS));
    double step = (short_gap(now.position, j->last_view.exact.position) - moved) * now.zoom;
    bool asked = w->cut || jib_camera_live(&w->camera).shot >= 0;
    v->widest_step = asked ? v->widest_step : fmax(v->widest_step, step);
    if (!asked && step > POP)
        blame(&v->pops, "the view pops", frame, step);
}

static bool is_in_a_copy(jib_rect rect, jib_pose pose, jib_vec2 half) {
    if (g.course.wraps)
        pose.position.x =
            rect.x + rect.width / 2 +
            remainder(pose.position.x - rect.x - rect.width / 2, g.course.bounds.width);
    return view_is_in_rect(rect, pose, half);
}

static bool is_arena(int32_t zone) {
    return zone >= 0 && g.course.zones[zone].bounds.width > 0;
}

static bool is_in_place(jib_live live, jib_pose pose, double inset) {
    const jib_level *level = &g.course.level;
    jib_vec2 half = {g.viewport.x / 2 - inset, g.viewport.y / 2 - inset};
    jib_rect bounds = g.course.bounds;
    if (g.course.wraps)
        bounds = (jib_rect){-1e6, bounds.y, 2e6, bounds.height};
    return view_is_in_rect(bounds, pose, half) &&
           (is_arena(live.zone)
                ? is_in_a_copy(level->zones[live.zone].bounds, pose, half)
                : live.room < 0 || is_in_a_copy(level->rooms[live.room], pose, half)) &&
           (live.polygon < 0 || view_is_inside(&level->polygons[live.polygon], pose, half));
}

/* Whether some view, with room for its shake, is inside and shows every target. */
static bool could_be_inside(const watcher *w, jib_live live, const jib_view *view) {
    enum { STEPS = 12 };
    jib_view centred;
    jib_view_make(
        &centred,
        (jib_pose){w->targets[first_of(w)].position, view->exact.zoom, view->exact.rotation},
        view->pane, false);
    bool shaken = gap_between(view->position, view->exact.position) * view->zoom >
                      (g.rig.pixel_snap ? 1.5 : 0) ||
                  view->rotation != view->exact.rotation || jib_camera_trauma(&w->camera) > 0;
    for (int i = 0; i < (STEPS + 1) * (STEPS + 1); i++) {
        int column = i % (STEPS + 1), row = i / (STEPS + 1);
        jib_pose pose = centred.exact;
        jib_vec2 centre = {g.viewport.x * column / STEPS, g.viewport.y * row / STEPS};
        pose.position = jib_screen_to_world(&centred, centre);
        bool shows = true;
        for (int who = 0; who < g.bot_count; who++) {
            jib_vec2 at = jib_world_to_screen(
                &centred, jib_camera_nearest_copy(&w->camera, w->targets[who].position));
            shows &= w->weights[who] == 0 || (fabs(at.x - centre.x) <= g.viewport.x / 2 &&
                                              fabs(at.y - centre.y) <= g.viewport.y / 2);
        }
        if (shows && is_in_place(live, pose, shaken ? -20 : 0))
            return true;
    }
    return false;
}

/* A view that follows a heading shows its target at the edge, and does not slide along the wall. */
static bool noses_into_a_wall(const watcher *w, jib_live live) {
    return g.rig.rotation.follow != JIB_ROTATION_OFF && live.polygon < 0 &&
           clearance(w, w->targets[first_of(w)].position) < 20;
}

/* An upright view of a rectangle never needs to leave it; any other may, briefly. */
static void judge_void(judge *j, verdict *v, int frame) {
    const watcher *w = &j->played;
    jib_view view = jib_camera_view(&w->camera);
    jib_live live = jib_camera_live(&w->camera);
    bool moved = live.room != j->last_live.room || live.polygon != j->last_live.polygon ||
                 is_arena(live.zone) != is_arena(j->last_live.zone);
    moved |= w->arrived && !j->was_inside; /* it had left its place to show a lost target */
    j->was_inside = is_in_place(live, (jib_pose){view.position, view.zoom, view.rotation}, 0.51);
    j->between_places = live.shot >= 0 || (live.blending && (j->between_places || moved));
    bool travelling = j->awaited && live.polygon >= 0; /* its way may be by a narrow passage */
    bool needless = first_of(w) < BOTS && !j->between_places && !travelling &&
                    !rules_an_axis(&g.rig) && !j->was_inside && !noses_into_a_wall(w, live) &&
                    could_be_inside(w, live, &view);
    j->void_seconds = needless ? j->void_seconds + 1.0 / FPS : 0;
    v->corner_frames += needless;
    v->longest_corner = fmax(v->longest_corner, j->void_seconds);
    if (j->void_seconds > (live.polygon >= 0 || g.turns || g.bot_count > 1 ? CORNER_SECONDS : 0))
        blame(&v->void_frames, "void shows", frame, j->void_seconds);
}

static void watch(watcher *w, int fps, int frame) {
    jib_scene scene = frame_scene(w, &g, fps, frame);
    assert_ok(jib_camera_update_scene(&w->camera, &scene, frame ? 1.0 / fps : 0));
}

/* A random rig may cut, and has no top speed, so only a preset answers for pops and other members.
 */
static void judge_game(verdict *v, bool preset) {
    static judge j;
    j = (judge){.open_level = g.course.level};
    j.open_level.room_count = j.open_level.polygon_count = 0;
    j.open_level.zones = memcpy(j.open_zones, g.course.zones, sizeof j.open_zones);
    for (int i = 0; i < COUNT(j.open_zones); i++)
        j.open_zones[i].bounds = (jib_rect){0};
    assert_ok(start_watching(&j.played, &g) | start_watching(&j.alone, &g));
    j.alone.level = &j.open_level;
    jib_camera_clear_bounds(&j.alone.camera);
    for (int frame = 0; frame <= FRAMES; frame++, v->frames++) {
        watch(&j.played, FPS, frame);
        watch(&j.alone, FPS, frame);
        judge_seen(&j, v, frame);
        if (preset) {
            judge_members(&j, v, frame);
            judge_pop(&j, v, frame);
        }
        judge_void(&j, v, frame);
        j.last_view = jib_camera_view(&j.played.camera);
        j.last_live = jib_camera_live(&j.played.camera);
        memcpy(j.last_targets, j.played.targets, sizeof j.last_targets);
    }
}

static void set_up_game(int32_t preset, long n, bool random_rigs, bool moves) {
    uint64_t seed = (uint64_t)(n * 1000 + preset);
    snprintf(name, sizeof name, "%s %d, game %ld%s", random_rigs ? "rig" : jib_preset_name(preset),
             preset, n, moves ? " with moves" : "");
    jib_rig rig = random_rigs ? random_rig(&seed) : jib_preset(jib_preset_name(preset));
    if (random_rigs && moves)
        random_moves(&seed, &rig);
    g.moves = moves;
    make_game(&g, seed, rig, (int)(n % MARKUPS), OUTLINE_POINTS);
}

static void each_game(void (*play)(void *), void *result, bool random_rigs) {
    long first = count_from_environment("JIB_FIRST_GAME", 0);
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (long n = first; n < first + count_from_environment("JIB_GAMES", MARKUPS); n++)
            for (int moves = 0; moves < 2; moves++) {
                set_up_game(preset, n, random_rigs, moves);
                play(result);
            }
}

static void play_for_verdict(void *v) {
    judge_game(v, true);
}

static void play_if_held(void *v) {
    if (holds_its_target(&g.rig))
        judge_game(v, false);
}

TEST(seen_smooth_and_inside_under_every_preset) {
    verdict v = {0};
    each_game(play_for_verdict, &v, false);
    print_message("%d frames: %d unseen, %d pops (widest %.1f px), %d void (%d round corners, for "
                  "%.2f s at most)\n",
                  v.frames, v.unseen, v.pops, v.widest_step, v.void_frames, v.corner_frames,
                  v.longest_corner);
    assert_int_equal(v.unseen + v.pops + v.void_frames, 0);
}

TEST(seen_and_inside_under_random_rigs_with_a_safe_zone_or_fit) {
    verdict v = {0};
    each_game(play_if_held, &v, true);
    print_message("%d frames: %d unseen, %d void\n", v.frames, v.unseen, v.void_frames);
    assert_true(v.frames > 0);
    assert_int_equal(v.unseen + v.void_frames, 0);
}

typedef struct spreads {
    int games, wide;
    double widest[2]; /* without polygons, and with */
} spreads;

/* At 30 FPS, one position of a new body tells nothing of its velocity. */
static bool is_guesswork(const tick *now) {
    bool appeared = false;
    for (int who = 0; who < BOTS; who++)
        appeared |= now->bots[who].present && now->bots[who].age == 1;
    return appeared && !g.gives_velocity;
}

static jib_pose in_copy_of(jib_pose other, jib_pose pose) {
    if (g.course.wraps)
        pose.position.x =
            other.position.x + remainder(pose.position.x - other.position.x, g.course.bounds.width);
    return pose;
}

/* 90 and 150 FPS share few frames with the camera's own ticks. */
static void play_for_spread(void *result) {
    static const int rates[] = {30, 60, 90, 150, 240};
    static watcher w;
    static jib_pose poses[TICKS + 1];
    spreads *s = result;
    bool polygons = g.course.level.polygon_count > 0, told = false;
    for (int i = 0; i < COUNT(rates); i++) {
        assert_ok(start_watching(&w, &g));
        for (int frame = 0, each = rates[i] / TICK_RATE; frame <= TICKS * each; frame++) {
            watch(&w, rates[i], frame);
            if (frame % each != 0)
                continue;
            jib_pose pose = jib_camera_view(&w.camera).exact, *first = &poses[frame / each];
            *first = i == 0 ? pose : *first;
            double gap = is_guesswork(&g.ticks[frame / each])
                             ? 0
                             : pose_gap(*first, in_copy_of(*first, pose));
            s->widest[polygons] = fmax(s->widest[polygons], gap);
            if (gap > (polygons ? 1 : 0.25) && !told)
                blame(&s->wide, "the path differs", frame / each * FPS / TICK_RATE, gap);
            told |= gap > (polygons ? 1 : 0.25);
        }
    }
    s->games++;
}

static void assert_same_paths(bool random_rigs) {
    spreads s = {0};
    each_game(play_for_spread, &s, random_rigs);
    print_message("%d of %d games differ; the widest gaps are %.4f px, and %.4f with polygons\n",
                  s.wide, s.games, s.widest[0], s.widest[1]);
    assert_int_equal(s.wide, 0);
}

TEST(the_same_path_under_every_preset) {
    assert_same_paths(false);
}

TEST(the_same_path_under_random_rigs) {
    assert_same_paths(true);
}

static void set_up_other_game(int32_t preset, long n, bool random_rig, bool moves, bool tiled,
                              jib_vec2 viewport) {
    g.tiled = tiled;
    set_up_game(preset, n, random_rig, moves);
    g.tiled = false;
    g.viewport = viewport;
}

/* A plain preset's leash or window may be larger than these views, so only one that holds its
 * target answers for more than its path. */
TEST(the_promises_in_other_views_and_on_a_grid) {
    static const jib_vec2 viewports[] = {
        {320, 180}, {360, 640}, {640, 480}, {1280, 720}, {1920, 1080}};
    verdict v = {0};
    spreads s = {0};
    long first = count_from_environment("JIB_FIRST_GAME", 0);
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (long n = first; n < first + count_from_environment("JIB_GAMES", MARKUPS); n++) {
            long round = n / MARKUPS + preset;
            set_up_other_game(preset, n, false, round % 2, round % 3 > 0,
                              viewports[(n + preset) % COUNT(viewports)]);
            play_if_held(&v);
            play_for_spread(&s);
        }
    print_message("%d frames: %d unseen, %d void; %d of %d paths differ, by %.4f px at most, and "
                  "%.4f with polygons\n",
                  v.frames, v.unseen, v.void_frames, s.wide, s.games, s.widest[0], s.widest[1]);
    assert_true(v.frames > 0);
    assert_int_equal(v.unseen + v.void_frames + s.wide, 0);
}

/* Members that run side by side, and a lead along a diagonal, are always on the edge of a choice.
 */
TEST(the_same_path_from_rounded_positions) {
    static const int32_t presets[] = {7, 26};
    spreads s = {0};
    for (int i = 0; i < COUNT(presets); i++)
        for (long n = 0; n < 12; n++) {
            set_up_game(presets[i], n, false, false);
            g.grain = n / MARKUPS % 2 ? 1e-4 : 0x1p-11; /* the second is a float's, at 8,000 */
            play_for_spread(&s);
        }
    assert_int_equal(s.wide, 0);
}

/* Each has a rare meeting of rules, which the usual seeds lack. */
TEST(hard_games) {
    static const struct {
        int32_t preset;
        int n;
        bool random_rig, moves;
    } games[] = {
        {26, 35, false, false},  /* a blend that sets out against a catch-up */
        {25, 74, false, false},  /* two blends and a catch-up, all one way */
        {21, 158, false, false}, /* a one-way axis that a wall holds, through a switch */
        {16, 53, false, false},  /* a catch-up under a blend */
        {28, 105, false, true},  /* a target that only confinement had shown */
        {17, 125, false, true},  /* a spring whose wall goes */
        {17, 85, false, true},   /* a pinch at a wall */
        {27, 107, false, true},  /* a soft goal that catches up from beyond a wall */
        {26, 274, false, false}, /* a turned group at a wall */
        {26, 73, false, false},  /* a blend's zoom, with members in the last room */
        {26, 26, false, true},   /* room to zoom in, from the place alone */
        {15, 16, true, true},    /* a lead at a set speed, in a view that turns */
        {14, 22, true, true},    /* a turning group's cut */
        {24, 32, true, true},    /* a cue and a top speed */
        {16, 57, true, true},    /* a frame that ends just after a crossing */
        {24, 109, true, true},   /* a top speed, and a snap on one axis */
        {14, 129, true, true},   /* a round leash, after a step of no length */
        {14, 142, true, true},   /* a body that appears at a zone's edge */
        {18, 192, true, true},   /* a pinch just after one appears */
        {26, 161, true, true},   /* that, under a zoom that goes by speed */
        {26, 194, true, true},   /* and in a polygon */
        {28, 16, true, false},   /* pursuit on a round leash, at 30 FPS */
    };
    verdict v = {0};
    spreads s = {0};
    for (int i = 0; i < COUNT(games); i++) {
        set_up_game(games[i].preset, games[i].n, games[i].random_rig, games[i].moves);
        if (!games[i].random_rig)
            play_for_verdict(&v);
        play_for_spread(&s);
    }
    assert_int_equal(v.unseen + v.pops + v.void_frames + s.wide, 0);
}

TEST(hard_games_in_other_views) {
    static const struct {
        int32_t preset;
        int n;
        bool random_rig, moves, tiled;
        jib_vec2 viewport;
    } games[] = {
        {25, 301, false, false, false, {1280, 720}}, /* a zoom that lets a view fit its room */
        {1, 319, false, false, false, {1280, 720}},  /* too large to fit, and centred on a corner */
        {10, 354, false, false, false, {1280, 720}}, /* the same, as it scrolls past one */
        {8, 10, false, false, true, {1280, 720}}, /* midway in one hall is the floor of the next */
        {21, 168, false, true, false, {1920, 1080}}, /* a body that appears across a seam */
        {1, 308, true, true, false, {1920, 1080}},   /* pursuit that a round leash outruns */
    };
    spreads s = {0};
    for (int i = 0; i < COUNT(games); i++) {
        set_up_other_game(games[i].preset, games[i].n, games[i].random_rig, games[i].moves,
                          games[i].tiled, games[i].viewport);
        play_for_spread(&s);
    }
    assert_int_equal(s.wide, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seen_smooth_and_inside_under_every_preset),
        cmocka_unit_test(seen_and_inside_under_random_rigs_with_a_safe_zone_or_fit),
        cmocka_unit_test(the_same_path_under_every_preset),
        cmocka_unit_test(the_same_path_under_random_rigs),
        cmocka_unit_test(the_promises_in_other_views_and_on_a_grid),
        cmocka_unit_test(the_same_path_from_rounded_positions),
        cmocka_unit_test(hard_games),
        cmocka_unit_test(hard_games_in_other_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

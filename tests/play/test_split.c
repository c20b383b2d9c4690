/* The promises for a split screen, on every frame of two bots' play. JIB_GAMES sets how many
 * games each preset plays, and JIB_FIRST_GAME the first seed. */
#include "../core/support.h"
#include "bot.h"
#include "void.h"

#include <stdio.h>

enum { FPS = 60, DIVIDERS = 3, OUTLINE_POINTS = 64 };

#define POP 60.0       /* screen px in a frame, beyond the move of the player or their own camera */
#define FAR_CUT 2000.0 /* screen px: a camera cuts to a body that is further off */
#define JOLT 300.0     /* screen px/s in a frame */

static game g, solo[2];
static char name[80];
static bool for_games;

typedef struct verdict {
    int frames, merged, changes, unseen, in_other_side, pops, void_frames, wide;
    double widest_step[2], /* with both players in their own cameras' views, and without */
        widest_gap;
    int steady_frames[DIVIDERS], jolts[DIVIDERS];
    double widest_jolt[DIVIDERS];
} verdict;

typedef struct pair {
    watcher players[2];
    jib_split_screen splits[DIVIDERS];
} pair;

static void blame(int *count, const char *fault, int divider, int frame, double amount) {
    if ((*count)++ < count_from_environment("JIB_FAULTS", 5))
        print_message("%s, divider %d, frame %d: %s (%.2f)\n", name, divider, frame, fault, amount);
}

/* Each bot alone in a game, with the commands that both cameras get. The second bot comes back
 * near the first, so they meet, cross and part many times. */
static void make_games(uint64_t seed, jib_rig rig, int markup) {
    make_game(&g, seed, rig, markup, OUTLINE_POINTS);
    g.bot_count = 2;
    g.gives_velocity = true;
    play_game(&g, &seed);
    for (int who = 0; who < 2; who++) {
        solo[who] = g;
        solo[who].bot_count = 1;
        for (int i = 0; i <= TICKS; i++) {
            tick *now = &solo[who].ticks[i];
            now->bots[0] = now->bots[who];
            now->bots[1] = (bot){0};
            if (who == 1 && (now->command == CUT || now->command == RETARGET))
                now->command = NO_COMMAND;
        }
    }
}

static void watch(pair *p, int fps, int frame) {
    for (int who = 0; who < 2; who++) {
        watcher *w = &p->players[who];
        if (frame == 0)
            assert_ok(start_watching(w, &solo[who]));
        w->level = &g.course.level;
        jib_scene scene = frame_scene(w, &solo[who], fps, frame);
        assert_ok(jib_camera_update_scene(&w->camera, &scene, frame ? 1.0 / fps : 0));
    }
    for (int divider = 0; divider < DIVIDERS && frame * FPS % fps == 0; divider++)
        assert_ok(jib_camera_split(&p->splits[divider], &p->players[0].camera,
                                   &p->players[1].camera, divider));
}

static const jib_side *side_of(const jib_split_screen *split, int who) {
    return who ? &split->second : &split->first;
}

/* A fixed divider is on a whole pixel, and so is a snapped view. */
static double rounding(const jib_side *side, int divider) {
    return 0.01 + 0.5 * (divider != JIB_DIVIDER_TURNING) + 0.5 * side->view.snapped;
}

/* Screen px from the side's nearest edge, with no shake; negative outside it. */
static double clearance(const jib_side *side, jib_vec2 world) {
    jib_view calm;
    assert_ok(jib_view_make(&calm, side->view.exact, side->view.pane, false));
    jib_vec2 at = jib_world_to_screen(&calm, world);
    double nearest = side->point_count ? INFINITY : -INFINITY;
    for (int i = 0; i < side->point_count; i++) {
        jib_vec2 a = side->points[i], b = side->points[(i + 1) % side->point_count];
        if (gap_between(a, b) > EPSILON)
            nearest = fmin(nearest, ((b.x - a.x) * (at.y - a.y) - (b.y - a.y) * (at.x - a.x)) /
                                        gap_between(a, b));
    }
    return nearest;
}

/* Out of their own camera's view, as under a locked axis, or in a body that the split has yet to
 * reach. */
static bool is_lost(const watcher *w) {
    const jib_side alone = {
        jib_camera_view(&w->camera), {{0, 0}, {640, 0}, {640, 480}, {0, 480}}, .point_count = 4};
    return w->camera.clock < w->camera.split_point.arrival ||
           clearance(&alone, w->targets[0].position) < 0;
}

/* A player who is not lost is in their own side. While two change
 * places under a fixed divider, one may be in the other's. */
static void judge_seen(const pair *p, int divider, int who, verdict *v, int frame) {
    const watcher *w = &p->players[who];
    const jib_split_screen *split = &p->splits[divider];
    jib_vec2 at = w->targets[0].position;
    double slack = rounding(&split->first, divider);
    if (w->weights[0] == 0 || is_lost(w))
        return;
    double clear = clearance(side_of(split, split->merged ? 0 : who), at);
    if (clear >= -slack)
        return;
    if (divider != JIB_DIVIDER_TURNING && clearance(side_of(split, !who), at) >= -slack)
        v->in_other_side++;
    else
        blame(&v->unseen, "a player is out of their side", divider, frame, clear);
}

static void judge_pop(const pair *p, const pair *last, int divider, int who, verdict *v,
                      int frame) {
    const jib_split_screen *split = &p->splits[divider], *before = &last->splits[divider];
    jib_pose now = side_of(split, who)->view.exact, then = side_of(before, who)->view.exact;
    double moved = 0;
    bool lost = false;
    for (int i = 0; i < 2; i++) {
        const watcher *w = &p->players[i], *was = &last->players[i];
        lost |= is_lost(w) || is_lost(was);
        moved = fmax(moved, gap_between(where(&w->camera), where(&was->camera)));
        moved = fmax(moved, fmin(gap_between(w->targets[0].position, was->targets[0].position),
                                 2 * DASH / FPS));
    }
    if (moved * now.zoom > FAR_CUT)
        return;
    double step = (gap_between(now.position, then.position) - moved) * now.zoom;
    v->widest_step[lost] = fmax(v->widest_step[lost], step);
    if (step > POP)
        blame(&v->pops, "a side pops", divider, frame, step);
}

/* Screen px/s: the change of velocity over three frames. */
static double jolt_through(const jib_vec2 at[3], double zoom) {
    return hypot(at[2].x - 2 * at[1].x + at[0].x, at[2].y - 2 * at[1].y + at[0].y) * FPS * zoom;
}

/* A split screen keeps no state, so a side is not always as smooth as its cameras. This counts the
 * frames on which it is not, while both players move steadily. */
static void count_jolts(const pair *const frames[3], int divider, int who, verdict *v) {
    jib_vec2 side[3], own[2][3], player[2][3];
    for (int k = 0; k < 3; k++) {
        side[k] = side_of(&frames[k]->splits[divider], who)->view.exact.position;
        for (int i = 0; i < 2; i++) {
            const watcher *w = &frames[k]->players[i];
            if (w->cut || is_lost(w) || w->weights[0] == 0)
                return;
            own[i][k] = where(&w->camera);
            player[i][k] = w->targets[0].position;
        }
    }
    double zoom = side_of(&frames[2]->splits[divider], who)->view.exact.zoom;
    for (int i = 0; i < 2; i++)
        if (jolt_through(player[i], zoom) > JOLT / 6 || jolt_through(own[i], zoom) > JOLT)
            return;
    v->steady_frames[divider]++;
    v->jolts[divider] += jolt_through(side, zoom) > JOLT;
    v->widest_jolt[divider] = fmax(v->widest_jolt[divider], jolt_through(side, zoom));
}

static double past_rect(jib_rect r, const jib_side *side) {
    double past = 0;
    for (int i = 0; i < side->point_count; i++) {
        jib_vec2 at = jib_screen_to_world(&side->view, side->points[i]);
        past = fmax(past, fmax(fabs(at.x - r.x - r.width / 2) - r.width / 2,
                               fabs(at.y - r.y - r.height / 2) - r.height / 2));
    }
    return past * side->view.zoom;
}

/* No side shows past a box that holds both cameras' views: the bounds, or the room they share. */
static void judge_void(const pair *p, int divider, int who, verdict *v, int frame) {
    jib_live live = jib_camera_live(&p->players[who].camera);
    jib_rect places[] = {g.course.bounds, g.course.halls[live.room < 0 ? 0 : live.room]};
    for (int place = 0; place < 1 + (live.room >= 0); place++) {
        bool held = true;
        for (int i = 0; i < 2; i++) {
            jib_view own = jib_camera_view(&p->players[i].camera);
            held &= own.rotation == 0 &&
                    view_is_in_rect(places[place], own.exact, inset_by(EPSILON)) &&
                    view_is_in_rect(places[place], (jib_pose){own.position, own.zoom, 0},
                                    inset_by(EPSILON));
        }
        const jib_side *side = side_of(&p->splits[divider], who);
        double past = past_rect(places[place], side);
        if (held && past > rounding(side, divider))
            blame(&v->void_frames, "void shows", divider, frame, past);
    }
}

static void judge_game(verdict *v) {
    static pair p, last, before;
    for (int frame = 0; frame <= TICKS * FPS / TICK_RATE; frame++, before = last, last = p) {
        watch(&p, FPS, frame);
        for (int divider = 0; divider < DIVIDERS; divider++, v->frames++) {
            v->merged += p.splits[divider].merged;
            v->changes += frame > 0 && p.splits[divider].merged != last.splits[divider].merged;
            for (int who = 0; who < 2; who++) {
                judge_seen(&p, divider, who, v, frame);
                judge_void(&p, divider, who, v, frame);
                if (frame > 2 && for_games)
                    count_jolts((const pair *const[]){&before, &last, &p}, divider, who, v);
                if (!p.players[0].cut)
                    judge_pop(&p, &last, divider, who, v, frame);
            }
        }
    }
}

/* The cameras' own gap has its own test. The sides may double it, and add the promised 0.25 px.
 */
static void judge_paths(const pair *slow, const pair *fast, verdict *v, int frame) {
    double own = 0;
    for (int who = 0; who < 2; who++)
        own = fmax(own, pose_gap(jib_camera_view(&slow->players[who].camera).exact,
                                 jib_camera_view(&fast->players[who].camera).exact));
    for (int k = 0; k < DIVIDERS * 2; k++) {
        double gap = pose_gap(side_of(&slow->splits[k / 2], k % 2)->view.exact,
                              side_of(&fast->splits[k / 2], k % 2)->view.exact);
        if (own <= 0.25)
            v->widest_gap = fmax(v->widest_gap, gap);
        if (gap > 0.25 + 2 * own)
            blame(&v->wide, "the path differs", k / 2, frame, gap);
    }
}

static void judge_spread(verdict *v) {
    enum { FAST = 5 * TICK_RATE };
    static pair slow, fast;
    for (int frame = 0; frame <= TICKS * 5; frame++) {
        watch(&fast, FAST, frame);
        if (frame % 5 == 0) {
            watch(&slow, TICK_RATE, frame / 5);
            judge_paths(&slow, &fast, v, frame * FPS / FAST);
        }
    }
}

static verdict each_game(void (*judge)(verdict *)) {
    verdict v = {0};
    long first = count_from_environment("JIB_FIRST_GAME", 0);
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (long n = first; n < first + count_from_environment("JIB_GAMES", 1); n++) {
            snprintf(name, sizeof name, "%s, game %ld", jib_preset_name(preset), n);
            for_games = is_for_games(jib_preset_name(preset));
            make_games((uint64_t)(n * 1000 + preset), jib_preset(jib_preset_name(preset)),
                       (int)((n + preset) % MARKUPS));
            judge(&v);
        }
    return v;
}

TEST(seen_smooth_and_inside_under_every_preset) {
    verdict v = each_game(judge_game);
    print_message("%d frames, %d merged, %d partings and meetings: %d unseen (%d in the other "
                  "side), %d pops (widest %.1f px, or %.1f with a player lost), %d void\n",
                  v.frames, v.merged, v.changes, v.unseen, v.in_other_side, v.pops,
                  v.widest_step[0], v.widest_step[1], v.void_frames);
    for (int d = 0; d < DIVIDERS; d++) {
        print_message("divider %d: a side jolts on %d of %d steady frames (widest %.0f px/s)\n", d,
                      v.jolts[d], v.steady_frames[d], v.widest_jolt[d]);
        assert_in_range(v.jolts[d], 0, v.steady_frames[d] / 2000); /* as docs/rendering.md says */
    }
    assert_true(v.merged > v.frames / 10 && v.merged < v.frames * 9 / 10);
    assert_int_equal(v.unseen + v.pops + v.void_frames, 0);
}

TEST(the_same_path_under_every_preset) {
    verdict v = each_game(judge_spread);
    print_message("where the cameras keep the promise, the widest gap is %.4f px\n", v.widest_gap);
    assert_int_equal(v.wide, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seen_smooth_and_inside_under_every_preset),
        cmocka_unit_test(the_same_path_under_every_preset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The five promises, on every frame of the bot's play. JIB_GAMES sets how many games each preset
 * plays, and JIB_FIRST_GAME the first seed. JIB_FIRST_PLAY=2 plays only the staged games. */
#include "../core/random_rig.h"
#include "judge.h"

enum { OUTLINE_POINTS = 64 };
enum { PLAIN, WITH_MOVES, STAGED, PLAYS };

static game g;
static char name[80];
static bool for_games;

static void watch(watcher *w, int fps, int frame) {
    watch_at(w, &g, (double)frame / fps, frame ? 1.0 / fps : 0);
}

static void set_up_game(int32_t preset, long n, bool random_rigs, int play) {
    static const char *const plays[PLAYS] = {"", " with moves", " staged"};
    uint64_t seed = (uint64_t)(n * 1000 + preset);
    bool moves = play != PLAIN;
    snprintf(name, sizeof name, "%s %d, game %ld%s", random_rigs ? "rig" : jib_preset_name(preset),
             preset, n, plays[play]);
    jib_rig rig = random_rigs ? random_rig(&seed) : jib_preset(jib_preset_name(preset));
    if (random_rigs && moves)
        random_moves(&seed, &rig);
    for_games = !random_rigs && is_for_games(jib_preset_name(preset));
    g.moves = moves;
    g.staged = play == STAGED;
    make_game(&g, seed, rig, (int)(n % MARKUPS), OUTLINE_POINTS);
}

static void each_game(void (*play)(void *), void *result, bool random_rigs) {
    long first = count_from_environment("JIB_FIRST_GAME", 0);
    for (int32_t preset = 0; preset < jib_preset_count(); preset++)
        for (long n = first; n < first + count_from_environment("JIB_GAMES", MARKUPS); n++)
            for (int kind = (int)count_from_environment("JIB_FIRST_PLAY", PLAIN); kind < PLAYS;
                 kind++) {
                set_up_game(preset, n, random_rigs, kind);
                play(result);
            }
}

static void play_for_verdict(void *v) {
    judge_game(&g, name, v, SEEN | MEMBERS | NO_POP | NO_VOID | (for_games ? SMOOTH : 0),
               steady_frame);
}

static void play_if_held(void *v) {
    if (holds_its_target(&g.rig))
        judge_game(&g, name, v, SEEN | NO_VOID, steady_frame);
}

/* A rig with no blend asks for cuts, and one with no top speed for blends of any speed. */
static void play_for_pops(void *v) {
    g.rig.blend.max_speed = jib_preset("locked").blend.max_speed;
    g.rig.blend.duration = fmax(g.rig.blend.duration, 0.2);
    judge_game(&g, name, v, NO_POP, steady_frame);
}

TEST(seen_smooth_and_inside_under_every_preset) {
    verdict v = {0};
    each_game(play_for_verdict, &v, false);
    conclude(&v);
}

TEST(seen_and_inside_under_random_rigs_with_a_safe_zone_or_fit) {
    verdict v = {0};
    each_game(play_if_held, &v, true);
    conclude(&v);
}

TEST(no_pop_under_random_rigs) {
    verdict v = {0};
    each_game(play_for_pops, &v, true);
    conclude(&v);
}

typedef struct spreads {
    int games, wide;
    double widest[2]; /* without polygons, and with */
} spreads;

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
            double gap = pose_gap(*first, in_copy_of(*first, pose));
            bool wide = gap > (polygons ? 1 : 0.25);
            s->widest[polygons] = fmax(s->widest[polygons], gap);
            if (wide && !told)
                blame(&s->wide, name, frame / each * FPS / TICK_RATE, "the path differs", gap);
            told |= wide;
        }
    }
    s->games++;
}

static void conclude_paths(const spreads *s) {
    print_message("%d of %d games differ; the widest gaps are %.4f px, and %.4f with polygons\n",
                  s->wide, s->games, s->widest[0], s->widest[1]);
    assert_int_equal(s->wide, 0);
}

static void assert_same_paths(bool random_rigs) {
    spreads s = {0};
    each_game(play_for_spread, &s, random_rigs);
    conclude_paths(&s);
}

TEST(the_same_path_under_every_preset) {
    assert_same_paths(false);
}

TEST(the_same_path_under_random_rigs) {
    assert_same_paths(true);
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
            g.tiled = round % 3 > 0;
            set_up_game(preset, n, false, (int)(round % 2));
            g.tiled = false;
            g.viewport = viewports[(n + preset) % COUNT(viewports)];
            play_if_held(&v);
            play_for_spread(&s);
        }
    conclude_paths(&s);
    conclude(&v);
}

static int32_t index_of_preset(const char *preset) {
    int32_t index = 0;
    while (strcmp(jib_preset_name(index), preset) != 0)
        index++;
    return index;
}

/* Members that run side by side, and a lead along a diagonal, are always on the edge of a choice.
 */
TEST(the_same_path_from_rounded_positions) {
    static const char *const presets[] = {"brawler", "top-down"};
    spreads s = {0};
    for (int i = 0; i < COUNT(presets); i++)
        for (long n = 0; n < 12; n++) {
            set_up_game(index_of_preset(presets[i]), n, false, PLAIN);
            g.grain = n / MARKUPS % 2 ? 1e-4 : 0x1p-11; /* the second is a float's, at 8,000 */
            play_for_spread(&s);
        }
    conclude_paths(&s);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seen_smooth_and_inside_under_every_preset),
        cmocka_unit_test(seen_and_inside_under_random_rigs_with_a_safe_zone_or_fit),
        cmocka_unit_test(no_pop_under_random_rigs),
        cmocka_unit_test(the_same_path_under_every_preset),
        cmocka_unit_test(the_same_path_under_random_rigs),
        cmocka_unit_test(the_promises_in_other_views_and_on_a_grid),
        cmocka_unit_test(the_same_path_from_rounded_positions),
    };
    cmocka_set_test_filter(getenv("JIB_TEST"));
    return cmocka_run_group_tests(tests, NULL, NULL);
}

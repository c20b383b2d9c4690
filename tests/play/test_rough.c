/* The promises on the input and the clocks of real games, under the presets that are meant for
 * them. JIB_GAMES sets how many games each plays, and JIB_FIRST_GAME the first seed. */
#include "judge.h"

static game g;
static char name[80];
static int32_t preset;

static double at_75(uint64_t *seed __attribute__((unused))) {
    return 1.0 / 75;
}

static double at_144(uint64_t *seed __attribute__((unused))) {
    return 1.0 / 144;
}

static double uneven(uint64_t *seed) {
    return uniform(seed, 0.008, 0.025);
}

static double hitching(uint64_t *seed) {
    return chance(seed, 0.01) ? uniform(seed, 0.05, 0.25) : 1.0 / 60;
}

static const struct input {
    const char *name;
    frame_clock *next_frame;
    double grain, physics_rate;
} inputs[] = {
    {"whole pixels", steady_frame, 1, 0},
    {"50 Hz ticks", steady_frame, 0, 50},
    {"60 Hz ticks at 144 FPS", at_144, 0, 60},
    {"whole pixels on 60 Hz ticks at 75 FPS", at_75, 1, 60},
    {"turns between frames", at_144, 0, 0},
    {"uneven frames", uneven, 0, 0},
    {"hitches", hitching, 0, 0},
};

static void each_game(void (*play)(const struct input *, void *), const struct input *input,
                      int games, void *result) {
    long first = count_from_environment("JIB_FIRST_GAME", 0);
    for (preset = 0; preset < jib_preset_count(); preset++)
        for (long n = first; is_for_games(jib_preset_name(preset)) &&
                             n < first + count_from_environment("JIB_GAMES", games);
             n++) {
            snprintf(name, sizeof name, "%s %d, game %ld, %s", jib_preset_name(preset), preset, n,
                     input->name);
            g.moves = jib_preset(jib_preset_name(preset)).rotation.follow != JIB_ROTATION_OFF;
            make_game(&g, (uint64_t)(n * 1000 + preset), jib_preset(jib_preset_name(preset)),
                      (int)(n % MARKUPS), 64);
            g.grain = input->grain;
            g.physics_rate = input->physics_rate;
            play(input, result);
        }
}

static void play_for_verdict(const struct input *input, void *v) {
    judge_game(&g, name, v, SEEN | MEMBERS | NO_POP | SMOOTH | NO_VOID, input->next_frame);
}

/* Smooth is known to fail on a rare frame of such input: see docs/figures.md. */
TEST(the_promises_hold_on_rough_input) {
    verdict v = {0};
    for (int i = 0; i < COUNT(inputs); i++)
        each_game(play_for_verdict, &inputs[i], MARKUPS, &v);
    v.allowed_jolts = v.smooth_frames / 25000;
    conclude(&v);
}

/* Under each preset, in levels without polygons and with them. */
typedef struct straying {
    int frames[64][2], strayed[64][2];
} straying;

/* The true path follows the same play, interpolated. It is given no velocity either. */
static void play_beside_the_truth(const struct input *input, void *result) {
    static game exact;
    static watcher rough, smooth;
    straying *s = result;
    bool polygons = g.course.level.polygon_count > 0;
    g.gives_velocity = false;
    exact = g;
    exact.grain = exact.physics_rate = 0;
    assert_ok(start_watching(&rough, &g) | start_watching(&smooth, &exact));
    double dt = input->next_frame(NULL);
    for (int frame = 0; frame * dt < (double)TICKS / TICK_RATE; frame++) {
        watch_at(&rough, &g, frame * dt, frame ? dt : 0);
        watch_at(&smooth, &exact, frame * dt, frame ? dt : 0);
        jib_pose a = pose_of(&rough), b = pose_of(&smooth);
        s->frames[preset][polygons]++;
        s->strayed[preset][polygons] += short_gap(&g, a.position, b.position) * b.zoom > 20;
    }
}

/* Ticks are half of one late. Round a polygon's corners that alone is over 20 px, so those levels
 * are only reported. */
TEST(plain_ticks_keep_near_the_true_path_in_bounds_and_rooms) {
    straying s = {0};
    double worst = 0;
    g.calm = true;
    each_game(play_beside_the_truth, &inputs[2], 3 * MARKUPS, &s);
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        if (s.frames[i][0] == 0)
            continue;
        double share = 100.0 * s.strayed[i][0] / s.frames[i][0];
        print_message("%s is over 20 px from it on %.2f%% of frames; in polygons %.2f%%\n",
                      jib_preset_name(i), share, 100.0 * s.strayed[i][1] / s.frames[i][1]);
        worst = fmax(worst, share);
    }
    assert_near(worst, 0, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_promises_hold_on_rough_input),
        cmocka_unit_test(plain_ticks_keep_near_the_true_path_in_bounds_and_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Every preset for games, through every move that is for it, in games of any size. Each test prints
 * the worst figure of each preset in each move. */
#include "moves.h"

#include <stdio.h>

enum { RANDOM_GAMES = 100 };

static void describe(const game *g) {
    print_error("%gx%g, body %.0fx%.0f, run %.0f, jump %.0f at %.0f, fall %.0f\n", g->view.x,
                g->view.y, g->body.x, g->body.y, g->run_speed, g->jump_height, launch_speed(g),
                g->fall_speed);
}

/* Prints the worst figure, and returns whether it keeps to the limit. */
static bool passes(const move *m, const char *preset, const game *games, int count,
                   jib_game (*told)(const game *)) {
    double worst = 0;
    const game *worst_game = NULL;
    for (const game *g = games; g < games + count; g++) {
        jib_game numbers = told(g);
        jib_rig rig = jib_preset_for(preset, &numbers);
        double figure = m->measure(g, &rig);
        assert_true(isfinite(figure));
        if (!worst_game || m->sense * figure > m->sense * worst) {
            worst = figure;
            worst_game = g;
        }
    }
    print_message("%8.2f", worst);
    if (m->sense * worst <= m->sense * m->limit)
        return true;
    print_error("%s: %s: %.2f against %.2f, in ", preset, m->name, worst, m->limit);
    describe(worst_game);
    return false;
}

static void run_battery(const game *games, int count, jib_game (*told)(const game *)) {
    int failures = 0;
    print_message("%-28s", "");
    for (int32_t i = 0; i < jib_game_preset_count(); i++)
        print_message("%8.7s", jib_preset_name(i));
    for (const move *m = moves; m < moves + COUNT(moves); m++) {
        int presets = 0;
        print_message("\n%-28s", m->name);
        for (int32_t i = 0; i < jib_game_preset_count(); i++) {
            jib_rig preset = jib_preset(jib_preset_name(i));
            if (!m->is_for(&preset)) {
                print_message("%8s", "-");
                continue;
            }
            presets++;
            failures += !passes(m, jib_preset_name(i), games, count, told);
        }
        assert_int_equal(presets, m->presets);
    }
    print_message("\n");
    assert_int_equal(failures, 0);
}

static jib_game view_alone(const game *g) {
    return (jib_game){.view = g->view};
}

TEST(at_three_scales) {
    game games[] = {usual_game(320, 180), usual_game(640, 480), usual_game(1920, 1080)};
    run_battery(games, COUNT(games), view_alone);
}

/* The playground's fox jumps 160 px. pixel-platformer is for small jumps and long climbs. */
TEST(a_high_jump_needs_no_telling) {
    static const char *const presets[] = {"platformer", "platform-snap", "focus-point",
                                          "lookahead"};
    game g = usual_game(640, 480);
    g.jump_height = 160;
    for (int i = 0; i < COUNT(presets); i++) {
        jib_rig rig = jib_preset(presets[i]);
        assert_near(hops(&g, &rig), 0, 2);
    }
}

TEST(with_a_large_hero_at_1080p) {
    game g = usual_game(1920, 1080);
    g.body = (jib_vec2){96 / scale_of(&g), 128 / scale_of(&g)};
    g.jump_height = 3 * g.body.y;
    run_battery(&g, 1, numbers_of);
}

/* The ranges, as shares of the usual game's: the body 0.6 to 2, the run 0.4 to 2.5, the jump 0.5 to
 * 1.75 and the fall 0.45 to 1.2. */
static game random_game(uint64_t *seed, int index) {
    static const jib_vec2 views[] = {{320, 180},   {256, 224},   {640, 360},   {640, 480},
                                     {1280, 720},  {1920, 1080}, {2560, 1440}, {3440, 1440},
                                     {1024, 1024}, {360, 640},   {1080, 2340}};
    game g = usual_game(views[index % COUNT(views)].x, views[index % COUNT(views)].y);
    g.body.y *= uniform(seed, 0.6, 2);
    g.body.x = g.body.y * uniform(seed, 0.4, 1);
    g.run_speed *= uniform(seed, 0.4, 2.5);
    g.jump_height *= uniform(seed, 0.5, 1.75);
    g.fall_speed *= uniform(seed, 0.45, 1.2);
    g.launch_share = uniform(seed, 0.6, 0.8);
    g.y_up = chance(seed, 0.5);
    if (g.y_up) /* the body is 1.8 m tall */
        g.units_per_pixel = 1.8 / (g.body.y * scale_of(&g));
    return g;
}

TEST(in_random_games) {
    uint64_t seed = 1;
    game games[RANDOM_GAMES];
    for (int i = 0; i < RANDOM_GAMES; i++)
        games[i] = random_game(&seed, i);
    games[0].body = (jib_vec2){8 / scale_of(&games[0]), 8 / scale_of(&games[0])};
    run_battery(games, RANDOM_GAMES, numbers_of);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_three_scales),
        cmocka_unit_test(a_high_jump_needs_no_telling),
        cmocka_unit_test(with_a_large_hero_at_1080p),
        cmocka_unit_test(in_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

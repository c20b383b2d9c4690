/* What jib_preset_for() makes of a game's numbers. The battery judges how the result feels. */
#include "player.h"

#include <string.h>

static void assert_same_rig(jib_rig rig, jib_rig wanted, double share) {
    assert_ok(jib_rig_validate(&rig, NULL));
    for (int32_t i = 0; i < jib_param_count(); i++) {
        jib_vec2 a, b;
        assert_ok(jib_rig_get(&rig, jib_param_at(i)->key, &a));
        assert_ok(jib_rig_get(&wanted, jib_param_at(i)->key, &b));
        assert_at(a, b.x, b.y, share * (fabs(b.x) + fabs(b.y) + 1e-3));
    }
}

static game own_game(const char *preset) {
    return strcmp(preset, "pixel-platformer") ? usual_game(640, 480) : usual_game(320, 180);
}

TEST(no_numbers_or_its_own_view_give_the_preset_exactly) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        const char *name = jib_preset_name(i);
        jib_vec2 view = own_game(name).view;
        const jib_game games[] = {{.view = {0, 0}}, {.view = view}, {.view = {0, view.y}}};
        for (int j = 0; j < COUNT(games); j++)
            assert_same_rig(jib_preset_for(name, &games[j]), jib_preset(name), 0);
    }
}

TEST(the_usual_player_changes_nothing_but_the_scale) {
    game g = usual_game(1280, 960);
    g.units_per_pixel = 1.0 / 64;
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        const char *name = jib_preset_name(i);
        game own = own_game(name);
        if (own.view.x != 640) /* its view is wider */
            continue;
        jib_game numbers = numbers_of(&g);
        numbers.jump_height = 0; /* a preset leaves room for a higher one */
        jib_rig scaled = jib_preset(name);
        assert_ok(jib_rig_scale(&scaled, 2.0 / 64, 2));
        if (scaled.zoom.at_speed != 1) /* a vehicle */
            numbers.run_speed = scaled.zoom.full_speed;
        assert_same_rig(jib_preset_for(name, &numbers), scaled, 1e-12);
    }
}

TEST(a_portrait_view_scales_by_its_width) {
    jib_rig rig = jib_preset_for("platformer", &(jib_game){.view = {320, 900}});
    assert_near(rig.lead.distance.x, 60, 0);
}

TEST(the_lead_grows_with_the_run_as_far_as_the_view_has_room) {
    const double runs[] = {130, 325, 1000}, leads[] = {60, 150, 180};
    for (int i = 0; i < COUNT(runs); i++) {
        jib_game wide = {.view = {960, 480}, .run_speed = runs[i]};
        assert_near(jib_preset_for("platformer", &wide).lead.distance.x, leads[i], 1e-9);
        assert_near(jib_preset_for("twin-stick", &wide).lead.distance.x, 110, 0);
    }
}

TEST(a_known_jump_gets_just_the_room_that_it_needs) {
    jib_rig rig = jib_preset_for("platformer", &(jib_game){.body = {24, 40}, .jump_height = 50});
    assert_near(rig.window.min.y, -(1.1 * 50 + 20), 1e-9);
}

/* Half the time 0, and otherwise from a thirtieth of `usual` to 30 times it. */
static double wild(uint64_t *seed, double usual) {
    return chance(seed, 0.5) ? 0 : usual * pow(30, uniform(seed, -1, 1));
}

TEST(any_likely_mix_of_numbers_gives_a_good_rig) {
    uint64_t seed = 1;
    for (int n = 0; n < 3000; n++) {
        jib_game g;
        double *fields[] = {&g.view.x,    &g.view.y,      &g.body.x,     &g.body.y,
                            &g.run_speed, &g.jump_height, &g.fall_speed, &g.units_per_pixel};
        const double usual[] = {640, 480, 24, 32, 260, 96, 900, 1};
        for (int i = 0; i < COUNT(fields); i++)
            *fields[i] = wild(&seed, usual[i]);
        assert_ok(jib_preset_check(jib_preset_name(n % jib_preset_count()), &g, NULL));
    }
}

TEST(a_bad_number_is_refused_and_named) {
    static const char *const names[] = {"view",       "view",           "body",
                                        "body",       "run_speed",      "jump_height",
                                        "fall_speed", "units_per_pixel"};
    const double bad[] = {-1, NAN, INFINITY, 2e15};
    for (int i = 0; i < COUNT(names) * COUNT(bad); i++) {
        double f[COUNT(names)] = {0};
        f[i / COUNT(bad)] = bad[i % COUNT(bad)];
        jib_game g = {{f[0], f[1]}, {f[2], f[3]}, f[4], f[5], f[6], f[7]};
        jib_problem problem;
        assert_int_equal(jib_preset_check("platformer", &g, &problem), JIB_BAD_VALUE);
        assert_string_equal(problem.key, names[i / COUNT(bad)]);
    }
}

TEST(numbers_that_take_a_key_out_of_range_are_refused) {
    const jib_game games[] = {{.jump_height = 1e14}, {.units_per_pixel = 1e-300, .run_speed = 1e9}};
    for (int i = 0; i < COUNT(games); i++) {
        jib_problem problem;
        assert_int_equal(jib_preset_check("platformer", &games[i], &problem), JIB_BAD_VALUE);
        assert_string_equal(problem.key, "game");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_numbers_or_its_own_view_give_the_preset_exactly),
        cmocka_unit_test(the_usual_player_changes_nothing_but_the_scale),
        cmocka_unit_test(a_portrait_view_scales_by_its_width),
        cmocka_unit_test(the_lead_grows_with_the_run_as_far_as_the_view_has_room),
        cmocka_unit_test(a_known_jump_gets_just_the_room_that_it_needs),
        cmocka_unit_test(any_likely_mix_of_numbers_gives_a_good_rig),
        cmocka_unit_test(a_bad_number_is_refused_and_named),
        cmocka_unit_test(numbers_that_take_a_key_out_of_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

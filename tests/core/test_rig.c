/* The parameter table, the presets, and rescaling. */
#include "support.h"

static void assert_blames(jib_rig rig, const char *key, const char *word) {
    jib_problem problem;
    assert_int_equal(jib_rig_validate(&rig, &problem), JIB_BAD_RIG);
    assert_string_equal(problem.key, key);
    assert_non_null(strstr(problem.rule, word));
}

TEST(every_key_keeps_to_its_range_and_its_own_field) {
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_rig rig = jib_rig_default();
        assert_ptr_equal(jib_param_find(param->key), param);
        assert_true(param->slider_min >= param->min && param->slider_max <= param->max);
        const double bad[] = {NAN, INFINITY, nextafter(param->min, -1e99),
                              nextafter(param->max, 1e99)};
        for (int b = 0; b < COUNT(bad); b++)
            assert_int_equal(jib_rig_set(&rig, param->key, both(bad[b])), JIB_BAD_VALUE);
        assert_ok(jib_rig_set(&rig, param->key, param->suggested));
        assert_ok(jib_rig_set(&rig, param->key, both(param->min)));
        assert_ok(jib_rig_set(&rig, param->key, both(param->max)));
        for (int32_t other = 0; other < jib_param_count(); other++) {
            jib_vec2 value;
            assert_ok(jib_rig_get(&rig, jib_param_at(other)->key, &value));
            assert_near(value.x, other == i ? param->max : jib_param_at(other)->default_value.x, 0);
        }
    }
}

TEST(an_unknown_key_suggests_the_nearest) {
    jib_rig rig = jib_rig_default();
    assert_int_equal(jib_rig_set(&rig, "ease.sharpnes", both(1)), JIB_UNKNOWN_KEY);
    assert_string_equal(jib_param_nearest("ease.sharpnes")->key, "ease.sharpness");
    assert_string_equal(jib_param_nearest("sharpness")->key, "ease.sharpness");
    assert_string_equal(jib_param_nearest("PixelSnap")->key, "pixel_snap");
    assert_string_equal(jib_param_nearest("radius")->key, "leash.radius");
}

TEST(keys_are_checked_against_each_other) {
    jib_rig rig = jib_rig_default();
    rig.window.min = both(0);
    assert_blames(rig, "window.min", "window.max");
    rig.window.max = both(0);
    assert_ok(jib_rig_validate(&rig, NULL));
    rig.window.max.y = -EPSILON;
    assert_blames(rig, "window.min", "at most");
    rig = jib_preset("speedup");
    rig.speedup.outer_max.x = rig.speedup.inner_max.x;
    assert_blames(rig, "speedup.inner_max", "below");
    rig = jib_preset("locked");
    rig.zoom.min = 100;
    assert_blames(rig, "zoom.min", "zoom.max");
    assert_blames((jib_rig){0}, "version", "jib_preset");
}

TEST(presets_are_valid_and_an_unknown_one_is_named) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i));
        assert_ok(jib_rig_validate(&rig, NULL));
    }
    jib_rig rig = jib_preset("smoth");
    assert_int_equal(jib_rig_validate(&rig, NULL), JIB_UNKNOWN_PRESET);
    assert_null(jib_preset_name(jib_preset_count()));
}

TEST(the_pixel_platformer_never_loses_a_falling_player) {
    jib_camera camera;
    assert_ok(jib_camera_init(&camera, jib_preset("pixel-platformer"), xy(320, 180)));
    for (int frame = 0; frame < 200; frame++)
        assert_near(move(&camera, 0, frame * frame, 1.0 / 60).y, frame * frame, 90 - 16);
}

TEST(a_rescaled_rig_draws_the_same_picture) {
    const double factors[][2] = {{1.0 / 32, 1}, {0.375, 0.375}};
    for (int32_t i = 0; i < jib_preset_count() * 2; i++) {
        double world = factors[i % 2][0], screen = factors[i % 2][1];
        jib_rig rig = jib_preset(jib_preset_name(i / 2));
        jib_camera usual = camera_with(rig), scaled;
        assert_ok(jib_rig_scale(&rig, world, screen));
        assert_ok(jib_camera_init(&scaled, rig, xy(640 * screen, 480 * screen)));
        for (int frame = 0; frame < 200; frame++) {
            jib_target player = {{400 * sin(frame / 20.0), 3.0 * frame},
                                 .input = {frame % 90 < 50, 0}};
            jib_vec2 wanted = step(&usual, player, 1.0 / 60);
            player.position = xy(player.position.x * world, player.position.y * world);
            assert_at(step(&scaled, player, 1.0 / 60), wanted.x * world, wanted.y * world,
                      0.05 * world / screen);
        }
    }
}

TEST(sharpness_from_other_measures) {
    assert_near(jib_sharpness_from_lerp(0.08, 60), 5.003, 0.0005);
    assert_near(jib_sharpness_from_lerp(1, 60), 0, 0);
    assert_near(jib_sharpness_from_half_life(0.25), 4 * log(2), 1e-15);
    assert_blames(eased(jib_sharpness_from_lerp(1.5, 60)), "ease.sharpness", "from 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_keeps_to_its_range_and_its_own_field),
        cmocka_unit_test(an_unknown_key_suggests_the_nearest),
        cmocka_unit_test(keys_are_checked_against_each_other),
        cmocka_unit_test(presets_are_valid_and_an_unknown_one_is_named),
        cmocka_unit_test(the_pixel_platformer_never_loses_a_falling_player),
        cmocka_unit_test(a_rescaled_rig_draws_the_same_picture),
        cmocka_unit_test(sharpness_from_other_measures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

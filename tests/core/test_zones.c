/* A zone's keys and its bounds. */
#include "support.h"

static const jib_rect hall = {0, 0, 4000, 480}, arena = {1000, 0, 800, 480};

static jib_patch patch_of(const char *key, double value) {
    jib_patch patch = {0};
    assert_ok(jib_patch_set(&patch, key, &(jib_value){JIB_VALUE_NUMBER, {value, 0}, NULL}, NULL));
    return patch;
}

static jib_rig offset_by(double x) {
    jib_rig rig = jib_rig_default();
    rig.offset.x = x;
    rig.blend.duration = 1;
    return rig;
}

TEST(keys_go_over_the_cameras_rig_as_it_changes) {
    jib_patch keys = patch_of("zoom.start", 2);
    jib_level level = {.zones = &(jib_zone){.region = arena, .keys = &keys}, .zone_count = 1};
    jib_camera camera = camera_with(offset_by(10));
    assert_at(visit(&camera, &level, 1200, 9, 0), 1210, 9, 1e-9);
    assert_ok(jib_camera_tune(&camera, offset_by(20)));
    assert_at(visit(&camera, &level, 1200, 9, 0.01), 1220, 9, 1e-9);
    assert_ok(jib_camera_set_rig(&camera, offset_by(60)));
    assert_at(visit(&camera, &level, 1200, 9, 0.5), 1240, 9, 1e-9);
    assert_at(visit(&camera, &level, 1200, 9, 0.5), 1260, 9, 1e-9);
    assert_near(jib_camera_view(&camera).zoom, 2, 0);
    visit(&camera, &level, 0, 9, 1);
    visit(&camera, &level, 0, 9, 9);
    assert_near(jib_camera_view(&camera).zoom, 1, 0);
}

TEST(keys_go_over_the_zones_own_rig) {
    jib_patch keys = patch_of("zoom.start", 2);
    jib_rig own = offset_by(50);
    jib_zone zone = {.region = arena, .rig = &own, .keys = &keys};
    jib_camera camera = camera_with(offset_by(10));
    assert_at(visit(&camera, &(jib_level){.zones = &zone, .zone_count = 1}, 1200, 9, 0), 1250, 9,
              0);
    assert_near(jib_camera_view(&camera).zoom, 2, 0);
}

TEST(keys_that_clash_and_bad_bounds_are_refused) {
    jib_patch keys = patch_of("zoom.min", 1.5);
    jib_rig narrow = jib_rig_default();
    narrow.zoom.max = 1;
    jib_zone zone = {.region = arena, .keys = &keys};
    jib_level level = {.zones = &zone, .zone_count = 1};
    assert_ok(jib_level_validate(&level, NULL));
    jib_camera camera = started(narrow), before = camera;
    jib_scene scene = {&(jib_target){.position = {1200, 9}}, NULL, &level, 1};
    assert_int_equal(jib_camera_update_scene(&camera, &scene, 1), JIB_BAD_LEVEL);
    assert_at(where(&camera), where(&before).x, where(&before).y, 0);
    zone.rig = &narrow;
    assert_int_equal(jib_level_validate(&level, NULL), JIB_BAD_LEVEL);
    zone.rig = NULL;
    keys.rig.zoom.min = NAN;
    assert_int_equal(jib_level_validate(&level, NULL), JIB_BAD_LEVEL);
    zone = (jib_zone){.bounds = {0, 0, -1, 9}};
    assert_int_equal(jib_level_validate(&level, NULL), JIB_BAD_LEVEL);
}

TEST(the_game_locks_an_arena_with_a_blend_each_way) {
    for (int32_t rooms = 0; rooms < 2; rooms++) {
        jib_level level = {.rooms = &hall,
                           .room_count = rooms,
                           .zones = &(jib_zone){.bounds = arena},
                           .zone_count = 1};
        jib_camera camera = camera_with(offset_by(0));
        assert_at(visit(&camera, &level, 1020, 240, 0), 1020, 240, 0);
        assert_ok(jib_camera_switch_zone(&camera, 0, true));
        assert_at(visit(&camera, &level, 1020, 240, 0.5), 1170, 240, 1e-6);
        assert_at(visit(&camera, &level, 1020, 240, 0.5), 1320, 240, 1e-9);
        assert_at(visit(&camera, &level, 1780, 240, 1), 1480, 240, 1e-9);
        visit(&camera, &level, 1780, 240, 1);
        assert_ok(jib_camera_switch_zone(&camera, 0, false));
        assert_at(visit(&camera, &level, 1780, 240, 0.5), 1630, 240, 1e-6);
        assert_at(visit(&camera, &level, 1780, 240, 0.5), 1780, 240, 1e-9);
    }
}

/* Where the view is after walking at 200 units a second from x = 803. */
static double after_walking(int fps, int half_seconds) {
    jib_zone zone = {.region = arena, .bounds = arena};
    jib_level level = {.rooms = &hall, .room_count = 1, .zones = &zone, .zone_count = 1};
    jib_camera camera = camera_with(eased(6));
    for (int i = 0; i <= fps * half_seconds / 2; i++)
        visit(&camera, &level, 803 + 200.0 * i / fps, 240, i ? 1.0 / fps : 0);
    return where(&camera).x;
}

TEST(walking_through_an_arena_is_the_same_at_any_frame_rate) {
    for (int half_seconds = 1; half_seconds < 14; half_seconds++)
        assert_near(after_walking(30, half_seconds), after_walking(240, half_seconds), 1e-3);
    assert_near(after_walking(60, 9), 1480, 1e-6);
}

TEST(an_arena_holds_the_view_in_a_cave_too) {
    jib_polygon cave = {(jib_vec2[]){{0, 0}, {4000, 0}, {4000, 900}, {0, 600}}, 4};
    jib_zone zone = {.region = arena, .bounds = arena};
    jib_level level = {.polygons = &cave, .polygon_count = 1, .zones = &zone, .zone_count = 1};
    jib_camera camera = camera_with(jib_rig_default());
    assert_at(visit(&camera, &level, 1020, 400, 0), 1320, 240, 1e-6);
}

TEST(a_named_preset_takes_the_games_scale) {
    jib_rig own = jib_preset_for("smooth", &(jib_game){.units_per_pixel = 1.0 / 32});
    jib_level level = {.zones = &(jib_zone){{10, -9, 99, 18}, .preset = "deadzone"},
                       .zone_count = 1};
    jib_camera camera = started(own);
    visit(&camera, &level, 20, 0, 1);
    visit(&camera, &level, 20, 0, 9);
    assert_near(jib_camera_view(&camera).zoom, 32, 0);
    assert_at(visit(&camera, &level, 30, 0, 9), 30 - 80.0 / 32, 0, 1e-9);
    jib_game large = {.view = {1280, 960}, .units_per_pixel = 1.0 / 32};
    assert_ok(jib_camera_set_viewport(&camera, large.view));
    assert_at(visit(&camera, &level, 50, 0, 9),
              50 - jib_preset_for("deadzone", &large).window.max.x, 0, 1e-9);
}

TEST(a_named_preset_is_as_it_comes_at_the_usual_size) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i));
        jib_level named = {.zones = &(jib_zone){arena, .preset = jib_preset_name(i)},
                           .zone_count = 1};
        jib_level given = {.zones = &(jib_zone){arena, .rig = &rig}, .zone_count = 1};
        jib_camera a = started(jib_preset("smooth")), b = a;
        for (int frame = 0; frame < 200; frame++) {
            jib_vec2 wanted = visit(&b, &given, 10 * frame, frame, 1 / 30.0);
            assert_at(visit(&a, &named, 10 * frame, frame, 1 / 30.0), wanted.x, wanted.y, 0);
        }
    }
}

TEST(an_unknown_preset_is_refused) {
    jib_level level = {.zones = &(jib_zone){arena, .preset = "smoth"}, .zone_count = 1};
    assert_int_equal(jib_level_validate(&level, NULL), JIB_BAD_LEVEL);
    jib_camera camera = started(jib_preset("smooth"));
    jib_scene scene = {&(jib_target){.position = {1200, 9}}, NULL, &level, 1};
    assert_int_equal(jib_camera_update_scene(&camera, &scene, 1), JIB_BAD_LEVEL);
}

TEST(each_setting_comes_from_the_highest_zone_that_gives_it) {
    jib_patch low = {0}, high = {0};
    jib_rig rig = eased(0);
    rig.offset = xy(0, 7);
    assert_ok(
        jib_patch_set(&low, "offset", &(jib_value){JIB_VALUE_PAIR, .number = {30, 40}}, NULL));
    assert_ok(
        jib_patch_set(&high, "offset", &(jib_value){JIB_VALUE_ONLY_X, .number = {-50, 0}}, NULL));
    const jib_zone zones[] = {{.zoom = 4, .keys = &low, .bounds = {-900, -900, 1000, 9000}},
                              {.zoom = 2, .priority = 1},
                              {.keys = &high, .priority = 3},
                              {.rig = &rig, .priority = 2},
                              {.anchor = {0, 20}, .anchor_weight = {0, 1}, .priority = -1}};
    const jib_level level = {.zones = zones, .zone_count = COUNT(zones)};
    const jib_pose wanted[] = {{{-70, 40}, 4, 0},
                               {{-70, 40}, 2, 0},
                               {{-150, 40}, 2, 0},
                               {{-150, 7}, 2, 0},
                               {{-150, 20}, 2, 0}};
    jib_camera camera = camera_with(jib_rig_default());
    for (int32_t zone = 0; zone < COUNT(zones); zone++) {
        assert_ok(jib_camera_switch_zone(&camera, zone, true));
        visit(&camera, &level, -100, 0, 1);
        assert_near(pose_gap(jib_camera_view(&camera).exact, wanted[zone]), 0, 1e-9);
    }
    assert_near(visit(&camera, &level, 90, 0, 1).x, 100 - 160, 1e-9);
}

TEST(of_more_zones_than_stack_the_lowest_are_left_out) {
    jib_zone zones[JIB_MAX_STACKED_ZONES + 4];
    for (int32_t i = 0; i < COUNT(zones); i++)
        zones[i] = (jib_zone){{-9, -9, 99, 99}, .priority = i * 7 % COUNT(zones)};
    jib_camera camera = camera_with(jib_rig_default());
    visit(&camera, &(jib_level){.zones = zones, .zone_count = COUNT(zones)}, 0, 0, 1);
    for (int32_t i = 0; i < COUNT(zones); i++)
        assert_int_equal(jib_camera_in_zone(&camera, i), zones[i].priority >= 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_over_the_cameras_rig_as_it_changes),
        cmocka_unit_test(keys_go_over_the_zones_own_rig),
        cmocka_unit_test(keys_that_clash_and_bad_bounds_are_refused),
        cmocka_unit_test(the_game_locks_an_arena_with_a_blend_each_way),
        cmocka_unit_test(walking_through_an_arena_is_the_same_at_any_frame_rate),
        cmocka_unit_test(an_arena_holds_the_view_in_a_cave_too),
        cmocka_unit_test(a_named_preset_takes_the_games_scale),
        cmocka_unit_test(a_named_preset_is_as_it_comes_at_the_usual_size),
        cmocka_unit_test(an_unknown_preset_is_refused),
        cmocka_unit_test(each_setting_comes_from_the_highest_zone_that_gives_it),
        cmocka_unit_test(of_more_zones_than_stack_the_lowest_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The frame stage: window, drift, platform snapping, speed-up zone, scrolling and axis rules. */
#include "random_rig.h"

static jib_rig speedup(double ratio) {
    jib_rig rig = jib_rig_default();
    rig.speedup.inner_min = both(-50);
    rig.speedup.inner_max = both(50);
    rig.speedup.outer_min = both(-100);
    rig.speedup.outer_max = both(100);
    rig.speedup.ratio = ratio;
    return rig;
}

static jib_rig scrolling(double x, double y) {
    jib_rig rig = jib_rig_default();
    rig.scroll.speed = xy(x, y);
    rig.scroll.frame_min = xy(-200, -100);
    rig.scroll.frame_max = xy(200, 100);
    return rig;
}

static jib_vec2 move_body(jib_camera *camera, double x, double y, double size, double dt) {
    return step(camera, (jib_target){.position = {x, y}, .size = both(size)}, dt);
}

TEST(a_window_moves_by_the_overshoot_at_each_edge) {
    for (int side = 0; side < 4; side++) {
        double x = (side == 0) - (side == 1), y = (side == 2) - (side == 3);
        jib_camera camera = started(jib_preset("deadzone"));
        assert_at(move(&camera, x * (80 - EPSILON), y * (60 - EPSILON), 0.1), 0, 0, 0);
        assert_at(move(&camera, x * 80, y * 60, 0.1), 0, 0, 0);
        assert_at(move(&camera, x * (80 + EPSILON), y * (60 + EPSILON), 0.1), x * EPSILON,
                  y * EPSILON, 1e-12);
        assert_at(move(&camera, x * 100, y * 80, 0), x * 20, y * 20, 0);
        assert_at(move(&camera, 0, 0, 0.1), x * 20, y * 20, 0);
    }
}

TEST(a_window_holds_the_footprint_or_centres_it) {
    jib_camera camera = started(jib_preset("deadzone"));
    assert_at(move_body(&camera, 100, 100, 40, 1), 40, 60, 0);
    assert_at(move_body(&camera, 100, 100, 140, 1), 90, 100, 0);
}

TEST(a_screen_window_keeps_its_size_on_screen) {
    jib_rig rig = jib_preset("deadzone");
    jib_camera world = started(rig);
    rig.window.units = JIB_UNITS_SCREEN;
    jib_camera screen = started(rig);
    jib_camera_set_zoom(&world, 2);
    jib_camera_set_zoom(&screen, 2);
    assert_near(move(&world, 100, 0, 1).x, 20, 0);
    assert_near(move(&screen, 100, 0, 1).x, 60, 0);
}

TEST(drift_recentres_and_stops) {
    jib_rig rig = jib_preset("deadzone");
    rig.window.drift = xy(20, 0);
    jib_camera camera = started(rig);
    move(&camera, 50, 50, 0);
    assert_at(move(&camera, 50, 50, 1), 20, 0, 1e-12);
    assert_at(move(&camera, 50, 50, 9), 50, 0, 0);
    assert_at(move(&camera, 60, 50, 1), 60, 0, 0);
    assert_at(move(&camera, 10, 50, 1), 40, 0, 1e-12);
}

TEST(platform_snap_waits_for_the_ground) {
    jib_rig rig = jib_preset("deadzone");
    rig.window.platform_snap = 100;
    jib_camera camera = started(rig);
    assert_at(move(&camera, 10, -50, 1), 0, 0, 0);
    jib_target landed = {.position = {10, -50}, .grounded = true};
    assert_at(step(&camera, landed, 0.2), 0, -20, 1e-12);
    assert_at(step(&camera, landed, 1), 0, -50, 0);
}

TEST(the_speedup_zone_at_each_edge) {
    for (int side = 0; side < 4; side++) {
        double x = (side == 0) - (side == 1), y = (side == 2) - (side == 3);
        const double stops[][2] = {{50 - EPSILON, 0}, {50, 0},   {50 + EPSILON, EPSILON / 2},
                                   {150, 50},         {160, 60}, {100, 60}};
        jib_camera camera = started(speedup(0.5));
        for (int i = 0; i < COUNT(stops); i++)
            assert_at(move(&camera, x * stops[i][0], y * stops[i][0], 0.1), x * stops[i][1],
                      y * stops[i][1], 1e-11);
    }
}

TEST(the_speedup_zone_crosses_everything_in_one_frame) {
    const double ratios[][2] = {{0, 100}, {0.5, 100}, {0.9, 135}, {1, 150}};
    for (int i = 0; i < COUNT(ratios); i++) {
        jib_camera camera = started(speedup(ratios[i][0]));
        assert_at(move(&camera, 200, -90, 1), ratios[i][1], -40 * ratios[i][0], 1e-11);
    }
}

TEST(the_speedup_zone_goes_by_a_given_velocity_and_then_by_the_outer_box) {
    jib_camera camera = started(speedup(0.5));
    move(&camera, 60, 0, 0);
    assert_near(step(&camera, (jib_target){.position = {60, 0}, .velocity = {20, 0}}, 1).x, 10,
                1e-12);
    jib_target teleported = {.position = {-5000, 0}, .size = {20, 20}, .has_velocity = true};
    assert_near(step(&camera, teleported, 0.1).x, -4910, 0);
}

TEST(the_speedup_zone_on_random_paths) {
    uint64_t seed = 5;
    jib_camera camera = started(speedup(0.4));
    jib_vec2 at = {0, 0}, v = {0, 0};
    for (int i = 0; i < 50000; i++) {
        v = chance(&seed, 0.1) ? random_pair(&seed, -900, 900) : v;
        double dt = uniform(&seed, 0, 0.05);
        jib_vec2 before = where(&camera), from = at;
        at = xy(at.x + v.x * dt, at.y + v.y * dt);
        jib_vec2 after = move_body(&camera, at.x, at.y, 20, dt);
        assert_at(after, at.x, at.y, 90 + 1e-8);
        assert_near(after.x - before.x, v.x * dt / 2, fabs(v.x * dt) / 2 + 0.02);
        if (fabs(at.x - before.x) <= 40 && fabs(from.x - before.x) <= 40)
            assert_near(after.x, before.x, 0.02);
    }
}

TEST(scrolling_pushes_only_at_the_trailing_edge) {
    const double cases[][2] = {
        {-140 + EPSILON, -140 + EPSILON}, {-140 - EPSILON, -140}, {900, 900}};
    for (int i = 0; i < COUNT(cases); i++) {
        jib_camera camera = started(scrolling(50, 0));
        assert_at(move_body(&camera, cases[i][0], 700, 20, 1), 50, 0, 1e-9);
        jib_scroll scroll = jib_camera_scroll(&camera);
        assert_at(scroll.target, cases[i][1], 700, 1e-9);
        assert_at(scroll.distance, 50, 0, 1e-9);
        assert_int_equal(scroll.pushed, i == 1);
    }
}

TEST(scrolling_can_contain_and_follow_its_idle_axis) {
    jib_rig rig = scrolling(0, -50);
    rig.scroll.contain = true;
    jib_camera camera = started(rig);
    move(&camera, 900, -900, 1);
    assert_at(jib_camera_scroll(&camera).target, 200, -150, 1e-9);
    assert_at(jib_camera_push(&camera, xy(-900, 900), both(20)), -190, 40, 1e-9);
    rig.scroll.follow_idle_axis = true;
    camera = started(rig);
    assert_at(move(&camera, 900, -900, 1), 900, -50, 1e-9);
    camera = started(scrolling(0, 0));
    assert_at(move(&camera, 900, -900, 1), 0, 0, 0);
}

TEST(scrolling_stops_at_the_end_and_turns_back_at_once) {
    jib_camera camera = camera_with(scrolling(50, 0));
    jib_camera_set_bounds(&camera, (jib_rect){0, 0, 1000, 480});
    move(&camera, 0, 0, 0);
    assert_near(move(&camera, 0, 0, 1).x, 370, 1e-9);
    assert_false(jib_camera_scroll(&camera).at_end);
    assert_near(move(&camera, 0, 0, 3600).x, 680, 0);
    assert_true(jib_camera_scroll(&camera).at_end);
    assert_near(jib_camera_scroll(&camera).distance.x, 310, 1e-9);
    jib_camera_set_rig(&camera, scrolling(-50, 0));
    assert_near(idle(&camera, 1).x, 630, 1e-9);
}

TEST(a_locked_axis_stays) {
    jib_rig rig = jib_rig_default();
    rig.axis.lock_x = true;
    jib_camera camera = camera_with(rig);
    move(&camera, 5, 7, 0);
    assert_at(move(&camera, 100, 100, 1), 5, 100, 0);
}

TEST(one_way_never_scrolls_back) {
    jib_rig rig = jib_rig_default();
    rig.axis.one_way = true;
    rig.axis.forward = xy(1, -1);
    jib_camera camera = started(rig);
    assert_at(move(&camera, 100, 100, 1), 100, 0, 0);
    assert_at(move(&camera, 50, -30, 1), 100, -30, 0);
    assert_at(move(&camera, 110, 0, 0), 110, -30, 0);
    uint64_t seed = 9;
    camera = started(jib_preset("one-way"));
    for (int i = 0; i < 5000; i++) {
        double before = where(&camera).x;
        assert_true(move(&camera, i + uniform(&seed, -200, 200), 0, 0.02).x >= before);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_moves_by_the_overshoot_at_each_edge),
        cmocka_unit_test(a_window_holds_the_footprint_or_centres_it),
        cmocka_unit_test(a_screen_window_keeps_its_size_on_screen),
        cmocka_unit_test(drift_recentres_and_stops),
        cmocka_unit_test(platform_snap_waits_for_the_ground),
        cmocka_unit_test(the_speedup_zone_at_each_edge),
        cmocka_unit_test(the_speedup_zone_crosses_everything_in_one_frame),
        cmocka_unit_test(the_speedup_zone_goes_by_a_given_velocity_and_then_by_the_outer_box),
        cmocka_unit_test(the_speedup_zone_on_random_paths),
        cmocka_unit_test(scrolling_pushes_only_at_the_trailing_edge),
        cmocka_unit_test(scrolling_can_contain_and_follow_its_idle_axis),
        cmocka_unit_test(scrolling_stops_at_the_end_and_turns_back_at_once),
        cmocka_unit_test(a_locked_axis_stays),
        cmocka_unit_test(one_way_never_scrolls_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

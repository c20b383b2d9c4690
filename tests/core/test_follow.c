/* The ease, the limits and the bounds. */
#include "random_rig.h"

static jib_rig pursuing(double follow, double catchup) {
    jib_rig rig = jib_rig_default();
    rig.ease.kind = JIB_EASE_SPEED;
    rig.ease.follow_speed = follow;
    rig.ease.catchup_speed = catchup;
    return rig;
}

static jib_camera starting_at_origin(jib_rig rig) {
    jib_camera camera = camera_with(rig);
    assert_ok(jib_camera_set_start(&camera, both(0)));
    return camera;
}

static jib_camera bounded(jib_rig rig, jib_rect bounds) {
    jib_camera camera = camera_with(rig);
    assert_ok(jib_camera_set_bounds(&camera, bounds));
    return camera;
}

TEST(sharpness_closes_the_documented_share) {
    const double shares[][2] = {{2, 3.3}, {6, 9.5}, {15, 22.1}, {0, 100}};
    for (int i = 0; i < COUNT(shares); i++) {
        jib_camera camera = starting_at_origin(eased(shares[i][0]));
        assert_near(move(&camera, 100, 0, 1.0 / 60).x, shares[i][1], 0.05);
    }
}

TEST(each_axis_has_its_own_sharpness) {
    jib_rig rig = eased(2);
    rig.ease.sharpness.y = 0;
    jib_camera camera = starting_at_origin(rig);
    assert_at(move(&camera, 100, 100, 0.5), 100 * (1 - exp(-1)), 100, 1e-12);
}

TEST(a_spring_starts_gently_and_lags_as_much) {
    jib_rig rig = jib_preset("spring");
    jib_camera camera = starting_at_origin(rig);
    assert_near(move(&camera, 100, 0, 0.25).x, 100 * (1 - 4 * exp(-3)), 1e-12);
    jib_camera springy = started(rig), plain = started(eased(6));
    assert_near(move(&springy, 3000, 0, 10).x, 2950, 1e-9);
    assert_near(move(&plain, 3000, 0, 10).x, 2950, 1e-9);
}

TEST(a_tiny_sharpness_or_dt_loses_no_precision) {
    jib_camera camera = started(eased(1e-9));
    assert_near(move(&camera, 1000, 0, 1).x, 5e-7, 1e-12);
    camera = started(eased(6));
    assert_near(move(&camera, 1, 0, 1e-8).x, 3e-8, 1e-14);
}

TEST(every_ease_lands_exactly_and_never_overshoots) {
    const char *const presets[] = {"smooth", "spring", "leash", "leash-elastic"};
    for (int i = 0; i < COUNT(presets); i++) {
        jib_camera camera = starting_at_origin(jib_preset(presets[i]));
        for (int frame = 0; frame < 240; frame++) {
            double before = where(&camera).x, after = move(&camera, 100.1, 0, 1.0 / 60).x;
            assert_true(after >= before && after <= 100.1);
        }
        assert_at(where(&camera), 100.1, 0, 0);
    }
}

TEST(the_speed_depends_on_whether_the_target_rests) {
    jib_camera camera = starting_at_origin(pursuing(100, 200));
    assert_at(move(&camera, 3000, 4000, 1), 120, 160, 1e-9);
    camera = starting_at_origin(pursuing(100, 200));
    move(&camera, 5000, 0, 0);
    assert_near(move(&camera, 5001 - EPSILON, 0, 1).x, 200, 1e-9);
    assert_near(move(&camera, 5002, 0, 1).x, 300, 1e-9);
    assert_near(step(&camera, (jib_target){.position = {5002, 0}, .velocity = {0.1, 0}}, 1).x, 400,
                1e-9);
}

TEST(pursuit_meets_a_target_that_runs_back_through_it) {
    jib_camera camera = starting_at_origin(pursuing(100, 100));
    move(&camera, 100, 0, 0);
    assert_near(move(&camera, -300, 0, 1).x, 20 - 80, 0.01);
}

TEST(catchup_gain_is_brisk_when_far) {
    jib_rig rig = pursuing(100, 50);
    rig.ease.catchup_gain = 2;
    jib_camera camera = starting_at_origin(rig);
    assert_near(move(&camera, 1000, 0, 0.5).x, 1000 - (1025 * exp(-1) - 25), 1e-9);
}

TEST(leashes_at_their_edges) {
    jib_rig round = pursuing(0, 0), box = round;
    round.leash.radius = 50;
    box.leash.box = xy(30, 40);
    for (int i = 0; i < 2; i++) {
        jib_camera camera = started(i ? box : round);
        assert_at(move(&camera, 30 * (1 - EPSILON), 40 * (1 - EPSILON), 1), 0, 0, 0);
        assert_at(move(&camera, 30 * (1 + EPSILON), 40 * (1 + EPSILON), 1), 30 * EPSILON,
                  40 * EPSILON, 1e-9);
        assert_at(move(&camera, 300, 400, 0), 270, 360, 1e-9);
    }
    round.leash.radius = 0;
    jib_camera locked = started(round);
    assert_at(move(&locked, 12, 34, 1), 12, 34, 0);
}

/* Dragged sideways, a leash draws a tractrix: its angle is 2 atan(e^(-travel / radius)). */
TEST(a_round_leash_draws_a_tractrix) {
    jib_rig rig = pursuing(0, 0);
    rig.leash.radius = 100;
    jib_camera camera = starting_at_origin(rig);
    move(&camera, 0, 100, 0);
    double angle = 2 * atan(exp(-1.5));
    assert_at(move(&camera, 150, 100, 0.5), 150 - 100 * cos(angle), 100 - 100 * sin(angle), 0.05);
}

TEST(a_leash_holds_along_a_bound_where_it_can) {
    jib_rig rig = pursuing(0, 0);
    rig.leash.radius = 100;
    jib_camera camera = bounded(rig, (jib_rect){-320, -9000, 9000, 18000});
    move(&camera, -60, 0, 0);
    assert_at(move(&camera, -60, 500, 1), 0, 420, 1e-6);
    assert_at(move(&camera, -300, 500, 1), 0, 500 - 100 / sqrt(2), 1e-3); /* it keeps some slack */
}

TEST(a_safe_zone_is_a_share_of_the_screen_at_any_zoom_and_rotation) {
    jib_rig rig = eased(1e-9);
    rig.safe_zone.ratio = xy(0.5, 0.25);
    jib_camera camera = started(rig);
    assert_at(move(&camera, 160 - EPSILON, -60 + EPSILON, 0), 0, 0, 0);
    assert_at(move(&camera, 160 + EPSILON, -60 - EPSILON, 0), EPSILON, -EPSILON, 1e-12);
    jib_camera_set_zoom(&camera, 2);
    jib_camera_set_rotation(&camera, 90);
    step(&camera, (jib_target){.position = {900, 900}, .size = {10, 20}}, 0);
    jib_view view = jib_camera_view(&camera);
    assert_at(jib_world_to_screen(&view, both(900)), 160 + 20, 300 - 10, 1e-9);
}

TEST(a_boost_settles_inside_on_the_edge_or_outside) {
    jib_rig rig = eased(2);
    rig.safe_zone.ratio = both(0.5);
    rig.safe_zone.boost = 2;
    const double lags[][2] = {{200, 100}, {400, 160}, {600, 160}, {800, 200}};
    for (int i = 0; i < COUNT(lags); i++) {
        jib_camera camera = started(rig);
        for (int frame = 1; frame <= 600; frame++)
            move(&camera, lags[i][0] * frame / 60, 0, 1.0 / 60);
        assert_near(lags[i][0] * 10 - where(&camera).x, lags[i][1], 1e-5);
    }
}

TEST(bounds_hold_the_view_and_centre_a_small_level) {
    jib_camera camera = bounded(jib_rig_default(), (jib_rect){0, 0, 400, 2000});
    assert_at(move(&camera, 10, 240 - EPSILON, 1), 200, 240, 0);
    assert_at(move(&camera, 10, 240 + EPSILON, 1), 200, 240 + EPSILON, 0);
    jib_camera_set_zoom(&camera, 2);
    assert_at(move(&camera, 10, 9000, 1), 160, 1880, 0);
    jib_camera_set_rotation(&camera, 90);
    assert_at(move(&camera, 10, 9000, 1), 120, 1840, 0);
    jib_camera_clear_bounds(&camera);
    assert_at(move(&camera, 10, 9000, 0), 10, 9000, 0);
}

TEST(soft_bounds_ease_into_the_edge) {
    jib_rig rig = eased(2);
    jib_camera hard = bounded(rig, (jib_rect){-1000, -1000, 1420, 2000});
    rig.confine.soft = true;
    jib_camera soft = bounded(rig, (jib_rect){-1000, -1000, 1420, 2000});
    jib_camera_set_start(&hard, both(0));
    jib_camera_set_start(&soft, both(0));
    assert_near(move(&hard, 380, 0, 0.5).x, 100, 0);
    assert_near(move(&soft, 380, 0, 0.5).x, 100 * (1 - exp(-1)), 1e-12);
}

/* The continuous rules in tiny plain steps, written apart from the library's solver. */
static double stepped_reference(double *focus, double *position, double from, double to,
                                double dt) {
    enum { STEPS = 4000 };
    for (int i = 1; i <= STEPS; i++) {
        double target = from + (to - from) * i / STEPS, before = *focus;
        *focus = fmin(fmax(*focus, target - 80), target + 80);
        *position += ((before + *focus) / 2 - *position) * (1 - exp(-6 * dt / STEPS));
        *position = fmin(fmax(*position, target - 130), target + 130);
        *position = fmin(fmax(*position, -200), 200);
    }
    return *position;
}

TEST(window_ease_leash_and_bounds_match_tiny_steps) {
    jib_rig rig = jib_preset("smooth-deadzone");
    rig.leash.box = both(130);
    jib_camera camera = bounded(rig, (jib_rect){-520, -900, 1040, 1800});
    move(&camera, 0, 0, 0);
    uint64_t seed = 3;
    double focus = 0, position = 0, target = 0;
    for (int frame = 0; frame < 600; frame++) {
        double next = uniform(&seed, -450, 450), dt = uniform(&seed, 0.05, 0.6);
        double wanted = stepped_reference(&focus, &position, target, next, dt);
        assert_near(move(&camera, next, 0, dt).x, wanted, 0.02);
        target = next;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sharpness_closes_the_documented_share),
        cmocka_unit_test(each_axis_has_its_own_sharpness),
        cmocka_unit_test(a_spring_starts_gently_and_lags_as_much),
        cmocka_unit_test(a_tiny_sharpness_or_dt_loses_no_precision),
        cmocka_unit_test(every_ease_lands_exactly_and_never_overshoots),
        cmocka_unit_test(the_speed_depends_on_whether_the_target_rests),
        cmocka_unit_test(pursuit_meets_a_target_that_runs_back_through_it),
        cmocka_unit_test(catchup_gain_is_brisk_when_far),
        cmocka_unit_test(leashes_at_their_edges),
        cmocka_unit_test(a_round_leash_draws_a_tractrix),
        cmocka_unit_test(a_leash_holds_along_a_bound_where_it_can),
        cmocka_unit_test(a_safe_zone_is_a_share_of_the_screen_at_any_zoom_and_rotation),
        cmocka_unit_test(a_boost_settles_inside_on_the_edge_or_outside),
        cmocka_unit_test(bounds_hold_the_view_and_centre_a_small_level),
        cmocka_unit_test(soft_bounds_ease_into_the_edge),
        cmocka_unit_test(window_ease_leash_and_bounds_match_tiny_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The aim stage: the offset, and the lead from each of its sources. */
#include "support.h"

static jib_rig leading(int32_t from, double x, double y) {
    jib_rig rig = jib_rig_default();
    rig.lead.from = from;
    rig.lead.distance = xy(x, y);
    return rig;
}

static jib_vec2 steer(jib_camera *camera, double x, double y, double dt) {
    return step(camera, (jib_target){.input = {x, y}}, dt);
}

static jib_rig input_lead(void) {
    jib_rig rig = leading(JIB_LEAD_INPUT, 100, 100);
    rig.lead.speed = 200;
    rig.lead.return_delay = 0.3;
    rig.lead.return_speed = 50;
    return rig;
}

TEST(an_offset_points_down_the_screen_in_any_world) {
    jib_camera down = camera_with(jib_preset("focus-point")), up = down;
    jib_camera_set_y_up(&up, true);
    assert_at(move(&down, 5, 7, 0), 5, -103, 0);
    assert_at(move(&up, 5, 7, 0), 5, 117, 0);
}

TEST(a_lead_starts_settled_and_swings_exponentially) {
    jib_rig rig = leading(JIB_LEAD_FACING, 120, 0);
    rig.lead.sharpness = 2;
    jib_camera camera = camera_with(rig);
    assert_at(step(&camera, (jib_target){.facing = 1}, 0.25), 120, 0, 0);
    assert_at(step(&camera, (jib_target){.facing = -1}, 0.5), -120 + 240 * exp(-1), 0, 1e-9);
    assert_at(move(&camera, 900, 0, 60), 780, 0, 0); /* the last facing holds, against motion */
}

TEST(a_facing_never_given_is_the_direction_of_motion) {
    jib_camera camera = started(leading(JIB_LEAD_FACING, 120, 0));
    assert_at(move(&camera, 0, 0, 1), 0, 0, 0);
    assert_at(move(&camera, -100, 0, 1), -220, 0, 0);
}

TEST(motion_needs_the_threshold) {
    jib_camera slow = started(leading(JIB_LEAD_MOTION, 120, 0)), fast = slow;
    assert_near(move(&slow, 30, 0, 1).x, 30, 0);
    assert_near(move(&fast, 30 + EPSILON, 0, 1).x, 150, 2 * EPSILON);
    assert_near(move(&fast, 30, 0, 5).x, 150, 0); /* kept at rest */
}

TEST(motion_needs_the_turn_distance) {
    jib_camera camera = started(leading(JIB_LEAD_MOTION, 120, 0));
    assert_near(move(&camera, 3.999, 0, 0.01).x, 3.999, 0);
    assert_near(move(&camera, 4.001, 0, 0.00001).x, 124.001, 1e-9);
    assert_near(move(&camera, 0.002, 0, 0.01).x, 120.002, 1e-9);
    assert_near(move(&camera, 0, 0, 0.00001).x, -120, 1e-9);
}

TEST(a_lead_that_snaps_does_so_as_the_target_sets_off) {
    jib_rig rig = leading(JIB_LEAD_MOTION, 120, 0);
    rig.lead.turn_distance = 0;
    rig.ease.sharpness = both(5);
    jib_camera camera = started(rig);
    /* The exact ease after a goal that starts at 120, and moves at 100 a second. */
    assert_near(move(&camera, 20, 0, 0.2).x, 120 - 100 * exp(-1), 1e-9);
}

TEST(exactly_the_turn_distance_is_enough) {
    jib_camera camera = started(leading(JIB_LEAD_MOTION, 120, 0));
    move(&camera, 4, 0, 0.04);
    assert_near(move(&camera, 4, 0, 1).x, 124, 0);
}

TEST(input_on_an_axis_with_no_lead_holds_the_timer) {
    jib_rig rig = input_lead();
    rig.lead.distance.y = 0;
    jib_camera camera = started(rig);
    steer(&camera, 1, 0, 1);
    assert_at(steer(&camera, 0, 1, 1), 100, 0, 0);
    assert_at(steer(&camera, 0, 0, 0.5), 90, 0, 1e-9);
}

TEST(physics_noise_swings_nothing) {
    jib_camera camera = started(leading(JIB_LEAD_MOTION, 120, 120));
    move(&camera, 100, 0, 0.5);
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        double x = 100 + uniform(&seed, -1.2, 1.2), y = uniform(&seed, -1.2, 1.2);
        assert_at(move(&camera, x, y, 1.0 / 144), x + 120, y, 1e-9);
    }
}

TEST(a_jump_does_not_shorten_a_sideways_lead) {
    jib_camera sideways = started(leading(JIB_LEAD_MOTION, 120, 0));
    jib_camera round = started(leading(JIB_LEAD_MOTION, 100, 50));
    assert_at(move(&sideways, 300, -400, 1), 420, -400, 1e-9);
    assert_at(move(&round, 300, -400, 1), 360, -440, 1e-9);
}

TEST(a_lead_from_velocity_is_capped) {
    jib_rig rig = leading(JIB_LEAD_VELOCITY, 100, 100);
    rig.lead.time = 0.5;
    jib_camera camera = started(rig);
    assert_at(move(&camera, 120, 0, 1), 180, 0, 1e-9);
    assert_at(step(&camera, (jib_target){.velocity = {600, 800}}, 1), 60, 80, 1e-9);
    assert_at(step(&camera, (jib_target){.position = {9, 9}, .has_velocity = true}, 0.1), 9, 9, 0);
}

TEST(only_an_analog_lead_scales_with_the_input) {
    jib_rig rig = leading(JIB_LEAD_INPUT, 100, 100);
    jib_camera digital = started(rig);
    rig.lead.analog = true;
    jib_camera analog = started(rig);
    assert_at(steer(&digital, 0.3, 0.4, 1), 60, 80, 1e-9);
    assert_at(steer(&analog, 0.3, 0.4, 1), 30, 40, 1e-9);
    assert_at(steer(&analog, 3, 4, 1), 60, 80, 1e-9);
}

TEST(a_fixed_speed_never_overshoots) {
    jib_camera camera = started(input_lead());
    assert_at(steer(&camera, 1, 0, 0.5 - EPSILON), 100 - 200 * EPSILON, 0, 1e-9);
    assert_at(steer(&camera, 1, 0, 0.3), 100, 0, 0);
}

TEST(a_lead_waits_and_then_returns) {
    jib_camera camera = started(input_lead());
    steer(&camera, 1, 0, 1);
    assert_near(steer(&camera, 0, 0, 0.3 - EPSILON).x, 100, 0);
    steer(&camera, 1, 0, 0.001); /* restarts the timer */
    assert_near(steer(&camera, 0, 0, 0.2).x, 100, 0);
    assert_near(steer(&camera, 0, 0, 0.5).x, 80, 1e-9);
    assert_near(steer(&camera, 0, 0, 3600).x, 0, 0);
}

TEST(a_lead_returns_at_its_speed_though_a_resting_body_moves_by_rounding) {
    jib_rig rig = leading(JIB_LEAD_VELOCITY, 100, 0);
    rig.lead.speed = 1000;
    rig.lead.return_speed = 50;
    jib_camera camera = started(rig);
    assert_at(move(&camera, 900, 0, 1), 1000, 0, 1e-9);
    for (int frame = 1; frame <= 10; frame++)
        assert_at(move(&camera, 900 + frame % 2 * 1e-12, 0, 0.1), 1000 - 5 * frame, 0, 1e-9);
}

TEST(a_reversal_recentres_first) {
    jib_rig rig = input_lead();
    jib_camera plain = started(rig);
    rig.lead.recenter_on_reverse = true;
    jib_camera recentring = started(rig);
    steer(&plain, 1, 0, 1);
    steer(&recentring, 1, 0, 1);
    jib_camera sideways = recentring;
    assert_near(steer(&plain, -1, 0, 0.25).x, 50, 1e-9);
    assert_near(steer(&recentring, -1, 0, 0.25).x, 87.5, 1e-9);
    assert_near(steer(&recentring, -1, 0, 2).x, -50, 1e-6);
    assert_at(steer(&sideways, 0, 1, sqrt(2) / 4), 50, 50, 1e-9);
}

TEST(lowering_the_distance_shortens_the_lead_at_once) {
    jib_rig rig = input_lead();
    jib_camera camera = started(rig);
    steer(&camera, 1, 0, 1);
    rig.lead.distance = both(40);
    assert_ok(jib_camera_tune(&camera, rig));
    assert_at(steer(&camera, 1, 0, 0), 40, 0, 1e-9);
    assert_ok(jib_camera_tune(&camera, jib_rig_default()));
    assert_at(steer(&camera, 1, 0, 0), 0, 0, 0);
}

TEST(the_lead_keeps_its_own_time) {
    jib_camera camera = started(input_lead());
    assert_ok(jib_camera_set_lead_time_scale(&camera, 0.25));
    assert_near(steer(&camera, 1, 0, 1).x, 50, 1e-9);
    assert_ok(jib_camera_set_lead_time_scale(&camera, 0));
    assert_near(steer(&camera, 1, 0, 1).x, 50, 1e-9);
    camera = started(leading(JIB_LEAD_MOTION, 120, 0));
    assert_ok(jib_camera_set_lead_time_scale(&camera, 0.1));
    assert_near(move(&camera, 20, 0, 1).x, 140, 1e-9); /* 200 a second, in the game's time */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_offset_points_down_the_screen_in_any_world),
        cmocka_unit_test(a_lead_starts_settled_and_swings_exponentially),
        cmocka_unit_test(a_facing_never_given_is_the_direction_of_motion),
        cmocka_unit_test(motion_needs_the_threshold),
        cmocka_unit_test(motion_needs_the_turn_distance),
        cmocka_unit_test(a_lead_that_snaps_does_so_as_the_target_sets_off),
        cmocka_unit_test(exactly_the_turn_distance_is_enough),
        cmocka_unit_test(input_on_an_axis_with_no_lead_holds_the_timer),
        cmocka_unit_test(physics_noise_swings_nothing),
        cmocka_unit_test(a_jump_does_not_shorten_a_sideways_lead),
        cmocka_unit_test(a_lead_from_velocity_is_capped),
        cmocka_unit_test(only_an_analog_lead_scales_with_the_input),
        cmocka_unit_test(a_fixed_speed_never_overshoots),
        cmocka_unit_test(a_lead_waits_and_then_returns),
        cmocka_unit_test(a_lead_returns_at_its_speed_though_a_resting_body_moves_by_rounding),
        cmocka_unit_test(a_reversal_recentres_first),
        cmocka_unit_test(lowering_the_distance_shortens_the_lead_at_once),
        cmocka_unit_test(the_lead_keeps_its_own_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

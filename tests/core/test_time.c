/* The first update, pauses, long frames, cuts, warps, a lost target, and the fixed-tick helper. */
#include "support.h"

static jib_camera running(const char *preset) {
    jib_camera camera = started(jib_preset(preset));
    for (int frame = 1; frame <= 60; frame++)
        move(&camera, 5.0 * frame, 0, 1.0 / 60);
    return camera;
}

TEST(the_first_update_cuts_unless_a_start_is_set) {
    jib_camera camera = camera_with(jib_preset("smooth-deadzone")), placed = camera;
    assert_at(move(&camera, 900, -40, 0.1), 900, -40, 0);
    assert_ok(jib_camera_set_start(&placed, xy(720, 0)));
    assert_at(where(&placed), 720, 0, 0);
    assert_at(move(&placed, 900, -40, 0.5), 820 - 100 * exp(-3), 0, 1e-12);
}

TEST(a_pause_eases_nothing_but_keeps_the_limits) {
    jib_camera camera = running("platformer");
    jib_camera_add_trauma(&camera, 1);
    move(&camera, 300, 0, 0);
    jib_view before = jib_camera_view(&camera);
    for (int i = 0; i < 10; i++)
        move(&camera, 300, 0, 0);
    assert_at(jib_camera_view(&camera).position, before.position.x, before.position.y, 0);
    assert_at(where(&camera), before.exact.position.x, before.exact.position.y, 0);
    camera = running("leash");
    assert_at(move(&camera, 1000, 0, 0), 880, 0, 1e-9);
}

TEST(a_long_frame_drops_no_time) {
    jib_camera camera = started(jib_preset("autoscroll"));
    assert_near(move(&camera, 0, 0, 3600).x, 90 * 3600, 0);
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        camera = running(jib_preset_name(i));
        assert_true(isfinite(move(&camera, -1e15, 1e15, 1e15).x));
    }
    camera = running("lookahead");
    assert_at(move(&camera, 300, 0, 3600), 420, 0, 0);
}

TEST(a_cut_forgets_everything) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_camera used = running(jib_preset_name(i));
        jib_camera fresh = camera_with(jib_preset(jib_preset_name(i)));
        jib_camera_cut(&used);
        for (int frame = 0; frame < 40; frame++) {
            jib_vec2 wanted = move(&fresh, -700 - 3.0 * frame, 50, 1.0 / 60);
            assert_at(move(&used, -700 - 3.0 * frame, 50, 1.0 / 60), wanted.x, wanted.y, 0);
        }
    }
}

TEST(a_warp_changes_nothing_on_screen) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_camera stayed = running(jib_preset_name(i)), warped = stayed;
        assert_ok(jib_camera_warp(&warped, xy(-4096, 512)));
        for (int frame = 1; frame < 40; frame++) {
            move(&stayed, 300 + 5.0 * frame, 0, 1.0 / 60);
            move(&warped, 300 + 5.0 * frame - 4096, 512, 1.0 / 60);
            jib_vec2 wanted = jib_camera_view(&stayed).position;
            assert_at(jib_camera_view(&warped).position, wanted.x - 4096, wanted.y + 512, 1e-6);
        }
        assert_at(jib_camera_view(&warped).warped, -4096, 512, 0);
    }
}

TEST(a_lost_target_leaves_the_aim_where_it_was) {
    jib_camera camera = started(jib_preset("lookahead"));
    step(&camera, (jib_target){.position = {100, 0}, .facing = 1}, 0.5);
    assert_at(idle(&camera, 60), 100 + 120 * (1 - exp(-1)), 0, 1e-9);
    assert_near(jib_camera_view(&camera).time, 60.5, 0);
    assert_at(move(&camera, 1000, 0, 0), 100 + 120 * (1 - exp(-1)), 0, 1e-9); /* blends back */
    assert_at(move(&camera, 1000, 0, 60), 1120, 0, 0);
}

TEST(a_target_that_returns_where_it_was_leaves_no_trace) {
    jib_camera kept = running("smooth-deadzone"), lost = kept;
    move(&kept, 300, 0, 0.1);
    idle(&lost, 0.1);
    for (int frame = 0; frame < 30; frame++)
        assert_near(move(&lost, 300, 0, 0.02).x, move(&kept, 300, 0, 0.02).x, 0.01);
}

TEST(the_first_target_is_cut_to_even_after_empty_frames) {
    jib_camera camera = camera_with(jib_preset("smooth"));
    idle(&camera, 1);
    assert_at(move(&camera, 500, 0, 0.01), 500, 0, 0);
    jib_camera_cut(&camera);
    idle(&camera, 1);
    assert_at(move(&camera, 900, 0, 0.01), 900, 0, 0);
}

TEST(the_same_rig_again_is_no_switch) {
    jib_camera camera = running("deadzone");
    assert_ok(jib_camera_set_rig(&camera, jib_preset("deadzone")));
    assert_at(move(&camera, 300, 0, 1), 220, 0, 0);
}

TEST(with_no_target_ever_it_aims_at_its_start) {
    jib_camera camera = camera_with(jib_preset("focus-point")), placed = camera;
    assert_at(idle(&camera, 1), 0, 0, 0);
    jib_camera_set_start(&placed, xy(30, 40));
    assert_at(idle(&placed, 1), 30, 40, 0);
}

TEST(ticks_interpolate_cut_and_warp) {
    jib_tick tick = {0};
    assert_ok(jib_tick_push(&tick, xy(10, 0)));
    assert_at(jib_tick_position(&tick, 0.5), 10, 0, 0);
    assert_ok(jib_tick_push(&tick, xy(20, 4)));
    assert_at(jib_tick_position(&tick, 0.25), 12.5, 1, 0);
    assert_at(jib_tick_position(&tick, 7), 20, 4, 0);
    assert_ok(jib_tick_warp(&tick, xy(100, 0)));
    assert_at(jib_tick_position(&tick, -1), 110, 0, 0);
    assert_int_equal(jib_tick_push(&tick, xy(NAN, 0)), JIB_BAD_VALUE);
    jib_tick_cut(&tick);
    assert_ok(jib_tick_push(&tick, xy(0, 0)));
    assert_at(jib_tick_position(&tick, 0.5), 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_update_cuts_unless_a_start_is_set),
        cmocka_unit_test(a_pause_eases_nothing_but_keeps_the_limits),
        cmocka_unit_test(a_long_frame_drops_no_time),
        cmocka_unit_test(a_cut_forgets_everything),
        cmocka_unit_test(a_warp_changes_nothing_on_screen),
        cmocka_unit_test(a_lost_target_leaves_the_aim_where_it_was),
        cmocka_unit_test(a_target_that_returns_where_it_was_leaves_no_trace),
        cmocka_unit_test(the_first_target_is_cut_to_even_after_empty_frames),
        cmocka_unit_test(the_same_rig_again_is_no_switch),
        cmocka_unit_test(with_no_target_ever_it_aims_at_its_start),
        cmocka_unit_test(ticks_interpolate_cut_and_warp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

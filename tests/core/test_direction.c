/* Blends, rooms, zones, groups, cues, rails, shots and manual control. */
#include "random_rig.h"

static const jib_rect two_rooms[] = {{0, 0, 640, 480}, {640, 0, 640, 480}};

static jib_rig offset_by(double x, double duration) {
    jib_rig rig = jib_rig_default();
    rig.offset.x = x;
    rig.blend.duration = duration;
    return rig;
}

static jib_view frame_group(jib_camera *camera, jib_vec2 a, jib_vec2 b, double weight, double dt) {
    jib_target members[] = {{.position = a}, {.position = b}};
    double weights[] = {1, weight};
    assert_ok(jib_camera_update_scene(camera, &(jib_scene){members, weights, NULL, 2}, dt));
    return jib_camera_view(camera);
}

TEST(a_blend_joins_the_new_path_exactly_on_time) {
    jib_camera camera = started(offset_by(0, 1));
    jib_rig next = offset_by(400, 1);
    next.zoom.start = 4;
    jib_camera_set_rig(&camera, next);
    assert_near(move(&camera, 0, 0, 0.5).x, 400 * 2 / 3.0, 1e-9); /* in step with the view's size */
    assert_near(jib_camera_view(&camera).zoom, 2, 1e-12);
    assert_true(move(&camera, 0, 0, 0.499).x < 400 && jib_camera_live(&camera).blending);
    assert_near(move(&camera, 0, 0, 0.001).x, 400, 0);
    assert_false(jib_camera_live(&camera).blending);
    jib_camera_set_rig(&camera, offset_by(-7, 0));
    assert_near(move(&camera, 0, 0, 0).x, -7, 0);
}

TEST(a_switch_leaves_nothing_of_the_old_rig) {
    for (int32_t from = 0; from < jib_preset_count(); from++) {
        jib_camera camera = started(jib_preset(jib_preset_name(from)));
        step(&camera, (jib_target){.position = {900, 300}, .input = {1, 0}}, 1);
        jib_rig next = jib_preset("smooth-deadzone");
        next.blend.max_speed = JIB_OFF; /* so that it differs from every preset, and ends on time */
        jib_camera_set_rig(&camera, next);
        assert_at(move(&camera, 900, 300, 0.5), 900, 300, 0);
    }
}

/* At 2 kHz, a jump in position or velocity shows as a huge second difference. */
TEST(random_switches_keep_position_and_velocity) {
    const char *const presets[] = {"locked", "smooth",     "focus-point",
                                   "spring", "platformer", "autoscroll"};
    const double dt = 1.0 / 2000;
    for (uint64_t game = 0; game < 30; game++) {
        uint64_t seed = game;
        jib_camera camera = started(jib_preset("smooth"));
        jib_pose poses[3] = {0};
        double weight = 0;
        for (int frame = 0; frame < 4000; frame++) {
            if (chance(&seed, 0.002)) {
                jib_rig rig = jib_preset(presets[(int)uniform(&seed, 0, COUNT(presets))]);
                rig.zoom.start = uniform(&seed, 0.7, 1.5);
                jib_camera_set_rig(&camera, rig);
            }
            if (chance(&seed, 0.0005))
                assert_ok(jib_camera_play_shots(
                    &camera, &(jib_shot){{500, 0}, 1.2, 0.8, .hold = 0.1}, 1, 0.8));
            if (chance(&seed, 0.0005))
                jib_camera_skip_shots(&camera);
            weight = chance(&seed, 0.001) ? 1 - weight : weight;
            poses[0] = poses[1];
            poses[1] = poses[2];
            poses[2] =
                frame_group(&camera, xy(200 * dt * frame, 0), xy(-300, 90 * dt * frame), weight, dt)
                    .exact;
            bool pushed = fabs(200 * dt * frame - poses[2].position.x) * poses[2].zoom > 315 ||
                          (weight > 0 && fabs(-300 - poses[2].position.x) * poses[2].zoom > 315);
            assert_near(gap_between(poses[2].position, poses[1].position), 0, frame > 0 ? 2 : 999);
            if (frame < 3 || pushed) /* a target at the edge is kept on screen, at once */
                continue;
            /* In px/s. A guard that starts or stops braking does so on a tick, by half a tick's
             * worth. */
            double kink = camera.now.guard.catching_up ? 150 : 40;
            assert_near(poses[2].position.x - 2 * poses[1].position.x + poses[0].position.x, 0,
                        kink * dt);
            assert_near(poses[2].position.y - 2 * poses[1].position.y + poses[0].position.y, 0,
                        kink * dt);
            assert_near(poses[2].zoom - 2 * poses[1].zoom + poses[0].zoom, 0, 0.05 * dt);
        }
    }
}

TEST(rooms_flip_once_past_the_doorway) {
    jib_level level = {.rooms = two_rooms, .room_count = 2};
    jib_camera camera = camera_with(jib_rig_default());
    assert_at(visit(&camera, &level, 600, 100, 0), 320, 240, 0);
    for (int frame = 0; frame < 100; frame++)
        assert_at(visit(&camera, &level, frame % 2 ? 640 : 632, 100, 0.02), 320, 240, 0);
    assert_at(visit(&camera, &level, 648 - EPSILON, 100, 1), 329, 240, 0.02); /* it is seen */
    assert_int_equal(jib_camera_live(&camera).room, 0);
    visit(&camera, &level, 648 + EPSILON, 100, 1);
    assert_int_equal(jib_camera_live(&camera).room, 1);
    assert_near(visit(&camera, &level, 640, 100, 0.5).x, 960, 0);
    assert_at(visit(&camera, &level, 5000, 5000, 1), 960, 240, 0); /* in no room */
}

TEST(a_room_is_entered_at_its_moment_within_a_frame) {
    jib_level level = {.rooms = two_rooms, .room_count = 2};
    jib_camera camera = camera_with(jib_rig_default());
    visit(&camera, &level, 348, 100, 0);
    jib_camera in_two = camera;
    visit(&in_two, &level, 648, 100, 0.75); /* the far side of the doorway */
    double halfway = visit(&in_two, &level, 748, 100, 0.25).x;
    assert_near(visit(&camera, &level, 748, 100, 1).x, halfway, 1e-6);
    assert_true(halfway > 640 && halfway < 700);
}

TEST(a_teleport_into_another_room_does_not_fling_the_view) {
    const jib_rect halls[] = {{0, 0, 3000, 480}, {3000, 0, 3000, 480}};
    jib_level level = {.rooms = halls, .room_count = 2};
    jib_camera camera = camera_with(jib_rig_default());
    visit(&camera, &level, 2000, 100, 0);
    for (int frame = 0; frame < 40; frame++)
        assert_near(visit(&camera, &level, 4000, 100, 1.0 / 60).x, 3340, 670);
    assert_near(where(&camera).x, 4000, 0);
}

TEST(the_highest_zone_is_live) {
    jib_rig far = offset_by(1000, 0);
    const jib_zone zones[] = {
        {{0, 0, 400, 400}, .zoom = 2},
        {{100, 100, 100, 100}, .anchor = {0, 50}, .anchor_weight = {1, 0.5}, .priority = 5},
        {.rig = &far, .priority = 3}};
    jib_level level = {.zones = zones, .zone_count = 3};
    jib_camera camera = camera_with(offset_by(0, 0));
    assert_at(visit(&camera, &level, 50, 50, 1), 50, 50, 0);
    assert_near(jib_camera_view(&camera).zoom, 2, 0);
    assert_ok(jib_camera_switch_zone(&camera, 2, true));
    assert_at(visit(&camera, &level, 50, 50, 1), 1050, 50, 0);
    assert_at(visit(&camera, &level, 150, 150, 1), 0, 100, 0);
    assert_int_equal(jib_camera_live(&camera).zone, 1);
    assert_ok(jib_camera_switch_zone(&camera, 2, false));
    assert_at(visit(&camera, &level, -50, 0, 1), -50, 0, 0);
    assert_near(jib_camera_view(&camera).zoom, 1, 0);
    for (int32_t i = 0; i <= JIB_MAX_SWITCHED_ZONES; i++)
        assert_int_equal(jib_camera_switch_zone(&camera, i, true),
                         i < JIB_MAX_SWITCHED_ZONES ? JIB_OK : JIB_TOO_MANY);
}

TEST(a_scroll_goes_on_through_zones_and_respawns) {
    jib_rig faster = jib_preset("autoscroll");
    faster.scroll.speed.x = 200;
    jib_zone zone = {.region = {100, -50, 900, 100}, .rig = &faster};
    jib_level level = {.zones = &zone, .zone_count = 1};
    jib_camera camera = started(jib_preset("autoscroll"));
    assert_at(visit(&camera, &level, 100, 30, 2), 180, 0, 1e-9);
    assert_at(visit(&camera, &level, 200, 30, 1), 380, 0, 1e-9);
    assert_ok(jib_camera_update_scene(&camera, &(jib_scene){.level = &level}, 1));
    assert_at(visit(&camera, &level, 500, 30, 1), 780, 0, 1e-9);
}

TEST(a_lost_group_leaves_the_zoom_as_it_was) {
    jib_camera camera = camera_with(jib_preset("brawler"));
    double zoom = frame_group(&camera, both(0), xy(1100, 0), 1, 1).zoom;
    assert_at(idle(&camera, 9), 550, 0, 0);
    assert_near(jib_camera_view(&camera).zoom, zoom, 0);
    assert_near(zoom, 0.5, 1e-12);
}

TEST(a_group_is_followed_at_its_weighted_mean) {
    jib_camera camera = camera_with(jib_rig_default());
    assert_at(frame_group(&camera, both(0), xy(400, 80), 3, 1).position, 300, 60, 0);
    assert_at(frame_group(&camera, both(0), both(NAN), 0, 0.25).position, 150, 30, 1e-9);
    assert_at(frame_group(&camera, both(0), both(NAN), 0, 0.25).position, 0, 0, 0);
}

TEST(fitting_zooms_out_at_once_and_in_after_the_delay) {
    jib_rig rig = jib_rig_default();
    rig.group.fit = true;
    rig.group.padding = 40;
    rig.zoom.sharpness = log(2);
    jib_camera camera = camera_with(rig);
    assert_near(frame_group(&camera, both(0), xy(10, 0), 9, 1).zoom, 1, 0);
    jib_view view = frame_group(&camera, both(0), xy(2480, 100), 9, 0.1);
    assert_at(view.position, 1240, 50, 1e-9);
    assert_near(view.zoom, 0.25, 1e-12);
    frame_group(&camera, both(0), xy(10, 0), 9, 0);
    assert_near(frame_group(&camera, both(0), xy(10, 0), 9, 0.5).zoom, 0.25, 1e-12);
    assert_near(frame_group(&camera, both(0), xy(10, 0), 9, 1).zoom, 0.5, 1e-9);
    jib_camera_set_bounds(&camera, (jib_rect){0, 0, 1600, 9000});
    assert_near(frame_group(&camera, both(0), xy(1580, 0), 9, 1).zoom, 0.4, 1e-12);
}

TEST(no_member_of_a_fitted_group_leaves_the_screen) {
    jib_rig rig = jib_preset("brawler");
    rig.zoom.min = 0.01;
    jib_camera camera = camera_with(rig);
    uint64_t seed = 2;
    for (int frame = 0; frame < 5000; frame++) {
        jib_vec2 members[] = {random_pair(&seed, -900, 900), {3000 * sin(frame * 0.01), 0}};
        jib_camera_set_rotation(&camera, frame < 2500 ? 0 : frame);
        jib_view view = frame_group(&camera, members[0], members[1], 1, uniform(&seed, 0, 0.1));
        for (int i = 0; i < 2; i++) {
            assert_near(jib_world_to_screen(&view, members[i]).x, 320, 320 + 1e-6);
            assert_near(jib_world_to_screen(&view, members[i]).y, 240, 240 + 1e-6);
        }
    }
}

TEST(a_cue_pulls_between_its_radii) {
    jib_level level = {.cues = &(jib_cue){{1000, 0}, 100, 300, 0.5}, .cue_count = 1};
    jib_camera camera = camera_with(jib_rig_default());
    const double stops[][2] = {{700, 700}, {800, 850}, {900, 950}, {1040, 1020}, {1300, 1300}};
    for (int i = 0; i < COUNT(stops); i++)
        assert_at(visit(&camera, &level, stops[i][0], 0, 1), stops[i][1], 0, 1e-9);
}

TEST(the_focus_keeps_to_a_rail_and_a_blend_covers_its_corner) {
    const jib_vec2 track[] = {{0, 0}, {1000, 0}, {1000, 1000}};
    jib_level level = {.rails = &(jib_rail){.points = track, .point_count = 3}, .rail_count = 1};
    jib_camera camera = camera_with(jib_rig_default());
    assert_at(visit(&camera, &level, -90, 200, 0), 0, 0, 0);
    assert_at(visit(&camera, &level, 500, 200, 1), 500, 0, 1e-9);
    for (int frame = 1; frame <= 600; frame++) {
        jib_vec2 before = where(&camera);
        assert_true(
            gap_between(visit(&camera, &level, 500 + frame * 0.75, 200, 1.0 / 240), before) < 5);
    }
    assert_at(where(&camera), 1000, 200, 1e-9);
}

TEST(shots_travel_hold_and_return_to_a_moving_target) {
    const jib_shot tour[] = {{{1000, 0}, 4, 1, 1, .curve = JIB_CURVE_LINEAR},
                             {{1000, 800}, 0, 1, 0.25, .curve = JIB_CURVE_EASE_IN}};
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, tour, 2, 1));
    assert_at(move(&camera, 0, 0, 0.5), 1000 * 2 / 3.0, 0, 1e-9);
    assert_near(jib_camera_view(&camera).zoom, 2, 1e-12);
    assert_at(move(&camera, 0, 0, 1.4), 1000, 0, 0);
    jib_camera skipped = camera;
    assert_at(move(&camera, 0, 0, 0.6), 1000, 800 * (pow(4, 0.25) - 1) / 3, 1e-9);
    assert_int_equal(jib_camera_live(&camera).shot, 1);
    assert_at(move(&camera, 200, 0, 1.25), 600, 400, 1e-9);
    assert_at(move(&camera, 300, 0, 0.5), 300, 0, 0);
    assert_int_equal(jib_camera_live(&camera).shot, -1);
    jib_camera_skip_shots(&skipped);
    assert_at(move(&skipped, 0, 0, 0.25), 1000 * 2 / 3.0, 0, 1e-9);
}

TEST(a_peek_waits_looks_and_returns) {
    jib_rig rig = jib_rig_default();
    rig.manual.peek_delay = 0.5;
    jib_camera camera = started(rig);
    move(&camera, 0, 0, 1);
    assert_ok(jib_camera_peek(&camera, xy(0, -5)));
    assert_at(move(&camera, 0, 0, 0.5), 0, 0, 0);
    assert_at(move(&camera, 0, 0, 0.5), 0, -120 * (1 - exp(-3)), 1e-9);
    assert_ok(jib_camera_peek(&camera, both(0)));
    assert_at(move(&camera, 0, 0, 9), 0, 0, 0);
}

TEST(panning_is_confined_and_a_drag_bypasses_the_ease) {
    jib_camera camera = camera_with(jib_preset("strategy"));
    jib_camera_set_bounds(&camera, (jib_rect){-1000, -1000, 2000, 2000});
    jib_camera_set_zoom(&camera, 2);
    idle(&camera, 0);
    assert_ok(jib_camera_drag(&camera, xy(100, -40)));
    assert_at(idle(&camera, 0), -50, 20, 0);
    assert_ok(jib_camera_pan(&camera, jib_camera_edge_scroll(&camera, xy(640, 240))));
    assert_at(idle(&camera, 60), 840, 20, 0);
    assert_ok(jib_camera_pan(&camera, xy(-1, 0)));
    assert_near(idle(&camera, 2).x, 840 - 700 + 350.0 / 12, 1e-6);
    assert_at(jib_camera_edge_scroll(&camera, xy(320, 12)), 0, -0.5, 0);
    assert_at(jib_camera_edge_scroll(&camera, xy(-1, 240)), 0, 0, 0);
    assert_ok(jib_camera_drag(&camera, both(300)));
    assert_at(move(&camera, 5, 5, 9), 5, 5, 0); /* following wins */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_joins_the_new_path_exactly_on_time),
        cmocka_unit_test(a_switch_leaves_nothing_of_the_old_rig),
        cmocka_unit_test(random_switches_keep_position_and_velocity),
        cmocka_unit_test(rooms_flip_once_past_the_doorway),
        cmocka_unit_test(a_room_is_entered_at_its_moment_within_a_frame),
        cmocka_unit_test(a_teleport_into_another_room_does_not_fling_the_view),
        cmocka_unit_test(the_highest_zone_is_live),
        cmocka_unit_test(a_scroll_goes_on_through_zones_and_respawns),
        cmocka_unit_test(a_lost_group_leaves_the_zoom_as_it_was),
        cmocka_unit_test(a_group_is_followed_at_its_weighted_mean),
        cmocka_unit_test(fitting_zooms_out_at_once_and_in_after_the_delay),
        cmocka_unit_test(no_member_of_a_fitted_group_leaves_the_screen),
        cmocka_unit_test(a_cue_pulls_between_its_radii),
        cmocka_unit_test(the_focus_keeps_to_a_rail_and_a_blend_covers_its_corner),
        cmocka_unit_test(shots_travel_hold_and_return_to_a_moving_target),
        cmocka_unit_test(a_peek_waits_looks_and_returns),
        cmocka_unit_test(panning_is_confined_and_a_drag_bypasses_the_ease),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

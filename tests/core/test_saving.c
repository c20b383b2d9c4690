/* What outlasts a rig or a level: comfort, a saved view, and a restart. */
#include "motion.h"

static const jib_rect room = {0, 0, 3000, 1500};
static const jib_zone zone = {{2000, 0, 1000, 1500}, .zoom = 1.25};
static const jib_level level = {&room, &zone, .room_count = 1, .zone_count = 1};

TEST(no_rig_or_zone_turns_the_players_shake_back_on) {
    jib_rig wild = jib_preset("lookahead");
    wild.shake.sway = both(9);
    wild.shake.roll = 5;
    jib_level zoned = {.zones = &(jib_zone){room, .rig = &wild}, .zone_count = 1};
    jib_camera camera = camera_with(jib_preset("smooth"));
    assert_ok(jib_camera_set_comfort(&camera, (jib_comfort){0, 1, 1}));
    for (int round = 0; round < 3; round++) {
        assert_ok(round == 1 ? jib_camera_set_rig(&camera, wild) : JIB_OK);
        assert_ok(jib_camera_add_trauma(&camera, 1) | jib_camera_punch(&camera, 0.2) |
                  jib_camera_kick(&camera, where(&camera), xy(9, 9)) |
                  jib_camera_shake(&camera, 9, 1));
        jib_view view = stand(&camera, round == 2 ? &zoned : NULL, hero_at(9, 9), 0.1, NULL);
        assert_near(pose_gap((jib_pose){view.position, view.zoom, view.rotation}, view.exact), 0,
                    0);
    }
    assert_int_equal(jib_camera_set_comfort(&camera, (jib_comfort){2, 1, 1}), JIB_BAD_VALUE);
}

TEST(comfort_gives_a_share_of_the_lead) {
    jib_camera camera = camera_with(jib_preset("lookahead"));
    jib_target hero = {.facing = 1};
    motion m = {0};
    stand(&camera, NULL, hero, 1, &m);
    assert_ok(jib_camera_set_comfort(&camera, (jib_comfort){1, 0.25, 1}));
    assert_near(stand(&camera, NULL, hero, 1, &m).exact.position.x, 30, 1e-6);
    assert_at_most(m.jolt, JOLT);
}

TEST(comfort_gives_a_share_of_the_turning_over_many_laps) {
    for (int tenths = 0; tenths < 10; tenths += 3) {
        double share = tenths / 10.0;
        jib_camera full = camera_with(jib_preset("racing")), gentle = full;
        assert_ok(jib_camera_set_comfort(&gentle, (jib_comfort){1, 1, share}));
        for (int frame = 0; frame < 900; frame++) {
            double before[] = {jib_camera_view(&full).rotation, jib_camera_view(&gentle).rotation};
            jib_target car = {.heading = remainder(2.0 * frame - 90, 360), .has_heading = true};
            step(&full, car, FRAME);
            step(&gentle, car, FRAME);
            assert_near(remainder(jib_camera_view(&gentle).rotation - before[1], 360),
                        share * remainder(jib_camera_view(&full).rotation - before[0], 360), 1e-6);
        }
    }
}

static jib_target runner(int frame) {
    jib_target hero = hero_at(1000 + 4.0 * frame, 900 - 1.0 * frame);
    hero.input = xy(1, 0);
    return hero;
}

TEST(a_saved_view_comes_back_and_stays_while_the_target_stands) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i));
        if (rig.scroll.speed.x != JIB_OFF)
            continue;
        jib_camera played = camera_with(rig), loaded = played;
        assert_ok(jib_camera_set_zoom(&played, 0.9) | jib_camera_set_rotation(&played, i % 2 * 10));
        for (int frame = 0; frame <= 120; frame++)
            play(&played, &level, (jib_target[]){runner(frame)}, 1, FRAME);
        jib_pose saved = jib_camera_view(&played).exact;
        jib_target hero = hero_at(runner(120).position.x, runner(120).position.y);
        assert_ok(jib_camera_restore(&loaded, saved));
        for (int frame = 0; frame < 180; frame++)
            assert_near(pose_gap(play(&loaded, &level, &hero, 1, FRAME).exact, saved), 0, 1e-6);
    }
}

TEST(a_restored_view_gives_way_smoothly_as_the_target_moves) {
    jib_camera loaded = camera_with(jib_preset("platformer")), plain = loaded;
    motion m = {0};
    assert_ok(jib_camera_restore(&loaded, (jib_pose){{800, 950}, 1, 0}));
    for (int frame = 0; frame < 230; frame++) {
        track(&m, play(&loaded, &level, (jib_target[]){runner(frame)}, 1, FRAME));
        play(&plain, &level, (jib_target[]){runner(frame)}, 1, FRAME);
    }
    assert_at(where(&loaded), where(&plain).x, where(&plain).y, 0.01);
    assert_at_most(m.jolt, JOLT);
}

TEST(a_zones_zoom_is_not_kept_as_the_games_own) {
    jib_camera camera = camera_with(jib_preset("smooth"));
    assert_ok(jib_camera_restore(&camera, (jib_pose){{2100, 700}, 1.25, 0}));
    assert_near(stand(&camera, &level, hero_at(2050, 700), 1, NULL).zoom, 1.25, 0);
    assert_near(stand(&camera, &level, hero_at(1950, 700), 1, NULL).zoom, 1, 0);
}

TEST(a_saved_view_with_no_target_stays_and_a_bad_one_is_refused) {
    jib_camera camera = camera_with(jib_preset("strategy"));
    assert_int_equal(jib_camera_restore(&camera, (jib_pose){{0, 0}, 0, 0}), JIB_BAD_VALUE);
    assert_ok(jib_camera_restore(&camera, (jib_pose){{70, 80}, 2, 45}));
    idle(&camera, 3);
    assert_near(pose_gap(jib_camera_view(&camera).exact, (jib_pose){{70, 80}, 2, 45}), 0, 0);
}

TEST(a_restart_keeps_only_the_rig_the_pane_and_comfort) {
    jib_camera fresh = camera_with(jib_preset("platformer"));
    assert_ok(jib_camera_set_pane(&fresh, (jib_pane){{5, 5, 900, 700}, 2, 2}));
    assert_ok(jib_camera_set_comfort(&fresh, (jib_comfort){0.5, 0.5, 0}));
    jib_camera_set_y_up(&fresh, true);
    jib_camera used = fresh;
    assert_ok(jib_camera_set_zoom(&used, 3) | jib_camera_set_rumble(&used, 1) |
              jib_camera_set_bounds(&used, room) | jib_camera_switch_zone(&used, 0, true) |
              jib_camera_set_insets(&used, (jib_insets){.top = 90}) |
              jib_camera_set_time_scale(&used, 0.5) |
              jib_camera_play_shots(&used, &(jib_shot){.waits = true}, 1, 1));
    stand(&used, &level, hero_at(2500, 90), 1, NULL);
    jib_camera_restart(&used);
    assert_ok(jib_camera_add_trauma(&used, 1) | jib_camera_add_trauma(&fresh, 1));
    for (int frame = 0; frame < 60; frame++) {
        jib_view wanted = play(&fresh, &level, (jib_target[]){runner(frame)}, 1, FRAME);
        jib_view got = play(&used, &level, (jib_target[]){runner(frame)}, 1, FRAME);
        assert_at(got.origin, wanted.origin.x, wanted.origin.y, 0);
        assert_at(got.y_axis, wanted.y_axis.x, wanted.y_axis.y, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_rig_or_zone_turns_the_players_shake_back_on),
        cmocka_unit_test(comfort_gives_a_share_of_the_lead),
        cmocka_unit_test(comfort_gives_a_share_of_the_turning_over_many_laps),
        cmocka_unit_test(a_saved_view_comes_back_and_stays_while_the_target_stands),
        cmocka_unit_test(a_restored_view_gives_way_smoothly_as_the_target_moves),
        cmocka_unit_test(a_zones_zoom_is_not_kept_as_the_games_own),
        cmocka_unit_test(a_saved_view_with_no_target_stays_and_a_bad_one_is_refused),
        cmocka_unit_test(a_restart_keeps_only_the_rig_the_pane_and_comfort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Events, shots that wait and keep to rooms, and timed transitions. */
#include "motion.h"

#define assert_events(camera, ...)                                                                 \
    check_events(camera, (const jib_camera_event[]){__VA_ARGS__, {0, -1}}, __LINE__)

static void check_events(const jib_camera *camera, const jib_camera_event *wanted, int line) {
    int32_t count = 0, flags = 0;
    for (;; count++) {
        jib_camera_event got = jib_camera_event_at(camera, count);
        check_at(xy(got.kind, got.index), wanted[count].kind, wanted[count].index, 0, __FILE__,
                 line);
        flags |= got.kind;
        if (wanted[count].kind == 0)
            break;
    }
    assert_int_equal(jib_camera_event_count(camera), count);
    assert_int_equal(jib_camera_events(camera), flags);
}

static const jib_rect rooms[] = {{0, 0, 1000, 480}, {1000, 0, 1000, 480}, {0, 480, 2000, 900}};
static const jib_zone zones[] = {{{1200, 0, 400, 480}, .priority = 1},
                                 {{1100, 0, 800, 480}, .priority = 0}};
static const jib_level level = {rooms, zones, .room_count = COUNT(rooms),
                                .zone_count = COUNT(zones)};

TEST(rooms_zones_blends_and_rest_come_once_and_in_order) {
    jib_camera camera = camera_with(jib_preset("locked"));
    visit(&camera, &level, 900, 240, 0);
    assert_events(&camera, {JIB_ON_ROOM_ENTERED, 0});
    visit(&camera, &level, 1300, 240, 0.1);
    assert_events(&camera, {JIB_ON_ROOM_LEFT, 0}, {JIB_ON_ROOM_ENTERED, 1},
                  {JIB_ON_BLEND_BEGAN, -1}, {JIB_ON_ZONE_ENTERED, 1}, {JIB_ON_ZONE_ENTERED, 0});
    assert_true(jib_camera_in_zone(&camera, 1) && jib_camera_live(&camera).zone == 0);
    visit(&camera, &level, 1300, 240, 1);
    assert_events(&camera, {JIB_ON_BLEND_ENDED, -1});
    visit(&camera, &level, 1300, 240, 0.06);
    assert_false(jib_camera_events(&camera) || jib_camera_live(&camera).at_rest);
    visit(&camera, &level, 1300, 240, 0.06);
    assert_events(&camera, {JIB_ON_REST, -1});
    visit(&camera, &level, 1300, 240, 1);
    assert_true(!jib_camera_events(&camera) && jib_camera_live(&camera).at_rest);
    visit(&camera, &level, 1700, 240, 1);
    assert_events(&camera, {JIB_ON_ZONE_LEFT, 0});
}

TEST(the_basic_update_tells_of_rest_too) {
    jib_camera camera = started(jib_preset("smooth"));
    int rests = 0;
    for (int frame = 0; frame < 300; frame++) {
        double gap = 100 - move(&camera, 100, 0, FRAME).x;
        if (jib_camera_events(&camera) & JIB_ON_REST)
            assert_true(++rests == 1 && gap < 0.5 && gap > 0.1);
    }
    assert_int_equal(rests, 1);
}

TEST(shots_begin_and_end_even_within_one_update) {
    const jib_shot tour[] = {{{500, 0}, .travel = 1}, {{900, 0}, .travel = 1, .hold = 1}};
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, tour, 2, 1));
    assert_int_equal(jib_camera_live(&camera).shot, 0);
    move(&camera, 0, 0, 1.5);
    assert_events(&camera, {JIB_ON_SHOT_BEGAN, 0}, {JIB_ON_SHOT_ENDED, 0}, {JIB_ON_SHOT_BEGAN, 1});
    jib_camera skipped = camera;
    move(&camera, 0, 0, 2.5);
    assert_events(&camera, {JIB_ON_SHOT_ENDED, 1}, {JIB_ON_SHOTS_OVER, -1});
    assert_ok(jib_camera_play_shots(&camera, tour, 2, 1));
    assert_false(jib_camera_events(&camera) & JIB_ON_SHOTS_OVER);
    assert_events(&camera, {JIB_ON_SHOT_ENDED, 1});
    jib_camera_skip_shots(&camera);
    move(&camera, 0, 0, 0);
    assert_events(&camera, {JIB_ON_SHOTS_OVER, -1});
    jib_camera_skip_shots(&skipped);
    move(&skipped, 0, 0, 0.01);
    assert_events(&skipped, {JIB_ON_SHOT_ENDED, 1}, {JIB_ON_BLEND_BEGAN, -1},
                  {JIB_ON_SHOTS_OVER, -1});
}

TEST(a_shot_waits_until_the_game_goes_on) {
    const jib_shot talk[] = {{{500, 0}, .travel = 1, .waits = true},
                             {{900, 0}, .travel = 1, .hold = 1, .waits = true}};
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, talk, 2, 1));
    move(&camera, 0, 0, 0.5);
    assert_false(jib_camera_live(&camera).waiting);
    assert_near(move(&camera, 0, 0, 600).x, 500, 0);
    assert_true(jib_camera_live(&camera).waiting);
    jib_camera_continue_shots(&camera);
    assert_near(move(&camera, 0, 0, 0.5).x, 700, 1e-6);
    jib_camera_continue_shots(&camera); /* early, so its hold still counts */
    assert_near(move(&camera, 0, 0, 1.5).x, 900, 1e-6);
    assert_near(move(&camera, 0, 0, 0.5).x, 450, 1e-6);
}

TEST(a_last_shot_that_waited_ends_before_a_cut_back) {
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, &(jib_shot){{500, 0}, .waits = true}, 1, 0));
    move(&camera, 0, 0, 1);
    jib_camera_continue_shots(&camera);
    assert_near(move(&camera, 0, 0, FRAME).x, 0, 0);
    assert_events(&camera, {JIB_ON_SHOT_ENDED, 0}, {JIB_ON_SHOTS_OVER, -1});
}

TEST(a_shot_keeps_to_the_room_that_holds_its_point) {
    const jib_shot tour[] = {{{980, 470}, 1.5, 0.5, .hold = 0.2}, {{1020, 10}, 2, 0.5, .hold = 9}};
    jib_camera camera = camera_with(jib_preset("smooth"));
    stand(&camera, &level, hero_at(500, 430), 1, NULL);
    assert_ok(jib_camera_play_shots(&camera, tour, 2, 1));
    for (int frame = 0; frame < 90; frame++) {
        jib_view view = stand(&camera, &level, hero_at(500, 430), FRAME, NULL);
        jib_rect seen = jib_view_visible(&view);
        assert_at_most(fmax(seen.y + seen.height - 480, -seen.y), 1e-9);
        assert_at_most(seen.x + seen.width, frame < 42 ? 1000 + 1e-9 : 2000);
    }
    assert_at(where(&camera), 1160, 120, 1e-9);
    for (int y = 10; y < 900; y += 5) { /* a room lets go of a body that walks out of it */
        assert_ok(jib_camera_move_shot(&camera, 1, xy(1500, y)));
        assert_true(shows(stand(&camera, &level, hero_at(500, 430), FRAME, NULL), xy(1500, y)));
    }
    assert_at(where(&camera), 1500, 895, 1e-9);
}

TEST(in_a_pan_and_zoom_each_point_goes_straight_to_where_it_will_end) {
    const jib_vec2 points[] = {{280, 100}, {300, 90}, {250, 130}};
    for (int by_shot = 0; by_shot < 2; by_shot++) {
        jib_camera camera = started(jib_rig_default());
        jib_rig close = jib_rig_default();
        close.offset = points[0];
        close.zoom.start = 6;
        assert_ok(by_shot ? jib_camera_play_shots(&camera,
                                                  &(jib_shot){points[0], 6, 0.5, .hold = 9}, 1, 1)
                          : jib_camera_set_rig(&camera, close));
        for (int frame = 0; frame < 30; frame++) {
            jib_view before = jib_camera_view(&camera);
            move(&camera, 0, 0, FRAME);
            for (int i = 0; i < COUNT(points); i++) {
                jib_vec2 end = {320 + 6 * (points[i].x - 280), 240 + 6 * (points[i].y - 100)};
                jib_vec2 from = on_screen(before, points[i]),
                         to = on_screen(jib_camera_view(&camera), points[i]);
                assert_near(gap_between(from, to) + gap_between(to, end), gap_between(from, end),
                            1e-6);
            }
        }
    }
}

TEST(a_zones_keys_choose_the_blends_curve_and_time) {
    jib_patch keys = {0};
    assert_ok(
        jib_patch_set(&keys, "blend.curve", &(jib_value){JIB_VALUE_TEXT, .text = "ease_in"}, NULL));
    assert_ok(jib_patch_set(&keys, "blend.duration",
                            &(jib_value){JIB_VALUE_NUMBER, .number = {2, 0}}, NULL));
    jib_level arena = {.zones =
                           &(jib_zone){.anchor = {200, 0}, .anchor_weight = {1, 1}, .keys = &keys},
                       .zone_count = 1};
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_switch_zone(&camera, 0, true));
    assert_near(visit(&camera, &arena, 0, 0, 1).x, 50, 1e-9);
    assert_near(visit(&camera, &arena, 0, 0, 1).x, 200, 0);
}

TEST(a_timed_zoom_takes_its_time_under_any_rig) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_camera camera = started(jib_preset(jib_preset_name(i)));
        for (int frame = 0; frame < 120; frame++) {
            assert_ok(jib_camera_zoom_to(&camera, 0.5, 2)); /* as a game may, on every frame */
            move(&camera, 0, 0, FRAME);
            if (frame == 59)
                assert_near(jib_camera_view(&camera).zoom, sqrt(0.5), 1e-9);
        }
        assert_near(jib_camera_view(&camera).zoom, 0.5, 1e-9);
        assert_ok(jib_camera_zoom_to(&camera, 0.75, 0));
        move(&camera, 0, 0, 0);
        assert_near(jib_camera_view(&camera).zoom, 0.75, 1e-9);
    }
}

TEST(a_timed_shake_has_its_size_and_ends_on_time) {
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_set_zoom(&camera, 2) | jib_camera_shake(&camera, 3, 3) |
              jib_camera_shake(&camera, 30, 1));
    double widest[4] = {0};
    for (int frame = 0; frame < 240; frame++) {
        move(&camera, 0, 0, FRAME);
        widest[frame / 60] =
            fmax(widest[frame / 60], 2 * fabs(jib_camera_view(&camera).position.x));
    }
    assert_near(widest[0], 27, 3);
    assert_near(widest[1], 2.7, 0.3);
    assert_true(widest[2] > 0 && widest[3] == 0);
    assert_int_equal(jib_camera_shake(&camera, -1, 1), JIB_BAD_VALUE);
}

TEST(a_time_scale_slows_the_path_and_not_the_shake) {
    jib_camera slow = started(jib_preset("platformer")), plain = slow;
    assert_ok(jib_camera_set_time_scale(&slow, 0.25));
    for (int frame = 1; frame <= 240; frame++) {
        jib_vec2 wanted = step(&plain, hero_at(frame, 0), FRAME / 4);
        assert_at(step(&slow, hero_at(frame, 0), FRAME), wanted.x, wanted.y, 0);
    }
    assert_ok(jib_camera_set_time_scale(&slow, 0) | jib_camera_add_trauma(&slow, 1));
    double widest = 0;
    for (int frame = 0; frame < 30; frame++) {
        assert_at(step(&slow, hero_at(240, 0), FRAME), where(&plain).x, where(&plain).y, 0);
        widest = fmax(widest, gap_between(jib_camera_view(&slow).position, where(&slow)));
    }
    assert_true(widest > 4);
    assert_near(jib_camera_trauma(&slow), 0.4, 1e-9);
    assert_ok(jib_camera_set_time_scale(&slow, 1));
    jib_vec2 wanted = step(&plain, hero_at(244, 0), FRAME);
    assert_at(step(&slow, hero_at(244, 0), FRAME), wanted.x, wanted.y, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_zones_blends_and_rest_come_once_and_in_order),
        cmocka_unit_test(the_basic_update_tells_of_rest_too),
        cmocka_unit_test(shots_begin_and_end_even_within_one_update),
        cmocka_unit_test(a_shot_waits_until_the_game_goes_on),
        cmocka_unit_test(a_last_shot_that_waited_ends_before_a_cut_back),
        cmocka_unit_test(a_shot_keeps_to_the_room_that_holds_its_point),
        cmocka_unit_test(in_a_pan_and_zoom_each_point_goes_straight_to_where_it_will_end),
        cmocka_unit_test(a_zones_keys_choose_the_blends_curve_and_time),
        cmocka_unit_test(a_timed_zoom_takes_its_time_under_any_rig),
        cmocka_unit_test(a_timed_shake_has_its_size_and_ends_on_time),
        cmocka_unit_test(a_time_scale_slows_the_path_and_not_the_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

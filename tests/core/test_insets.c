/* Insets and peeks: what the view shows on a room's floor. */
#include "motion.h"

static const jib_rect hall = {0, 0, 1920, 480};
static const jib_level in_hall = {.rooms = &hall, .room_count = 1};
static const jib_insets text_box = {.bottom = 140};

TEST(following_uses_the_part_that_is_clear) {
    for (int y_up = 0; y_up < 2; y_up++) {
        jib_camera camera = camera_with(jib_preset("smooth"));
        jib_camera_set_y_up(&camera, y_up);
        assert_ok(jib_camera_set_zoom(&camera, 2) | jib_camera_set_rotation(&camera, 30));
        assert_ok(jib_camera_set_insets(&camera, (jib_insets){100, 20, 0, 140}));
        assert_at(on_screen(stand(&camera, NULL, hero_at(7, 9), FRAME, NULL), xy(7, 9)), 370, 180,
                  1e-9);
    }
}

TEST(a_change_blends_and_no_window_swallows_it) {
    jib_camera camera = started(jib_preset("deadzone"));
    assert_ok(jib_camera_set_insets(&camera, (jib_insets){.bottom = 100}));
    assert_near(move(&camera, 0, 0, 0.25).y, 25, 1e-9);
    assert_ok(jib_camera_set_insets(&camera, (jib_insets){.bottom = 100}));
    assert_near(move(&camera, 0, 0, 0.25).y, 50, 0);
}

TEST(a_speaker_on_the_floor_is_lifted_just_clear_and_put_back) {
    for (int32_t i = 0; i < jib_game_preset_count(); i++) {
        if (!is_for_games(jib_preset_name(i)) || strcmp(jib_preset_name(i), "racing") == 0)
            continue;
        jib_camera camera = camera_with(jib_preset(jib_preset_name(i)));
        motion m = {0};
        stand(&camera, &in_hall, hero_at(900, 430), 1, &m);
        assert_ok(jib_camera_set_insets(&camera, text_box));
        jib_view view = stand(&camera, &in_hall, hero_at(900, 430), 2, &m);
        assert_near(on_screen(view, xy(900, 446)).y, 340, 1e-6);
        assert_ok(jib_camera_set_insets(&camera, (jib_insets){0}));
        assert_near(stand(&camera, &in_hall, hero_at(900, 430), 2, &m).exact.position.y, 240, 1e-6);
        assert_at_most(m.jolt, JOLT);
    }
}

TEST(the_view_leaves_its_place_only_under_the_cover) {
    jib_camera camera = camera_with(jib_preset("platformer"));
    assert_ok(jib_camera_set_insets(&camera, text_box));
    assert_near(stand(&camera, &in_hall, hero_at(900, 200), 2, NULL).exact.position.y, 240, 1e-6);
    assert_near(stand(&camera, &in_hall, hero_at(900, 479), 2, NULL).exact.position.y, 380, 1e-6);
}

TEST(a_hop_above_a_hud_does_not_move_the_view) {
    jib_camera camera = camera_with(jib_preset("platformer"));
    assert_ok(jib_camera_set_insets(&camera, (jib_insets){.bottom = 80}));
    double rest = stand(&camera, &in_hall, hero_at(900, 460), 1, NULL).exact.position.y;
    for (int frame = 0; frame < 60; frame++) {
        double t = frame * FRAME;
        jib_target hero = hero_at(900, fmin(460 - 620 * t + 1000 * t * t, 460));
        hero.grounded = hero.position.y == 460;
        assert_near(play(&camera, &in_hall, &hero, 1, FRAME).exact.position.y, rest, 0.01);
    }
}

TEST(a_safe_zone_a_fit_and_a_shot_use_the_part_that_is_clear) {
    jib_camera lazy = camera_with(jib_preset("safe-zone")),
               fit = camera_with(jib_preset("brawler"));
    assert_ok(jib_camera_set_insets(&lazy, text_box) | jib_camera_set_insets(&fit, text_box));
    for (int frame = 0; frame < 120; frame++)
        move(&lazy, 0, frame * 10, FRAME);
    assert_near(on_screen(jib_camera_view(&lazy), xy(0, 1190)).y, 170 + 85, 1e-6);
    jib_view both =
        play(&fit, NULL, (jib_target[]){{.position = {0, 0}}, {.position = {0, 500}}}, 2, 0);
    assert_near(on_screen(both, xy(0, -90)).y, 0, 1e-6);
    assert_near(on_screen(both, xy(0, 590)).y, 340, 1e-6);
    assert_ok(jib_camera_play_shots(&lazy, &(jib_shot){{900, 40}, 2, .hold = 9}, 1, 1));
    move(&lazy, 0, 1190, 1);
    assert_at(on_screen(jib_camera_view(&lazy), xy(900, 40)), 320, 170, 1e-6);
}

TEST(a_second_speaker_and_a_shots_subject_are_clear_too) {
    jib_camera camera = camera_with(jib_preset("smooth"));
    jib_target pair[] = {hero_at(900, 380), hero_at(960, 430)};
    assert_ok(jib_camera_set_insets(&camera, text_box));
    assert_near(on_screen(play(&camera, &in_hall, pair, 2, 1), xy(960, 446)).y, 340, 1e-6);
    pair[1].position.y = 1200;
    assert_near(on_screen(play(&camera, &in_hall, pair, 2, 9), xy(900, 396)).y, 340, 1e-6);
    assert_ok(jib_camera_play_shots(&camera, &(jib_shot){{500, 400}, 1.5, .waits = true}, 1, 1));
    assert_near(on_screen(play(&camera, &in_hall, pair, 1, 1), xy(500, 400)).y, 340 - 48, 1e-6);
}

TEST(insets_leave_a_tenth_of_the_view_and_bad_ones_are_refused) {
    jib_camera camera = camera_with(jib_rig_default());
    assert_int_equal(jib_camera_set_insets(&camera, (jib_insets){.top = -1}), JIB_BAD_VALUE);
    assert_int_equal(jib_camera_set_insets(&camera, (jib_insets){.right = NAN}), JIB_BAD_VALUE);
    assert_ok(jib_camera_set_insets(&camera, (jib_insets){.bottom = 9000}));
    assert_near(move(&camera, 0, 0, 0).y, 240 - 24, 1e-9);
}

/* How far a peek moves a view that has come to rest. */
static jib_vec2 peek_of(const char *preset, const jib_level *level, jib_target hero, jib_vec2 way) {
    jib_camera camera = camera_with(jib_preset(preset));
    motion m = {0};
    jib_vec2 rest = stand(&camera, level, hero, 1, &m).exact.position;
    assert_ok(jib_camera_peek(&camera, way));
    jib_vec2 far = stand(&camera, level, hero, 4, &m).exact.position;
    assert_ok(jib_camera_peek(&camera, both(0)));
    assert_at(stand(&camera, level, hero, 4, &m).exact.position, rest.x, rest.y, 0.01);
    assert_at_most(m.jolt, JOLT);
    return xy(far.x - rest.x, far.y - rest.y);
}

TEST(a_peek_goes_its_whole_distance_from_where_the_view_is_held) {
    static const jib_vec2 corners[] = {{0, 0},       {3000, 0},    {3000, 3000},
                                       {2000, 3000}, {2000, 2000}, {0, 2000}};
    const jib_level room = {.rooms = &(jib_rect){0, 0, 3000, 2000}, .room_count = 1};
    const jib_level cave = {.polygons = &(jib_polygon){corners, COUNT(corners)},
                            .polygon_count = 1};
    assert_at(peek_of("platformer", &room, hero_at(900, 1000), xy(0, -1)), 0, -120, 0.01);
    assert_at(peek_of("platformer", &room, hero_at(900, 1850), xy(0, -1)), 0, -120, 0.01);
    assert_at(peek_of("platformer", &cave, hero_at(900, 1850), xy(0, -1)), 0, -120, 0.01);
    assert_at(peek_of("smooth", &room, hero_at(200, 1000), xy(1, 0)), 160, 0, 0.01);
}

TEST(a_peek_stops_sooner_for_the_body_and_for_a_wall) {
    const jib_level room = {.rooms = &(jib_rect){0, 0, 3000, 2000}, .room_count = 1};
    assert_at(peek_of("platformer", &room, hero_at(900, 1950), xy(0, -1)), 0, -34, 0.01);
    assert_at(peek_of("smooth", &room, hero_at(900, 1700), xy(0, 1)), 0, 60, 0.01);
}

TEST(the_place_fills_part_of_a_wide_pane) {
    jib_pane pane;
    assert_ok(
        jib_pane_fit(&pane, (jib_rect){0, 0, 3440, 1440}, xy(320, 170), JIB_FIT_INTEGER_EXPAND, 1));
    assert_at(xy(pane.scale, pane.area.width), 8, 3440, 0);
    jib_camera camera = camera_with(jib_preset("pixel-platformer"));
    assert_ok(jib_camera_set_pane(&camera, pane));
    const jib_level level = {.rooms = &(jib_rect){0, 0, 320, 400}, .room_count = 1};
    stand(&camera, &level, hero_at(100, 100), 1, NULL);
    jib_rect filled = jib_camera_filled_area(&camera);
    assert_at(xy(filled.x, filled.y), 440, 0, 0);
    assert_at(xy(filled.width, filled.height), 2560, 1440, 0);
    stand(&camera, NULL, hero_at(100, 100), 1, NULL);
    assert_true(
        same_bytes(&pane.area, (jib_rect[]){jib_camera_filled_area(&camera)}, sizeof pane.area));
}

TEST(bars_do_not_jump_at_a_door_or_for_a_talk) {
    const jib_rect rooms[] = {{0, 0, 500, 480}, {500, 0, 300, 480}};
    const jib_level level = {.rooms = rooms, .room_count = COUNT(rooms)};
    jib_camera camera = camera_with(jib_preset("platformer"));
    jib_rect last = {70, 0, 500, 480};
    for (int frame = 0; frame < 240; frame++) {
        if (frame == 120)
            assert_ok(jib_camera_play_shots(&camera, &(jib_shot){{700, 400}, 1.2, .travel = 0.5}, 1,
                                            0.5));
        stand(&camera, &level, hero_at(fmin(400 + 4 * frame, 600), 400), FRAME, NULL);
        jib_rect filled = jib_camera_filled_area(&camera);
        assert_at(xy(filled.x, filled.width), last.x, last.width, 11);
        last = filled;
    }
    assert_at(xy(last.x, last.width), 170, 300, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_uses_the_part_that_is_clear),
        cmocka_unit_test(a_change_blends_and_no_window_swallows_it),
        cmocka_unit_test(a_speaker_on_the_floor_is_lifted_just_clear_and_put_back),
        cmocka_unit_test(the_view_leaves_its_place_only_under_the_cover),
        cmocka_unit_test(a_hop_above_a_hud_does_not_move_the_view),
        cmocka_unit_test(a_safe_zone_a_fit_and_a_shot_use_the_part_that_is_clear),
        cmocka_unit_test(a_second_speaker_and_a_shots_subject_are_clear_too),
        cmocka_unit_test(insets_leave_a_tenth_of_the_view_and_bad_ones_are_refused),
        cmocka_unit_test(a_peek_goes_its_whole_distance_from_where_the_view_is_held),
        cmocka_unit_test(a_peek_stops_sooner_for_the_body_and_for_a_wall),
        cmocka_unit_test(the_place_fills_part_of_a_wide_pane),
        cmocka_unit_test(bars_do_not_jump_at_a_door_or_for_a_talk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

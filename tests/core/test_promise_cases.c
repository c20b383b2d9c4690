/* Mixes of rules that each of the four promises is easily broken by. The bot is in tests/play. */
#include "../play/void.h"
#include "support.h"

#define DT (1.0 / 60)

static const jib_vec2 body_size = {24, 32};

static jib_view play(jib_camera *camera, const jib_level *level, jib_target target) {
    assert_ok(jib_camera_update_scene(camera, &(jib_scene){&target, NULL, level, 1}, DT));
    return jib_camera_view(camera);
}

static bool shows(const jib_view *view, jib_vec2 point) {
    return !jib_edge_marker(view, point, 0).on_edge;
}

static jib_pose drawn(jib_view view) {
    return (jib_pose){view.position, view.zoom, view.rotation};
}

TEST(game_presets_show_the_ground_in_a_fall) {
    const char *const presets[] = {"platformer", "focus-point", "platform-snap", "top-down"};
    for (int i = 0; i < COUNT(presets); i++) {
        jib_camera camera = camera_with(jib_preset(presets[i]));
        jib_target player = {.size = body_size};
        double below = 0, speed = 0;
        for (int frame = 0; frame < 240; frame++) {
            player.grounded = frame < 30;
            speed = player.grounded ? 0 : fmin(900, speed + 980 * DT);
            player.position.y += speed * DT;
            jib_view view = play(&camera, NULL, player);
            below = 480 - jib_world_to_screen(&view, player.position).y - 16;
            assert_true(below >= (i == 0 ? 120 : 0));
        }
        assert_true(below >= (i == 0 ? 250 : 100));
    }
}

TEST(a_jump_leaves_the_height_as_it_was) {
    jib_camera camera = started(jib_preset("platformer"));
    double before = step(&camera, (jib_target){.size = body_size, .grounded = true}, 1).y;
    for (int frame = 1; frame < 360; frame++) {
        double t = frame * DT, height = fmax(0, 560 * t - 490 * t * t);
        step(&camera, (jib_target){{0, -height}, body_size, .grounded = height == 0}, DT);
    }
    assert_near(where(&camera).y, before, 0.01);
}

TEST(a_step_back_or_a_creep_and_a_twitch_do_not_swing_the_lead) {
    const char *const presets[] = {"platformer", "top-down"};
    for (int i = 0; i < 2 * COUNT(presets); i++) {
        jib_camera camera = started(jib_preset(presets[i / 2]));
        move(&camera, 600, 0, 2);
        move(&camera, 600, 0, 9);
        double x = i % 2 ? 560 : 600, rest = move(&camera, x, 0, 9).x;
        move(&camera, x - 6, 0, 0.05);
        assert_near(move(&camera, x - 6, 0, 9).x, rest, 6);
    }
}

TEST(stacked_rooms_keep_a_falling_player) {
    jib_rect rooms[14];
    for (int i = 0; i < COUNT(rooms); i++)
        rooms[i] = (jib_rect){0, 180.0 * i, 320, 180};
    jib_level level = {.rooms = rooms, .room_count = COUNT(rooms)};
    jib_camera camera;
    assert_ok(jib_camera_init(&camera, jib_preset("pixel-platformer"), xy(320, 180)));
    for (int frame = 0; frame < 240; frame++) {
        jib_target player = {{160, 90 + 480 * frame * DT}, .size = {8, 12}};
        jib_view view = play(&camera, &level, player);
        assert_true(shows(&view, player.position));
    }
}

TEST(a_turned_view_shows_a_target_in_a_corner_and_slides_along_a_wall) {
    const jib_rect bounds = {0, 0, 4000, 4000};
    for (int along_wall = 0; along_wall < 2; along_wall++) {
        jib_camera camera = camera_with(jib_preset("locked"));
        jib_camera_set_bounds(&camera, bounds);
        jib_camera_set_rotation(&camera, 20);
        jib_vec2 at = {along_wall ? 2000 : 60, 60};
        jib_view view = play(&camera, NULL, (jib_target){.position = at});
        assert_true(shows(&view, at));
        assert_int_equal(view_is_in_rect(bounds, view.exact, inset_by(1e-6)), along_wall);
    }
}

/* Only the view that it blends to is turned, and has to pass the bounds to show its target. */
TEST(an_upright_view_keeps_its_bounds_on_the_way_to_a_turned_one) {
    const jib_rect bounds = {0, 0, 2000, 2000};
    jib_camera camera = camera_with(jib_preset("locked"));
    assert_ok(jib_camera_set_bounds(&camera, bounds));
    move(&camera, 200, 200, 0);
    assert_ok(jib_camera_set_time_scale(&camera, 0) | jib_camera_set_rotation(&camera, 40) |
              jib_camera_set_rig(&camera, jib_preset("platformer")));
    for (int frame = 0; frame < 40; frame++) {
        move(&camera, 200 - 5 * frame, 200 - 5 * frame, DT);
        jib_pose pose = jib_camera_view(&camera).exact;
        assert_near(pose.rotation, 0, 0);
        assert_true(view_is_in_rect(bounds, pose, inset_by(EPSILON)));
    }
}

/* The old rig is about to lose its target by its own lag. The new one would show it. */
TEST(a_new_rig_starts_no_further_behind_than_shows_the_target) {
    jib_rig slow = eased(3), quick = eased(12);
    slow.ease.max_speed = both(40);
    quick.offset = xy(0, -170);
    quick.blend.duration = 2;
    jib_camera camera = started(slow);
    for (int frame = 1; frame <= 120; frame++) {
        if (frame == 60)
            assert_ok(jib_camera_set_rig(&camera, quick));
        jib_target player = {.position = {0, 280 * frame * DT}, .size = body_size};
        jib_view view = play(&camera, NULL, player);
        assert_true(shows(&view, player.position));
    }
}

TEST(a_target_that_falls_out_of_the_level_is_let_go) {
    jib_level level = {.rooms = &(jib_rect){0, 0, 1280, 480}, .room_count = 1};
    jib_camera camera = camera_with(jib_preset("platformer"));
    for (int frame = 0; frame < 120; frame++)
        assert_near(play(&camera, &level, (jib_target){.position = {640, 400 + 9.0 * frame}})
                        .exact.position.y,
                    240, 1e-9);
}

TEST(a_group_that_cannot_fit_shows_the_first_and_as_many_as_it_can) {
    const jib_vec2 outline[] = {{0, 0}, {1280, 0}, {1280, 480}, {0, 480}};
    const jib_level levels[] = {{.rooms = &(jib_rect){0, 0, 1280, 480}, .room_count = 1},
                                {.polygons = &(jib_polygon){outline, 4}, .polygon_count = 1}};
    const jib_target members[] = {{.position = {600, 400}},
                                  {.position = {20, 400}},
                                  {.position = {1100, 400}},
                                  {.position = {1200, 400}}};
    for (int i = 0; i < COUNT(levels); i++) {
        jib_camera camera = camera_with(jib_preset("brawler"));
        assert_ok(jib_camera_update_scene(&camera, &(jib_scene){members, NULL, &levels[i], 4}, 1));
        jib_view view = jib_camera_view(&camera);
        assert_near(view.zoom, 1, 0);
        for (int who = 0; who < COUNT(members); who++)
            assert_int_equal(shows(&view, members[who].position), who != 1);
    }
}

TEST(fitting_stops_at_a_slanted_polygon) {
    const jib_vec2 outline[] = {{0, 0}, {3000, 300}, {3000, 1000}, {0, 700}};
    const jib_polygon polygon = {outline, 4};
    jib_camera camera = camera_with(jib_preset("brawler"));
    for (int frame = 0; frame < 180; frame++) {
        const jib_target members[] = {{.position = {1500 - 2.0 * frame, 500}},
                                      {.position = {1500 + 2.0 * frame, 500}}};
        jib_level level = {.polygons = &polygon, .polygon_count = 1};
        assert_ok(jib_camera_update_scene(&camera, &(jib_scene){members, NULL, &level, 2}, DT));
        assert_true(view_is_inside(&polygon, jib_camera_view(&camera).exact, inset_by(0.01)));
    }
    assert_near(jib_camera_view(&camera).zoom, 0.79, 0.02);
}

TEST(a_lead_leaves_a_groups_padding) {
    jib_rig rig = jib_preset("brawler");
    rig.lead.distance = xy(200, 0);
    jib_camera camera = camera_with(rig);
    const jib_target members[] = {{.position = {0, 0}, .facing = 1}, {.position = {400, 0}}};
    for (int i = 0; i < 2; i++)
        assert_ok(jib_camera_update_scene(&camera, &(jib_scene){members, NULL, NULL, 2}, 9));
    assert_near(where(&camera).x, 320 - rig.group.padding, 1e-9);
}

TEST(a_zones_zoom_and_a_rolling_shake_stay_in_a_room_or_polygon) {
    const jib_vec2 outline[] = {{0, 0}, {2000, 0}, {2000, 1000}, {0, 1000}};
    const jib_polygon polygon = {outline, 4};
    const jib_zone zone = {{1700, 0, 300, 1000}, .zoom = 0.6};
    for (int i = 0; i < 4; i++) {
        jib_level level = {&(jib_rect){0, 0, 2000, 1000}, &zone, .polygons = &polygon, 1, 1,
                           .polygon_count = i % 2};
        jib_rig rig = jib_preset("platformer");
        rig.shake.roll = i < 2 ? 0 : 3;
        jib_camera camera = camera_with(rig);
        double shaken = 0;
        for (int frame = 0; frame < 240; frame++) {
            jib_camera_add_trauma(&camera, frame > 120);
            jib_view view = play(&camera, &level,
                                 (jib_target){.position = {fmin(1200 + 9.0 * frame, 1980), 980}});
            assert_true(view_is_inside(&polygon, drawn(view), inset_by(1e-3)));
            shaken = fmax(shaken, gap_between(view.position, view.exact.position) * view.zoom);
        }
        assert_true(shaken > 6);
    }
}

TEST(a_tilted_ledge_does_not_pop) {
    const jib_vec2 outline[] = {{0, 0},       {2000, 0},   {2000, 2000},
                                {1000, 2000}, {1000, 608}, {0, 600}};
    jib_level level = {.polygons = &(jib_polygon){outline, 6}, .polygon_count = 1};
    jib_camera camera = camera_with(jib_preset("smooth"));
    jib_vec2 last = play(&camera, &level, (jib_target){.position = {700, 584}}).position;
    for (int frame = 1; frame < 180; frame++) {
        double air = fmax(frame * DT - 1.4, 0);
        jib_target player = {.position = {700 + 220 * frame * DT, 584 + 490 * air * air}};
        jib_view view = play(&camera, &level, player);
        assert_true(gap_between(view.position, last) < 40 && shows(&view, player.position));
        last = view.position;
    }
}

TEST(tighter_bounds_blend_only_if_soft_or_with_a_retarget) {
    for (int way = 0; way < 3; way++) {
        jib_rig rig = eased(6);
        rig.confine.soft = way == 1;
        jib_camera camera = started(rig);
        jib_camera_set_bounds(&camera, (jib_rect){-20, -900, 2000, 1800});
        if (way == 2)
            jib_camera_retarget(&camera);
        assert_near(move(&camera, 0, 0, 0.25).x, way ? 150 : 300, 1e-6);
        assert_near(move(&camera, 0, 0, 0.25).x, 300, 1e-9);
    }
}

TEST(a_warp_to_a_like_place_is_the_same_path_shifted) {
    const jib_vec2 outlines[2][4] = {{{0, 0}, {1280, 0}, {1280, 520}, {0, 480}},
                                     {{5000, 0}, {6280, 0}, {6280, 520}, {5000, 480}}};
    const jib_polygon polygons[] = {{outlines[0], 4}, {outlines[1], 4}};
    const jib_rect rooms[] = {{0, 0, 1280, 480}, {5000, 0, 1280, 480}};
    const jib_zone zones[] = {{rooms[0], .zoom = 1.2}, {rooms[1], .zoom = 1.2}};
    for (int i = 0; i < 3; i++) {
        jib_level level = {rooms, zones, .polygons = polygons,
                           2,     2,     .polygon_count = i == 1 ? 2 : 0};
        jib_camera stayed = camera_with(jib_preset("smooth")), warped = stayed;
        for (int frame = 0; frame < 150; frame++) {
            double x = 200 + 5.0 * frame, shift = frame >= 80 ? 5000 : 0;
            for (int who = 0; who < 2 && i == 2 && frame == 80; who++)
                jib_camera_play_shots(who ? &warped : &stayed, &(jib_shot){{900, 0}, .travel = 1},
                                      1, 1);
            if (frame == 80)
                jib_camera_warp(&warped, xy(shift, 0));
            jib_vec2 wanted = visit(&stayed, &level, x, 300, DT);
            assert_at(visit(&warped, &level, x + shift, 300, DT), wanted.x + shift, wanted.y, 1e-6);
        }
    }
}

TEST(a_scroll_is_steady_through_rooms_and_ends_with_the_last) {
    const jib_rect rows[2][2] = {{{0, 0, 640, 480}, {640, 0, 640, 480}},
                                 {{0, 0, 640, 480}, {0, -480, 640, 480}}};
    for (int i = 0; i < 2; i++) {
        jib_rig rig = jib_preset(i ? "shmup" : "autoscroll");
        jib_level level = {.rooms = rows[i], .room_count = 2};
        jib_camera camera = camera_with(rig);
        jib_target player = {{320, 240}, .size = body_size};
        for (int frame = 0; frame < 400; frame++) {
            double t = frame * DT;
            assert_at(play(&camera, &level, player).position, 320 + rig.scroll.speed.x * t,
                      240 + rig.scroll.speed.y * t, 1e-6);
            assert_true(gap_between(jib_camera_scroll(&camera).target, player.position) < 1.51);
            player.position = jib_camera_scroll(&camera).target;
        }
        assert_at(visit(&camera, &level, player.position.x, player.position.y, 9), i ? 320 : 960,
                  i ? -240 : 240, 1e-9);
        assert_true(jib_camera_scroll(&camera).at_end);
    }
}

TEST(a_scrolls_margin_suits_any_view) {
    jib_camera camera;
    assert_ok(jib_camera_init(&camera, jib_preset("autoscroll"), xy(1366, 650)));
    move(&camera, 0, 0, 0);
    assert_at(jib_camera_push(&camera, xy(-900, 0), body_size), -683 + 40 + 12, 0, 1e-9);
}

TEST(a_body_that_appears_on_the_run_is_the_same_at_any_rate) {
    jib_pose poses[2];
    for (int i = 0; i < 4; i++) {
        int fps = i % 2 ? 240 : 30;
        jib_camera camera = camera_with(jib_preset(i < 2 ? "brawler" : "platformer"));
        for (int frame = 0; frame <= fps * 4 / 3; frame++) {
            const jib_target members[] = {{.position = {0, 0}},
                                          {.position = {300.0 * frame / fps, 0}}};
            const double weights[] = {i < 2 || frame<fps / 2, frame> fps};
            assert_ok(jib_camera_update_scene(&camera, &(jib_scene){members, weights, NULL, 2},
                                              1.0 / fps));
        }
        poses[i % 2] = jib_camera_view(&camera).exact;
        assert_near(pose_gap(poses[0], poses[i % 2]), 0, 0.05);
    }
}

TEST(commands_just_after_a_retarget_hold) {
    jib_rig rig = jib_preset("locked");
    rig.manual.peek_delay = 0.3;
    jib_camera camera = started(rig);
    jib_camera_peek(&camera, xy(0, 1));
    assert_true(move(&camera, 0, 0, 1).y > 50);
    jib_camera_peek(&camera, xy(0, 0));
    move(&camera, 0, 0, 10);
    jib_camera_retarget(&camera);
    move(&camera, 0, 0, DT);
    jib_camera peeking = camera;
    jib_camera_peek(&peeking, xy(0, 1));
    assert_near(move(&peeking, 0, 0, 0.25).y, 0, 1e-9);

    jib_camera_set_bounds(&camera, (jib_rect){-20, -900, 2000, 1800});
    move(&camera, 0, 0, 0);
    for (int frame = 0; frame < 3; frame++)
        assert_near(move(&camera, 0, 0, DT).x, 300, 1e-9);
}

TEST(a_lost_target_leaves_the_view_within_its_limits) {
    jib_rig rig = jib_preset("locked");
    rig.offset = xy(500, 500);
    rig.leash.box = xy(100, 1000);
    rig.safe_zone.ratio = both(0.5);
    jib_camera camera = started(rig);
    assert_at(where(&camera), 100, 120, 1e-9);
    assert_at(idle(&camera, DT), 100, 120, 1e-9);
}

TEST(a_zoom_out_eases_though_the_place_had_denied_a_group_its_padding) {
    jib_rig rig = jib_preset("brawler");
    rig.zoom.sharpness = 4;
    rig.ease.sharpness = both(0); /* so that it does not brake, and the ease shows exactly */
    jib_camera camera = camera_with(rig);
    jib_camera_set_bounds(&camera, (jib_rect){0, 0, 640, 480});
    const jib_target pair[] = {{.position = {20, 400}}, {.position = {620, 400}}};
    const jib_scene scene = {.targets = pair, .target_count = 2};
    assert_ok(jib_camera_update_scene(&camera, &scene, DT));
    assert_near(jib_camera_view(&camera).zoom, 1, 1e-12);
    jib_camera_set_zoom(&camera, 0.5);
    assert_ok(jib_camera_update_scene(&camera, &scene, DT));
    assert_near(jib_camera_view(&camera).zoom, pow(0.5, 1 - exp(-4 * DT)), 1e-9);
}

/* The target drops off a ledge faster than the view rounds its corner. */
TEST(tuning_on_every_frame_changes_no_path) {
    const jib_vec2 ell[] = {{0, 0}, {1400, 0}, {1400, 3000}, {700, 3000}, {700, 500}, {0, 500}};
    const jib_level level = {.polygons = &(jib_polygon){ell, 6}, .polygon_count = 1};
    jib_rig rig = jib_preset("platformer");
    jib_camera plain = camera_with(rig), tuned = plain;
    for (int frame = 0; frame < 120; frame++) {
        jib_target target = {
            .position = {fmin(400 + 10 * frame, 720), 480 + 15 * fmax(frame - 32, 0)}};
        rig.kick.radius = 100 + frame;
        assert_ok(jib_camera_tune(&tuned, rig));
        jib_view expected = play(&plain, &level, target), view = play(&tuned, &level, target);
        assert_true(shows(&view, target.position));
        assert_at(view.position, expected.position.x, expected.position.y, 1);
    }
}

TEST(a_window_does_not_swallow_a_peek) {
    jib_camera camera = started(jib_preset("smooth-deadzone"));
    jib_camera_peek(&camera, xy(0, 1));
    assert_at(move(&camera, 0, 0, 9), 0, 120, 0);
    jib_camera_peek(&camera, both(0));
    assert_at(move(&camera, 0, 0, 9), 0, 0, 0);
}

TEST(snapped_scenery_never_steps_back_in_a_zoom) {
    const double goals[] = {2, 1.37, 0.6};
    for (int i = 0; i < COUNT(goals); i++) {
        jib_rig rig = jib_rig_default();
        rig.pixel_snap = true;
        rig.zoom.sharpness = 3;
        jib_camera camera = camera_with(rig);
        move(&camera, 3000.3, 0, 0);
        jib_camera_set_zoom(&camera, goals[i]);
        for (int frame = 0; frame < 400; frame++) {
            jib_view before = jib_camera_view(&camera),
                     view = play(&camera, NULL, (jib_target){.position = {3000.3, 0}});
            for (int x = -300; x <= 300; x += 40) {
                jib_vec2 tile = {3001 + x, 0};
                double moved =
                    jib_world_to_screen(&view, tile).x - jib_world_to_screen(&before, tile).x;
                assert_true(moved * x * (goals[i] - 1) >= 0);
            }
        }
        assert_near(fmod(jib_camera_view(&camera).origin.x, 1), 0, 0);
    }
}

TEST(a_zone_keeps_the_players_own_shake_and_snapping) {
    jib_rig own = jib_preset("platformer"), other = jib_rig_default();
    own.shake.scale = 0;
    jib_level level = {.zones = &(jib_zone){{-9, -9, 18, 18}, .rig = &other}, .zone_count = 1};
    jib_camera camera = camera_with(own);
    jib_camera_add_trauma(&camera, 1);
    jib_view view = play(&camera, &level, (jib_target){0});
    assert_true(view.snapped && jib_camera_live(&camera).zone == 0);
    assert_at(view.position, 0, 0, 0);
}

TEST(the_games_zoom_holds_until_it_lets_go) {
    jib_camera camera = started(jib_preset("locked"));
    jib_rig next = jib_preset("smooth");
    next.zoom.start = 0.5;
    jib_camera_set_zoom(&camera, 3);
    jib_camera_set_rig(&camera, next);
    assert_near(play(&camera, NULL, (jib_target){0}).zoom, 1, 0.1);
    move(&camera, 0, 0, 1);
    assert_near(jib_camera_view(&camera).zoom, 3, 0);
    jib_camera_clear_zoom(&camera);
    assert_near(play(&camera, NULL, (jib_target){0}).zoom, 0.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_presets_show_the_ground_in_a_fall),
        cmocka_unit_test(a_jump_leaves_the_height_as_it_was),
        cmocka_unit_test(a_step_back_or_a_creep_and_a_twitch_do_not_swing_the_lead),
        cmocka_unit_test(stacked_rooms_keep_a_falling_player),
        cmocka_unit_test(a_turned_view_shows_a_target_in_a_corner_and_slides_along_a_wall),
        cmocka_unit_test(an_upright_view_keeps_its_bounds_on_the_way_to_a_turned_one),
        cmocka_unit_test(a_new_rig_starts_no_further_behind_than_shows_the_target),
        cmocka_unit_test(a_target_that_falls_out_of_the_level_is_let_go),
        cmocka_unit_test(a_group_that_cannot_fit_shows_the_first_and_as_many_as_it_can),
        cmocka_unit_test(fitting_stops_at_a_slanted_polygon),
        cmocka_unit_test(a_lead_leaves_a_groups_padding),
        cmocka_unit_test(a_zones_zoom_and_a_rolling_shake_stay_in_a_room_or_polygon),
        cmocka_unit_test(a_tilted_ledge_does_not_pop),
        cmocka_unit_test(tighter_bounds_blend_only_if_soft_or_with_a_retarget),
        cmocka_unit_test(a_warp_to_a_like_place_is_the_same_path_shifted),
        cmocka_unit_test(a_scroll_is_steady_through_rooms_and_ends_with_the_last),
        cmocka_unit_test(a_scrolls_margin_suits_any_view),
        cmocka_unit_test(a_body_that_appears_on_the_run_is_the_same_at_any_rate),
        cmocka_unit_test(commands_just_after_a_retarget_hold),
        cmocka_unit_test(a_lost_target_leaves_the_view_within_its_limits),
        cmocka_unit_test(a_zoom_out_eases_though_the_place_had_denied_a_group_its_padding),
        cmocka_unit_test(tuning_on_every_frame_changes_no_path),
        cmocka_unit_test(a_window_does_not_swallow_a_peek),
        cmocka_unit_test(snapped_scenery_never_steps_back_in_a_zoom),
        cmocka_unit_test(a_zone_keeps_the_players_own_shake_and_snapping),
        cmocka_unit_test(the_games_zoom_holds_until_it_lets_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Worlds that wrap. */
#include "random_rig.h"

#define WIDTH 3000.0

static const int rates[] = {30, 60, 144, 240};

static double wrapped(double x) {
    return x - WIDTH * floor(x / WIDTH);
}

static jib_camera wrapping(jib_rig rig) {
    jib_camera camera = camera_with(rig);
    assert_ok(jib_camera_set_wrap(&camera, xy(WIDTH, 0)));
    return camera;
}

static double seen_at(const jib_camera *camera, double x) {
    jib_view view = jib_camera_view(camera);
    return jib_world_to_screen(&view, jib_camera_nearest_copy(camera, xy(x, 0))).x;
}

/* The same parts at the seam, or half a world from it. */
static jib_level level_round(double x, jib_rect rooms[2], jib_zone *zone, jib_cue *cue) {
    rooms[0] = (jib_rect){wrapped(x - 901), -400, 901, 800};
    rooms[1] = (jib_rect){wrapped(x), -300, 1003, 900};
    *zone = (jib_zone){{wrapped(x - 301), -999, 301, 2000},
                       .zoom = 1.4,
                       .anchor = {wrapped(x + 50), 0},
                       .anchor_weight = {0.5, 0}};
    *cue = (jib_cue){{wrapped(x + 90), 70}, 50, 300, 0.5};
    return (jib_level){rooms, zone, cue, .room_count = 2, .zone_count = 1, .cue_count = 1};
}

TEST(the_seam_is_like_anywhere_else) {
    for (uint64_t n = 0; n < 60; n++) {
        uint64_t seed = n;
        jib_rig rig = n < (uint64_t)jib_preset_count() ? jib_preset(jib_preset_name((int32_t)n))
                                                       : random_rig(&seed);
        jib_camera seamed = wrapping(rig), plain = camera_with(rig);
        jib_rect rooms[2][2];
        jib_zone zones[2];
        jib_cue cues[2];
        jib_level at_seam = level_round(0, rooms[0], zones, cues),
                  apart = level_round(WIDTH / 2, rooms[1], zones + 1, cues + 1);
        bool levelled = rig.scroll.speed.x == JIB_OFF;
        for (int frame = 0, fps = rates[n % 4]; frame < 6 * fps; frame++) {
            double x = fabs(fmod(433.0 * frame / fps, 1600) - 800) - 450,
                   dt = frame ? 1.0 / fps : 0;
            jib_vec2 got = visit(&seamed, levelled ? &at_seam : NULL, wrapped(x), 0.1 * x, dt);
            jib_vec2 wanted = visit(&plain, levelled ? &apart : NULL, x + WIDTH / 2, 0.1 * x, dt);
            assert_at(xy(got.x - wrapped(x), got.y), wanted.x - x - WIDTH / 2, wanted.y, 0.02);
        }
    }
}

TEST(parallax_and_snapping_carry_on_over_the_seam) {
    jib_camera seamed = wrapping(jib_preset("platformer")),
               plain = camera_with(jib_preset("platformer"));
    for (int frame = 0; frame < 200; frame++) {
        double x = WIDTH - 200 + 3.3 * frame;
        move(&seamed, wrapped(x), 0, 1.0 / 60);
        move(&plain, x, 0, 1.0 / 60);
        jib_view views[] = {jib_camera_view(&seamed), jib_camera_view(&plain)}, layers[2];
        for (int i = 0; i < 2; i++)
            assert_ok(
                jib_parallax_view(&layers[i], &views[i], &(jib_parallax){.factor = {0.3, 0.3}}));
        assert_near(layers[0].position.x, layers[1].position.x, 1e-6);
        assert_near(seen_at(&seamed, 40), seen_at(&plain, WIDTH + 40), 0);
    }
}

TEST(bounds_and_a_room_as_wide_as_the_world_hold_only_the_other_axis) {
    const jib_rect world = {0, 0, WIDTH, 900};
    jib_camera bounded = wrapping(jib_rig_default()), roomed = bounded;
    assert_ok(jib_camera_set_bounds(&bounded, world));
    for (int x = 20; x > -20; x--) {
        assert_at(move(&bounded, wrapped(x), 5, 0.1), wrapped(x), 240, 1e-9);
        assert_at(
            visit(&roomed, &(jib_level){.rooms = &world, .room_count = 1}, wrapped(x), 5, 0.1),
            wrapped(x), 240, 1e-9);
    }
    assert_ok(jib_camera_set_wrap(&bounded, xy(0, 900)));
    assert_at(move(&bounded, 9, 5, 0.1), 320, 5, 1e-9);
    assert_int_equal(jib_camera_set_wrap(&bounded, xy(-1, 0)), JIB_BAD_VALUE);
}

static jib_vec2 with_two(jib_camera *camera, double first, double second, double dt) {
    const jib_target both_of_them[] = {{.position = {wrapped(first), 0}},
                                       {.position = {wrapped(second), 0}}};
    assert_ok(jib_camera_update_scene(camera, &(jib_scene){both_of_them, .target_count = 2}, dt));
    return where(camera);
}

TEST(a_group_takes_the_short_way_and_blends_when_that_changes) {
    double halfway = NAN;
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = wrapping(jib_preset("smooth"));
        double last = with_two(&camera, 100, -300, 0).x;
        assert_near(last, -100, 1e-9);
        for (int frame = 1; frame <= 4 * rates[i]; frame++) {
            double x = with_two(&camera, 100, -300 - 600.0 * frame / rates[i], 1.0 / rates[i]).x;
            assert_near((x - last) * rates[i], 0, 2500);
            last = x;
            halfway = i == 0 && frame == 75 ? x : halfway;
            if (2 * frame == 5 * rates[i])
                assert_near(x, halfway, 0.01);
        }
        assert_near(with_two(&camera, 100, 300, 9).x, 200, 1e-3);
    }
}

TEST(retargets_shots_and_kicks_take_the_short_way) {
    jib_camera camera = wrapping(jib_rig_default());
    move(&camera, 100, 0, 0);
    jib_camera touring = camera, kicked = camera;
    jib_camera_retarget(&camera);
    assert_at(move(&camera, WIDTH - 100, 0, 0.25), WIDTH, 0, 1e-6);
    assert_ok(jib_camera_play_shots(&touring, &(jib_shot){{WIDTH - 300, 0}, .travel = 1, .hold = 1},
                                    1, 1));
    assert_at(move(&touring, 100, 0, 0.5), -100, 0, 1e-6);
    assert_ok(jib_camera_move_shot(&touring, 0, xy(WIDTH - 200, 0)));
    assert_at(move(&touring, 100, 0, 0.5), -200, 0, 1e-6);
    assert_ok(jib_camera_kick(&kicked, xy(WIDTH - 300, 0), xy(0, 20)));
    move(&kicked, 100, 0, 0.05);
    assert_near(jib_camera_view(&kicked).position.y, 10, 1e-6);
}

TEST(a_polygon_on_each_side_of_the_seam_gives_no_pop) {
    static const jib_vec2 west[] = {{0, -400}, {1200, -400}, {1200, 400}, {0, 400}},
                          east[] = {{1800, -400}, {WIDTH, -400}, {WIDTH, 400}, {1800, 400}};
    const jib_polygon caves[] = {{west, 4}, {east, 4}};
    const jib_level level = {.polygons = caves, .polygon_count = 2};
    jib_camera camera = wrapping(jib_preset("smooth"));
    double last = visit(&camera, &level, WIDTH - 600, 0, 0).x;
    for (int frame = 1; frame <= 240; frame++) {
        double x = wrapped(5.0 * frame - 600), now = visit(&camera, &level, x, 0, 1.0 / 60).x;
        assert_near(remainder(now - last, WIDTH), 20, 20.001);
        assert_near(seen_at(&camera, x), 320, 320.001);
        last = now;
    }
    assert_int_equal(jib_camera_live(&camera).polygon, 0);
}

TEST(a_scroll_goes_round_and_pushes_each_body_in_its_own_copy) {
    jib_camera camera = wrapping(jib_preset("autoscroll"));
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){0, -240, WIDTH, 480}));
    double x = 0;
    for (int frame = 0; frame <= 4000; frame++) {
        move(&camera, x, 0, frame ? 0.01 : 0);
        x = wrapped(jib_camera_scroll(&camera).target.x);
    }
    assert_near(x, wrapped(3600 - 280), 1e-6);
    assert_near(jib_camera_push(&camera, xy(WIDTH, 0), xy(0, 0)).x, WIDTH + 320, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_seam_is_like_anywhere_else),
        cmocka_unit_test(parallax_and_snapping_carry_on_over_the_seam),
        cmocka_unit_test(bounds_and_a_room_as_wide_as_the_world_hold_only_the_other_axis),
        cmocka_unit_test(a_group_takes_the_short_way_and_blends_when_that_changes),
        cmocka_unit_test(retargets_shots_and_kicks_take_the_short_way),
        cmocka_unit_test(a_polygon_on_each_side_of_the_seam_gives_no_pop),
        cmocka_unit_test(a_scroll_goes_round_and_pushes_each_body_in_its_own_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

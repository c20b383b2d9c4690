/* The driving scene, through its keys. */
#include "play.h"
#include "scenes/driving/driving.h"

static const driving *game(void) {
    return (const driving *)pg.state.bytes;
}

static double speed(void) {
    return vec_length(game()->racer.velocity);
}

static void hold(int key, double seconds) {
    pg_key(&pg, key, true);
    play_for(seconds);
    pg_key(&pg, key, false);
}

TEST(the_car_turns_only_while_it_rolls_and_the_other_way_in_reverse) {
    open_scene("driving", 1);
    hold(PG_KEY_RIGHT, 1);
    assert_near(game()->racer.heading, 0, 0);
    pg_key(&pg, PG_KEY_RIGHT, true);
    hold(PG_KEY_UP, 0.6);
    assert_true(game()->racer.heading > 20);
    tap('R');
    hold(PG_KEY_DOWN, 1);
    assert_true(game()->racer.heading < -20);
}

TEST(it_brakes_to_a_stop_and_leaves_marks) {
    open_scene("driving", 1);
    hold(PG_KEY_UP, 3);
    assert_in_range(speed(), 0.85 * CAR_TOP_SPEED, CAR_TOP_SPEED);
    assert_int_equal(game()->mark_count, 0);
    hold(PG_KEY_DOWN, 0.5);
    play_for(3);
    assert_near(speed(), 0, 0);
    assert_true(game()->mark_count > 3);
}

TEST(the_demo_laps_on_the_road_and_points_up_the_screen) {
    open_scene("driving", 1);
    pg.options.demo = true;
    while (pg.time < pg.scene->demo_seconds) {
        play_for(FRAME);
        assert_false(game()->racer.on_grass);
        jib_view view = view_of(0);
        jib_vec2 nose = jib_world_to_screen(&view, car_point(&game()->racer, vec(100, 0)));
        jib_vec2 way = vec_sub(nose, jib_world_to_screen(&view, game()->racer.position));
        assert_near(jib_degrees_of(way), -90, 35);
        assert_false(jib_edge_marker(&view, followed_by(0), 40).on_edge);
    }
    assert_true(game()->best_time > 15);
}

TEST(grass_rumbles_until_a_restart) {
    const jib_camera *camera = &pg.cameras[0].replay.camera;
    open_scene("driving", 1);
    hold(PG_KEY_UP, 3);
    assert_near(jib_camera_trauma(camera), 0, 0);
    hold(PG_KEY_UP, 2.2);
    assert_near(jib_camera_trauma(camera), 0.5, 1e-9);
    tap('R');
    play_for(2);
    assert_near(jib_camera_trauma(camera), 0, 0);
}

TEST(the_fence_keeps_the_view_from_its_bounds) {
    open_scene("driving", 1);
    pg_key(&pg, PG_KEY_UP, true);
    for (int frame = 0; frame < 900; frame++) {
        pg_key(&pg, PG_KEY_RIGHT, frame < 45 || frame > 400);
        play_for(FRAME);
        jib_edges edges = jib_camera_edges(&pg.cameras[0].replay.camera, NULL);
        assert_false(edges.left || edges.right || edges.top || edges.bottom);
    }
}

TEST(a_turn_by_the_keys_adds_to_the_heading) {
    open_scene("driving", 1);
    play_for(1);
    double before = view_of(0).rotation;
    tap('.');
    play_for(5);
    assert_near(jib_wrap_degrees(view_of(0).rotation - before), 15, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_car_turns_only_while_it_rolls_and_the_other_way_in_reverse),
        cmocka_unit_test(it_brakes_to_a_stop_and_leaves_marks),
        cmocka_unit_test(the_demo_laps_on_the_road_and_points_up_the_screen),
        cmocka_unit_test(grass_rumbles_until_a_restart),
        cmocka_unit_test(the_fence_keeps_the_view_from_its_bounds),
        cmocka_unit_test(a_turn_by_the_keys_adds_to_the_heading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

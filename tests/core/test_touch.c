/* Gliding, pinching, and the edges of a map. */
#include "support.h"

static const int rates[] = {30, 60, 144, 240};

static jib_camera on_a_map(void) {
    jib_camera camera = camera_with(jib_preset("strategy"));
    assert_ok(jib_camera_set_start(&camera, xy(0, 0)));
    idle(&camera, 0);
    return camera;
}

static void swipe(jib_camera *camera, double speed, int fps, int frames) {
    jib_camera_grab(camera);
    for (int frame = 0; frame < frames; frame++) {
        assert_ok(jib_camera_drag(camera, xy(-speed / fps, 0)));
        idle(camera, 1.0 / fps);
    }
}

static jib_vec2 under(const jib_camera *camera, jib_vec2 screen) {
    jib_view view = jib_camera_view(camera);
    return jib_screen_to_world(&view, screen);
}

TEST(a_released_drag_glides_at_its_speed_and_comes_to_rest) {
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = on_a_map();
        swipe(&camera, 600, rates[i], rates[i] / 6);
        jib_camera_release(&camera);
        for (int frame = 0; frame < rates[i] / 2; frame++) {
            assert_ok(jib_camera_drag(&camera, xy(0, 0)));
            idle(&camera, 1.0 / rates[i]);
        }
        assert_at(where(&camera), 100 + 150 * (1 - exp(-2)), 0, 1e-9);
        assert_at(idle(&camera, 9), 250, 0, 1e-9);
        assert_at(idle(&camera, 1), 250, 0, 1e-9);
    }
}

TEST(a_release_with_the_last_move_neither_stalls_nor_jumps) {
    jib_camera camera = on_a_map();
    swipe(&camera, 600, 60, 9);
    assert_ok(jib_camera_drag(&camera, xy(-10, 0)));
    jib_camera_release(&camera);
    assert_near(idle(&camera, 1.0 / 60).x, 100, 1e-9);
    assert_near(idle(&camera, 9).x, 250, 1e-9);
}

TEST(a_finger_that_rested_leaves_no_glide) {
    jib_camera camera = on_a_map();
    swipe(&camera, 600, 60, 10);
    idle(&camera, 0.4);
    jib_camera_release(&camera);
    assert_near(idle(&camera, 9).x, 100, 0.1);
}

TEST(a_grab_a_drag_a_start_or_a_target_ends_a_glide) {
    for (int how = 0; how < 4; how++) {
        jib_camera camera = on_a_map();
        swipe(&camera, 600, 60, 10);
        jib_camera_release(&camera);
        jib_vec2 caught = idle(&camera, 0.1);
        if (how == 0)
            jib_camera_grab(&camera);
        if (how == 1)
            assert_ok(jib_camera_drag(&camera, xy(0, 1)));
        if (how == 2)
            assert_ok(jib_camera_set_start(&camera, caught));
        if (how == 3)
            move(&camera, caught.x, 0, 0);
        idle(&camera, 0.1);
        assert_near(idle(&camera, 9).x, caught.x, 1e-6);
    }
}

TEST(a_glide_stops_at_the_bounds_and_leaves_them_at_once) {
    jib_camera camera = on_a_map();
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-900, -900, 1400, 1800}));
    swipe(&camera, 600, 60, 10);
    jib_camera_release(&camera);
    assert_near(idle(&camera, 0.5).x, 180, 1e-9);
    assert_ok(jib_camera_drag(&camera, xy(5, 0)));
    assert_near(idle(&camera, 0.1).x, 175, 1e-9);
}

TEST(a_pinch_holds_both_points_through_any_ease) {
    uint64_t seed = 1;
    for (int y_up = 0; y_up < 2; y_up++) {
        jib_camera camera = on_a_map();
        jib_camera_set_y_up(&camera, y_up);
        assert_ok(jib_camera_set_pane(&camera, (jib_pane){{40, 10, 1280, 960}, 2, 1}));
        assert_ok(jib_camera_set_zoom_at(&camera, 2, xy(99, 99)));
        assert_ok(jib_camera_pan(&camera, xy(1, 0)));
        idle(&camera, 0.02);
        assert_ok(jib_camera_pan(&camera, xy(0, 0)));
        jib_vec2 a = {300, 400}, b = {800, 500}, held[] = {under(&camera, a), under(&camera, b)};
        for (int frame = 0; frame < 90; frame++) {
            for (int moves = frame % 3; moves >= 0; moves--) {
                jib_vec2 to_a = {a.x + uniform(&seed, -9, 8), a.y + uniform(&seed, -3, 9)},
                         to_b = {b.x + uniform(&seed, -8, 9), b.y - 2};
                assert_ok(jib_camera_pinch(&camera, a, b, to_a, to_b, true));
                a = to_a;
                b = to_b;
            }
            idle(&camera, 1.0 / 60);
            assert_near(gap_between(under(&camera, a), held[0]) +
                            gap_between(under(&camera, b), held[1]),
                        0, 1e-6);
        }
        idle(&camera, 9);
        assert_near(gap_between(under(&camera, a), held[0]), 0, 1e-6);
    }
}

TEST(a_pinch_that_may_not_turn_or_zoom_holds_its_middle) {
    jib_camera camera = on_a_map();
    jib_vec2 held = under(&camera, xy(110, 100));
    assert_ok(
        jib_camera_pinch(&camera, xy(100, 100), xy(120, 100), xy(300, 0), xy(300, 400), false));
    idle(&camera, 0.1);
    assert_near(gap_between(under(&camera, xy(300, 200)), held), 0, 1e-9);
    assert_near(jib_camera_view(&camera).zoom, 4, 1e-12);
    assert_near(jib_camera_view(&camera).rotation, 0, 0);
    assert_ok(jib_camera_pinch(&camera, xy(5, 5), xy(5, 5), xy(0, 5), xy(10, 5), true));
    assert_int_equal(jib_camera_pinch(&camera, xy(NAN, 0), held, held, held, true), JIB_BAD_VALUE);
    idle(&camera, 0.1);
    assert_near(jib_camera_view(&camera).zoom, 4, 1e-12);
}

TEST(the_first_move_after_a_target_is_lost_holds_its_point) {
    for (int pinches = 0; pinches < 2; pinches++) {
        jib_camera camera = started(jib_rig_default());
        idle(&camera, 0.1);
        jib_vec2 finger = {100, 50}, held = under(&camera, finger);
        assert_ok(pinches
                      ? jib_camera_pinch(&camera, finger, xy(200, 50), finger, xy(100, 250), true)
                      : jib_camera_set_zoom_at(&camera, 2, finger));
        idle(&camera, 0.01);
        assert_near(jib_camera_view(&camera).zoom, 2, 1e-12);
        assert_near(gap_between(under(&camera, finger), held), 0, 1e-9);
    }
}

TEST(with_a_target_a_pinch_only_zooms) {
    jib_camera camera = started(jib_preset("strategy"));
    assert_ok(jib_camera_pinch(&camera, xy(0, 0), xy(50, 0), xy(0, 90), xy(100, 90), false));
    assert_at(move(&camera, 0, 0, 0.01), 0, 0, 0);
    assert_near(jib_camera_view(&camera).zoom, 2, 1e-12);
}

TEST(zooming_out_can_stop_at_the_bounds) {
    jib_camera camera = on_a_map();
    jib_rig rig = jib_camera_rig(&camera);
    rig.confine.zoom = true;
    assert_ok(jib_camera_tune(&camera, rig));
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-900, -480, 4000, 960}));
    assert_ok(jib_camera_set_zoom(&camera, 0.25));
    idle(&camera, 9);
    assert_near(jib_camera_view(&camera).zoom, 0.5, 1e-12);
    assert_near(jib_camera_zoom_goal(&camera), 0.5, 1e-12);
    assert_ok(jib_camera_pinch(&camera, xy(0, 0), xy(400, 0), xy(0, 0), xy(9, 0), false));
    idle(&camera, 0.01);
    assert_near(jib_camera_view(&camera).zoom, 0.5, 1e-12);
}

static int edges_at(jib_camera *camera, const jib_level *level, double x, double y) {
    jib_camera_cut(camera);
    visit(camera, level, x, y, 0);
    jib_edges edges = jib_camera_edges(camera, level);
    return 1000 * edges.left + 100 * edges.right + 10 * edges.top + edges.bottom;
}

TEST(the_view_tells_which_edges_it_touches) {
    static const jib_vec2 corners[] = {{0, 0}, {2000, 0}, {2000, 1000}, {0, 1000}};
    const jib_rect place = {0, 0, 2000, 1000};
    const jib_level levels[] = {{.room_count = 0},
                                {.rooms = &place, .room_count = 1},
                                {.polygons = &(jib_polygon){corners, 4}, .polygon_count = 1}};
    for (const jib_level *level = levels; level < levels + COUNT(levels); level++) {
        jib_camera camera = camera_with(jib_rig_default());
        if (level == levels)
            assert_ok(jib_camera_set_bounds(&camera, place));
        assert_int_equal(edges_at(&camera, level, 321, 500), 0);
        assert_int_equal(edges_at(&camera, level, 320.4, 9), 1010);
        assert_int_equal(edges_at(&camera, level, 1990, 990), 101);
        jib_camera_set_y_up(&camera, true);
        assert_int_equal(edges_at(&camera, level, 900, 990), 10);
        assert_ok(jib_camera_set_rotation(&camera, 90));
        assert_int_equal(edges_at(&camera, level, 900, 990), 100);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_drag_glides_at_its_speed_and_comes_to_rest),
        cmocka_unit_test(a_release_with_the_last_move_neither_stalls_nor_jumps),
        cmocka_unit_test(a_finger_that_rested_leaves_no_glide),
        cmocka_unit_test(a_grab_a_drag_a_start_or_a_target_ends_a_glide),
        cmocka_unit_test(a_glide_stops_at_the_bounds_and_leaves_them_at_once),
        cmocka_unit_test(a_pinch_holds_both_points_through_any_ease),
        cmocka_unit_test(a_pinch_that_may_not_turn_or_zoom_holds_its_middle),
        cmocka_unit_test(the_first_move_after_a_target_is_lost_holds_its_point),
        cmocka_unit_test(with_a_target_a_pinch_only_zooms),
        cmocka_unit_test(zooming_out_can_stop_at_the_bounds),
        cmocka_unit_test(the_view_tells_which_edges_it_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

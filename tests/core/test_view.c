/* The view, zoom and rotation. */
#include "support.h"

static jib_view view_of(jib_pose pose, bool y_up) {
    jib_view view;
    assert_ok(jib_view_make(&view, pose, (jib_pane){{0, 0, 800, 600}, 1, 1}, y_up));
    return view;
}

static jib_vec2 under(const jib_camera *camera, jib_vec2 screen) {
    jib_view view = jib_camera_view(camera);
    return jib_screen_to_world(&view, screen);
}

TEST(the_convention_is_raylibs) {
    jib_view view = view_of((jib_pose){{10, 20}, 2, 90}, false);
    assert_at(jib_world_to_screen(&view, xy(11, 20)), 400, 302, 0);
    assert_at(jib_screen_to_world(&view, xy(400, 302)), 11, 20, 0);
    jib_camera2d c = jib_view_camera2d(&view), wanted = {400, 300, 10, 20, 90, 2};
    assert_true(same_bytes(&c, &wanted, sizeof c));
    view = view_of((jib_pose){{300, 200}, 2, 0}, false);
    assert_at(jib_world_to_screen(&view, xy(130, 60)), 60, 20, 0);
}

TEST(y_up_flips_the_world_and_still_turns_clockwise) {
    jib_view view = view_of((jib_pose){{10, 20}, 2, 0}, true);
    assert_at(jib_world_to_screen(&view, xy(11, 25)), 402, 290, 0);
    view = view_of((jib_pose){{10, 20}, 2, 90}, true);
    assert_at(jib_world_to_screen(&view, xy(11, 25)), 410, 302, 0);
}

TEST(the_visible_rectangle_allows_for_zoom_and_rotation) {
    jib_view view = view_of((jib_pose){{0, 0}, 2, 45}, false);
    jib_rect seen = jib_view_visible(&view);
    assert_at(xy(seen.x, seen.height), -350 / sqrt(2), 700 / sqrt(2), 1e-9);
}

TEST(the_matrices_agree_with_the_conversion) {
    for (int y_up = 0; y_up < 2; y_up++) {
        jib_view view = view_of((jib_pose){{1e9, -70}, 1.7, 33}, y_up);
        jib_vec2 world = {1e9 + 50, 20}, at = jib_world_to_screen(&view, world);
        jib_affine a = jib_view_affine(&view);
        assert_at(at, a.a * world.x + a.c * world.y + a.e, a.b * world.x + a.d * world.y + a.f,
                  1e-5);
        jib_mat4 clip = jib_view_matrix(&view, xy(1e9, 0));
        const float *m = clip.m;
        assert_at(at, 400 * (1 + m[0] * 50 + m[4] * 20 + m[12]),
                  300 * (1 - m[1] * 50 - m[5] * 20 - m[13]), 1e-3);
    }
}

TEST(zoom_is_held_to_its_range_and_keeps_the_centre) {
    jib_rig rig = jib_rig_default();
    rig.zoom.max = 2;
    jib_camera camera = started(rig);
    assert_ok(jib_camera_set_zoom(&camera, 9));
    assert_near(jib_camera_zoom_goal(&camera), 2, 0);
    assert_at(move(&camera, 0, 0, 0), 0, 0, 0);
    assert_near(jib_camera_view(&camera).zoom, 2, 0);
}

TEST(zoom_eases_in_log_space_and_rotation_the_short_way) {
    jib_rig rig = jib_rig_default();
    rig.zoom.sharpness = rig.rotation.sharpness = log(2);
    jib_camera camera = started(rig);
    jib_camera_set_zoom(&camera, 16);
    jib_camera_set_rotation(&camera, 340);
    move(&camera, 0, 0, 1);
    assert_near(jib_camera_view(&camera).zoom, 4, 1e-9);
    assert_near(remainder(jib_camera_view(&camera).rotation, 360), -10, 1e-9);
    move(&camera, 0, 0, 60);
    assert_at(xy(jib_camera_view(&camera).zoom, jib_camera_view(&camera).rotation), 16, 340, 0);
}

TEST(an_eased_zoom_holds_its_point_throughout) {
    for (int y_up = 0; y_up < 2; y_up++) {
        jib_camera camera = camera_with(jib_preset("strategy"));
        jib_camera_set_y_up(&camera, y_up);
        jib_camera_set_rotation(&camera, 30);
        idle(&camera, 0);
        jib_vec2 cursor = {600, 50}, held = under(&camera, cursor);
        assert_ok(jib_camera_set_zoom_at(&camera, 3, cursor));
        for (int frame = 0; frame < 120; frame++) {
            idle(&camera, 1.0 / 60);
            assert_at(under(&camera, cursor), held.x, held.y, 1e-9);
        }
        assert_near(jib_camera_view(&camera).zoom, 3, 0);
    }
}

TEST(following_wins_over_a_zoom_about_a_point) {
    jib_camera camera = started(jib_preset("smooth"));
    jib_camera_set_zoom_at(&camera, 2, xy(640, 240));
    assert_at(move(&camera, 0, 0, 0), 160, 0, 0);
    assert_at(move(&camera, 0, 0, 9), 0, 0, 0);
}

TEST(a_resize_keeps_the_centre_and_the_bounds) {
    jib_camera camera = camera_with(jib_preset("smooth"));
    jib_camera_set_bounds(&camera, (jib_rect){0, 0, 2000, 2000});
    move(&camera, 400, 1000, 0);
    assert_ok(jib_camera_set_viewport(&camera, xy(1000, 200)));
    assert_at(move(&camera, 400, 1000, 0), 500, 1000, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_convention_is_raylibs),
        cmocka_unit_test(y_up_flips_the_world_and_still_turns_clockwise),
        cmocka_unit_test(the_visible_rectangle_allows_for_zoom_and_rotation),
        cmocka_unit_test(the_matrices_agree_with_the_conversion),
        cmocka_unit_test(zoom_is_held_to_its_range_and_keeps_the_centre),
        cmocka_unit_test(zoom_eases_in_log_space_and_rotation_the_short_way),
        cmocka_unit_test(an_eased_zoom_holds_its_point_throughout),
        cmocka_unit_test(following_wins_over_a_zoom_about_a_point),
        cmocka_unit_test(a_resize_keeps_the_centre_and_the_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

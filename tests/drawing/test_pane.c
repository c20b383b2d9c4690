#include "views.h"

static const jib_vec2 design = {320, 180};

static jib_pane fitted(double width, double height, int32_t fit) {
    jib_pane pane;
    assert_ok(jib_pane_fit(&pane, (jib_rect){0, 0, width, height}, design, fit, 1));
    return pane;
}

TEST(each_fit_has_its_area_and_scale) {
    assert_rect(fitted(800, 800, JIB_FIT_LETTERBOX).area, 0, 175, 800, 450, 0);
    assert_near(fitted(800, 800, JIB_FIT_LETTERBOX).scale, 2.5, 0);
    assert_rect(fitted(801, 800, JIB_FIT_INTEGER).area, 80, 220, 640, 360, 0);
    assert_near(fitted(801, 800, JIB_FIT_INTEGER).scale, 2, 0);
    assert_rect(fitted(800, 900, JIB_FIT_FILL).area, 0, 0, 800, 900, 0);
    assert_near(fitted(800, 900, JIB_FIT_FILL).scale, 5, 0);
    assert_rect(fitted(800, 900, JIB_FIT_EXPAND).area, 0, 0, 800, 900, 0);
    assert_near(fitted(800, 900, JIB_FIT_EXPAND).scale, 2.5, 0);
}

TEST(an_integer_fit_shrinks_for_a_small_window) {
    assert_rect(fitted(160, 200, JIB_FIT_INTEGER).area, 0, 55, 160, 90, 0);
}

TEST(a_letterbox_fills_one_axis_and_never_shows_more_than_the_design) {
    for (int width = 100; width < 2000; width++) {
        jib_pane pane = fitted(width, 701, JIB_FIT_LETTERBOX);
        assert_true(pane.area.width == width || pane.area.height == 701);
        assert_true(pane.area.width / pane.scale <= design.x + 1e-9);
        assert_true(pane.area.height / pane.scale <= design.y + 1e-9);
    }
}

TEST(a_bad_fit_changes_nothing) {
    jib_pane pane = plain_pane;
    jib_rect area = pane.area;
    assert_int_equal(jib_pane_fit(&pane, (jib_rect){0}, design, 0, 1), JIB_BAD_VIEWPORT);
    assert_int_equal(jib_pane_fit(&pane, (jib_rect){0, 0, NAN, 9}, design, 0, 1), JIB_BAD_VIEWPORT);
    assert_int_equal(jib_pane_fit(&pane, area, (jib_vec2){0, 9}, 0, 1), JIB_BAD_VIEWPORT);
    assert_int_equal(jib_pane_fit(&pane, area, design, 0, 0), JIB_BAD_VIEWPORT);
    assert_int_equal(jib_pane_fit(&pane, area, design, JIB_FIT_INTEGER_EXPAND + 1, 1),
                     JIB_BAD_VALUE);
    assert_memory_equal(&pane, &plain_pane, sizeof pane);
}

TEST(splits_are_equal_whole_and_apart) {
    jib_rect area = {10, 20, 1001, 600};
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 1, 0, 4), 10, 20, 1001, 600, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 2, 0, 4), 10, 20, 498, 600, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 2, 1, 4), 513, 20, 498, 600, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 3, 0, 4), 10, 20, 1001, 298, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 3, 2, 4), 513, 322, 498, 298, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 4, 1, 4), 513, 20, 498, 298, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_GRID, 4, 2, 4), 10, 322, 498, 298, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_ROWS, 3, 1, 0), 10, 220, 1001, 200, 0);
    assert_rect(jib_split_area(area, JIB_SPLIT_COLUMNS, 4, 3, 3), 763, 20, 248, 600, 0);
}

TEST(a_bad_split_is_empty) {
    jib_rect area = plain_pane.area;
    const jib_rect shares[] = {
        jib_split_area(area, 0, 5, 0, 0),   jib_split_area(area, 0, 2, 2, 0),
        jib_split_area(area, 0, 0, 0, 0),   jib_split_area(area, 3, 2, 0, 0),
        jib_split_area(area, 0, 2, 0, NAN), jib_split_area(area, 0, 4, 3, 500)};
    for (int i = 0; i < COUNT(shares); i++)
        assert_rect(shares[i], 0, 0, 0, 0, 0);
}

TEST(whole_zooms) {
    assert_near(jib_whole_zoom(2.4, 1), 2, 0);
    assert_near(jib_whole_zoom(1, 2.6) * 2.6, 3, 1e-15);
    assert_near(jib_whole_zoom(0.27, 1), 0.25, 0);
    assert_near(jib_whole_zoom(NAN, 1) + jib_whole_zoom(1, 0), 0, 0);
}

TEST(picking_inverts_drawing_through_every_fit_and_split) {
    uint64_t seed = 1;
    for (int fit = JIB_FIT_LETTERBOX; fit <= JIB_FIT_EXPAND; fit++) {
        jib_view views[4];
        for (int i = 0; i < 4; i++) {
            jib_pane pane;
            jib_rect area = jib_split_area((jib_rect){0, 0, 1921, 1203}, JIB_SPLIT_GRID, 4, i, 6);
            assert_ok(jib_pane_fit(&pane, area, design, fit, 1.5));
            views[i] = view_in(pane, 100.0 * i, -50, 1.3, 40.0 * i);
        }
        for (int i = 0; i < 400; i++) {
            const jib_view *view = &views[i % 4];
            jib_vec2 screen = random_pixel(&seed, view);
            jib_pick pick = jib_pick_at(views, 4, jib_screen_to_window(view, screen));
            assert_int_equal(pick.index, i % 4);
            assert_at(jib_world_to_screen(view, pick.world), screen.x, screen.y, 1e-9);
        }
        assert_int_equal(jib_pick_at(views, 4, (jib_vec2){960 / 1.5, 100}).index, -1);
    }
}

TEST(the_top_pane_is_picked_and_owns_only_its_near_edges) {
    jib_view views[] = {view_in(plain_pane, 0, 0, 1, 0),
                        view_in((jib_pane){{500, 10, 100, 100}, 1, 1}, 0, 0, 0.1, 0)};
    assert_int_equal(jib_pick_at(views, 2, (jib_vec2){500, 10}).index, 1);
    assert_int_equal(jib_pick_at(views, 2, (jib_vec2){600, 10}).index, 0);
    assert_int_equal(jib_pick_at(views, 2, (jib_vec2){NAN, 10}).index, -1);
    assert_int_equal(jib_pick_at(views, INT32_MIN, (jib_vec2){1, 1}).index, -1);
}

TEST(an_upscaled_picture_glides_covers_its_pane_and_picks_exactly) {
    jib_camera camera = locked_camera((jib_pane){{1, 1, 320, 180}, 1, 1}, 1, true);
    jib_pane pane = fitted(1400, 800, JIB_FIT_INTEGER);
    for (int frame = 0; frame < 100; frame++) {
        jib_vec2 player = {-5 + 0.13 * frame, 0.07 * frame};
        jib_view view = follow(&camera, player, 1.0 / 60);
        jib_upscale up;
        assert_ok(jib_upscale_make(&up, &view, (jib_vec2){322, 182}, pane));
        jib_vec2 texel = jib_world_to_screen(&view, (jib_vec2){16, 32});
        jib_vec2 shown = {up.picture.x + 4 * texel.x, up.picture.y + 4 * texel.y};
        assert_at(shown, 700 + 4 * (16 - player.x), 400 + 4 * (32 - player.y), 1e-9);
        assert_at(jib_pick_at(&up.view, 1, shown).world, 16, 32, 1e-9);
        assert_true(holds(up.picture, (jib_vec2){60, 40}));
        assert_true(holds(up.picture, (jib_vec2){1340, 760}));
        assert_int_equal(jib_upscale_make(&up, &view, (jib_vec2){0, 1}, pane), JIB_BAD_VIEWPORT);
    }
}

TEST(markers_stop_at_the_inset_edge) {
    jib_view view = view_in(plain_pane, 0, 0, 1, 0), turned = view_in(plain_pane, 0, 0, 1, 90);
    jib_marker marker = jib_edge_marker(&view, (jib_vec2){3000, -400}, 20);
    assert_true(marker.on_edge);
    assert_at(marker.screen, 620, 200, 1e-9);
    marker = jib_edge_marker(&turned, (jib_vec2){3000, 0}, 20);
    assert_at(marker.screen, 320, 460, 1e-9);
    assert_at(marker.direction, 0, 1, 0);
    marker = jib_edge_marker(&view, (jib_vec2){300, 0}, 20);
    assert_false(marker.on_edge);
    assert_at(marker.screen, 620, 240, 0);
    assert_at(jib_edge_marker(&view, (jib_vec2){9, 9}, 1000).screen, 320, 240, 0);
    assert_at(jib_edge_marker(&view, (jib_vec2){NAN, 9}, 0).screen, 320, 240, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fit_has_its_area_and_scale),
        cmocka_unit_test(an_integer_fit_shrinks_for_a_small_window),
        cmocka_unit_test(a_letterbox_fills_one_axis_and_never_shows_more_than_the_design),
        cmocka_unit_test(a_bad_fit_changes_nothing),
        cmocka_unit_test(splits_are_equal_whole_and_apart),
        cmocka_unit_test(a_bad_split_is_empty),
        cmocka_unit_test(whole_zooms),
        cmocka_unit_test(picking_inverts_drawing_through_every_fit_and_split),
        cmocka_unit_test(the_top_pane_is_picked_and_owns_only_its_near_edges),
        cmocka_unit_test(an_upscaled_picture_glides_covers_its_pane_and_picks_exactly),
        cmocka_unit_test(markers_stop_at_the_inset_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

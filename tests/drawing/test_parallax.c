#include "views.h"

static jib_view layer_view(const jib_view *view, jib_parallax layer) {
    jib_view result;
    assert_ok(jib_parallax_view(&result, view, &layer));
    return result;
}

static jib_vec2 drawn_at(const jib_view *view, jib_parallax layer, double x, double y) {
    jib_view through = layer_view(view, layer);
    return jib_world_to_screen(&through, (jib_vec2){x, y});
}

TEST(each_axis_scrolls_by_its_factor) {
    jib_view view = view_in(plain_pane, 100, 40, 1, 0);
    assert_at(drawn_at(&view, (jib_parallax){.factor = {0, 1}}, 0, 0), 320, 200, 0);
    assert_at(drawn_at(&view, (jib_parallax){.factor = {0.5, 1.5}}, 0, 0), 270, 180, 0);
}

/* Tiled shifts a layer by (1 - factor) * (view centre - parallax origin). */
TEST(a_layer_lies_where_tiled_shows_it) {
    jib_view view = view_in(plain_pane, 900, 300, 2, 25);
    jib_parallax layer = {.factor = {0.25, 0.5}, .origin = {500, 100}};
    jib_vec2 wanted = jib_world_to_screen(&view, (jib_vec2){7 + 0.75 * 400, 9 + 0.5 * 200});
    assert_at(drawn_at(&view, layer, 7, 9), wanted.x, wanted.y, 1e-9);
}

TEST(zoom_damping_runs_from_the_worlds_zoom_to_none) {
    jib_view view = view_in(plain_pane, 0, 0, 4, 0);
    assert_near(layer_view(&view, (jib_parallax){.zoom_damping = 0}).zoom, 4, 0);
    assert_near(layer_view(&view, (jib_parallax){.zoom_damping = 0.5}).zoom, 2, 1e-14);
    assert_near(layer_view(&view, (jib_parallax){.zoom_damping = 1}).zoom, 1, 0);
}

TEST(a_layer_drifts_on_the_cameras_clock) {
    jib_camera camera = locked_camera(plain_pane, 1, false);
    follow(&camera, (jib_vec2){0, 0}, 0);
    jib_view view = follow(&camera, (jib_vec2){0, 0}, 2);
    assert_at(drawn_at(&view, (jib_parallax){.drift = {10, -1}}, 0, 0), 340, 238, 1e-9);
}

TEST(a_warp_moves_the_world_and_no_other_layer) {
    jib_camera camera = locked_camera(plain_pane, 1, false);
    follow(&camera, (jib_vec2){100, 40}, 0);
    assert_ok(jib_camera_warp(&camera, (jib_vec2){-5000, 30}));
    jib_view view = follow(&camera, (jib_vec2){-4900, 70}, 0);
    assert_at(drawn_at(&view, (jib_parallax){.factor = {0.5, 1.5}}, 0, 0), 270, 180, 1e-9);
    assert_at(drawn_at(&view, (jib_parallax){.factor = {1, 1}}, -4900, 70), 320, 240, 1e-9);
}

TEST(a_snapped_layer_steps_evenly_and_only_with_the_world) {
    jib_camera camera = locked_camera(plain_pane, 1.13, true);
    jib_parallax half = {.factor = {0.5, 0.5}}, whole = {.factor = {1, 1}};
    jib_view before = follow(&camera, (jib_vec2){-60, 0}, 0);
    for (int frame = 1; frame < 900; frame++) {
        jib_view view = follow(&camera, (jib_vec2){-60 + 0.17 * frame, 0}, 1.0 / 60);
        jib_view layer = layer_view(&view, half);
        double step = layer.origin.x - layer_view(&before, half).origin.x;
        bool world_steps = view.origin.x != before.origin.x;
        assert_near(step, world_steps && fmod(view.origin.x, 2) == 0 ? -1 : 0, 0);
        assert_near(layer.origin.x + layer.remainder.x, 320 - view.exact.position.x * 0.565, 1e-9);
        assert_at(layer_view(&view, whole).origin, view.origin.x, view.origin.y, 0);
        before = view;
    }
}

TEST(copies_cover_any_view_however_small_the_image) {
    uint64_t seed = 2;
    for (int round = 0; round < 500; round++) {
        jib_view view = random_view(&seed);
        double size = exp(uniform(&seed, -5, 7));
        jib_parallax layer = {random_point(&seed, 2), .image = {3, -8, size, 2 * size}};
        layer.repeat_x = layer.repeat_y = true;
        jib_cover cover;
        assert_ok(jib_parallax_cover(&cover, &view, &layer));
        jib_rect seen = jib_view_visible(&cover.view), first = jib_cover_copy(&cover, 0, 0);
        jib_rect last = jib_cover_copy(&cover, cover.columns - 1, cover.rows - 1);
        assert_true(first.x <= seen.x && last.x + last.width >= seen.x + seen.width);
        assert_true(first.y <= seen.y && last.y + last.height >= seen.y + seen.height);
        assert_true(view.snapped || cover.area.width < seen.width + 2 * size);
        assert_near(remainder(first.x - 3, size), 0, 1e-9);
        assert_near(last.height, 2 * size, 1e-9);
    }
}

TEST(an_axis_that_does_not_repeat_has_one_copy_or_none) {
    jib_parallax hills = {{0.5, 1}, .image = {0, 100, 200, 50}, .repeat_x = true};
    jib_view near = view_in(plain_pane, 0, 0, 1, 0), far = view_in(plain_pane, 0, -140, 1, 0);
    jib_cover cover;
    assert_ok(jib_parallax_cover(&cover, &near, &hills));
    assert_true(cover.columns == 4 && cover.rows == 1);
    assert_rect(jib_cover_copy(&cover, 1, 0), -200, 100, 200, 50, 0);
    assert_rect(jib_cover_copy(&cover, 4, 0), 0, 0, 0, 0, 0);
    assert_ok(jib_parallax_cover(&cover, &far, &hills));
    assert_true(cover.columns == 0 && cover.rows == 0);
}

TEST(bad_layers_are_refused) {
    jib_view view = view_in(plain_pane, 1e9, 0, 1, 0);
    const jib_parallax layers[] = {{{NAN, 0}, .image = {0, 0, 9, 9}},
                                   {{1e15, 0}, .image = {0, 0, 9, 9}},
                                   {.zoom_damping = 2, .image = {0, 0, 9, 9}},
                                   {.image = {0, 0, 0, 9}},
                                   {.image = {0, 0, 1e-9, 9}, .repeat_x = true},
                                   {.image = {1e6, 0, 1e-320, 9}, .repeat_x = true}};
    for (int i = 0; i < COUNT(layers); i++) {
        jib_cover cover = {.rows = 7};
        assert_int_equal(jib_parallax_cover(&cover, &view, &layers[i]), JIB_BAD_VALUE);
        assert_int_equal(cover.rows, 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_axis_scrolls_by_its_factor),
        cmocka_unit_test(a_layer_lies_where_tiled_shows_it),
        cmocka_unit_test(zoom_damping_runs_from_the_worlds_zoom_to_none),
        cmocka_unit_test(a_layer_drifts_on_the_cameras_clock),
        cmocka_unit_test(a_warp_moves_the_world_and_no_other_layer),
        cmocka_unit_test(a_snapped_layer_steps_evenly_and_only_with_the_world),
        cmocka_unit_test(copies_cover_any_view_however_small_the_image),
        cmocka_unit_test(an_axis_that_does_not_repeat_has_one_copy_or_none),
        cmocka_unit_test(bad_layers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

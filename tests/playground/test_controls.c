#include <string.h>

#include "play.h"

static jib_vec2 world_under(int camera, jib_vec2 point) {
    jib_view view = pg_view(&pg, camera);
    return jib_screen_to_world(&view, point);
}

TEST(keys_pick_and_cycle_rigs) {
    const char *names[] = {"locked", "smooth", "deadzone", "lookahead"};
    open_scene("platformer", 1);
    for (int i = 0; i < COUNT(names); i++) {
        tap('1' + i);
        assert_string_equal(pg.cameras[0].chosen.name, names[i]);
    }
    int count = jib_preset_count(), first = 0;
    while (strcmp(jib_preset_name(first), pg.cameras[0].chosen.name) != 0)
        first++;
    for (int i = 1; i <= count; i++) {
        tap('C');
        play_for(FRAME);
        assert_string_equal(pg.cameras[0].chosen.name, jib_preset_name((first + i) % count));
    }
    tap('0');
    assert_string_equal(pg.cameras[0].chosen.name, "platformer");
    assert_string_equal(pg.error, "");
}

TEST(keys_zoom_about_the_centre) {
    open_scene("grid", 1);
    tap('Z');
    tap('Z');
    tap('Z');
    tap('X');
    play_for(FRAME);
    assert_near(view_of(0).zoom, 1.25 * 1.25, 1e-12);
    assert_at(view_of(0).position, 0, 0, 0);
}

TEST(the_wheel_zooms_about_the_cursor) {
    for (int pixel_art = 0; pixel_art < 2; pixel_art++) {
        jib_vec2 cursor = {700, 330};
        open_scene("grid", 1);
        pg.options.pixel_art = pixel_art;
        tap('3');
        play_for(1);
        pg_cursor(&pg, cursor, false);
        jib_vec2 before = world_under(0, cursor);
        pg_wheel(&pg, 2);
        play_for(FRAME);
        assert_near(view_of(0).zoom, 1.25 * 1.25, 1e-12);
        assert_same_point(world_under(0, cursor), before, pixel_art ? 2 : 1e-9);
    }
}

TEST(each_player_has_keys_a_camera_and_a_pane_to_pick_in) {
    open_scene("platformer", 2);
    pg.options.divider = PG_DIVIDER_PANES;
    pg_set_rig(&pg, PG_ALL_CAMERAS, jib_preset("locked"), "locked", false);
    double start = followed_by(0).x;
    pg_key(&pg, PG_KEY_RIGHT, true);
    play_for(2);
    assert_near(followed_by(0).x, start, 0);
    assert_near(view_of(1).position.x, followed_by(1).x, 1e-9);
    for (int camera = 0; camera < 2; camera++) {
        jib_view view = pg_view(&pg, camera);
        jib_vec2 at = jib_world_to_screen(&view, followed_by(camera));
        assert_int_equal(at.x > 640, camera);
        pg_cursor(&pg, at, false);
        pg_click(&pg);
        assert_same_point(pg.mark, followed_by(camera), 1e-9);
    }
}

TEST(clocks_pause_slow_and_cap_the_step) {
    open_scene("grid", 1);
    pg_key(&pg, 'D', true);
    pg_advance(&pg, 10);
    assert_near(followed_by(0).x, 260 * 0.05, 1e-9);
    tap('P');
    play_for(1);
    assert_near(pg.time, 0.05, 0);
    tap('P');
    tap('O');
    play_for(1);
    assert_near(pg.time, 1.05, 1e-9);
    assert_near(followed_by(0).x, 260 * 0.3, 1e-9);
    tap('I');
    play_for(1);
    assert_near(pg.time, 1.3, 1e-9);
    assert_near(followed_by(0).x, 260 * 0.55, 1e-9);
}

/* How often the steadily moving box turns back on screen. */
static int reversals_with(int snapping) {
    open_scene("grid", 1);
    pg.options.pixel_art = true;
    pg.options.snapping = snapping;
    pg_pad(&pg, 0, (pg_controls){.move = {0.39, 0}});
    play_for(3);
    static pg_command commands[PG_MAX_COMMANDS];
    pg_list list = {commands, 0, PG_MAX_COMMANDS};
    int reversals = 0;
    float last = 0;
    for (int frame = 0; frame < 120; frame++) {
        pg_advance(&pg, FRAME);
        pg_draw(&pg, &list);
        const pg_command *box = commands;
        while (box->color != 0xff9445ff)
            box++;
        assert_near(fmod(box->points[0].x, 4), 0, 0);
        reversals += box->points[0].x < last;
        last = box->points[0].x;
    }
    return reversals;
}

TEST(pixel_art_shows_what_plain_rounding_does) {
    assert_int_equal(reversals_with(PG_SNAP_JIB), 0);
    assert_true(reversals_with(PG_SNAP_PLAIN) > 10);
}

TEST(a_comparison_at_a_lower_rate_takes_the_same_path) {
    open_scene("grid", 1);
    pg.options.compare = pg.options.demo = true;
    pg.options.compare_fps = 10;
    pg_restart(&pg);
    pg_advance(&pg, 0);
    for (int tenth = 0; tenth < 50; tenth++) {
        jib_vec2 held = view_of(1).position;
        play_for(5 * FRAME);
        assert_same_point(view_of(1).position, held, 0);
        play_for(FRAME);
        assert_same_point(view_of(1).position, view_of(0).position, 0.05);
    }
    tap('4');
    assert_string_equal(pg.cameras[1].chosen.name, "lookahead");
    play_for(1);
    pg_set_rig(&pg, 1, jib_preset("locked"), "locked", false);
    play_for(0.5);
    assert_same_point(view_of(1).position, followed_by(0), 1e-9);
    assert_true(fabs(view_of(0).position.x - followed_by(0).x) > 10);
}

TEST(every_scene_survives_any_keys_and_any_window) {
    static pg_command commands[PG_MAX_COMMANDS];
    pg_list list = {commands, 0, PG_MAX_COMMANDS};
    const jib_vec2 sizes[] = {{1280, 720}, {1, 1}, {0, 0}, {3840, 2160}, {333, 901}, {900, 20}};
    for (int index = 0; pg_scene_at(index / 2); index++) {
        assert_true(pg_scene_at(index / 2)->state_size <= PG_STATE_BYTES);
        open_scene(pg_scene_at(index / 2)->name, 1 + index % 2);
        for (int frame = 0; frame < 360; frame++) {
            pg_key(&pg, (int)(pg_hash(frame, index, 1) * 100), pg_hash(frame, index, 2) < 0.6);
            pg_resize(&pg, sizes[frame / 10 % COUNT(sizes)]);
            pg_wheel(&pg, pg_hash(frame, index, 3) - 0.5);
            pg_click(&pg);
            pg_advance(&pg, 0.03);
            assert_string_equal(pg.error, "");
            if (frame % 10 == 0)
                pg_draw(&pg, &list);
            assert_true(list.count < list.capacity);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_pick_and_cycle_rigs),
        cmocka_unit_test(keys_zoom_about_the_centre),
        cmocka_unit_test(the_wheel_zooms_about_the_cursor),
        cmocka_unit_test(each_player_has_keys_a_camera_and_a_pane_to_pick_in),
        cmocka_unit_test(clocks_pause_slow_and_cap_the_step),
        cmocka_unit_test(pixel_art_shows_what_plain_rounding_does),
        cmocka_unit_test(a_comparison_at_a_lower_rate_takes_the_same_path),
        cmocka_unit_test(every_scene_survives_any_keys_and_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

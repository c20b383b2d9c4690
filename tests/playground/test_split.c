/* The split screen that merges, as the playground shows it. */
#include "play.h"

static int masks_drawn(void) {
    static pg_command commands[PG_MAX_COMMANDS];
    pg_list list = {commands, 0, PG_MAX_COMMANDS};
    int masks = 0;
    pg_draw(&pg, &list);
    for (int i = 0; i < list.count; i++)
        masks += commands[i].kind == PG_MASK;
    return masks;
}

TEST(the_demo_parts_and_meets_and_a_click_finds_each_player) {
    for (int kind = 0; kind < 2 * PG_DIVIDER_PANES; kind++) {
        open_scene("split", 1);
        pg.options.demo = true;
        pg.options.pixel_art = kind % 2;
        for (int i = 0; i < kind / 2; i++)
            tap('J');
        play_for(0.3);
        assert_int_equal(masks_drawn(), 0);
        play_for(4);
        assert_int_equal(masks_drawn(), 1);
        for (int camera = 0; camera < 2; camera++) {
            jib_view view = pg_view(&pg, camera);
            pg_cursor(&pg, jib_world_to_screen(&view, followed_by(camera)), false);
            pg_click(&pg);
            assert_same_point(pg.mark, followed_by(camera), 1e-9);
        }
        play_for(7.6);
        assert_int_equal(masks_drawn(), 0);
    }
}

TEST(the_wheel_zooms_a_merged_view_in) {
    open_scene("split", 2);
    pg_cursor(&pg, (jib_vec2){640, 360}, false);
    pg_wheel(&pg, 1);
    play_for(3);
    assert_near(pg_view(&pg, 0).zoom, 1.25, 1e-3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_parts_and_meets_and_a_click_finds_each_player),
        cmocka_unit_test(the_wheel_zooms_a_merged_view_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

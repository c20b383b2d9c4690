#include "play.h"
#include "scenes/platformer/platformer.h"

static const platformer *game(void) {
    return (const platformer *)&pg.state;
}

/* Plays the demo to the last flag, and returns the coins that are left. 0 FPS is uneven frames. */
static int coins_after_demo(double fps) {
    open_scene("platformer", 1);
    pg.options.demo = true;
    int hard_landings = 0;
    for (int frame = 0; pg.time < pg.scene->demo_seconds; frame++) {
        double dt = fps > 0 ? 1 / fps : 0.002 + 0.04 * pg_hash(frame, 0, 0);
        const jib_trace_row *row = pg_advance(&pg, dt);
        hard_landings += (row->events & JIB_EVENT_TRAUMA) != 0;
        assert_false(row->events & JIB_EVENT_CUT);
        jib_view view = pg_view(&pg, 0);
        /* At the keep's doors the runner is on the very edge, before the view is snapped. */
        if (followed_by(0).x > KEEP * TILE)
            jib_view_make(&view, view_of(0).exact, view.pane, false);
        bool on_a_shot = jib_camera_live(&pg.cameras[0].replay.camera).shot >= 0;
        assert_true(on_a_shot || !jib_edge_marker(&view, followed_by(0), -1e-6).on_edge);
    }
    assert_int_equal(hard_landings, 1);
    assert_near(followed_by(0).x, (LAIR + 39.5) * TILE, TILE);
    return game()->coins_left;
}

TEST(the_demo_crosses_the_level_at_any_frame_rate) {
    int left = coins_after_demo(60);
    assert_in_range(left, 1, 15);
    const double rates[] = {20, 30, 144, 0};
    for (int i = 0; i < COUNT(rates); i++)
        assert_int_equal(coins_after_demo(rates[i]), left);
}

TEST(a_pit_loses_the_target_and_a_respawn_cuts_to_firm_ground) {
    open_scene("platformer", 1);
    pg.options.demo = true;
    play_for(2.2);
    pg_key(&pg, 'D', true);
    while (pg.cameras[0].row.weights[0] > 0 && pg.time < 10)
        pg_advance(&pg, FRAME);
    assert_true(pg.time < 10);
    assert_false(pg.options.demo);
    pg_key(&pg, 'D', false);
    while (pg.cameras[0].row.weights[0] == 0)
        pg_advance(&pg, FRAME);
    assert_true(pg.cameras[0].row.events & JIB_EVENT_CUT);
    play_for(2);
    assert_true(game()->runners[0].body.grounded);
}

TEST(a_scroll_pushes_the_runner_until_a_wall_squeezes_it) {
    open_scene("platformer", 1);
    pg_set_rig(&pg, 0, jib_preset("autoscroll"), "autoscroll", false);
    double start = followed_by(0).x;
    while (game()->runners[0].away == 0 && pg.time < 20)
        pg_advance(&pg, FRAME);
    assert_true(pg.time < 20);
    assert_true(followed_by(0).x > start + 200);
    assert_near(followed_by(0).x, 14 * TILE - 10, 1);
}

TEST(the_demo_keeps_pace_with_a_scroll) {
    open_scene("platformer", 1);
    pg_set_rig(&pg, 0, jib_preset("autoscroll"), "autoscroll", false);
    pg.options.demo = true;
    while (followed_by(0).x < 150 * TILE && pg.time < 70) {
        pg_advance(&pg, FRAME);
        assert_near(followed_by(0).x, view_of(0).position.x, 426);
    }
    assert_true(pg.time < 70);
}

TEST(only_visible_tiles_are_drawn) {
    static pg_command commands[PG_MAX_COMMANDS];
    pg_list list = {commands, 0, PG_MAX_COMMANDS};
    open_scene("platformer", 1);
    pg_draw(&pg, &list);
    int tiles = 0;
    for (int i = 0; i < list.count; i++)
        tiles += commands[i].kind == PG_IMAGE && commands[i].image.id % ART_KINDS == ART_TERRAIN;
    assert_in_range(tiles, 100, 28 * 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_crosses_the_level_at_any_frame_rate),
        cmocka_unit_test(a_pit_loses_the_target_and_a_respawn_cuts_to_firm_ground),
        cmocka_unit_test(a_scroll_pushes_the_runner_until_a_wall_squeezes_it),
        cmocka_unit_test(the_demo_keeps_pace_with_a_scroll),
        cmocka_unit_test(only_visible_tiles_are_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

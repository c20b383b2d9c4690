#include "play.h"
#include "scenes/topdown/topdown.h"

#include <string.h>

static topdown *game(void) {
    return (topdown *)&pg.state;
}

static double speed(void) {
    return vec_length(game()->craft.velocity);
}

static void open_with(const char *preset) {
    open_scene("topdown", 1);
    pg_set_rig(&pg, 0, jib_preset(preset), preset, false);
    play_for(0.1);
}

TEST(the_vessel_gathers_speed_and_coasts_to_a_stop) {
    open_with("smooth");
    pg_key(&pg, 'D', true);
    pg_key(&pg, 'S', true);
    play_for(0.1);
    assert_in_range(speed(), 50, VESSEL_SPEED / 2);
    play_for(0.5);
    assert_near(speed(), VESSEL_SPEED, 1e-9);
    pg_key(&pg, PG_KEY_LEFT_SHIFT, true);
    play_for(0.5);
    assert_near(speed(), 6 * VESSEL_SPEED, 1e-9);
    memset(pg.input.held, 0, sizeof pg.input.held);
    play_for(0.6);
    assert_in_range(speed(), 50, VESSEL_SPEED);
    play_for(1);
    assert_near(speed(), 0, 0);
}

TEST(it_stops_at_the_edge_of_the_world) {
    open_with("locked");
    pg_key(&pg, 'A', true);
    pg_key(&pg, PG_KEY_LEFT_SHIFT, true);
    play_for(5);
    assert_near(followed_by(0).x, (VESSEL_SIZE - LAND_WIDTH) / 2, 1e-9);
}

TEST(it_obeys_a_scroll) {
    open_with("autoscroll");
    play_for(8);
    jib_rig rig = jib_preset("autoscroll");
    jib_view view = view_of(0);
    double edge = jib_screen_to_world(&view, vec(rig.scroll.margin.x * view.pane.scale, 0)).x;
    assert_true(edge > 300);
    assert_near(game()->craft.position.x - VESSEL_SIZE / 2, edge, 1e-6);
}

/* Where the vessel is on screen, from the centre, one frame after a key. */
static double offset_after(int key) {
    open_with("smooth");
    pg_key(&pg, 'D', true);
    play_for(2);
    tap(key);
    play_for(FRAME);
    return followed_by(0).x - view_of(0).exact.position.x;
}

TEST(a_teleport_is_chased_or_cut_to_or_warped_with) {
    double lag = offset_after('U');
    assert_true(lag > 40);
    assert_true(offset_after('T') > lag + 0.9 * TELEPORT_DISTANCE);
    assert_near(offset_after('F'), 0, 1e-9);
    assert_near(offset_after('G'), lag, 1e-6);
}

TEST(cycling_in_mid_flight_leaves_nothing_of_the_last_rig) {
    for (int i = 0; i < jib_preset_count(); i++) {
        open_with(jib_preset_name(i));
        pg_key(&pg, 'D', true);
        pg_key(&pg, 'W', true);
        play_for(1);
        tap('1');
        play_for(0.55);
        assert_same_point(view_of(0).position, followed_by(0), 1e-6);
    }
}

enum { CHUNK_BYTES = LAND_CHUNK / LAND_DOT * LAND_CHUNK / LAND_DOT * 4 };

static uint32_t paint_chunk(int index, uint8_t bytes[CHUNK_BYTES]) {
    pg_image image = land_chunk_sprite(&game()->ground, 0, 14 + index % 4, 10 + index / 4).image;
    pg_paint(&pg, image, bytes);
    return image.id;
}

/* Hosts keep a texture for each id, so a picture must never change under its id. */
TEST(sculpting_renames_each_chunk_that_it_changes) {
    static uint8_t before[16][CHUNK_BYTES], after[CHUNK_BYTES];
    uint32_t ids[16];
    int changed = 0, kept = 0;
    open_with("smooth");
    for (int i = 0; i < 16; i++)
        ids[i] = paint_chunk(i, before[i]);
    land_sculpt(&game()->ground, vec(90, 90), 5);
    for (int i = 0; i < 16; i++) {
        bool renamed = paint_chunk(i, after) != ids[i];
        bool differs = memcmp(before[i], after, CHUNK_BYTES) != 0;
        assert_true(renamed || !differs);
        changed += differs;
        kept += !renamed;
    }
    assert_true(changed > 0 && kept > 0);
}

TEST(e_raises_the_ground_below_and_q_lowers_it) {
    open_with("smooth");
    jib_vec2 here = followed_by(0), aside = vec_add(here, vec(SCULPT_RADIUS + LAND_CELL, 0));
    double untouched = land_height(&game()->ground, aside);
    pg_key(&pg, 'E', true);
    play_for(3);
    assert_int_equal((int)land_height(&game()->ground, here), SNOW);
    pg_key(&pg, 'E', false);
    pg_key(&pg, 'Q', true);
    play_for(3);
    assert_int_equal((int)land_height(&game()->ground, here), DEEP);
    assert_near(land_height(&game()->ground, aside), untouched, 0);
}

TEST(the_strategy_map_rests_until_it_is_panned_dragged_or_edge_scrolled) {
    open_scene("strategy", 1);
    play_for(1);
    assert_at(view_of(0).position, 0, 0, 0);
    pg_cursor(&pg, vec(640, 360), false);
    pg_cursor(&pg, vec(490, 360), true);
    play_for(FRAME);
    assert_at(view_of(0).position, 150 / view_of(0).pane.scale, 0, 1e-6);
    pg_key(&pg, PG_KEY_DOWN, true);
    play_for(0.5);
    pg_key(&pg, PG_KEY_DOWN, false);
    play_for(2);
    assert_near(view_of(0).position.y, jib_preset("strategy").manual.pan_speed / 2, 0.01);
    pg_cursor(&pg, vec(1, 360), false);
    play_for(1);
    assert_true(view_of(0).position.x < -300);
}

static void flick(void) {
    for (int frame = 0; frame <= 10; frame++) {
        pg_cursor(&pg, vec(640 - 15 * frame, 360), frame > 0);
        play_for(FRAME);
    }
    pg_cursor(&pg, pg.input.cursor, false);
}

TEST(a_flicked_map_glides_until_the_shortest_press_catches_it) {
    open_scene("strategy", 1);
    flick();
    double let_go = view_of(0).position.x;
    play_for(0.2);
    double caught = view_of(0).position.x;
    assert_true(caught > let_go + 50);
    pg_cursor(&pg, pg.input.cursor, true);
    pg_cursor(&pg, pg.input.cursor, false);
    play_for(1);
    assert_near(view_of(0).position.x, caught, 1e-6);
}

TEST(two_fingers_keep_their_points_of_the_map) {
    jib_vec2 fingers[] = {{500, 300}, {700, 400}}, held[2];
    open_scene("strategy", 1);
    jib_view view = pg_view(&pg, 0);
    for (int i = 0; i < 2; i++)
        held[i] = jib_screen_to_world(&view, fingers[i]);
    pg_touch(&pg, fingers, 2);
    for (int move = 1; move <= 30; move++) {
        fingers[1] = vec_add(fingers[1], vec(8, 4));
        pg_touch(&pg, fingers, 2);
        pg_cursor(&pg, fingers[0], true);
        if (move % 3 == 0)
            play_for(FRAME);
    }
    view = pg_view(&pg, 0);
    for (int i = 0; i < 2; i++)
        assert_same_point(jib_world_to_screen(&view, held[i]), fingers[i], 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vessel_gathers_speed_and_coasts_to_a_stop),
        cmocka_unit_test(it_stops_at_the_edge_of_the_world),
        cmocka_unit_test(it_obeys_a_scroll),
        cmocka_unit_test(a_teleport_is_chased_or_cut_to_or_warped_with),
        cmocka_unit_test(cycling_in_mid_flight_leaves_nothing_of_the_last_rig),
        cmocka_unit_test(sculpting_renames_each_chunk_that_it_changes),
        cmocka_unit_test(e_raises_the_ground_below_and_q_lowers_it),
        cmocka_unit_test(the_strategy_map_rests_until_it_is_panned_dragged_or_edge_scrolled),
        cmocka_unit_test(a_flicked_map_glides_until_the_shortest_press_catches_it),
        cmocka_unit_test(two_fingers_keep_their_points_of_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

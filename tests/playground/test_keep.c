/* The platformer's keep: its rooms, its lift, the talk and the fight. */
#include "play.h"
#include "scenes/platformer/platformer.h"

#define PLAY_UNTIL(condition)                                                                      \
    for (double limit = pg.time + 60; !(condition); pg_advance(&pg, FRAME))                        \
    assert_true(pg.time < limit)

static const platformer *game(void) {
    return (const platformer *)&pg.state;
}

static const jib_camera *camera(void) {
    return &pg.cameras[0].replay.camera;
}

static const pg_body *fox(void) {
    return &game()->runners[0].body;
}

static double feet(void) {
    return followed_by(0).y + fox()->size.y / 2;
}

static void open_demo(int players) {
    open_scene("platformer", players);
    pg.options.demo = true;
}

static void walk_to(double x) {
    int key = x > fox()->position.x ? 'D' : 'A';
    pg_key(&pg, key, true);
    PLAY_UNTIL(fabs(fox()->position.x - x) < 12);
    pg_key(&pg, key, false);
}

/* A tap takes over from the demo. */
static void take_over_at_the_first_line(int players) {
    open_demo(players);
    PLAY_UNTIL(game()->lair.waiting);
    tap('A');
    play_for(0.1);
}

static void board_the_lift(void) {
    open_demo(1);
    PLAY_UNTIL(game()->stage.room == ROOM_TOWER);
    walk_to(LIFT_X);
    PLAY_UNTIL(game()->lift.velocity > 0);
}

/* The view's velocity is measured in the game's time, which hit-stop halts at once. */
TEST(the_demo_is_smooth_from_the_door_to_the_last_flag) {
    open_demo(1);
    PLAY_UNTIL(fox()->position.x > (KEEP - 2) * TILE);
    jib_vec2 last = view_of(0).exact.position, velocity = {0, 0};
    int rooms = 0;
    while (pg.time < pg.scene->demo_seconds) {
        pg_advance(&pg, FRAME);
        jib_pose now = view_of(0).exact;
        rooms += (jib_camera_events(camera()) & JIB_ON_ROOM_ENTERED) != 0;
        if (game()->stage.pace == 0)
            continue;
        jib_vec2 next = vec_scale(vec_sub(now.position, last), 1 / (FRAME * game()->stage.pace));
        assert_near(vec_distance(next, velocity) * now.zoom, 0, 300);
        velocity = next;
        last = now.position;
    }
    assert_int_equal(rooms, 2);
    assert_int_equal(game()->lair.stage, LAIR_WON);
}

TEST(the_lift_carries_the_view_with_no_lag_in_slow_motion_too) {
    for (int slow = 0; slow < 2; slow++) {
        board_the_lift();
        pg.options.slow = slow;
        double height = feet() - view_of(0).exact.position.y;
        while (feet() < UPPER_FLOOR + 8 * TILE) {
            pg_advance(&pg, FRAME);
            assert_near(feet(), lift_height(&game()->lift, game()->unspent), 1e-6);
            assert_near(feet() - view_of(0).exact.position.y, height, 0.05);
        }
    }
}

TEST(a_rider_keeps_to_one_pixel_of_the_deck) {
    board_the_lift();
    double first = NAN;
    for (pg_advance(&pg, FRAME); feet() < LOWER_FLOOR - 1; pg_advance(&pg, FRAME)) {
        jib_view view = view_of(0);
        double gap = jib_world_to_screen(&view, vec(0, feet())).y -
                     jib_world_to_screen(&view, followed_by(0)).y;
        first = isnan(first) ? gap : first;
        assert_near(gap, first, 0);
    }
}

TEST(a_rider_who_jumps_is_still_carried_and_lands_on_the_deck) {
    board_the_lift();
    play_for(0.6);
    tap(' ');
    play_for(0.1);
    assert_false(fox()->grounded);
    assert_true(pg.cameras[0].row.targets[0].ground_velocity.y > 200);
    play_for(0.6);
    assert_true(fox()->grounded && game()->runners[0].riding && feet() < LOWER_FLOOR - TILE);
}

TEST(the_lift_waits_under_its_rider_and_comes_to_one_who_fell) {
    board_the_lift();
    play_for(5);
    assert_near(feet(), LOWER_FLOOR, 1e-6);
    walk_to(LIFT_X + 4 * TILE);
    walk_to(LIFT_X);
    PLAY_UNTIL(feet() == UPPER_FLOOR);
    walk_to(LIFT_X + 3 * TILE);
    PLAY_UNTIL(feet() == LOWER_FLOOR);
    PLAY_UNTIL(game()->lift.y == LOWER_FLOOR);
}

TEST(each_line_waits_with_its_speaker_above_the_box_and_the_arena_holding_the_view) {
    take_over_at_the_first_line(1);
    for (int line = 0; line < TALK_LINES; line++) {
        play_for(5);
        jib_view view = view_of(0);
        const pg_body *speaker = line == 0 ? &game()->lair.boss.body : fox();
        jib_vec2 foot = jib_world_to_screen(&view, vec(speaker->position.x, LOWER_FLOOR));
        double box_top = view.pane.area.height - TALK_BOX * view.pane.scale;
        assert_true(jib_camera_live(camera()).waiting && jib_camera_live(camera()).shot == line);
        assert_true(jib_camera_in_zone(camera(), ZONE_ARENA));
        assert_near(view.zoom, 1.5, 1e-9);
        assert_in_range(foot.x, 100, view.pane.area.width - 100);
        assert_in_range(box_top - foot.y, 20, 60);
        assert_true(jib_view_visible(&view).x >= LAIR * TILE - 0.5);
        tap(' ');
    }
    PLAY_UNTIL(game()->lair.stage == LAIR_FIGHT);
    assert_near(view_of(0).zoom, 1, 1e-9);
    assert_near(jib_camera_insets(camera()).bottom, 0, 0);
}

TEST(hit_stop_holds_the_game_and_the_view_while_the_shake_runs) {
    open_demo(1);
    for (int wounds = 1; wounds <= 3; wounds++) {
        PLAY_UNTIL(game()->lair.boss.wounds == wounds);
        jib_view hit = view_of(0);
        jib_vec2 at = followed_by(0);
        double shaken = 0;
        for (int frame = 0; frame < 8; frame++) {
            pg_advance(&pg, FRAME);
            assert_same_point(followed_by(0), at, 0);
            assert_same_point(view_of(0).exact.position, hit.exact.position, 1e-9);
            shaken = most(shaken, vec_distance(view_of(0).position, hit.position));
        }
        assert_true(shaken > 2);
    }
    play_for(2);
    assert_near(game()->stage.pace, 1, 0);
}

TEST(the_gates_hold_a_runner_until_the_king_is_beaten) {
    open_demo(1);
    PLAY_UNTIL(game()->lair.stage == LAIR_FIGHT);
    pg_key(&pg, 'A', true);
    play_for(6);
    assert_in_range(fox()->position.x, (LAIR + 1) * TILE, (LAIR + 4) * TILE);
}

TEST(a_restart_in_the_talk_or_in_hit_stop_leaves_nothing_behind) {
    for (int in_talk = 0; in_talk < 2; in_talk++) {
        open_demo(1);
        PLAY_UNTIL(in_talk ? game()->lair.waiting : game()->stage.pace == 0);
        pg.options.demo = false;
        tap('T');
        pg_advance(&pg, FRAME);
        jib_view view = view_of(0);
        assert_false(jib_edge_marker(&view, followed_by(0), 0).on_edge);
        assert_near(view.zoom, 1, 0);
        assert_near(jib_camera_insets(camera()).bottom, 0, 0);
        assert_near(game()->stage.pace, 1, 0);
        assert_int_equal(game()->lair.stage, LAIR_QUIET);
        assert_in_range(followed_by(0).x, (KEEP - 16) * TILE, KEEP * TILE);
    }
}

TEST(two_players_are_both_brought_to_the_talk_and_win) {
    open_demo(2);
    PLAY_UNTIL(game()->lair.waiting);
    assert_true(jib_camera_live(&pg.cameras[1].replay.camera).waiting);
    assert_true(followed_by(1).x > (LAIR + 1) * TILE);
    PLAY_UNTIL(game()->lair.stage == LAIR_WON);
}

/* The rows hold no lift, line or wound: the scene reads them from the bodies and the camera. */
TEST(a_replay_has_the_same_view_lift_talk_and_boss) {
    static pg_playground replay;
    jib_rig rig = jib_preset("smooth");
    open_demo(1);
    replay = pg;
    pg_rewind(&replay, (jib_replay_setup){.rigs = &rig, .rig_count = 1});
    assert_ok(pg_replay(&replay, &pg.cameras[0].row));
    const platformer *shown = (const platformer *)&replay.state;
    while (pg.time < pg.scene->demo_seconds + 5) {
        assert_ok(pg_replay(&replay, pg_advance(&pg, FRAME)));
        jib_view view = jib_camera_view(&replay.cameras[0].replay.camera);
        assert_same_point(view.position, view_of(0).position, 0);
        assert_int_equal(shown->lair.stage, game()->lair.stage);
        assert_int_equal(shown->lair.boss.wounds, game()->lair.boss.wounds);
        assert_near(shown->stage.box, game()->stage.box, 1e-6);
        assert_near(lift_height(&shown->lift, shown->unspent),
                    lift_height(&game()->lift, game()->unspent), 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_is_smooth_from_the_door_to_the_last_flag),
        cmocka_unit_test(the_lift_carries_the_view_with_no_lag_in_slow_motion_too),
        cmocka_unit_test(a_rider_keeps_to_one_pixel_of_the_deck),
        cmocka_unit_test(a_rider_who_jumps_is_still_carried_and_lands_on_the_deck),
        cmocka_unit_test(the_lift_waits_under_its_rider_and_comes_to_one_who_fell),
        cmocka_unit_test(
            each_line_waits_with_its_speaker_above_the_box_and_the_arena_holding_the_view),
        cmocka_unit_test(hit_stop_holds_the_game_and_the_view_while_the_shake_runs),
        cmocka_unit_test(the_gates_hold_a_runner_until_the_king_is_beaten),
        cmocka_unit_test(a_restart_in_the_talk_or_in_hit_stop_leaves_nothing_behind),
        cmocka_unit_test(two_players_are_both_brought_to_the_talk_and_win),
        cmocka_unit_test(a_replay_has_the_same_view_lift_talk_and_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

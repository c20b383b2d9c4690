#include "play.h"
#include "scenes/direction/ruins.h"

static ruins *game(void) {
    return (ruins *)&pg.state;
}

static jib_live live(void) {
    return jib_camera_live(&pg.cameras[0].replay.camera);
}

static bool in_view(int slot) {
    jib_view view = view_of(0);
    return !jib_edge_marker(&view, pg.cameras[0].row.targets[slot].position, 0).on_edge;
}

static void skip_opening(int players) {
    open_scene("direction", players);
    play_for(0.1);
    tap(' ');
    play_for(1);
}

typedef struct sights {
    int rooms[8], room_count; /* in order; the cave is -1 */
    unsigned zones, shots;
    bool rail, peek;
    double widest_for_friend, widest_for_boss;
} sights;

static void note_sights(sights *seen, const jib_trace_row *row) {
    jib_live now = live();
    if (seen->room_count == 0 || seen->rooms[seen->room_count - 1] != now.room) {
        assert_true(seen->room_count < COUNT(seen->rooms));
        seen->rooms[seen->room_count++] = now.room;
    }
    assert_int_equal(now.room < 0, now.polygon == 0);
    seen->zones |= 1U << (now.zone + 1);
    seen->shots |= 1U << (now.shot + 1);
    seen->rail |= now.rail == 0;
    seen->peek |= (row->events & JIB_EVENT_PEEK) != 0;
    if (row->weights[2] > 0)
        seen->widest_for_boss = least(seen->widest_for_boss, view_of(0).zoom);
    else if (row->weights[1] > 0 && now.shot < 0)
        seen->widest_for_friend = least(seen->widest_for_friend, view_of(0).zoom);
}

static void assert_inside_level(jib_rect bounds) {
    jib_view view = view_of(0);
    jib_rect shown = jib_view_visible(&view);
    assert_true(ruins_inside(bounds, vec_add(rect_min(shown), vec(1e-6, 1e-6))));
    assert_true(ruins_inside(bounds, vec_sub(rect_max(shown), vec(1e-6, 1e-6))));
}

static void take_the_tour(int players, double fps) {
    sights seen = {.widest_for_friend = 1, .widest_for_boss = 1};
    double unseen_for = 0;
    open_scene("direction", players);
    pg.options.demo = true;
    while (pg.time < pg.scene->demo_seconds) {
        const jib_trace_row *row = pg_advance(&pg, 1 / fps);
        note_sights(&seen, row);
        assert_inside_level(pg.cameras[0].bounds);
        unseen_for = live().shot >= 0 || in_view(0) ? 0 : unseen_for + 1 / fps;
        assert_true(unseen_for < 0.45); /* in a doorway */
    }
    static const int loop[] = {0, 1, 2, 3, 4, -1, 5, 0};
    assert_memory_equal(seen.rooms, loop, sizeof loop);
    assert_int_equal(seen.zones, 7);
    assert_int_equal(seen.shots, 15);
    assert_true(seen.rail && seen.peek);
    assert_true(seen.widest_for_friend < 0.8 && seen.widest_for_boss < 0.8);
}

TEST(the_level_is_valid) {
    jib_level level = ruins_level();
    assert_ok(jib_level_validate(&level, NULL));
}

TEST(the_demo_meets_everything_once_at_any_frame_rate) {
    take_the_tour(1, 60);
    take_the_tour(1, 20);
    take_the_tour(2, 45);
}

TEST(the_camera_never_jumps_on_the_tour) {
    const double dt = 1.0 / 240;
    open_scene("direction", 1);
    pg.options.demo = true;
    for (jib_vec2 last_step = {0, 0}; pg.time < pg.scene->demo_seconds;) {
        jib_pose before = view_of(0).exact;
        pg_advance(&pg, dt);
        jib_vec2 step = vec_sub(view_of(0).exact.position, before.position);
        assert_same_point(step, last_step, 1.5);
        assert_near(view_of(0).zoom, before.zoom, 0.01);
        last_step = step;
    }
}

TEST(the_opening_can_be_skipped) {
    open_scene("direction", 1);
    play_for(2);
    assert_false(in_view(0));
    tap(' ');
    play_for(0.1);
    assert_int_equal(live().shot, -1);
    while (live().blending && pg.time < 4) /* the way back is long, and its speed is bounded */
        play_for(0.1);
    assert_true(in_view(0));
}

static void put(int player, jib_vec2 at) {
    game()->explorers[player].body = pg_body_make(at, 1);
}

TEST(a_peek_moves_the_view_and_not_the_player) {
    skip_opening(1);
    put(0, (jib_vec2)AT(104, 16.5));
    play_for(3);
    jib_vec2 player = followed_by(0), resting = view_of(0).position;
    pg_key(&pg, ' ', true);
    pg_key(&pg, 'S', true);
    play_for(2);
    assert_same_point(followed_by(0), player, 0);
    assert_true(view_of(0).position.y > resting.y + 60);
}

TEST(the_first_through_a_door_brings_the_other) {
    skip_opening(2);
    pg_key(&pg, PG_KEY_RIGHT, true);
    play_for(3.6);
    assert_int_equal(live().room, 1);
    assert_true(in_view(0) && in_view(1));
}

TEST(the_boss_and_the_player_stay_in_view) {
    const jib_vec2 corners[] = {AT(13, 30), AT(48, 50), AT(13, 50), AT(48, 30)};
    skip_opening(1);
    for (int i = 0; i < COUNT(corners); i++) {
        put(0, corners[i]);
        play_for(1);
        for (int frame = 0; frame < 400; frame++) {
            pg_advance(&pg, FRAME);
            assert_true(game()->boss.awake && in_view(0) && in_view(2));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_level_is_valid),
        cmocka_unit_test(the_demo_meets_everything_once_at_any_frame_rate),
        cmocka_unit_test(the_camera_never_jumps_on_the_tour),
        cmocka_unit_test(the_opening_can_be_skipped),
        cmocka_unit_test(a_peek_moves_the_view_and_not_the_player),
        cmocka_unit_test(the_first_through_a_door_brings_the_other),
        cmocka_unit_test(the_boss_and_the_player_stay_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The driving scene, through its keys. */
#include "play.h"
#include "scenes/driving/driving.h"

static const driving *game(void) {
    return (const driving *)pg.state.bytes;
}

static double speed(void) {
    return vec_length(game()->racer.velocity);
}

static void hold(int key, double seconds) {
    pg_key(&pg, key, true);
    play_for(seconds);
    pg_key(&pg, key, false);
}

TEST(the_car_turns_only_while_it_rolls_and_the_other_way_in_reverse) {
    open_scene("driving", 1);
    hold(PG_KEY_RIGHT, 1);
    assert_near(game()->racer.heading, 0, 0);
    pg_key(&pg, PG_KEY_RIGHT, true);
    hold(PG_KEY_UP, 0.6);
    assert_true(game()->racer.heading > 20);
    tap('R');
    hold(PG_KEY_DOWN, 1);
    assert_true(game()->racer.heading < -20);
}

TEST(it_brakes_to_a_stop_and_leaves_marks) {
    open_scene("driving", 1);
    hold(PG_KEY_UP, 3);
    assert_in_range(speed(), 0.85 * CAR_TOP_SPEED, CAR_TOP_SPEED);
    assert_int_equal(game()->mark_count, 0);
    hold(PG_KEY_DOWN, 0.5);
    play_for(3);
    assert_near(speed(), 0, 0);
    assert_true(game()->mark_count > 3);
}

TEST(the_demo_laps_on_the_road) {
    open_scene("driving", 1);
    pg.options.demo = true;
    while (pg.time < pg.scene->demo_seconds) {
        play_for(FRAME);
        assert_false(game()->racer.on_grass);
    }
    assert_true(game()->best_time > 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_car_turns_only_while_it_rolls_and_the_other_way_in_reverse),
        cmocka_unit_test(it_brakes_to_a_stop_and_leaves_marks),
        cmocka_unit_test(the_demo_laps_on_the_road),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Shots that track, turn and flow, and a scroll along a rail. */
#include "support.h"

static const int rates[] = {30, 60, 144, 240};

TEST(a_shot_tracks_a_body_and_turns) {
    const jib_shot shot = {.position = {1000, 0}, .travel = 1, .hold = 2, .rotation = 40};
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = started(jib_rig_default());
        assert_ok(jib_camera_play_shots(&camera, &shot, 1, 1));
        for (int frame = 1; frame <= 5 * rates[i]; frame++) {
            double t = (double)frame / rates[i];
            double share = t == 0.5 || t == 3.5 ? 0.5 : t >= 1 && t <= 3 ? 1 : t >= 4 ? 0 : NAN;
            assert_ok(jib_camera_move_shot(&camera, 0, xy(1000, 100 * t)));
            move(&camera, 0, 0, 1.0 / rates[i]);
            if (isnan(share))
                continue;
            assert_at(where(&camera), 1000 * share, 100 * t * share, 1e-6);
            assert_near(jib_camera_view(&camera).rotation, 40 * share, 1e-6);
        }
        assert_int_equal(jib_camera_move_shot(&camera, JIB_MAX_SHOTS, xy(0, 0)), JIB_BAD_VALUE);
    }
}

TEST(a_skip_carries_on_at_the_tracked_bodys_speed) {
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, &(jib_shot){.hold = 9}, 1, 1));
    move(&camera, 0, 0, 0);
    assert_ok(jib_camera_move_shot(&camera, 0, xy(30, 0)));
    move(&camera, 0, 0, 0.1);
    jib_camera_skip_shots(&camera);
    assert_near((move(&camera, 0, 0, 1e-4).x - 30) / 1e-4, 300, 1);
}

static jib_vec2 velocity_at(const jib_shot *tour, int count, double t) {
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, tour, count, 1));
    jib_vec2 from = move(&camera, 0, 0, t), to = move(&camera, 0, 0, 1e-6);
    return xy((to.x - from.x) * 1e6, (to.y - from.y) * 1e6);
}

TEST(shots_with_no_hold_flow_through_their_points) {
    jib_shot tour[] = {
        {{300, 0}, .travel = 1}, {{600, 0}, .travel = 1}, {{600, 600}, .travel = 2, .hold = 1}};
    assert_at(velocity_at(tour, 3, 1), 300, 0, 0.01);
    assert_at(velocity_at(tour, 3, 2 - 1e-5), 150, 150, 0.1);
    assert_at(velocity_at(tour, 3, 2 + 1e-5), 150, 150, 0.1);
    assert_at(velocity_at(tour, 3, 4 - 1e-5), 0, 0, 0.1);
    assert_at(velocity_at(tour, 1, 1), 0, 0, 0.01); /* straight back */
    tour[0].curve = JIB_CURVE_EASE_OUT;
    assert_at(velocity_at(tour, 3, 1), 0, 0, 0.01);
}

TEST(a_flow_never_overshoots_a_short_leg) {
    const jib_shot tour[] = {{{3000, 0}, 4, .travel = 0.2},
                             {{3010, 0}, 4.1, .travel = 2, .hold = 1}};
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_play_shots(&camera, tour, 2, 1));
    for (int frame = 0; frame < 180; frame++) {
        jib_view last = jib_camera_view(&camera);
        assert_true(move(&camera, 0, 0, 1.0 / 60).x >= last.position.x - 1e-9);
        assert_true(jib_camera_view(&camera).zoom >= last.zoom - 1e-12);
    }
    assert_near(where(&camera).x, 3010, 0);
}

/* It repeats a point, and crosses itself at (200, 0). */
static const jib_vec2 track[] = {{0, 0}, {400, 0}, {400, 0}, {400, 300}, {200, 300}, {200, -200}};
static const jib_rail rail = {track, COUNT(track), {0, 0, 0, 0}};
static const jib_level railed = {.rails = &rail, .rail_count = 1};

static jib_camera on_the_rail(double x, double y) {
    jib_rig rig = jib_preset("autoscroll");
    rig.scroll.speed = xy(200, 0);
    rig.scroll.on_rail = true;
    jib_camera camera = camera_with(rig);
    visit(&camera, &railed, x, y, 0);
    return camera;
}

TEST(a_scroll_travels_round_a_rails_bends_to_its_end) {
    const jib_vec2 each_second[] = {{200, 0},   {400, 0}, {400, 200},  {300, 300},
                                    {200, 200}, {200, 0}, {200, -200}, {200, -200}};
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = on_the_rail(-30, 20);
        jib_vec2 carried = {0, 0};
        for (int second = 0; second < COUNT(each_second); second++) {
            for (int frame = 0; frame < rates[i]; frame++) {
                visit(&camera, &railed, 0, 0, 1.0 / rates[i]);
                carried.x += jib_camera_scroll(&camera).distance.x;
                carried.y += jib_camera_scroll(&camera).distance.y;
            }
            assert_at(where(&camera), each_second[second].x, each_second[second].y, 1e-6);
            assert_near(gap_between(carried, where(&camera)), 0, 1e-6);
            assert_int_equal(jib_camera_scroll(&camera).at_end, second >= 6);
        }
    }
}

TEST(a_rail_scroll_boards_at_the_nearest_point_and_pushes_from_every_side) {
    jib_camera camera = on_the_rail(450, 100);
    assert_at(where(&camera), 400, 100, 1e-9);
    assert_at(jib_camera_push(&camera, xy(2000, -2000), xy(0, 0)), 680, -100, 1e-9);
    assert_at(visit(&camera, &railed, 0, 0, 1e6), 200, -200, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_tracks_a_body_and_turns),
        cmocka_unit_test(a_skip_carries_on_at_the_tracked_bodys_speed),
        cmocka_unit_test(shots_with_no_hold_flow_through_their_points),
        cmocka_unit_test(a_flow_never_overshoots_a_short_leg),
        cmocka_unit_test(a_scroll_travels_round_a_rails_bends_to_its_end),
        cmocka_unit_test(a_rail_scroll_boards_at_the_nearest_point_and_pushes_from_every_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

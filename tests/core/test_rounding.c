/* Rounding differs from one frame rate to the next, so it must never choose between two rules. */
#include "support.h"

#define DT (1.0 / 60)

/* A view that is turned by `degrees` looks down, while the body walks off to one side. */
static jib_vec2 after_a_peek(double degrees) {
    jib_rig rig = eased(4);
    rig.window.min = xy(-200, -20);
    rig.window.max = xy(200, 20);
    rig.leash.box = both(60);
    jib_camera camera = started(rig);
    assert_ok(jib_camera_set_rotation(&camera, degrees) | jib_camera_peek(&camera, xy(0, 1)));
    for (int frame = 1; frame <= 60; frame++)
        move(&camera, frame < 40 ? 8.0 * frame : 320 - 3.0 * (frame - 40), 0, DT);
    return where(&camera);
}

TEST(a_peek_keeps_to_its_own_axis) {
    jib_vec2 upright = after_a_peek(0);
    assert_at(after_a_peek(1e-13), upright.x, upright.y, 1e-6);
}

/* The speed-up zone would move the view down and the drift moves it up. The rider's own move is
 * only rounding. */
static double drift_on_a_lift(double height) {
    jib_rig rig = jib_rig_default();
    rig.speedup.inner_min = both(-150);
    rig.speedup.inner_max = both(-100);
    rig.speedup.outer_min = both(-200);
    rig.speedup.outer_max = both(200);
    rig.speedup.ratio = 0.1;
    rig.window.drift = both(40);
    jib_camera camera = camera_with(rig);
    move(&camera, 0, height, 0);
    double before = move(&camera, 0, height - 60, DT).y;
    for (int frame = 1; frame <= 60; frame++)
        step(&camera,
             (jib_target){{0, height - 60 - 260 * frame * DT}, .ground_velocity = {0, -260}}, DT);
    return where(&camera).y + 260 - before;
}

TEST(a_drift_goes_on_while_the_target_rides) {
    for (int height = 0; height < 4000; height += 700)
        assert_near(drift_on_a_lift(height), -40, 1e-6);
}

/* After its rest, the body gives a falling velocity but does not move, as when a game holds it. */
static double view_after_two_falls(double rest) {
    jib_camera camera = started(jib_preset("platformer"));
    jib_target body = {.size = {24, 32}};
    for (int frame = 0; frame < 60; frame++) {
        body.position.y += 900 * DT;
        step(&camera, body, DT);
    }
    body.grounded = true;
    for (int frame = 0; frame * DT < rest; frame++)
        step(&camera, body, DT);
    body.velocity = xy(0, 900);
    for (int frame = 0; frame < 30; frame++)
        step(&camera, body, DT);
    return where(&camera).y;
}

TEST(what_is_left_of_a_look_down_does_not_start_another) {
    assert_near(view_after_two_falls(2), view_after_two_falls(9), 0.01);
}

/* Within one tick, the target enters the next room and then leaves the doorway. */
static jib_vec2 through_a_door(int fps, double start) {
    const jib_rect rooms[] = {{-2000, -500, 2320, 1000}, {320, -500, 2000, 1000}};
    const jib_level level = {.rooms = rooms, .room_count = 2};
    jib_camera camera = camera_with(jib_preset("platformer"));
    for (int frame = 0; frame <= fps * 7 / 10; frame++)
        visit(&camera, &level, start + 933.3 * frame / fps, 0, frame ? 1.0 / fps : 0);
    return where(&camera);
}

TEST(a_crossing_counts_once_however_many_frames_share_its_tick) {
    for (int i = 0; i < 150; i++) {
        jib_vec2 slow = through_a_door(30, 0.1 * i);
        assert_at(through_a_door(1000, 0.1 * i), slow.x, slow.y, 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peek_keeps_to_its_own_axis),
        cmocka_unit_test(a_drift_goes_on_while_the_target_rides),
        cmocka_unit_test(what_is_left_of_a_look_down_does_not_start_another),
        cmocka_unit_test(a_crossing_counts_once_however_many_frames_share_its_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

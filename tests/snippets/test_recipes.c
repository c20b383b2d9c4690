/* Each recipe of docs/recipes.md does what its page says. */
#include "angle.h"
#include "check.h"
#include "recipes.inc"

#define FRAME (1.0 / 60)

static jib_camera camera;

static jib_vec2 on_screen(jib_vec2 world) {
    jib_view view = jib_camera_view(&camera);
    return jib_world_to_screen(&view, world);
}

static jib_rect visible(void) {
    jib_view view = jib_camera_view(&camera);
    return jib_view_visible(&view);
}

static void stand_at(double x, bool fighting) {
    for (int frame = 0; frame < 240; frame++)
        castle_frame(&camera, (jib_target){{x, 400}, .grounded = true}, fighting, FRAME);
}

TEST(the_castle_keeps_to_a_room_and_locks_for_the_boss) {
    castle_begin(&camera);
    stand_at(1900, false);
    assert_near(rect_max(visible()).x, 1920, 0.5);
    stand_at(2450, true);
    assert_at(rect_min(visible()), 2400, 0, 0.5);
    stand_at(2450, false);
    assert_true(visible().x < 2300);
}

TEST(the_racer_points_up_pulls_out_and_rumbles) {
    jib_vec2 at = {0}, way = jib_turn(30);
    race_begin(&camera);
    for (int frame = 0; frame < 300; frame++)
        race_frame(&camera, at = vec_add_scaled(at, way, 600 * FRAME), 30, false, FRAME);
    assert_near(on_screen(vec_add_scaled(at, way, 100)).x, 320, 1);
    assert_true(on_screen(vec_add_scaled(at, way, 100)).y < on_screen(at).y);
    assert_true(on_screen(at).y > 280 && jib_camera_view(&camera).zoom < 0.9);
    race_frame(&camera, at, 30, true, FRAME);
    assert_near(jib_camera_trauma(&camera), 0.5, 1e-9);
}

static void touch_for(int frames, int fingers, jib_vec2 first_moves) {
    jib_vec2 is[2] = {{100, 240}, {600, 240}};
    for (int frame = 0; frame < frames; frame++) {
        jib_vec2 was[2] = {is[0], is[1]};
        is[0] = vec_add(is[0], first_moves);
        map_frame(&camera, fingers, was, is, FRAME);
    }
}

TEST(the_map_is_flicked_caught_and_pinched_out_to_its_edges) {
    map_begin(&camera);
    touch_for(1, 0, vec(0, 0));
    touch_for(10, 1, vec(10, 0));
    assert_near(rect_centre(visible()).x, -100, 0.5);
    touch_for(10, 0, vec(0, 0));
    double caught = rect_centre(visible()).x;
    assert_true(caught < -150);
    touch_for(30, 1, vec(0, 0));
    assert_near(rect_centre(visible()).x, caught, 0.5);
    touch_for(45, 2, vec(10, 0));
    assert_near(visible().width, 2000, 0.5);
}

TEST(the_ship_holds_its_place_over_the_seam_and_a_bomb_punches) {
    jib_target ship = {{2000, 200}, .facing = 1};
    double last = 0;
    planet_begin(&camera);
    for (int frame = 0; frame < 600; frame++) {
        ship.position.x = fmod(ship.position.x + 5, 4000);
        planet_frame(&camera, ship, false, FRAME);
        double x = on_screen(jib_camera_nearest_copy(&camera, ship.position)).x;
        assert_true(frame < 120 || (within(x, 100, 300) && fabs(x - last) < 1));
        last = x;
    }
    for (int frame = 0; frame < 4; frame++)
        planet_frame(&camera, ship, frame == 0, FRAME);
    assert_true(jib_camera_view(&camera).zoom > 1.1);
}

TEST(the_street_fits_the_living_and_never_scrolls_back) {
    jib_target players[4] = {{.position.x = 0}, {.position.x = 900}, {.position.x = -5000}};
    const double alive[4] = {1, 1};
    street_begin(&camera);
    for (int frame = 0; frame < 120; frame++)
        street_frame(&camera, players, alive, FRAME);
    assert_true(within(visible().x, -400, 0) && rect_max(visible()).x > 900);
    double left = visible().x;
    for (int frame = 0; frame < 120; frame++) {
        players[1].position.x -= 3;
        street_frame(&camera, players, alive, FRAME);
        assert_true(visible().x >= left - 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_castle_keeps_to_a_room_and_locks_for_the_boss),
        cmocka_unit_test(the_racer_points_up_pulls_out_and_rumbles),
        cmocka_unit_test(the_map_is_flicked_caught_and_pinched_out_to_its_edges),
        cmocka_unit_test(the_ship_holds_its_place_over_the_seam_and_a_bomb_punches),
        cmocka_unit_test(the_street_fits_the_living_and_never_scrolls_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

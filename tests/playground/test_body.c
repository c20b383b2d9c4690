#include "body.h"
#include "check.h"

/* A floor under y = 0 that ends at x = 320, a wall at x = -160 and a ledge at y = -96. */
static int tile_at(const void *context, int column, int row) {
    (void)context;
    if ((row == 0 && column < 10) || column == -6)
        return PG_SOLID;
    return row == -3 && column == 3 ? PG_LEDGE : PG_EMPTY;
}

static const pg_tiles tiles = {.at = tile_at, .size = {32, 32}};
static const pg_controls idle = {0}, jump = {.jump = true}, right = {.move = {1, 0}};

static void hold(pg_body *body, pg_controls controls, double seconds) {
    for (long ticks = lround(seconds / PG_TICK); ticks > 0; ticks--)
        pg_body_tick(body, &tiles, controls);
}

static pg_body standing_at(double x) {
    pg_body body = pg_body_make((jib_vec2){x, -15}, 1);
    hold(&body, idle, 0.1);
    assert_true(body.grounded);
    return body;
}

static double height_of_jump(double held) {
    pg_body body = standing_at(0);
    hold(&body, jump, held);
    while (body.velocity.y < 0)
        hold(&body, idle, PG_TICK);
    return -15 - body.position.y;
}

TEST(runs_jumps_and_falls_at_its_speeds) {
    pg_body body = standing_at(0);
    hold(&body, right, 0.5);
    assert_near(body.velocity.x, 220, 0);
    hold(&body, right, 3);
    assert_near(body.velocity.y, 900, 0);
    assert_near(height_of_jump(0.57), 160, 3);
    assert_near(height_of_jump(0.05), 55, 3);
}

static bool jumps_after_leaving_the_edge(double delay) {
    pg_body body = standing_at(300);
    while (body.grounded)
        hold(&body, right, PG_TICK);
    hold(&body, right, delay);
    hold(&body, jump, PG_TICK);
    return body.velocity.y < 0;
}

TEST(jumps_just_after_an_edge) {
    assert_true(jumps_after_leaving_the_edge(0.08));
    assert_false(jumps_after_leaving_the_edge(0.12));
}

static bool jumps_when_pressed_at(double height) {
    pg_body body = pg_body_make((jib_vec2){0, -15 - height}, 1);
    hold(&body, jump, 0.4);
    return !body.grounded;
}

TEST(remembers_a_jump_pressed_just_before_landing) {
    assert_true(jumps_when_pressed_at(4));
    assert_false(jumps_when_pressed_at(12));
}

TEST(stops_at_a_wall_at_any_speed_and_slides_along_it) {
    pg_body body = standing_at(-100);
    hold(&body, (pg_controls){.move = {-1, 0}, .dash = true, .jump = true}, 0.1);
    assert_near(body.position.x, -150, 1e-9);
    body = standing_at(0);
    pg_body_shove(&body, &tiles, (jib_vec2){-5000, -40});
    assert_at(body.position, -150, -55, 1e-9);
}

TEST(passes_up_through_a_ledge_and_drops_on_request) {
    pg_body body = standing_at(112);
    hold(&body, jump, 1.5);
    assert_near(body.position.y, -96 - 15, 1e-9);
    hold(&body, (pg_controls){.move = {0, 1}}, 1);
    assert_near(body.position.y, -15, 1e-9);
}

TEST(dashes_once_in_the_air) {
    pg_body body = pg_body_make((jib_vec2){1000, 0}, 1);
    body.can_dash = true;
    hold(&body, (pg_controls){.dash = true}, 0.1);
    assert_at(body.velocity, 1200, 0, 0);
    hold(&body, idle, 1);
    hold(&body, (pg_controls){.dash = true}, 0.1);
    assert_near(body.velocity.x, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_jumps_and_falls_at_its_speeds),
        cmocka_unit_test(jumps_just_after_an_edge),
        cmocka_unit_test(remembers_a_jump_pressed_just_before_landing),
        cmocka_unit_test(stops_at_a_wall_at_any_speed_and_slides_along_it),
        cmocka_unit_test(passes_up_through_a_ledge_and_drops_on_request),
        cmocka_unit_test(dashes_once_in_the_air),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each recipe of docs/recipes.md does what its page says. Given a path, this also writes each call
 * and the view after it there, as JSON. The other languages' tests replay those calls on their own
 * recipes, and must get the same views. */
#include "angle.h"
#include "check.h"
#include "recipes.inc"

#include <stdio.h>

#define FRAME (1.0 / 60)
#define NUMBER "%.17g"
#define POINT "{\"x\": %.17g, \"y\": %.17g}"
#define XY(point) (point).x, (point).y
#define TRUTH(value) ((value) ? "true" : "false")

static jib_camera camera;
static FILE *calls;
static int recipe; /* its place on the page, from 0 */

/* ---- Writing the calls ---- */

#define NOTE(...) assert_true(fprintf(calls, __VA_ARGS__) >= 0)

/* A point whose weight is 0 is null. */
static void note_points(const jib_vec2 *points, const double *weights, int count) {
    NOTE("[");
    for (int i = 0; i < count; i++) {
        NOTE("%s", i ? ", " : "");
        if (weights && weights[i] == 0)
            NOTE("null");
        else
            NOTE(POINT, XY(points[i]));
    }
    NOTE("], ");
}

/* A line is [recipe, function, [arguments], [x, y, zoom, rotation]]. */
static void open_call(const char *function) {
    NOTE("[%d, \"%s\", [", recipe, function);
}

static void close_call(void) {
    jib_view view = jib_camera_view(&camera);
    NOTE("], [" NUMBER ", " NUMBER ", " NUMBER ", " NUMBER "]]\n", XY(view.position), view.zoom,
         view.rotation);
}

#define NOTE_CALL(function, ...) (open_call(function), NOTE(__VA_ARGS__), close_call())

static int next_recipe(void **unused) {
    (void)unused;
    recipe++;
    return 0;
}

/* ---- The recipes, in the page's order ---- */

static jib_vec2 on_screen(jib_vec2 world) {
    jib_view view = jib_camera_view(&camera);
    return jib_world_to_screen(&view, world);
}

static jib_rect visible(void) {
    jib_view view = jib_camera_view(&camera);
    return jib_view_visible(&view);
}

static jib_vec2 hero = {400, 432};

static void play_castle(int frames, double run, jib_vec2 lift) {
    for (int frame = 0; frame < frames; frame++) {
        if (hit_stop <= 0)
            hero = vec_add_scaled(hero, vec_add(vec(run, 0), lift), FRAME);
        castle_frame(&camera, hero, true, lift, FRAME);
        NOTE_CALL("frame", POINT ", true, " POINT ", " NUMBER, XY(hero), XY(lift), FRAME);
    }
}

static void run_for(int frames, double speed) {
    play_castle(frames, speed, vec(0, 0));
}

static void talk(bool talking) {
    castle_talk(&camera, talking);
    NOTE_CALL("talk", "%s", TRUTH(talking));
}

static void hit(bool fatal) {
    castle_hit(&camera, fatal);
    NOTE_CALL("hit", "%s", TRUTH(fatal));
}

static void talk_in_the_hall(void) {
    run_for(170, 300);
    run_for(60, 0);
    assert_at(rect_max(visible()), 1280, 480, 0.5);
    assert_true(on_screen(hero).y > 340);
    talk(true);
    run_for(120, 0);
    assert_near(jib_camera_view(&camera).zoom, 1.5, 0.01);
    assert_true(on_screen(vec(hero.x, hero.y + 16)).y <= 340);
    talk(false);
    run_for(120, 0);
    assert_at(rect_max(visible()), 1280, 480, 0.5);
}

static void ride_the_lift(void) {
    const jib_vec2 up = {0, -240};
    run_for(70, 300);
    run_for(60, 0);
    play_castle(120, 0, up);
    double height = on_screen(hero).y;
    play_castle(120, 0, up);
    assert_near(on_screen(hero).y, height, 1);
    run_for(60, 0);
    assert_near(on_screen(hero).y, height, 1);
}

static void meet_the_boss(void) {
    run_for(80, 300);
    run_for(90, 0);
    assert_near(jib_camera_view(&camera).zoom, 1.3, 0.01);
    assert_near(on_screen(vec(2600, -600)).x, 320, 1);
    run_for(120, 0);
    assert_at(rect_min(visible()), 1920, -960, 0.5);
}

static void fight_the_boss(void) {
    run_for(70, 300);
    hit(false);
    run_for(1, 300);
    jib_vec2 held = jib_camera_view(&camera).exact.position;
    double shaken = 0;
    while (hit_stop > 0) {
        run_for(1, 300);
        jib_view view = jib_camera_view(&camera);
        assert_near(view.exact.position.x, held.x, 1e-9);
        shaken = fmax(shaken, fabs(view.position.x - held.x));
    }
    assert_true(within(shaken, 2, 11));
    run_for(90, 300);
    run_for(60, 0);
    assert_near(rect_max(visible()).x, 2880, 0.5);
    hit(true);
    run_for(120, 0);
    assert_true(rect_max(visible()).x > 3000);
}

TEST(the_castle_has_a_talk_a_lift_and_a_boss_who_stays_dead) {
    castle_begin(&camera);
    talk_in_the_hall();
    ride_the_lift();
    meet_the_boss();
    fight_the_boss();
    run_for(220, -300);
    assert_int_equal(jib_camera_live(&camera).room, SHAFT);
    run_for(60, 300);
    assert_int_equal(jib_camera_live(&camera).room, LAIR);
    assert_int_equal(jib_camera_live(&camera).shot, -1);
}

static void drive(jib_vec2 car, bool off_road) {
    race_frame(&camera, car, 30, off_road, FRAME);
    NOTE_CALL("frame", POINT ", 30, %s, " NUMBER, XY(car), TRUTH(off_road), FRAME);
}

TEST(the_racer_points_up_pulls_out_and_rumbles) {
    jib_vec2 at = {0}, way = jib_turn(30);
    race_begin(&camera);
    for (int frame = 0; frame < 300; frame++)
        drive(at = vec_add_scaled(at, way, 600 * FRAME), false);
    assert_near(on_screen(vec_add_scaled(at, way, 100)).x, 320, 1);
    assert_true(on_screen(vec_add_scaled(at, way, 100)).y < on_screen(at).y);
    assert_true(on_screen(at).y > 280 && jib_camera_view(&camera).zoom < 0.9);
    drive(at, true);
    assert_near(jib_camera_trauma(&camera), 0.5, 1e-9);
}

static void touch_for(int frames, int fingers, jib_vec2 first_moves) {
    jib_vec2 is[2] = {{100, 240}, {600, 240}};
    for (int frame = 0; frame < frames; frame++) {
        jib_vec2 was[2] = {is[0], is[1]};
        is[0] = vec_add(is[0], first_moves);
        map_frame(&camera, fingers, was, is, FRAME);
        open_call("frame");
        note_points(was, NULL, fingers);
        note_points(is, NULL, fingers);
        NOTE(NUMBER, FRAME);
        close_call();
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

static void fly(jib_vec2 ship, bool bombed) {
    planet_frame(&camera, ship, 1, bombed, FRAME);
    NOTE_CALL("frame", POINT ", 1, %s, " NUMBER, XY(ship), TRUTH(bombed), FRAME);
}

TEST(the_ship_holds_its_place_over_the_seam_and_a_bomb_punches) {
    jib_vec2 ship = {2000, 200};
    double last = 0;
    planet_begin(&camera);
    for (int frame = 0; frame < 600; frame++) {
        ship.x = fmod(ship.x + 5, 4000);
        fly(ship, false);
        double x = on_screen(jib_camera_nearest_copy(&camera, ship)).x;
        assert_true(frame < 120 || (within(x, 100, 300) && fabs(x - last) < 1));
        last = x;
    }
    for (int frame = 0; frame < 4; frame++)
        fly(ship, frame == 0);
    assert_true(jib_camera_view(&camera).zoom > 1.1);
}

static void brawl(const jib_vec2 at[4], const double alive[4]) {
    jib_target players[4];
    for (int i = 0; i < 4; i++)
        players[i] = (jib_target){.position = at[i]};
    street_frame(&camera, players, alive, FRAME);
    open_call("frame");
    note_points(at, alive, 4);
    NOTE(NUMBER, FRAME);
    close_call();
}

TEST(the_street_fits_the_living_and_never_scrolls_back) {
    jib_vec2 players[4] = {{0, 0}, {900, 0}, {-5000, 0}};
    const double alive[4] = {1, 1};
    street_begin(&camera);
    for (int frame = 0; frame < 120; frame++)
        brawl(players, alive);
    assert_true(within(visible().x, -400, 0) && rect_max(visible()).x > 900);
    double left = visible().x;
    for (int frame = 0; frame < 120; frame++) {
        players[1].x -= 3;
        brawl(players, alive);
        assert_true(visible().x >= left - 1e-6);
    }
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_castle_has_a_talk_a_lift_and_a_boss_who_stays_dead,
                                  next_recipe),
        cmocka_unit_test_teardown(the_racer_points_up_pulls_out_and_rumbles, next_recipe),
        cmocka_unit_test_teardown(the_map_is_flicked_caught_and_pinched_out_to_its_edges,
                                  next_recipe),
        cmocka_unit_test_teardown(the_ship_holds_its_place_over_the_seam_and_a_bomb_punches,
                                  next_recipe),
        cmocka_unit_test_teardown(the_street_fits_the_living_and_never_scrolls_back, next_recipe),
    };
    calls = argc > 1 ? fopen(argv[1], "w") : tmpfile();
    if (!calls)
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return fclose(calls) != 0 || failures;
}

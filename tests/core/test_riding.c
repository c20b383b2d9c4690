/* Lifts, trains and gravity that turns. */
#include "motion.h"

/* The hero stands, walks, jumps and stands again, in the ground's own frame. */
static jib_target walker(double t) {
    double air = fmin(fmax(t - 3, 0), 0.62), height = 620 * air - 1000 * air * air;
    jib_target hero = hero_at(500.3 + 200 * fmin(fmax(t - 1, 0), 1.5), 400 - fmax(height, 0));
    hero.grounded = height < 1e-9;
    return hero;
}

enum { ON_THE_GROUND, IN_A_ROOM, IN_A_POLYGON, IN_A_ZONE, IN_SOFT_BOUNDS, RIDES };

static jib_view ride(jib_camera *camera, int kind, jib_vec2 speed, double t, double dt) {
    jib_vec2 at = {speed.x * t, speed.y * t};
    jib_rect car = {at.x, at.y, 1100, 480};
    const jib_vec2 corners[] = {
        at, {at.x + 1100, at.y}, {at.x + 1100, at.y + 480}, {at.x, at.y + 480}};
    jib_level level = {&car,
                       &(jib_zone){car, .bounds = car},
                       .polygons = &(jib_polygon){corners, 4},
                       .room_count = kind == IN_A_ROOM,
                       .zone_count = kind == IN_A_ZONE,
                       .polygon_count = kind == IN_A_POLYGON};
    jib_target hero = walker(t);
    hero.position = xy(hero.position.x + at.x, hero.position.y + at.y);
    hero.ground_velocity = kind == ON_THE_GROUND ? speed : both(0);
    if (kind == IN_SOFT_BOUNDS)
        assert_ok(jib_camera_set_bounds(camera, car));
    return play(camera, &level, &hero, 1, dt);
}

static void assert_rides_as_it_stands(int kind, jib_vec2 speed, int fps, double slack) {
    jib_rig rig = jib_preset("platformer");
    rig.confine.soft = kind == IN_SOFT_BOUNDS;
    jib_camera still = camera_with(rig), moving = still;
    for (int frame = 0; frame < 5 * fps; frame++) {
        double t = (double)frame / fps, dt = frame ? 1.0 / fps : 0;
        jib_vec2 wanted = ride(&still, kind, both(0), t, dt).exact.position;
        jib_view view = ride(&moving, kind, speed, t, dt);
        if (t > 0.9)
            assert_at(view.exact.position, wanted.x + speed.x * t, wanted.y + speed.y * t, slack);
        assert_at(view.warped, 0, 0, 0); /* so parallax goes on */
    }
}

TEST(a_rider_is_framed_as_on_still_ground) {
    for (int kind = 0; kind < RIDES; kind++)
        for (int fps = 30; fps <= 150; fps += 60) {
            assert_rides_as_it_stands(kind, xy(700, -130), fps, 0.01);
            assert_rides_as_it_stands(kind, xy(-2600, 0), fps, 0.25);
        }
}

TEST(a_lift_gives_no_lead_and_no_lag_under_any_preset_that_follows) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        jib_rig rig = jib_preset(jib_preset_name(i));
        if (rig.scroll.speed.x != JIB_OFF || rig.axis.lock_y)
            continue;
        jib_camera camera = camera_with(rig);
        jib_target hero = hero_at(0, 0);
        jib_vec2 rest = on_screen(stand(&camera, NULL, hero, 1, NULL), hero.position);
        hero.velocity = hero.ground_velocity = xy(300, 800);
        for (int frame = 1; frame <= 90; frame++) {
            hero.position = xy(300 * frame * FRAME, 800 * frame * FRAME);
            step(&camera, hero, FRAME);
        }
        assert_at(on_screen(jib_camera_view(&camera), hero.position), rest.x, rest.y, 0.01);
    }
}

TEST(a_lift_brakes_for_the_top_of_its_shaft) {
    jib_level shaft = {.rooms = &(jib_rect){0, 0, 640, 3000}, .room_count = 1};
    jib_camera camera = camera_with(jib_preset("platformer"));
    motion m = {0};
    for (int y = 2900; y > 50; y -= 10) {
        jib_target hero = hero_at(320, y);
        hero.ground_velocity.y = -600;
        track(&m, play(&camera, &shaft, &hero, 1, FRAME));
        assert_in_range(round(m.position.y), 240, 2760);
    }
    assert_at_most(m.jolt, JOLT);
}

TEST(a_rider_does_not_slip_on_whole_pixels_and_still_tiles_stay_still) {
    for (int held = 0; held < 2; held++) {
        jib_camera camera = camera_with(jib_preset("platformer"));
        if (held)
            assert_ok(jib_camera_set_bounds(&camera, (jib_rect){0, 0, 640, 480}));
        jib_vec2 first = {0, 0}, last_tile = {INFINITY, -INFINITY};
        for (int frame = 0; frame < 600; frame++) {
            jib_vec2 lift = {100.2 + 37.3 * frame * FRAME, 400.1 - 23.9 * frame * FRAME};
            jib_target hero = hero_at(lift.x + 10.4, lift.y - 16.3);
            hero.ground_velocity = xy(37.3, -23.9);
            step(&camera, hero, FRAME);
            jib_view view = jib_camera_view(&camera);
            jib_vec2 a = jib_world_to_screen(&view, lift),
                     b = jib_world_to_screen(&view, hero.position);
            jib_vec2 tile = jib_world_to_screen(&view, xy(64, 64));
            first = frame == 0 ? xy(b.x - a.x, b.y - a.y) : first;
            assert_at(xy(b.x - a.x, b.y - a.y), first.x, first.y, 0);
            assert_true(tile.x <= last_tile.x && tile.y >= last_tile.y);
            if (held)
                assert_at(tile, 64, 64, 0);
            last_tile = tile;
        }
    }
}

TEST(a_room_that_jumps_is_blended_to) {
    jib_rect room = {0, 0, 640, 480};
    jib_level level = {.rooms = &room, .room_count = 1};
    jib_camera camera = camera_with(jib_preset("smooth"));
    stand(&camera, &level, hero_at(320, 240), 1, NULL);
    room.x = 200;
    assert_near(stand(&camera, &level, hero_at(320, 240), 0.25, NULL).exact.position.x, 420, 1e-6);
    assert_near(stand(&camera, &level, hero_at(320, 240), 0.25, NULL).exact.position.x, 520, 1e-6);
}

TEST(boarding_and_leaving_a_train_is_smooth) {
    jib_rect rooms[] = {{-2000, 0, 9000, 480}, {0, 0, 1200, 480}};
    jib_level level = {.rooms = rooms, .room_count = COUNT(rooms)};
    jib_camera camera = camera_with(jib_preset("platformer"));
    motion m = {0};
    int32_t events = 0;
    for (int frame = 0; frame < 600; frame++) {
        rooms[1].x = 400 * frame * FRAME;
        jib_target hero = hero_at(-300 + 650 * frame * FRAME, 400);
        track(&m, play(&camera, &level, &hero, 1, FRAME));
        events += jib_camera_live(&camera).room == 1;
    }
    assert_in_range(events, 280, 300);
    assert_at_most(m.jolt, JOLT);
}

/* Jumps, runs off a ledge, falls far and lands. `across` and `down` are the world's axes for it. */
static jib_target faller(double t, jib_vec2 across, jib_vec2 down) {
    double air = fmin(fmax(t - 1, 0), 3), early = fmin(air, 0.76);
    double y = -620 * early + 1000 * early * early + 900 * (air - early), x = 200 * fmin(t, 2);
    return (jib_target){{x * across.x + y * down.x, x * across.y + y * down.y},
                        both(28),
                        .facing = 1,
                        .grounded = air == 0 || air == 3};
}

TEST(a_fall_toward_any_side_is_framed_as_one_downward) {
    const jib_vec2 ways[] = {{0, -1}, {1, 0}, {-1, 0}};
    for (int i = 0; i < 2 * COUNT(ways); i++) {
        jib_vec2 down = ways[i / 2], across = {fabs(down.y), fabs(down.x)};
        jib_rig rig = jib_preset(i % 2 ? "platformer" : "focus-point");
        rig.safe_zone.ratio = both(0.75);
        jib_camera usual, turned;
        assert_ok(jib_camera_init(&usual, rig, both(480)) |
                  jib_camera_init(&turned, rig, both(480)));
        jib_camera_set_y_up(&turned, i % 2);
        assert_ok(jib_camera_set_gravity(&turned, xy(9.8 * down.x + 1, 9.8 * down.y - 1)));
        for (int frame = 0; frame < 360; frame++) {
            double t = frame * FRAME;
            jib_vec2 wanted = step(&usual, faller(t, xy(1, 0), xy(0, 1)), FRAME);
            assert_at(step(&turned, faller(t, across, down), FRAME),
                      wanted.x * across.x + wanted.y * down.x,
                      wanted.x * across.y + wanted.y * down.y, 1e-6);
        }
    }
}

TEST(gravity_that_the_view_turns_with_is_down_the_screen) {
    jib_camera camera = camera_with(jib_preset("focus-point"));
    assert_ok(jib_camera_set_gravity(&camera, xy(1, 0)) | jib_camera_set_rotation(&camera, 90));
    jib_view view = stand(&camera, NULL, hero_at(0, 0), FRAME, NULL);
    assert_at(on_screen(view, xy(0, 0)), 320, 350, 1e-6);
    assert_at(on_screen(view, xy(10, 0)), 320, 360, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_is_framed_as_on_still_ground),
        cmocka_unit_test(a_lift_gives_no_lead_and_no_lag_under_any_preset_that_follows),
        cmocka_unit_test(a_lift_brakes_for_the_top_of_its_shaft),
        cmocka_unit_test(a_rider_does_not_slip_on_whole_pixels_and_still_tiles_stay_still),
        cmocka_unit_test(a_room_that_jumps_is_blended_to),
        cmocka_unit_test(boarding_and_leaving_a_train_is_smooth),
        cmocka_unit_test(a_fall_toward_any_side_is_framed_as_one_downward),
        cmocka_unit_test(gravity_that_the_view_turns_with_is_down_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

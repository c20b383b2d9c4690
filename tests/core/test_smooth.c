/* Smooth at walls and doors, and on the rough input that games give: one case at a time. */
#include "motion.h"

#include <time.h>

TEST(a_member_that_joins_at_a_huge_speed_does_not_hang_a_world_that_wraps) {
    jib_camera camera = camera_with(jib_preset("smooth"));
    assert_ok(jib_camera_set_wrap(&camera, xy(4000, 3000)));
    jib_level level = {.rooms = &(jib_rect){0, 0, 1000, 1000}, .room_count = 1};
    jib_target members[] = {
        {.position = {100, 100}}, {.position = {200, 100}}, {{300, 100}, .velocity = {0, 1e15}}};
    play(&camera, &level, members, 2, FRAME);
    clock_t start = clock();
    play(&camera, &level, members, 3, FRAME);
    assert_at_most((double)(clock() - start) / CLOCKS_PER_SEC, 0.01);
}

TEST(a_pause_does_not_change_the_path) {
    const double starts[] = {370, 350, 720}, speeds[] = {-120, 180, 300};
    jib_level level = {.rooms = &(jib_rect){0, 0, 960, 512}, .room_count = 1};
    jib_camera camera = camera_with(jib_preset("brawler")), paused = camera;
    for (int frame = 0; frame < 90; frame++) {
        jib_target members[3];
        for (int i = 0; i < 3; i++)
            members[i] =
                (jib_target){{fmin(starts[i] + speeds[i] * frame / 60, 940), 400}, .size = body};
        play(&paused, &level, members, 3, FRAME);
        assert_at_most(pose_gap(play(&camera, &level, members, 3, FRAME).exact,
                                play(&paused, &level, members, 3, 0).exact),
                       0.25);
    }
}

TEST(a_scaled_rig_in_a_larger_view_takes_the_same_path_round_a_corner) {
    const jib_vec2 bend[] = {{0, -350},    {1850, -350}, {1850, 3000},
                             {1150, 3000}, {1150, 350},  {0, 350}};
    jib_level level = {.polygons = &(jib_polygon){bend, COUNT(bend)}, .polygon_count = 1};
    jib_rig rig = jib_preset("top-down");
    jib_camera small = camera_with(rig), large;
    assert_ok(jib_rig_scale(&rig, 1, 3));
    assert_ok(jib_camera_init(&large, rig, xy(1920, 1440)));
    for (int frame = 0; frame < 600; frame++) {
        double way = 220 * frame * FRAME;
        jib_target walker = {{400 + fmin(way, 800), 300 + fmax(way - 800, 0)}, .size = {24, 24}};
        assert_at_most(gap_between(play(&small, &level, &walker, 1, FRAME).position,
                                   play(&large, &level, &walker, 1, FRAME).position),
                       2);
    }
}

/* The car's circle comes within 60 px of the bounds. */
TEST(a_racing_view_turns_back_once_at_the_bounds) {
    jib_camera camera = camera_with(jib_preset("racing"));
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-5000, -5000, 10000, 5460}));
    motion m = {0};
    int reversals = 0, way = 0;
    for (int frame = 0; frame < 360; frame++) {
        double angle = frame * FRAME - acos(0);
        jib_target car = {{400 * cos(angle), 400 * sin(angle)},
                          {24, 24},
                          .has_heading = true,
                          .heading = angle * 90 / acos(0) + 90};
        track(&m, play(&camera, NULL, &car, 1, FRAME));
        int now = m.velocity.y > 30 ? 1 : m.velocity.y < -30 ? -1 : way;
        reversals += frame > 60 && now * way < 0;
        way = now;
    }
    assert_int_equal(reversals, 1);
    assert_at_most(m.jolt, JOLT);
}

TEST(a_group_goes_through_a_door_smoothly) {
    const double starts[] = {1100, 900, 550}, speeds[] = {-130, 0, -260};
    jib_level level = {(jib_rect[]){{0, 0, 960, 512}, {960, 0, 960, 512}}, .room_count = 2};
    jib_camera camera = camera_with(jib_preset("brawler"));
    motion m = {0};
    for (int frame = 0; frame < 110; frame++) {
        jib_target members[3];
        for (int i = 0; i < 3; i++)
            members[i] = (jib_target){{starts[i] + speeds[i] * frame * FRAME, 400}, .size = body};
        jib_view view = play(&camera, &level, members, 3, FRAME);
        track(&m, view);
        assert_true(shows(view, members[0].position));
    }
    assert_int_equal(jib_camera_live(&camera).room, 0);
    assert_at_most(m.jolt, JOLT);
}

/* Two players walk past each other. */
static double jolt_of_a_side(const jib_level *level, jib_vec2 first, jib_vec2 second) {
    enum { DIVIDERS = 3 };
    jib_camera cameras[2];
    motion sides[DIVIDERS][2] = {{{0}}};
    double jolt = 0;
    cameras[0] = cameras[1] = camera_with(jib_preset("platformer"));
    for (int frame = 0; frame < 150; frame++) {
        double walked = 240 * frame * FRAME;
        jib_vec2 at[] = {{first.x - walked, first.y}, {second.x + walked, second.y}};
        for (int i = 0; i < 2; i++)
            play(&cameras[i], level, &(jib_target){at[i], body, .grounded = true}, 1, FRAME);
        for (int divider = 0; divider < DIVIDERS; divider++) {
            jib_split_screen split;
            assert_ok(jib_camera_split(&split, &cameras[0], &cameras[1], divider));
            track(&sides[divider][0], split.first.view);
            track(&sides[divider][1], split.second.view);
            jolt = fmax(jolt, fmax(sides[divider][0].jolt, sides[divider][1].jolt));
        }
    }
    return jolt;
}

TEST(each_side_of_a_merging_split_goes_through_a_door_smoothly) {
    jib_level level = {(jib_rect[]){{0, 0, 1000, 700}, {1000, 0, 1000, 700}}, .room_count = 2};
    for (int first = 1050; first <= 1350; first += 50)
        for (int second = 650; second <= 950; second += 50)
            for (int y = 300; y <= 600; y += 300)
                assert_at_most(jolt_of_a_side(&level, xy(first, y), xy(second, 600)), JOLT);
}

/* A dash on 60 Hz ticks, with its velocity given. */
static double top_speed_through_a_door(int fps) {
    jib_level level = {(jib_rect[]){{0, 0, 640, 480}, {640, 0, 640, 480}}, .room_count = 2};
    jib_camera camera = camera_with(jib_preset("platformer"));
    double last = 320, top = 0;
    for (int frame = 0; frame < 0.8 * fps; frame++) {
        jib_target runner = {
            {501 + 15 * floor(frame * 60.0 / fps), 400}, body, .velocity = {900, 0}};
        double x = play(&camera, &level, &runner, 1, 1.0 / fps).exact.position.x;
        top = fmax(top, (x - last) * fps);
        last = x;
    }
    return top;
}

TEST(a_door_is_no_faster_on_ticks_that_are_drawn_at_another_rate) {
    double even = top_speed_through_a_door(60);
    assert_true(even > 900);
    assert_near(top_speed_through_a_door(144), even, even / 10);
}

/* The floor is that of the room, so the view has no room to run on. */
static void check_fall(const char *preset, double height, jib_level level) {
    jib_camera camera = camera_with(jib_preset(preset));
    jib_target faller = {{1000, -16 - height}, .size = body};
    motion m = {0};
    double speed = 0;
    for (int frame = 0; frame < 360; frame++) {
        speed = fmin(speed + 980 * FRAME, 900);
        faller.position.y = fmin(faller.position.y + speed * FRAME, -16);
        faller.grounded = faller.position.y == -16;
        jib_view view = play(&camera, &level, &faller, 1, FRAME);
        m.jolt = 0;
        track(&m, view);
        /* At the screen's edge, Seen may add the target's own speed. */
        bool at_edge = jib_world_to_screen(&view, faller.position).y > 479 && !faller.grounded;
        assert_at_most(m.jolt, JOLT + (at_edge ? speed * view.zoom : 0));
        assert_true(shows(view, faller.position));
        assert_at_most(view.exact.position.y + 240 / view.zoom, EPSILON);
    }
}

static void check_falls(jib_level level) {
    for (int32_t i = 0; i < jib_preset_count(); i++)
        for (int height = 400; is_for_games(jib_preset_name(i)) && height < 3000; height *= 2)
            check_fall(jib_preset_name(i), height, level);
}

TEST(a_fall_brakes_for_the_rooms_floor_and_shows_no_void) {
    check_falls((jib_level){.rooms = &(jib_rect){0, -4000, 2000, 4000}, .room_count = 1});
}

/* A pit at one side keeps the floor off the polygon's bounding box. */
TEST(a_fall_brakes_for_a_polygons_floor_too) {
    const jib_vec2 shaft[] = {{0, -4000},  {3000, -4000}, {3000, 900},
                              {2000, 900}, {2000, 0},     {0, 0}};
    check_falls((jib_level){.polygons = &(jib_polygon){shaft, COUNT(shaft)}, .polygon_count = 1});
}

/* A corridor 600 high, with `count` notches in its top wall: alcoves, or pillars if `depth` is
 * above 0. */
static void check_walk(const char *preset, int count, double width, double depth, double y) {
    const double speed = 200;
    jib_vec2 points[20] = {{6000, 0}, {6000, 600}, {0, 600}, {0, 0}}, *next = points + 4;
    for (int i = 0; i < 4 * count; i++) {
        int notch = i / 4, corner = i % 4;
        *next++ = xy(2000 + 500 * notch + (corner > 1 ? width : 0), corner % 3 ? depth : 0);
    }
    jib_level level = {.polygons = &(jib_polygon){points, 4 + 4 * count}, .polygon_count = 1};
    jib_camera camera = camera_with(jib_preset(preset));
    motion m = {0};
    for (int frame = 0; frame < 1200; frame++) {
        jib_target walker = {
            {600 + speed * frame * FRAME, y}, body, .input = {1, 0}, .grounded = true};
        track(&m, play(&camera, &level, &walker, 1, FRAME));
        if (frame > 180 &&
            !(m.velocity.x >= speed / 2 && gap_between(m.velocity, both(0)) <= 2 * speed))
            fail_msg("%s, notches %g by %g: (%.0f, %.0f) px/s", preset, width, depth, m.velocity.x,
                     m.velocity.y);
    }
    assert_at_most(m.jolt, JOLT);
}

TEST(a_walk_past_an_alcove_or_pillars_keeps_its_pace) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        const char *preset = jib_preset_name(i);
        if (!is_for_games(preset))
            continue;
        check_walk(preset, 1, 300, -300, 100);
        check_walk(preset, 1, 800, -300, 100);
        check_walk(preset, 4, 60, 100, 200);
        check_walk(preset, 4, 60, 200, 300);
    }
}

TEST(a_retarget_cuts_to_a_far_body_and_blends_to_a_near_one) {
    for (int32_t i = 0; i < jib_preset_count(); i++) {
        if (!is_for_games(jib_preset_name(i)))
            continue;
        jib_camera far = started(jib_preset(jib_preset_name(i)));
        move(&far, 0, 0, 1);
        jib_camera_retarget(&far);
        jib_camera near = far;
        for (int frame = 0; frame < 6; frame++) { /* the camera first sees how fast the body is */
            double x = move(&far, 20000, 0, FRAME).x;
            assert_true(fabs(x) < 320 || fabs(x - 20000) < 320);
            move(&near, 1000, 0, FRAME);
        }
        assert_true(shows(jib_camera_view(&far), xy(20000, 0)) && !jib_camera_live(&far).blending);
        assert_true(where(&near).x < 200 && jib_camera_live(&near).blending);
    }
}

/* How far the view is ahead of a walker, on average, once it has settled. Ticks of 0 are none. */
static double lead_of_walk(double speed, int fps, double tick_rate, bool whole_pixels) {
    jib_camera camera = camera_with(jib_preset("platformer"));
    double sum = 0;
    for (int frame = 0; frame < 10 * fps; frame++) {
        double time = (double)frame / fps;
        double x = speed * (tick_rate > 0 ? floor(time * tick_rate) / tick_rate : time);
        jib_target walker = {{whole_pixels ? floor(x) : x, 0}, body, .grounded = true};
        double lead = step(&camera, walker, 1.0 / fps).x - walker.position.x;
        sum += frame >= 8 * fps ? lead : 0;
    }
    return sum / (2 * fps);
}

TEST(whole_pixels_keep_the_lead_of_exact_positions) {
    double exact = lead_of_walk(45, 60, 0, false);
    assert_true(exact > 50);
    assert_near(lead_of_walk(45, 60, 0, true), exact, 1);
}

TEST(ticks_drawn_at_another_rate_keep_the_lead_of_exact_positions) {
    double exact = lead_of_walk(240, 165, 0, false);
    assert_true(exact > 50);
    assert_near(lead_of_walk(240, 165, 50, false), exact, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_member_that_joins_at_a_huge_speed_does_not_hang_a_world_that_wraps),
        cmocka_unit_test(a_pause_does_not_change_the_path),
        cmocka_unit_test(a_scaled_rig_in_a_larger_view_takes_the_same_path_round_a_corner),
        cmocka_unit_test(a_racing_view_turns_back_once_at_the_bounds),
        cmocka_unit_test(a_group_goes_through_a_door_smoothly),
        cmocka_unit_test(each_side_of_a_merging_split_goes_through_a_door_smoothly),
        cmocka_unit_test(a_door_is_no_faster_on_ticks_that_are_drawn_at_another_rate),
        cmocka_unit_test(a_fall_brakes_for_the_rooms_floor_and_shows_no_void),
        cmocka_unit_test(a_fall_brakes_for_a_polygons_floor_too),
        cmocka_unit_test(a_walk_past_an_alcove_or_pillars_keeps_its_pace),
        cmocka_unit_test(a_retarget_cuts_to_a_far_body_and_blends_to_a_near_one),
        cmocka_unit_test(whole_pixels_keep_the_lead_of_exact_positions),
        cmocka_unit_test(ticks_drawn_at_another_rate_keep_the_lead_of_exact_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

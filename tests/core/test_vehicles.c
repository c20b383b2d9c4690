/* A view that turns with its target, and a rig that turns with the view. */
#include "support.h"

static const int rates[] = {30, 60, 144, 240};

static jib_vec2 drawn_at(const jib_camera *camera, jib_vec2 point) {
    jib_view view = jib_camera_view(camera);
    return jib_world_to_screen(&view, point);
}

static double rotation_of(const jib_camera *camera) {
    return remainder(jib_camera_view(camera).rotation, 360);
}

static jib_rig following(int32_t source, double sharpness) {
    jib_rig rig = jib_rig_default();
    rig.rotation.follow = source;
    rig.rotation.sharpness = sharpness;
    return rig;
}

static jib_camera turned(jib_rig rig, double degrees, bool y_up) {
    jib_camera camera = camera_with(rig);
    jib_camera_set_y_up(&camera, y_up);
    assert_ok(jib_camera_set_rotation(&camera, degrees));
    move(&camera, 0, 0, 0);
    return camera;
}

/* The world point that is drawn this far from the centre, while the camera is at the origin. */
static jib_vec2 on_screen(double degrees, bool y_up, double x, double y) {
    jib_view view;
    assert_ok(jib_view_make(&view, (jib_pose){{0, 0}, 1, degrees},
                            (jib_pane){{0, 0, 640, 480}, 1, 1}, y_up));
    return jib_screen_to_world(&view, xy(320 + x, 240 + y));
}

TEST(circling_lags_by_the_rate_over_the_sharpness) {
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = camera_with(following(JIB_ROTATION_HEADING, 6));
        for (int frame = 0; frame <= 8 * rates[i]; frame++)
            step(&camera,
                 (jib_target){.heading = remainder(90.0 * frame / rates[i], 360),
                              .has_heading = true},
                 frame ? 1.0 / rates[i] : 0);
        assert_near(rotation_of(&camera), -90 + 15, 1e-6);
    }
}

TEST(motion_points_up_and_holds_at_rest) {
    for (int y_up = 0; y_up < 2; y_up++)
        for (int degrees = 0; degrees < 360; degrees += 25) {
            jib_camera camera = turned(following(JIB_ROTATION_MOTION, 0), 0, y_up);
            jib_vec2 way = on_screen(degrees, y_up, 100, 0);
            move(&camera, way.x, way.y, 0.5);
            assert_at(drawn_at(&camera, xy(2 * way.x, 2 * way.y)), 320, 140, 1e-9);
            double held = rotation_of(&camera);
            move(&camera, way.x + 1, way.y - 1, 0.5); /* slower than lead.threshold */
            assert_near(rotation_of(&camera), held, 0);
        }
}

TEST(a_heading_is_on_the_screen_and_the_games_rotation_adds_to_it) {
    for (int y_up = 0; y_up < 2; y_up++) {
        jib_camera camera = turned(following(JIB_ROTATION_HEADING, 0), 10, y_up);
        assert_near(rotation_of(&camera), 10, 0);
        step(&camera, (jib_target){.heading = 30}, 0.1);
        assert_near(rotation_of(&camera), -110, 1e-9);
        move(&camera, 0, 0, 0.1);
        idle(&camera, 0.1);
        assert_near(rotation_of(&camera), -110, 1e-9);
        assert_int_equal(jib_camera_update(&camera, &(jib_target){.heading = NAN}, 0.1),
                         JIB_BAD_TARGET);
    }
}

TEST(a_reversal_turns_the_same_way_at_any_rate) {
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = started(following(JIB_ROTATION_MOTION, 30));
        for (int frame = 1; frame <= rates[i] + rates[i] / 6; frame++) {
            double far = 100 - fabs(100 - 100.0 * frame / rates[i]);
            move(&camera, 0.6 * far, 0.8 * far, 1.0 / rates[i]);
        }
        double first = -90 - atan2(0.8, 0.6) * 180 / acos(-1);
        assert_near(remainder(rotation_of(&camera) - first, 360), 180 * (1 - exp(-5)), 1e-6);
    }
}

TEST(the_offset_turns_with_the_view) {
    jib_rig rig = jib_rig_default();
    rig.offset.y = -110;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        jib_camera camera = turned(rig, degrees, degrees % 2);
        assert_at(drawn_at(&camera, xy(0, 0)), 320, 350, 1e-9);
    }
}

TEST(the_lead_turns_with_the_view) {
    jib_rig rig = jib_rig_default();
    rig.lead.distance = xy(120, 40);
    for (int degrees = 0; degrees < 360; degrees += 45)
        for (rig.lead.from = JIB_LEAD_FACING; rig.lead.from <= JIB_LEAD_INPUT; rig.lead.from++) {
            jib_camera camera = turned(rig, degrees, degrees % 2);
            jib_vec2 right = on_screen(degrees, degrees % 2, 900, 0);
            step(&camera, (jib_target){right, .input = right, .facing = 1}, 1);
            assert_at(drawn_at(&camera, right), 200, 240, 1e-6);
        }
}

TEST(the_window_turns_with_the_view) {
    jib_rig rig = jib_rig_default();
    rig.window.min = xy(-80, -20);
    rig.window.max = xy(50, 30);
    for (int degrees = 0; degrees < 360; degrees += 45) {
        jib_camera camera = turned(rig, degrees, degrees % 2);
        jib_vec2 inside = on_screen(degrees, degrees % 2, 49, -19),
                 far = on_screen(degrees, degrees % 2, -500, 500);
        assert_at(move(&camera, inside.x, inside.y, 0.5), 0, 0, 0);
        move(&camera, far.x, far.y, 0.5);
        assert_at(drawn_at(&camera, far), 240, 270, 1e-6);
    }
}

TEST(a_turned_window_does_not_creep_along_a_soft_wall) {
    jib_rig rig = jib_preset("deadzone");
    rig.confine.soft = true;
    jib_camera camera = turned(rig, 40, false);
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-900, -900, 1800, 1800}));
    jib_vec2 rest = move(&camera, 100, -800, 1);
    for (int frame = 0; frame < 20; frame++)
        assert_at(move(&camera, 100, -800, frame % 2 ? 0.01 : 0), rest.x, rest.y, 1e-9);
}

TEST(the_zoom_follows_speed_and_leaves_the_games_goal_alone) {
    jib_rig rig = jib_rig_default();
    rig.zoom.at_speed = 0.25;
    rig.zoom.full_speed = 400;
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = started(rig);
        for (int frame = 1; frame <= rates[i]; frame++)
            move(&camera, 0, 200.0 * frame / rates[i], 1.0 / rates[i]);
        assert_near(jib_camera_view(&camera).zoom, pow(0.5, 1 - exp(-4)), 1e-9);
        move(&camera, 0, 9000, 9);
        assert_near(jib_camera_view(&camera).zoom, 0.25, 1e-12);
        assert_near(jib_camera_zoom_goal(&camera), 1, 0);
    }
}

/* Two laps of a circle, which each rate samples in its own way. */
static jib_pose after_laps(jib_rig rig, int fps) {
    jib_camera camera = camera_with(rig);
    for (int frame = 0; frame <= 8 * fps; frame++) {
        double turn = acos(-1) / 2 * frame / fps;
        step(&camera,
             (jib_target){{300 * sin(turn), -300 * cos(turn)},
                          .has_heading = true,
                          .heading = 90.0 * frame / fps},
             frame ? 1.0 / fps : 0);
    }
    return jib_camera_view(&camera).exact;
}

TEST(laps_take_the_same_path_at_any_rate) {
    jib_rig rigs[] = {jib_preset("racing"), jib_preset("smooth-deadzone")};
    rigs[1].rotation = rigs[0].rotation;
    for (int r = 0; r < COUNT(rigs); r++)
        for (int i = 1; i < COUNT(rates); i++)
            assert_near(pose_gap(after_laps(rigs[r], rates[0]), after_laps(rigs[r], rates[i])), 0,
                        0.25);
}

TEST(a_car_that_noses_into_a_wall_throws_the_view_nowhere) {
    jib_camera camera = camera_with(jib_preset("racing"));
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-2000, -2000, 4000, 3000}));
    for (int frame = 0; frame < 400; frame++) {
        double far = fmin(230.0 * frame / 60, 995);
        jib_target car = {{0.174 * far, 0.985 * far}, {24, 32}, .heading = 80};
        double last = where(&camera).x;
        assert_near(step(&camera, car, 1.0 / 60).x, last, frame ? 3 : 50);
        assert_at(drawn_at(&camera, car.position), 320, 240, 240);
    }
}

TEST(a_top_speed_holds_each_axis_under_any_ease) {
    for (int kind = -1; kind <= JIB_EASE_SPEED; kind++)
        for (int i = 0; i < COUNT(rates); i++) {
            jib_rig rig = eased(kind < 0 ? 0 : 20);
            rig.ease.kind = kind < 0 ? JIB_EASE_EXPONENTIAL : kind;
            rig.ease.catchup_speed = 5000;
            rig.ease.max_speed = xy(200, 0);
            jib_camera camera = camera_with(rig);
            assert_ok(jib_camera_set_start(&camera, xy(0, 0)));
            for (int frame = 1; frame <= rates[i]; frame++)
                assert_near(move(&camera, 900, 900, 1.0 / rates[i]).x, 200.0 * frame / rates[i],
                            1e-6);
            assert_near(where(&camera).y, 900, 20);
            assert_at(move(&camera, 900, 900, 9), 900, 900, 1e-3);
        }
}

TEST(a_safe_zone_overrules_the_top_speed) {
    jib_rig rig = jib_preset("safe-zone");
    rig.ease.max_speed = both(50);
    jib_camera camera = started(rig);
    assert_near(move(&camera, 1000, 0, 0.5).x, 840, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circling_lags_by_the_rate_over_the_sharpness),
        cmocka_unit_test(motion_points_up_and_holds_at_rest),
        cmocka_unit_test(a_heading_is_on_the_screen_and_the_games_rotation_adds_to_it),
        cmocka_unit_test(a_reversal_turns_the_same_way_at_any_rate),
        cmocka_unit_test(the_offset_turns_with_the_view),
        cmocka_unit_test(the_lead_turns_with_the_view),
        cmocka_unit_test(the_window_turns_with_the_view),
        cmocka_unit_test(a_turned_window_does_not_creep_along_a_soft_wall),
        cmocka_unit_test(the_zoom_follows_speed_and_leaves_the_games_goal_alone),
        cmocka_unit_test(laps_take_the_same_path_at_any_rate),
        cmocka_unit_test(a_car_that_noses_into_a_wall_throws_the_view_nowhere),
        cmocka_unit_test(a_top_speed_holds_each_axis_under_any_ease),
        cmocka_unit_test(a_safe_zone_overrules_the_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

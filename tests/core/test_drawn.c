/* Pixel snapping, shake and kicks, and the debug shapes. */
#include "support.h"

static const jib_rect square_level = {0, 0, 2000, 2000};

typedef struct stepper {
    double last, heading;
    int reversals;
} stepper;

static void note_step(stepper *s, double value, bool first) {
    double change = first ? 0 : value - s->last;
    s->reversals += change * s->heading < 0;
    s->heading = change != 0 ? change : s->heading;
    s->last = value;
}

static void check_steady_run(jib_rig rig, double speed, double zoom, double scale, int fps) {
    rig.pixel_snap = true;
    rig.zoom.start = zoom;
    jib_camera camera = camera_with(rig);
    jib_camera_set_pane(&camera, (jib_pane){{7, 3, 641, 480}, scale, 1});
    stepper target = {0}, background = {0};
    for (int frame = 0; frame <= 7 * fps; frame++) {
        jib_vec2 at = {-200.3 + speed * fmin((double)frame / fps, 4), 0.5};
        move(&camera, at.x, at.y, 1.0 / fps);
        jib_view view = jib_camera_view(&camera);
        jib_vec2 drawn = jib_world_to_screen(&view, at), tile = jib_world_to_screen(&view, both(0));
        if (frame <= 4 * fps)
            note_step(&target, drawn.x, frame == 0);
        note_step(&background, tile.x, frame == 0);
        assert_at(drawn, round(drawn.x), round(drawn.y), 0);
        assert_at(view.remainder, 0, 0, 1);
        assert_near((view.position.x - view.exact.position.x) * zoom * scale, view.remainder.x,
                    1e-9);
    }
    assert_int_equal(target.reversals + background.reversals, 0);
}

TEST(snapping_never_jitters_the_target_or_the_background) {
    const double speeds[] = {37, -90, 143, 45, 3}, zooms[] = {1, 0.5, 1.13, 7};
    for (int i = 0; i < COUNT(speeds) * COUNT(zooms) * 4; i++)
        check_steady_run(eased(i % 4 ? 6 : 0), speeds[i / 4 % COUNT(speeds)],
                         zooms[i / 4 / COUNT(speeds)], i % 3 ? 1 : 1.5, i % 2 ? 60 : 144);
}

TEST(snapping_does_not_step_the_target_back_as_it_meets_a_window) {
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        double speed = uniform(&seed, 25, 200) * (i % 2 ? 1 : -1);
        check_steady_run(jib_preset("smooth-deadzone"), speed, uniform(&seed, 0.5, 2), 1,
                         i % 3 ? 60 : 144);
    }
}

TEST(the_background_rests_while_the_target_moves_in_its_window) {
    jib_rig rig = jib_preset("deadzone");
    rig.pixel_snap = true;
    jib_camera camera = camera_with(rig);
    move(&camera, 0.4, 0.4, 0);
    jib_vec2 drawn = jib_camera_view(&camera).position;
    for (int frame = 0; frame < 300; frame++) {
        move(&camera, 70 * sin(frame * 0.1), 0.17 * frame, 1.0 / 60);
        assert_at(jib_camera_view(&camera).position, drawn.x, drawn.y, 0);
    }
}

static jib_camera shaken(jib_rig rig, jib_rect bounds, double x) {
    jib_camera camera = camera_with(rig);
    jib_camera_set_bounds(&camera, bounds);
    assert_ok(jib_camera_add_trauma(&camera, 5));
    move(&camera, x, 1000, 0);
    return camera;
}

/* The least and the most that the drawn view strays along x. */
static jib_vec2 shake_range(jib_camera camera, double x) {
    jib_vec2 range = {0, 0};
    for (int frame = 0; frame < 240; frame++) {
        move(&camera, x, 1000, 1.0 / 240);
        jib_view view = jib_camera_view(&camera);
        double shift = (view.position.x - view.exact.position.x) * view.zoom;
        range = xy(fmin(range.x, shift), fmax(range.y, shift));
    }
    assert_at(jib_camera_view(&camera).position, where(&camera).x, where(&camera).y, 0);
    return range;
}

TEST(shake_stays_in_the_bounds_and_is_felt_at_an_edge) {
    for (int snap = 0; snap < 2; snap++) {
        jib_rig rig = jib_rig_default();
        rig.pixel_snap = snap;
        rig.zoom.start = 2;
        jib_vec2 free = shake_range(shaken(rig, square_level, 1000), 1000);
        jib_vec2 edge = shake_range(shaken(rig, square_level, 0), 0);
        assert_true(free.x < -2 && free.x >= -12 && free.y > 2 && free.y <= 12);
        assert_at(edge, 0, fmax(-free.x, free.y), 1e-9);
        assert_at(shake_range(shaken(rig, (jib_rect){0, 0, 324, 2000}, 0), 0), free.x, free.y,
                  1e-9);
        rig.shake.past_bounds = true;
        assert_at(shake_range(shaken(rig, square_level, 0), 0), free.x, free.y, 1e-9);
        rig.shake.scale = 0;
        assert_at(shake_range(shaken(rig, square_level, 1000), 1000), 0, 0, 0);
    }
}

TEST(shake_and_kicks_are_the_same_at_any_frame_rate) {
    jib_rig rig = jib_preset("smooth");
    rig.shake.roll = 4;
    jib_camera slow = shaken(rig, square_level, 1000);
    assert_ok(jib_camera_kick(&slow, xy(1100, 1000), xy(9, 4)));
    jib_camera fast = slow, reseeded = slow;
    rig.shake.seed = 1;
    jib_camera_tune(&reseeded, rig);
    for (int frame = 0; frame < 20; frame++) {
        assert_at(move(&slow, 1000, 1000, 1.0 / 30), 1000, 1000, 0);
        move(&reseeded, 1000, 1000, 1.0 / 30);
        for (int i = 0; i < 8; i++)
            move(&fast, 1000, 1000, 1.0 / 240);
        jib_view a = jib_camera_view(&slow), b = jib_camera_view(&fast);
        assert_at(a.position, b.position.x, b.position.y, 1e-3);
        assert_near(a.rotation, b.rotation, 1e-9);
        assert_true(a.rotation != 0 && fabs(a.rotation) <= 4 && a.exact.rotation == 0 &&
                    a.zoom == 1);
        assert_true(jib_camera_view(&reseeded).rotation != a.rotation);
    }
}

TEST(a_kick_peaks_at_its_strength_and_fades_with_distance) {
    const double peaks[][2] = {{0, 20}, {400, 10}, {800, 0}};
    for (int i = 0; i < COUNT(peaks); i++) {
        jib_camera camera = camera_with(jib_rig_default());
        move(&camera, 0, 1000, 0);
        assert_ok(jib_camera_kick(&camera, xy(peaks[i][0], 1000), xy(20, 0)));
        assert_at(shake_range(camera, 0), 0, peaks[i][1], 1e-9);
    }
}

static jib_shape first_shape(const jib_camera *camera, const jib_level *level, int32_t role) {
    jib_shape shapes[64];
    int32_t count = jib_debug_shapes(camera, level, shapes, COUNT(shapes));
    assert_int_equal(count, jib_debug_shapes(camera, level, NULL, 0));
    for (int32_t i = 0; i < count && i < COUNT(shapes); i++)
        if (shapes[i].role == role)
            return shapes[i];
    return (jib_shape){.role = -1};
}

TEST(debug_shapes_show_each_rule_where_it_acts) {
    const struct {
        const char *preset;
        int32_t role;
        jib_vec2 corner;
    } boxes[] = {{"deadzone", JIB_ROLE_WINDOW, {80, 60}},
                 {"safe-zone", JIB_ROLE_SAFE_ZONE, {160, 120}},
                 {"speedup", JIB_ROLE_SPEEDUP_INNER, {60, 45}},
                 {"speedup", JIB_ROLE_SPEEDUP_OUTER, {170, 130}},
                 {"autoscroll", JIB_ROLE_SCROLL_FRAME, {280, 200}},
                 {"leash-box", JIB_ROLE_LEASH, {160, 90}},
                 {"brawler", JIB_ROLE_GROUP, {90, 90}}};
    jib_camera locked = started(jib_preset("locked")), leash = started(jib_preset("leash"));
    for (int i = 0; i < COUNT(boxes); i++) {
        jib_camera camera = started(jib_preset(boxes[i].preset));
        assert_at(first_shape(&camera, NULL, boxes[i].role).points[2], boxes[i].corner.x,
                  boxes[i].corner.y, 0);
        assert_int_equal(first_shape(&locked, NULL, boxes[i].role).role, -1);
    }
    assert_near(first_shape(&leash, NULL, JIB_ROLE_LEASH).radius, 120, 0);
    const jib_rect rooms[] = {{5000, 0, 10, 10}, {-500, -500, 900, 900}};
    jib_level level = {.rooms = rooms, .room_count = 2};
    assert_at(first_shape(&locked, &level, JIB_ROLE_ROOM).points[0], -500, -500, 0);
    for (int32_t role = 0; role < JIB_ROLE_COUNT; role++)
        assert_non_null(jib_role_name(role));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapping_never_jitters_the_target_or_the_background),
        cmocka_unit_test(snapping_does_not_step_the_target_back_as_it_meets_a_window),
        cmocka_unit_test(the_background_rests_while_the_target_moves_in_its_window),
        cmocka_unit_test(shake_stays_in_the_bounds_and_is_felt_at_an_edge),
        cmocka_unit_test(shake_and_kicks_are_the_same_at_any_frame_rate),
        cmocka_unit_test(a_kick_peaks_at_its_strength_and_fades_with_distance),
        cmocka_unit_test(debug_shapes_show_each_rule_where_it_acts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

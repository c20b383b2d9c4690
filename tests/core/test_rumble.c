/* Shakes that last, and punches. */
#include "support.h"

static const int rates[] = {30, 60, 144, 240};

static jib_view after(jib_camera *camera, double seconds, int fps) {
    for (int frame = 0; frame < seconds * fps; frame++)
        move(camera, 0, 0, 1.0 / fps);
    return jib_camera_view(camera);
}

/* How far the drawn centre strays on each axis in ten seconds. */
static jib_vec2 widest_shift(jib_camera *camera) {
    jib_vec2 widest = {0, 0};
    for (int frame = 0; frame < 600; frame++) {
        jib_view view = after(camera, 1.0 / 60, 60);
        widest = xy(fmax(widest.x, fabs(view.position.x - view.exact.position.x)),
                    fmax(widest.y, fabs(view.position.y - view.exact.position.y)));
    }
    return widest;
}

TEST(a_rumble_lasts_alike_at_any_rate_and_then_decays) {
    jib_vec2 first = {0, 0};
    for (int i = 0; i < COUNT(rates); i++) {
        jib_camera camera = started(jib_rig_default());
        assert_ok(jib_camera_set_rumble(&camera, 0.7));
        jib_vec2 drawn = after(&camera, 2, rates[i]).position;
        first = i ? first : drawn;
        assert_true(gap_between(drawn, xy(0, 0)) > 1);
        assert_near(gap_between(drawn, first), 0, 1e-6);
        assert_ok(jib_camera_add_trauma(&camera, 0.2));
        assert_near(jib_camera_trauma(&camera), 0.9, 1e-12);
        after(&camera, 1, rates[i]);
        assert_near(jib_camera_trauma(&camera), 0.7, 0);
        assert_ok(jib_camera_set_rumble(&camera, 0));
        after(&camera, 0.5, rates[i]);
        assert_near(jib_camera_trauma(&camera), 0.1, 1e-9);
        assert_int_equal(jib_camera_set_rumble(&camera, -1), JIB_BAD_VALUE);
    }
}

TEST(clearing_ends_every_shake) {
    jib_camera camera = started(jib_rig_default());
    assert_ok(jib_camera_set_rumble(&camera, 1) | jib_camera_punch(&camera, 0.2) |
              jib_camera_kick(&camera, xy(0, 0), xy(9, 9)));
    after(&camera, 0.05, 60);
    jib_camera_clear_shake(&camera);
    assert_near(jib_camera_trauma(&camera), 0, 0);
    assert_at(widest_shift(&camera), 0, 0, 0);
    assert_near(jib_camera_view(&camera).zoom, 1, 0);
}

TEST(each_axis_has_its_own_amplitude) {
    jib_rig rig = jib_rig_default();
    rig.shake.axes = xy(0, 0.5);
    jib_camera camera = started(rig);
    assert_ok(jib_camera_set_rumble(&camera, 1));
    assert_at(widest_shift(&camera), 0, 6, 0.05);
}

TEST(a_sway_is_slow_and_comes_and_goes_smoothly) {
    jib_rig still = jib_rig_default(), swaying = still;
    swaying.shake.sway = xy(20, 0);
    jib_camera camera = started(swaying), quick = camera;
    assert_near(gap_between(after(&camera, 2, 30).position, after(&quick, 2, 240).position), 0,
                1e-9);
    assert_at(widest_shift(&camera), 17, 0, 3);
    for (int frame = 0; frame < 900; frame++) {
        jib_vec2 last = jib_camera_view(&camera).position;
        assert_ok(jib_camera_set_rig(&camera, frame / 60 == 1 ? swaying : still));
        assert_near(gap_between(after(&camera, 1.0 / 60, 60).position, last), 0, 1.5);
    }
    assert_at(jib_camera_view(&camera).position, 0, 0, 0);
}

TEST(a_sway_never_shows_void) {
    jib_rig rig = jib_rig_default();
    rig.shake.sway = both(20);
    jib_camera camera = started(rig);
    assert_ok(jib_camera_set_bounds(&camera, (jib_rect){-325, -240, 650, 480}));
    assert_at(widest_shift(&camera), 5, 0, 0.1);
}

TEST(a_punch_peaks_at_its_amount_and_springs_back) {
    for (int snaps = 0; snaps < 2; snaps++) {
        jib_rig rig = jib_rig_default();
        rig.pixel_snap = snaps;
        jib_camera camera = started(rig);
        assert_ok(jib_camera_punch(&camera, 0.1));
        jib_camera quick = camera;
        jib_view view = after(&camera, 0.05, 20);
        assert_near(view.zoom, 1.1, 1e-9);
        assert_near(view.exact.zoom, 1, 0);
        assert_int_equal(view.snapped, snaps);
        assert_at(jib_world_to_screen(&view, xy(100, 0)), 430, 240, 1e-6);
        assert_near(after(&quick, 0.05, 240).zoom, 1.1, 1e-9);
        assert_near(after(&camera, 2, 60).zoom, 1, 0);
        assert_int_equal(jib_camera_punch(&camera, -0.1), JIB_BAD_VALUE);
    }
}

TEST(the_players_setting_stills_them_all) {
    jib_rig rig = jib_rig_default();
    rig.shake.sway = both(20);
    rig.shake.scale = 0;
    jib_camera camera = started(rig);
    assert_ok(jib_camera_set_rumble(&camera, 1) | jib_camera_punch(&camera, 1));
    assert_near(after(&camera, 0.05, 60).zoom, 1, 0);
    assert_at(widest_shift(&camera), 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rumble_lasts_alike_at_any_rate_and_then_decays),
        cmocka_unit_test(clearing_ends_every_shake),
        cmocka_unit_test(each_axis_has_its_own_amplitude),
        cmocka_unit_test(a_sway_is_slow_and_comes_and_goes_smoothly),
        cmocka_unit_test(a_sway_never_shows_void),
        cmocka_unit_test(a_punch_peaks_at_its_amount_and_springs_back),
        cmocka_unit_test(the_players_setting_stills_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Bad input gets a named error, and leaves the camera byte for byte as it was. */
#include "random_rig.h"

#define assert_refused(call, status)                                                               \
    do {                                                                                           \
        jib_camera before;                                                                         \
        memcpy(&before, camera, sizeof before);                                                    \
        assert_int_equal((call), (status));                                                        \
        assert_true(same_bytes(&before, camera, sizeof before));                                   \
    } while (0)

static const double non_numbers[] = {NAN, INFINITY, -INFINITY, 1e16};

static void refuse_targets(jib_camera *camera, double bad) {
    const jib_target targets[] = {{.position = {bad, 0}}, {.position = {0, bad}},
                                  {.size = {bad, 0}},     {.velocity = {0, bad}},
                                  {.input = {bad, 0}},    {.size = {0, -1}}};
    for (int i = 0; i < COUNT(targets); i++)
        assert_refused(jib_camera_update(camera, &targets[i], 0.1), JIB_BAD_TARGET);
    jib_target good[JIB_MAX_TARGETS + 1] = {0};
    assert_refused(jib_camera_update(camera, good, bad), JIB_BAD_DT);
    assert_refused(jib_camera_update(camera, good, -EPSILON), JIB_BAD_DT);
    assert_refused(jib_camera_update_scene(camera, &(jib_scene){good, &bad, NULL, 1}, 0.1),
                   JIB_BAD_TARGET);
    assert_refused(
        jib_camera_update_scene(camera, &(jib_scene){good, NULL, NULL, COUNT(good)}, 0.1),
        JIB_TOO_MANY);
}

static void refuse_settings(jib_camera *camera, double bad) {
    assert_refused(jib_camera_set_viewport(camera, xy(640, bad)), JIB_BAD_VIEWPORT);
    assert_refused(jib_camera_set_viewport(camera, xy(0, 480)), JIB_BAD_VIEWPORT);
    assert_refused(jib_camera_set_bounds(camera, (jib_rect){bad, 0, 1, 1}), JIB_BAD_BOUNDS);
    assert_refused(jib_camera_set_bounds(camera, (jib_rect){0, 0, -1, 1}), JIB_BAD_BOUNDS);
    assert_refused(jib_camera_set_rig(camera, eased(bad)), JIB_BAD_RIG);
    assert_refused(jib_camera_tune(camera, jib_preset("none")), JIB_UNKNOWN_PRESET);
    assert_refused(jib_camera_init(camera, eased(bad), xy(640, 480)), JIB_BAD_RIG);
    assert_refused(jib_camera_init(camera, eased(1), xy(bad, 480)), JIB_BAD_VIEWPORT);
}

static void refuse_commands(jib_camera *camera, double bad) {
    jib_status (*const by_point[])(jib_camera *, jib_vec2) = {
        jib_camera_set_start, jib_camera_warp, jib_camera_peek, jib_camera_pan, jib_camera_drag};
    jib_status (*const by_number[])(jib_camera *, double) = {
        jib_camera_set_zoom, jib_camera_set_rotation, jib_camera_add_trauma,
        jib_camera_set_lead_time_scale};
    for (int i = 0; i < COUNT(by_point); i++)
        assert_refused(by_point[i](camera, xy(0, bad)), JIB_BAD_VALUE);
    for (int i = 0; i < COUNT(by_number); i++)
        assert_refused(by_number[i](camera, bad), JIB_BAD_VALUE);
    assert_refused(jib_camera_set_zoom(camera, 0), JIB_BAD_VALUE);
    assert_refused(jib_camera_kick(camera, both(0), both(bad)), JIB_BAD_VALUE);
    assert_refused(jib_camera_play_shots(camera, &(jib_shot){.hold = bad}, 1, 0), JIB_BAD_VALUE);
}

TEST(bad_numbers_change_nothing) {
    const char *const presets[] = {"smooth", "platformer"};
    for (int i = 0; i < COUNT(non_numbers) * 2; i++) {
        jib_camera camera = started(jib_preset(presets[i % 2]));
        move(&camera, 50, 0, 0.1);
        move(&camera, 90, 0, 0.1);
        refuse_targets(&camera, non_numbers[i / 2]);
        refuse_settings(&camera, non_numbers[i / 2]);
        refuse_commands(&camera, non_numbers[i / 2]);
    }
}

static void refuse_level(const jib_level *level, const char *array, int32_t index) {
    jib_problem problem;
    assert_int_equal(jib_level_validate(level, &problem), JIB_BAD_LEVEL);
    assert_string_equal(problem.key, array);
    assert_int_equal(problem.index, index);
    jib_camera state = started(jib_preset("smooth")), *camera = &state;
    jib_scene scene = {&(jib_target){.position = {150, 0}}, NULL, level, 1};
    assert_refused(jib_camera_update_scene(camera, &scene, 0.5), JIB_BAD_LEVEL);
}

TEST(a_bad_level_met_in_mid_frame_changes_nothing) {
    jib_rig broken = eased(-1);
    jib_zone zones[2] = {{.zoom = 1}, {.region = {100, -50, 100, 100}, .rig = &broken}};
    refuse_level(&(jib_level){.zones = zones, .zone_count = 2}, "zones", 1);
    refuse_level(&(jib_level){.room_count = 1}, "rooms", -1);
    refuse_level(&(jib_level){.cues = &(jib_cue){{150, 0}, 10, 90, NAN}, .cue_count = 1}, "cues",
                 0);
    refuse_level(&(jib_level){.rails = &(jib_rail){.point_count = 2}, .rail_count = 1}, "rails", 0);
    jib_level good = busy_level((jib_zone[3]){0}, NULL);
    assert_ok(jib_level_validate(&good, NULL));
}

TEST(a_camera_that_was_never_initialised_is_refused) {
    jib_camera state = {0}, *camera = &state;
    assert_refused(jib_camera_update(camera, &(jib_target){0}, 0.1), JIB_NOT_INITIALISED);
}

TEST(every_status_has_a_name_and_a_message) {
    assert_string_equal(jib_status_name(JIB_BAD_DT), "JIB_BAD_DT");
    for (jib_status status = -1; status <= JIB_STATUS_COUNT; status++)
        assert_true(strlen(jib_status_name(status)) > 5 && strlen(jib_status_message(status)) > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_numbers_change_nothing),
        cmocka_unit_test(a_bad_level_met_in_mid_frame_changes_nothing),
        cmocka_unit_test(a_camera_that_was_never_initialised_is_refused),
        cmocka_unit_test(every_status_has_a_name_and_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

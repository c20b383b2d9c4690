/* A recording replays to the same bits, whatever the game did. */
#include <jib/record.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/random_rig.h"
#include "streams.h"

#define PATH "recorded.csv"
enum { FRAMES = 150 };

static jib_camera camera;
static jib_view views[2 * FRAMES];
static jib_file_error error;

static jib_recording *begin(void) {
    assert_ok(jib_camera_init(&camera, jib_preset("platformer"), xy(640, 480)));
    jib_recording *recording = jib_recording_open(&camera, PATH, &error);
    assert_non_null(recording);
    return recording;
}

static void play_shots(uint64_t *seed) {
    jib_shot shots[JIB_MAX_SHOTS];
    for (int i = 0; i < JIB_MAX_SHOTS; i++)
        shots[i] = (jib_shot){.position = random_pair(seed, -500, 500),
                              .travel = 0.1,
                              .curve = i % 4,
                              .rotation = 9 * i,
                              .waits = i == 1};
    jib_camera_play_shots(&camera, shots, (int32_t)uniform(seed, 0, 9), uniform(seed, 0, 1));
}

// clang-format off
static void command(uint64_t *seed) {
    jib_vec2 v = random_pair(seed, -300, 300), unit = random_pair(seed, -1, 1);
    double amount = uniform(seed, 0.5, 2);
    switch ((int)uniform(seed, 0, 41)) {
    case 0: jib_camera_set_rig(&camera, random_rig(seed)); break;
    case 1: jib_camera_tune(&camera, random_rig(seed)); break;
    case 2: jib_camera_set_viewport(&camera, xy(600 * amount, 400)); break;
    case 3: jib_camera_set_pane(&camera, (jib_pane){{v.x, v.y, 700, 500}, amount, 2}); break;
    case 4: jib_camera_set_bounds(&camera, (jib_rect){v.x - 900, v.y - 900, 2000, 1900}); break;
    case 5: jib_camera_clear_bounds(&camera); break;
    case 6: jib_camera_set_y_up(&camera, v.x > 0); break;
    case 7: jib_camera_set_lead_time_scale(&camera, amount); break;
    case 8: jib_camera_set_start(&camera, v); break;
    case 9: jib_camera_cut(&camera); break;
    case 10: jib_camera_warp(&camera, v); break;
    case 11: jib_camera_set_zoom(&camera, amount); break;
    case 12: jib_camera_set_zoom_at(&camera, amount, v); break;
    case 13: jib_camera_set_rotation(&camera, v.x); break;
    case 14: jib_camera_add_trauma(&camera, amount / 9); break;
    case 15: jib_camera_kick(&camera, v, unit); break;
    case 16: jib_camera_retarget(&camera); break;
    case 17: jib_camera_switch_zone(&camera, (int32_t)amount, v.x > 0); break;
    case 18: play_shots(seed); break;
    case 19: jib_camera_skip_shots(&camera); break;
    case 20: jib_camera_peek(&camera, unit); break;
    case 21: jib_camera_pan(&camera, unit); break;
    case 22: jib_camera_clear_zoom(&camera); break;
    case 23: jib_camera_set_wrap(&camera, xy(v.x > 0 ? 1500 : 0, v.y > 0 ? 900 : 0)); break;
    case 24: jib_camera_set_rumble(&camera, v.x > 0 ? amount : 0); break;
    case 25: jib_camera_clear_shake(&camera); break;
    case 26: jib_camera_punch(&camera, amount / 9); break;
    case 27: jib_camera_move_shot(&camera, (int32_t)amount, v); break;
    case 28: jib_camera_pinch(&camera, v, xy(400, 300), xy(v.x + unit.x, v.y), xy(400, 300 + 9 * unit.y), unit.x > 0); break;
    case 29: jib_camera_grab(&camera); break;
    case 30: jib_camera_release(&camera); break;
    case 31: jib_camera_set_insets(&camera, (jib_insets){0, 9, 90 * amount, fabs(v.y)}); break;
    case 32: jib_camera_set_comfort(&camera, (jib_comfort){fabs(unit.x), fabs(unit.y), amount / 2}); break;
    case 33: jib_camera_set_gravity(&camera, v); break;
    case 34: jib_camera_set_time_scale(&camera, v.x > 100 ? 0 : amount); break;
    case 35: jib_camera_restore(&camera, (jib_pose){v, amount, 9 * unit.x}); break;
    case 36: jib_camera_zoom_to(&camera, amount, fabs(unit.x)); break;
    case 37: jib_camera_shake(&camera, 9 * amount, fabs(unit.x)); break;
    case 38: jib_camera_continue_shots(&camera); break;
    case 39: if (v.x > 200) jib_camera_restart(&camera); break;
    default: jib_camera_drag(&camera, v); break;
    }
}
// clang-format on

/* Calls `check` after each update in the file, and returns how many there are. */
static int replay_file(const char *path, void (*check)(int frame, jib_view got)) {
    jib_rig other = jib_preset("smooth");
    jib_replay replay = {.setup = {&other, 1, .viewport = {123, 456}}};
    FILE *stream = fopen(path, "rb");
    assert_non_null(stream);
    jib_trace_reader *reader = jib_trace_reader_open(stream, path, &error);
    int count = 0;
    for (const jib_trace_row *row; (row = jib_trace_read(reader, &error));) {
        assert_ok(jib_replay_step(&replay, row));
        if (jib_trace_row_updates(row))
            check(count++, jib_camera_view(&replay.camera));
    }
    assert_string_equal(error.text, "");
    jib_trace_reader_close(reader);
    fclose(stream);
    return count;
}

static void check_bits(int frame, jib_view got) {
    jib_view wanted = views[frame];
    assert_at(got.position, wanted.position.x, wanted.position.y, 0);
    assert_at(got.x_axis, wanted.x_axis.x, wanted.x_axis.y, 0);
    assert_at(got.origin, wanted.origin.x, wanted.origin.y, 0);
    assert_near(got.pane.density, wanted.pane.density, 0);
}

static int check_replay(void) {
    return replay_file(PATH, check_bits);
}

static void give_commands(jib_recording *recording, uint64_t *seed) {
    if (chance(seed, 0.01))
        assert_ok(jib_camera_init(&camera, random_rig(seed), xy(800, 450)));
    while (chance(seed, 0.6)) {
        command(seed);
        if (jib_recorder_is_due(&camera))
            jib_recording_flush(recording);
    }
}

static void play_at_random(uint64_t seed) {
    jib_zone zones[3];
    jib_rig zone_rig = random_rig(&seed);
    random_moves(&seed, &zone_rig);
    jib_level level = busy_level(zones, &zone_rig);
    jib_target targets[3] = {{.size = {20, 30}}, {.position = {90, 0}}, {.has_velocity = true}};
    jib_recording *recording = begin();
    for (int frame = 0; frame < FRAMES; frame++) {
        give_commands(recording, &seed);
        targets[0].position = xy(900 * sin(frame / 17.0), 600 * sin(frame / 11.0));
        targets[0].heading = frame % 20 * 7;
        targets[0].has_heading = frame % 40 < 20;
        targets[0].grounded = chance(&seed, 0.5);
        targets[0].input = random_pair(&seed, -1, 1);
        targets[0].ground_velocity = frame % 30 < 9 ? random_pair(&seed, -99, 99) : both(0);
        zones[0].zoom = frame % 40 < 20 ? 1.25 : 0.75;
        double weights[] = {1, frame % 30 < 15 ? 0.3 : 0, 2};
        jib_scene scene = {targets, weights, frame % 50 < 40 ? &level : NULL, (frame / 20 + 1) % 4};
        assert_ok(jib_recording_update_scene(recording, &scene, maybe(&seed, 0.9, 0, 0.05, 0)));
        views[frame] = jib_camera_view(&camera);
    }
    assert_int_equal(check_replay(), FRAMES); /* as after a crash: it is still open */
    assert_true(jib_recording_close(recording, &error));
}

TEST(any_commands_in_any_order_replay_to_the_same_bits) {
    for (long seed = 1; seed <= count_from_environment("JIB_RECORDINGS", 25); seed++)
        play_at_random((uint64_t)seed);
}

TEST(a_level_longer_than_a_row_may_be_is_kept) {
    static jib_rect rooms[4000];
    for (int i = 0; i < COUNT(rooms); i++)
        rooms[i] = (jib_rect){i * 1000.1, 0.1, 1000.1, 700.1};
    jib_level level = {.rooms = rooms, .room_count = COUNT(rooms)};
    jib_recording *recording = begin();
    jib_target hero = {.position = {3999 * 1000.1 + 5, 5}};
    assert_ok(jib_recording_update_scene(recording, &(jib_scene){&hero, NULL, &level, 1}, 0.1));
    views[0] = jib_camera_view(&camera);
    assert_near(views[0].exact.position.x, rooms[3999].x + 320, 1e-6);
    assert_true(jib_recording_close(recording, &error));
    assert_int_equal(check_replay(), 1);
}

TEST(an_outline_that_crosses_itself_is_recorded_and_replayed) {
    jib_polygon bow = {(jib_vec2[]){{0, 0}, {9000, 6000}, {9000, 0}, {0, 3000}}, 4};
    jib_level level = {.polygons = &bow, .polygon_count = 1};
    jib_recording *recording = begin();
    jib_target hero = {.position = {5, 1500}};
    assert_ok(jib_recording_update_scene(recording, &(jib_scene){&hero, NULL, &level, 1}, 0.1));
    views[0] = jib_camera_view(&camera);
    assert_near(views[0].exact.position.x, 320, 1e-6);
    assert_true(jib_recording_close(recording, &error));
    assert_int_equal(check_replay(), 1);
}

/* ---- Starting in mid-game ---- */

enum { RATE = 60, SETTLED = 3 * RATE };

/* Runs right, then left and up, rests for six seconds from t = 5, and runs on. */
static jib_target runner(double t) {
    double right = fmin(t, 3) + fmax(0, t - 11), left = fmin(fmax(0, t - 3), 2);
    jib_vec2 input = t < 3 || t > 11 ? xy(1, 0) : t < 5 ? xy(-1, -0.4) : xy(0, 0);
    return (jib_target){.position = {1000 + 240 * (right - left), 1000 - 96 * left},
                        .size = {20, 30},
                        .input = input,
                        .facing = (int32_t)input.x,
                        .grounded = true};
}

static const char *case_name;
static int case_start;

static void check_settled(int frame, jib_view got) {
    if (frame < SETTLED)
        return;
    jib_vec2 corner = jib_screen_to_world(&views[frame], xy(0, 0));
    jib_vec2 drawn = jib_world_to_screen(&got, corner);
    if (hypot(drawn.x, drawn.y) > 1 + 1e-6)
        fail_msg("%s from frame %d is %g px off at frame %d", case_name, case_start,
                 hypot(drawn.x, drawn.y), frame);
}

/* `direct` gives each frame's commands, and returns the number of targets. */
static void record_directed(int start, const jib_level *level, int32_t (*direct)(int frame)) {
    jib_recording *recording = NULL;
    case_start = start;
    for (int frame = 0; frame < start + COUNT(views); frame++) {
        jib_target hero = runner((double)frame / RATE);
        jib_scene scene = {&hero, NULL, level, direct ? direct(frame) : 1};
        if (frame == start)
            assert_non_null(recording = jib_recording_open(&camera, PATH, &error));
        assert_ok(recording ? jib_recording_update_scene(recording, &scene, 1.0 / RATE)
                            : jib_camera_update_scene(&camera, &scene, 1.0 / RATE));
        views[recording ? frame - start : 0] = jib_camera_view(&camera);
    }
    assert_true(jib_recording_close(recording, &error));
    assert_int_equal(replay_file(PATH, check_settled), COUNT(views));
}

static void record_from(int start, const jib_level *level) {
    record_directed(start, level, NULL);
}

TEST(a_recording_from_mid_game_is_within_a_pixel_after_three_seconds) {
    for (int32_t preset = 0; (case_name = jib_preset_name(preset)); preset++)
        for (int start = RATE / 2; start < 12 * RATE; start += RATE / 2) {
            assert_ok(jib_camera_init(&camera, jib_preset(case_name), xy(640, 480)));
            record_from(start, NULL);
        }
}

static int32_t play_a_dialogue(int frame) {
    const jib_shot talk[] = {{{2000, 600}, 1.5, .travel = 4, .waits = true},
                             {{300, 900}, .travel = 2, .hold = 3}};
    if (frame == RATE)
        assert_ok(jib_camera_play_shots(&camera, talk, COUNT(talk), 4));
    if (frame == 7 * RATE)
        jib_camera_continue_shots(&camera);
    return 1;
}

static int32_t fling_the_view(int frame) {
    if (frame < RATE / 2)
        assert_ok(jib_camera_drag(&camera, xy(20, 5)));
    if (frame == RATE / 2)
        jib_camera_release(&camera);
    return 0;
}

TEST(it_carries_on_with_shots_or_a_glide_that_were_under_way) {
    for (int start = RATE / 2; start < 17 * RATE; start += RATE / 2) {
        assert_ok(jib_camera_init(&camera, jib_preset(case_name = "platformer"), xy(640, 480)));
        record_directed(start, NULL, play_a_dialogue);
    }
    for (int start = RATE / 2 + 1; start < 2 * RATE; start += 7) {
        assert_ok(jib_camera_init(&camera, jib_preset(case_name = "strategy"), xy(640, 480)));
        record_directed(start, NULL, fling_the_view);
    }
}

TEST(it_begins_with_every_setting_that_the_camera_has) {
    jib_zone zones[] = {{.zoom = 1.5}, {.anchor = {0, 900}, .anchor_weight = {0, 0.5}}};
    jib_level level = {.zones = zones, .zone_count = COUNT(zones)};
    case_name = "settings";
    for (int start = 100; start < 700; start += 100) {
        assert_ok(jib_camera_init(&camera, jib_preset("smooth"), xy(640, 480)));
        assert_ok(jib_camera_tune(&camera, jib_preset("lookahead")));
        assert_ok(jib_camera_set_pane(&camera, (jib_pane){{10, 20, 700, 500}, 1.25, 2}));
        assert_ok(jib_camera_set_bounds(&camera, (jib_rect){1100, 0, 900, 1100}));
        assert_ok(jib_camera_set_wrap(&camera, xy(start > 300 ? 1500 : 0, 0)));
        assert_ok(jib_camera_set_zoom(&camera, 0.9));
        assert_ok(jib_camera_set_rotation(&camera, 10));
        assert_ok(jib_camera_set_rumble(&camera, 0.8));
        assert_ok(jib_camera_set_lead_time_scale(&camera, 2));
        assert_ok(jib_camera_peek(&camera, xy(0, 1)));
        assert_ok(jib_camera_switch_zone(&camera, start / 100 % 2, true));
        assert_ok(jib_camera_set_insets(&camera, (jib_insets){.top = 70}));
        assert_ok(jib_camera_set_comfort(&camera, (jib_comfort){0.5, 0.5, 1}));
        assert_ok(jib_camera_set_gravity(&camera, xy(0, 1)));
        assert_ok(jib_camera_set_time_scale(&camera, 1.5));
        jib_camera_set_y_up(&camera, true);
        for (int i = 0; i < 1000; i++) /* more than the camera remembers */
            assert_ok(jib_camera_add_trauma(&camera, 0.001));
        record_from(start, &level);
    }
}

TEST(a_camera_records_again_after_a_recording_has_ended) {
    jib_recording *first = begin();
    assert_ok(jib_recording_update(first, &(jib_target){.position = {1000, 1000}}, 0.1));
    assert_true(jib_recording_close(first, &error));
    case_name = "again";
    record_from(0, NULL);
}

/* ---- The file ---- */

static void record_frames(int count) {
    jib_recording *recording = begin();
    for (int frame = 0; frame < count; frame++) {
        assert_ok(jib_recording_update(recording, &(jib_target){.position = {frame, 0}}, 0.1));
        views[frame] = jib_camera_view(&camera);
    }
    assert_true(jib_recording_close(recording, &error));
}

static const char *const old_runs[] = {PATH,
                                       "recorded.1.csv",
                                       "recorded.2.csv",
                                       "recorded.3.csv",
                                       "recorded.4.csv",
                                       "recorded.5.csv",
                                       "recorded.6.csv"};

static int remove_runs(void **unused) {
    (void)unused;
    for (int i = 0; i < COUNT(old_runs); i++)
        remove(old_runs[i]);
    return 0;
}

static void write_notes(const char *path) {
    FILE *stream = fopen(path, "wb");
    fputs("t,x,y,zoom\n", stream);
    fclose(stream);
}

static long size_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (long)facts.st_size : -1;
}

TEST(the_last_five_runs_are_kept_and_an_empty_one_displaces_none) {
    for (int run = 1; run <= 8; run++) {
        record_frames(0);
        record_frames(run);
    }
    for (int i = 0; i <= 5; i++)
        assert_int_equal(replay_file(old_runs[i], check_bits), 8 - i);
    assert_int_equal(size_of(old_runs[6]), -1);
}

TEST(a_file_that_is_no_recording_is_never_replaced) {
    write_notes(old_runs[1]);
    write_notes(old_runs[5]);
    for (int run = 1; run <= 8; run++)
        record_frames(run);
    assert_int_equal(replay_file(old_runs[2], check_bits), 7);
    assert_int_equal(replay_file(old_runs[4], check_bits), 5);
    assert_null(jib_recording_open(&camera, old_runs[1], &error));
    assert_says(error, "recorded.1.csv: is not a recording");
    assert_int_equal(size_of(old_runs[1]), 11);
    assert_int_equal(size_of(old_runs[5]), 11);
}

TEST(a_link_still_leads_to_the_newest_run) {
    assert_int_equal(symlink(PATH, old_runs[6]), 0);
    record_frames(1);
    assert_true(jib_recording_close(jib_recording_open(&camera, old_runs[6], &error), &error));
    assert_int_equal(size_of(PATH), 0);
    assert_int_equal(replay_file(old_runs[1], check_bits), 1);
}

TEST(a_second_recording_to_one_path_is_refused) {
    jib_recording *first = begin();
    jib_camera other = camera;
    for (int frame = 0; frame < 2; frame++) {
        assert_null(jib_recording_open(frame ? &camera : &other, "./" PATH, &error));
        assert_says(error, "another camera is recording to it");
        assert_ok(jib_recording_update(first, NULL, 0.1));
        views[frame] = jib_camera_view(&camera);
    }
    assert_true(jib_recording_close(first, &error));
    assert_int_equal(check_replay(), 2);
}

/* A limit on a file's size cuts a write short, as a full disk does. */
TEST(a_full_disk_leaves_whole_rows_and_the_camera_goes_on) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    for (rlim_t limit = 5000; limit < 5040; limit++) {
        jib_recording *recording = begin();
        int written = 0;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
        for (int frame = 0; frame < FRAMES; frame++) {
            jib_recording_update(recording, &(jib_target){.position = {frame * 4567, 4567}}, 0.5);
            views[frame] = jib_camera_view(&camera);
            written += !jib_recording_error(recording);
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_true(views[FRAMES - 1].position.x > (FRAMES - 2) * 4567);
        assert_false(jib_recording_close(recording, &error));
        assert_says(error, PATH ": cannot write");
        assert_in_range(written, 1, FRAMES - 1);
        assert_int_equal(check_replay(), written);
    }
}

enum { UNSEEN_UPDATE, UNSEEN_PAUSE, SAVED_STATE, FLOOD, MISHAPS };

TEST(what_cannot_replay_stops_the_recording_and_not_the_camera) {
    for (int mishap = 0; mishap < MISHAPS; mishap++) {
        jib_recording *recording = begin();
        jib_target hero = {.position = {5, 5}};
        jib_camera saved = camera;
        for (int frame = 0; frame < 2; frame++) {
            saved = camera;
            assert_ok(jib_recording_update(recording, &hero, 0.1));
            views[frame] = jib_camera_view(&camera);
        }
        if (mishap == SAVED_STATE)
            camera = saved;
        if (mishap <= UNSEEN_PAUSE)
            jib_camera_update(&camera, &hero, mishap == UNSEEN_PAUSE ? 0 : 0.1);
        for (int i = 0; mishap == FLOOD && i < 1000; i++)
            jib_camera_drag(&camera, xy(1, 1));
        assert_null(jib_recording_error(recording));
        assert_ok(jib_recording_update(recording, &hero, 0.1));
        assert_non_null(jib_recording_error(recording));
        assert_false(jib_recording_close(recording, &error));
        assert_says(error, mishap == FLOOD ? "too many commands" : "not recorded");
        assert_int_equal(check_replay(), 2);
    }
}

TEST(text_that_does_not_fit_changes_nothing) {
    static char text[8192];
    jib_recorder recorder;
    jib_scene scene = {.target_count = 0};
    assert_ok(jib_camera_init(&camera, jib_preset("smooth"), xy(640, 480)));
    assert_true(jib_recorder_start(&recorder, &camera, &error));
    assert_ok(jib_camera_update_scene(&camera, &scene, 0.5));
    int32_t size = jib_recorder_write(&recorder, &camera, &scene, 0.5, text, 10, &error);
    assert_in_range(size, 11, sizeof text - 1);
    assert_int_equal(jib_recorder_write(&recorder, &camera, &scene, 0.5, text, size, &error), size);
    assert_int_equal(read_text(text)->count, 1);
    assert_int_equal(jib_recorder_write(&recorder, &camera, NULL, 0, text, size, &error), 0);
}

TEST(a_zones_named_preset_replays_at_the_games_scale) {
    jib_level level = {.zones = &(jib_zone){{900, -9999, 9999, 19999}, .preset = "platformer"},
                       .zone_count = 1};
    jib_game game = {.view = {1280, 720}, .units_per_pixel = 0.5};
    assert_ok(jib_camera_init(&camera, jib_preset_for("smooth", &game), game.view));
    jib_recording *recording = jib_recording_open(&camera, PATH, &error);
    for (int frame = 0; frame < FRAMES; frame++) {
        jib_target hero = runner(frame / 10.0);
        if (frame == FRAMES / 2)
            assert_ok(jib_camera_set_viewport(&camera, xy(1920, 1080)));
        assert_ok(jib_recording_update_scene(recording, &(jib_scene){&hero, NULL, &level, 1}, 0.1));
        views[frame] = jib_camera_view(&camera);
    }
    assert_true(jib_recording_close(recording, &error));
    assert_int_equal(check_replay(), FRAMES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zones_named_preset_replays_at_the_games_scale),
        cmocka_unit_test(any_commands_in_any_order_replay_to_the_same_bits),
        cmocka_unit_test(a_level_longer_than_a_row_may_be_is_kept),
        cmocka_unit_test(an_outline_that_crosses_itself_is_recorded_and_replayed),
        cmocka_unit_test(a_recording_from_mid_game_is_within_a_pixel_after_three_seconds),
        cmocka_unit_test(it_carries_on_with_shots_or_a_glide_that_were_under_way),
        cmocka_unit_test(it_begins_with_every_setting_that_the_camera_has),
        cmocka_unit_test(a_camera_records_again_after_a_recording_has_ended),
        cmocka_unit_test_setup(the_last_five_runs_are_kept_and_an_empty_one_displaces_none,
                               remove_runs),
        cmocka_unit_test_setup(a_file_that_is_no_recording_is_never_replaced, remove_runs),
        cmocka_unit_test_setup(a_link_still_leads_to_the_newest_run, remove_runs),
        cmocka_unit_test(a_second_recording_to_one_path_is_refused),
        cmocka_unit_test(a_full_disk_leaves_whole_rows_and_the_camera_goes_on),
        cmocka_unit_test(what_cannot_replay_stops_the_recording_and_not_the_camera),
        cmocka_unit_test(text_that_does_not_fit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, use_named_locale, NULL);
}

/* A session with everything in it, recorded, and replayed by `jib run` and by the playground. */
#include "map/map.h"
#include "play.h"

#include <jib/files.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 1500 };

static jib_trace_row rows[FRAMES];
static jib_view views[FRAMES];

static void meddle(int frame) {
    static const char keys[] = "ZK2O.I4XBCO,NP3PNIB0C";
    if (frame % 60 == 30 && frame / 60 < COUNT(keys))
        tap(keys[frame / 60]);
    if (frame % 200 == 100)
        pg_resize(&pg, (jib_vec2){700 + frame, 901 - frame / 4.0});
    if (frame % 170 == 0) {
        pg_cursor(&pg, (jib_vec2){300, 211}, false);
        pg_wheel(&pg, frame % 340 ? 1 : -1);
    }
    if (frame == 1400) {
        jib_rig tuned = jib_preset("spring");
        tuned.offset.x = 1.0 / 3;
        pg_set_rig(&pg, 0, tuned, "tuned", false);
    }
    pg_key(&pg, 'D', true);
    pg_key(&pg, ' ', frame % 100 < 20);
}

static int play_session(void **unused) {
    (void)unused;
    pg_init(&pg);
    pg_open(&pg, pg_scene_find("platformer"), (pg_setup){0});
    for (int frame = 0; frame < FRAMES; frame++) {
        meddle(frame);
        rows[frame] = *pg_advance(&pg, 0.005 + 0.06 * pg_hash(frame, 0, 0));
        views[frame] = view_of(0);
    }
    return pg.error[0];
}

TEST(the_session_has_every_kind_of_event) {
    jib_events later = 0;
    for (int frame = 1; frame < FRAMES; frame++)
        later |= rows[frame].events;
    assert_int_equal(later, JIB_EVENT_SET_RIG | JIB_EVENT_TUNE | JIB_EVENT_VIEW | JIB_EVENT_PANE |
                                JIB_EVENT_CUT | JIB_EVENT_ZOOM | JIB_EVENT_ZOOM_AT |
                                JIB_EVENT_ROTATION | JIB_EVENT_TRAUMA | JIB_EVENT_LEAD_TIME_SCALE);
}

static void save_session(const char *path, const char *played_in) {
    jib_file_error error;
    FILE *file = fopen(path, "wb");
    jib_trace_writer writer = {file, path, JIB_MAX_TARGETS, JIB_MAX_SHOTS, .played_in = played_in};
    for (int frame = 0; frame < FRAMES; frame++)
        writer.events |= rows[frame].events;
    for (int frame = 0; frame < FRAMES; frame++)
        assert_true(jib_trace_write(&writer, &rows[frame], &error));
    assert_int_equal(fclose(file), 0);
}

static void check_jib_run(const char *played_in) {
    save_session("session.csv", played_in);
    FILE *output = popen("'" JIB_TOOL "' run session.csv", "r");
    char line[1024];
    assert_non_null(fgets(line, sizeof line, output));
    assert_non_null(strstr(line, "t,x,y,zoom,rotation,draw_x,draw_y,"));
    for (int frame = 0; frame < FRAMES; frame++) {
        const jib_view *view = &views[frame];
        const double wanted[] = {rows[frame].t,    view->exact.position.x, view->exact.position.y,
                                 view->exact.zoom, view->exact.rotation,   view->position.x,
                                 view->position.y};
        char *cell = fgets(line, sizeof line, output);
        assert_non_null(cell);
        for (int i = 0; i < COUNT(wanted); i++, cell++)
            assert_near(strtod(cell, &cell), wanted[i], 0);
    }
    assert_int_equal(pclose(output), 0);
}

static void check_replay(void) {
    jib_rig rig = jib_preset("smooth");
    pg_resize(&pg, (jib_vec2){500, 500});
    pg_rewind(&pg, (jib_replay_setup){.rigs = &rig, .rig_count = 1});
    for (int frame = 0; frame < FRAMES; frame++) {
        assert_ok(pg_replay(&pg, &rows[frame]));
        assert_same_point(view_of(0).position, views[frame].position, 0);
    }
}

TEST(jib_run_replays_the_recording_to_the_same_bits) {
    check_jib_run("platformer");
}

TEST(the_playground_replays_it_in_any_window) {
    check_replay();
}

TEST(a_chosen_rig_overrides_the_recorded_ones) {
    pg_set_rig(&pg, 0, jib_preset("side-lock"), "side-lock", false);
    pg_rewind(&pg, (jib_replay_setup){0});
    for (int frame = 0; frame < FRAMES; frame++) {
        assert_ok(pg_replay(&pg, &rows[frame]));
        assert_true(jib_camera_rig(&pg.cameras[0].replay.camera).axis.lock_y);
    }
}

TEST(a_frame_between_two_rows_lies_on_their_line) {
    jib_trace_row row = {.target_count = 1, .weights = {1}}, part;
    open_scene("grid", 1);
    pg_rewind(&pg, (jib_replay_setup){0});
    assert_ok(pg_replay(&pg, &row));
    row.t = 2;
    row.targets[0].position.x = 100;
    assert_true(pg_part_of_row(&pg, &row, 0.5, &part));
    assert_at(part.targets[0].position, 25, 0, 0);
    row.events = JIB_EVENT_CUT;
    assert_false(pg_part_of_row(&pg, &row, 0.5, &part));
}

/* The demo goes to every part of the level, while rigs, zoom and clocks change round it. */
static void check_demo(const pg_scene *scene, pg_setup setup, const char *played_in) {
    print_message("%s for %d\n", played_in, setup.players);
    pg_init(&pg);
    pg_open(&pg, scene, setup);
    pg.options.demo = true;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 100 == 50)
            tap("CZ2.X,OOK0C4V30"[frame / 100]);
        rows[frame] = *pg_advance(&pg, 0.03 + 0.02 * pg_hash(frame, 0, 0));
        views[frame] = view_of(0);
    }
    check_jib_run(played_in);
    assert_non_null(scene->place);
    check_replay();
}

TEST(both_replay_every_scene_and_a_map) {
    for (int i = 0; pg_scene_at(i); i++)
        for (int players = 1; players == 1 || players <= pg_scene_at(i)->max_players; players++)
            check_demo(pg_scene_at(i), (pg_setup){.players = players}, pg_scene_at(i)->name);
    const char *path = SOURCE_DIR "/levels/quarry.tmx";
    jib_rig rig = jib_preset(pg_scene_map.preset);
    void *assets = pg_map_source.load(path, &rig, NULL);
    check_demo(&pg_scene_map, (pg_setup){1, assets}, path);
    pg_map_source.release(assets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_session_has_every_kind_of_event),
        cmocka_unit_test(jib_run_replays_the_recording_to_the_same_bits),
        cmocka_unit_test(the_playground_replays_it_in_any_window),
        cmocka_unit_test(a_chosen_rig_overrides_the_recorded_ones),
        cmocka_unit_test(a_frame_between_two_rows_lies_on_their_line),
        cmocka_unit_test(both_replay_every_scene_and_a_map),
    };
    return cmocka_run_group_tests(tests, play_session, NULL);
}

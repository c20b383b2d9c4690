/* The web host, called as the page calls it. */
#include "check.h"
#include "deck.h"
#include "web.h"

#include <jansson.h>
#include <jib/files.h>
#include <string.h>

#define WINDOW_RIG "{\"window\": {\"min\": [-50, -40], \"max\": [50, 40]}}"

static jib_vec2 value_in(const char *text, const char *key) {
    jib_rig rig;
    jib_vec2 value;
    assert_non_null(text);
    assert_true(jib_rig_parse(&rig, text, strlen(text), "rig", NULL));
    assert_int_equal(jib_rig_get(&rig, key, &value), JIB_OK);
    return value;
}

static void open_with(const char *scene, const char *rig) {
    web_resize(640, 480, 1);
    assert_true(web_open(scene, 1));
    assert_true(web_use_rig(0, rig, false) && web_use_rig(1, rig, false));
    web_compare(false, 0);
}

static void show_trace(const char *rig, const char *trace) {
    open_with("grid", rig);
    web_tape *tape = web_trace_read(trace, strlen(trace), "trace");
    assert_non_null(tape);
    web_take_load(tape);
    web_advance(0);
}

static const char *drag(jib_vec2 from, jib_vec2 to) {
    assert_string_not_equal(web_grab(from.x, from.y, 4), "null");
    return web_drag(to.x, to.y);
}

static void keys_are_set_together_or_not_at_all(void **state) {
    (void)state;
    const char *moved =
        web_rig_set(WINDOW_RIG, "{\"window.min\": [60, 0], \"window.max\": [70, 0]}");
    assert_near(value_in(moved, "window.min").x, 60, 0);
    assert_null(web_rig_set(WINDOW_RIG, "{\"window.min\": [60, 0]}"));
    assert_string_equal(web_rig_set(WINDOW_RIG, "{\"window.min\": null, \"window.max\": null}"),
                        "{\n  \"version\": 1\n}\n");
}

/* The room holds the view's left edge at 1000. The row of commands is no frame. */
static void a_trace_plays_on_its_own_level(void **state) {
    (void)state;
    show_trace("{}", "t,x,y,camera_level,no_update,trauma\n"
                     "0,1010,0,\"{\"\"rooms\"\": [{\"\"rect\"\": [1000, -900, 2000, 1800]}]}\",,\n"
                     "0,,,,1,0\n1,1020,0,,,\n");
    assert_int_equal(deck.take.rows, 2);
    assert_near(web_samples()[1].t, 1, 0);
    for (int camera = 0; camera < 2; camera++)
        assert_near(web_samples()[1].cameras[camera].x, 1320, 1e-9);
}

/* The zoom is about a point 50 world units right of the centre; the drag is of 20. */
static void a_new_view_keeps_what_a_run_pointed_at(void **state) {
    (void)state;
    show_trace("{}", "t,x,y,view_width,view_height,pane_scale,zoom,zoom_x,zoom_y,drag_x\n"
                     "0,,,800,600,2,,,,\n1,,,,,,,,,40\n2,,,,,,2,500,300,\n");
    double own = web_samples()[2].cameras[0].x;
    assert_near(own, -20 + 25, 1e-9);
    web_set_view(320, 180);
    web_advance(0);
    assert_near(web_samples()[2].cameras[0].x, own, 1e-9);
    web_set_view(0, 0);
}

static void edges_follow_the_pointer_at_any_zoom_and_turn(void **state) {
    (void)state;
    show_trace(WINDOW_RIG, "t,x,y\n0,7,9\n");
    assert_true(value_in(drag((jib_vec2){370, 250}, (jib_vec2){400, 0}), "window.max").x == 80);
    assert_true(value_in(drag((jib_vec2){330, 200}, (jib_vec2){0, 190}), "window.min").y == -50);
    assert_string_equal(web_grab(320, 240, 4), "null");
    show_trace(WINDOW_RIG, "t,x,y,zoom,rotation\n0,7,9,2,90\n");
    assert_true(value_in(drag((jib_vec2){420, 240}, (jib_vec2){440, 240}), "window.max").x == 60);
    show_trace(WINDOW_RIG, "t,x,y,y_up\n0,7,9,1\n");
    assert_true(value_in(drag((jib_vec2){330, 200}, (jib_vec2){0, 190}), "window.min").y == -50);
}

static void centred_shapes_grow_from_either_side(void **state) {
    (void)state;
    show_trace("{\"safe_zone.ratio\": 0.5, \"leash.radius\": 30}", "t,x,y,zoom\n0,0,0,2\n");
    jib_vec2 left = {160, 240};
    assert_true(value_in(drag(left, (jib_vec2){80, 240}), "safe_zone.ratio").x == 0.75);
    assert_true(value_in(drag(left, (jib_vec2){-900, 240}), "safe_zone.ratio").x == 1);
    assert_true(value_in(drag((jib_vec2){320, 180}, (jib_vec2){320, 160}), "leash.radius").x == 40);
}

/* The margin puts the sides 280 and 200 from the centre. Of it and a corner, the nearer is held. */
static void a_scroll_frame_is_dragged_by_its_margin_or_its_corners(void **state) {
    (void)state;
    show_trace("{\"scroll.speed\": 0, \"scroll.margin\": 40}", "t,x,y,zoom\n0,0,0,2\n");
    assert_true(value_in(drag((jib_vec2){40, 240}, (jib_vec2){60, 240}), "scroll.margin").x == 60);
    assert_true(value_in(drag((jib_vec2){320, 440}, (jib_vec2){320, 450}), "scroll.margin").y ==
                30);
    show_trace(
        "{\"scroll\": {\"speed\": 0, \"margin\": 40, \"frame_min\": -100, \"frame_max\": 900}}",
        "t,x,y\n0,0,0\n");
    assert_true(value_in(drag((jib_vec2){220, 240}, (jib_vec2){200, 240}), "scroll.frame_min").x ==
                -120);
    assert_true(value_in(drag((jib_vec2){600, 240}, (jib_vec2){590, 240}), "scroll.margin").x ==
                50);
}

static void an_edge_cannot_pass_its_opposite(void **state) {
    (void)state;
    show_trace(WINDOW_RIG, "t,x,y\n0,0,0\n");
    assert_null(drag((jib_vec2){370, 240}, (jib_vec2){200, 240}));
    assert_string_equal(web_error(), "window.min must be at most window.max on both axes");
}

static void check_both_cameras_have_the_same_figures(void) {
    json_t *figures = json_loads(web_figures(), 0, NULL), *figure;
    size_t index;
    assert_true(json_array_size(figures) > 0);
    json_array_foreach(figures, index, figure) {
        json_t *values = json_object_get(figure, "values");
        if (!json_equal(json_array_get(values, 0), json_array_get(values, 1)))
            fail_msg("%s: %s", deck.live.scene->name, json_dumps(figure, 0));
    }
    json_decref(figures);
}

/* The plots are drawn from a replay of the tape, which must be the game's own path. */
static void each_demo_is_measured_as_it_was_played(void **state) {
    (void)state;
    for (int i = 0; pg_scene_at(i); i++) {
        if (strcmp(pg_scene_at(i)->name, "techniques") == 0) /* not in the studio */
            continue;
        jib_rig rig = jib_preset(pg_scene_at(i)->preset);
        jib_rig_text json = jib_rig_to_json(&rig);
        open_with(pg_scene_at(i)->name, json.text);
        web_go_live(true);
        for (int frame = 0; frame < (int)(30 * pg_scene_at(i)->demo_seconds); frame++) {
            web_advance(1.0 / 30);
            jib_vec2 played = jib_camera_view(&deck.game.cameras[0].replay.camera).exact.position;
            const web_sample *sample = &web_samples()[deck.live.rows - 1];
            for (int camera = 0; camera < 2; camera++)
                if (sample->cameras[camera].x != played.x || sample->cameras[camera].y != played.y)
                    fail_msg("%s: camera %d at %g s", pg_scene_at(i)->name, camera, sample->t);
        }
        check_both_cameras_have_the_same_figures();
    }
}

static void play_demo(const char *scene, int players, int frames) {
    open_with(scene, "{\"ease.sharpness\": 5}");
    assert_true(web_open(scene, players));
    web_go_live(true);
    for (int frame = 0; frame <= frames; frame++)
        web_advance(1.0 / 32);
}

/* Each camera's place, its pane on the window, and the body that it follows. */
static void looking_back_at_a_split_screen_shows_what_was_played(void **state) {
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        web_merge(kind % 2);
        play_demo(kind < 2 ? "split" : "platformer", 2, 128);
        jib_view played[2] = {pg_view(deck.shown, 0), pg_view(deck.shown, 1)};
        pg_subject then = {0}, now = {0};
        deck.shown->scene->subject(&deck.shown->state, &then);
        web_advance(1.0 / 32);
        web_seek(4);
        web_advance(0);
        assert_true(deck.shown != &deck.game);
        assert_int_equal(pg_camera_count(deck.shown), 2);
        deck.shown->scene->subject(&deck.shown->state, &now);
        for (int i = 0; i < 2; i++) {
            jib_view view = pg_view(deck.shown, i);
            jib_vec2 was = jib_world_to_screen(&played[i], then.targets[i].position);
            jib_vec2 is = jib_world_to_screen(&view, now.targets[i].position);
            assert_near(is.x, was.x, 1);
            assert_near(is.y, was.y, 1);
        }
    }
    web_merge(false);
}

/* The players part evenly, so a camera on both would stand still. */
static void two_panes_follow_the_first_of_two_players(void **state) {
    (void)state;
    play_demo("split", 2, 0);
    web_compare(true, 0);
    for (int frame = 0; frame < 100; frame++)
        web_advance(1.0 / 32);
    const web_sample *last = &web_samples()[deck.live.rows - 1];
    assert_true(last->target_x < -400);
    for (int camera = 0; camera < 2; camera++)
        assert_near(last->cameras[camera].x, last->target_x, 100);
}

static void a_dragged_slider_gets_whole_passes_and_ends_on_its_last_value(void **state) {
    (void)state;
    enum { ROWS = 9000, MOVES = 21 };
    static char trace[ROWS * 16];
    char rig[64];
    int size = snprintf(trace, sizeof trace, "t,x,y\n"), passes = 0;
    for (int row = 0; row < ROWS; row++)
        size += snprintf(trace + size, sizeof trace - size, "%d,0,0\n", row);
    show_trace("{}", trace);
    for (int frame = 1; frame <= MOVES + 12; frame++) {
        snprintf(rig, sizeof rig, "{\"offset\": %d}", frame);
        assert_true(frame > MOVES || web_use_rig(0, rig, false));
        bool whole = strstr(web_advance(0), "\"measured\":9000");
        passes += whole && frame <= MOVES;
    }
    assert_in_range(passes, MOVES / 6, MOVES / 6 + 1);
    assert_near(web_samples()[ROWS - 1].cameras[0].x, MOVES, 0);
}

static void a_take_outlasts_a_bad_trace_and_a_change_of_scene(void **state) {
    (void)state;
    open_with("grid", "{}");
    web_record(true);
    for (int frame = 0; frame < 10; frame++)
        web_advance(0.02);
    assert_true(web_open("platformer", 1));
    assert_null(web_trace_read("t,x,y\n1,2,3\n0,2,3\n", 18, "bad.csv"));
    assert_string_equal(web_error(), "bad.csv:3: t: must not go back, but 0 follows 1");
    assert_int_equal(deck.take.rows, 10);
    assert_string_equal(deck.take.scene->name, "grid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_set_together_or_not_at_all),
        cmocka_unit_test(a_trace_plays_on_its_own_level),
        cmocka_unit_test(a_new_view_keeps_what_a_run_pointed_at),
        cmocka_unit_test(edges_follow_the_pointer_at_any_zoom_and_turn),
        cmocka_unit_test(centred_shapes_grow_from_either_side),
        cmocka_unit_test(a_scroll_frame_is_dragged_by_its_margin_or_its_corners),
        cmocka_unit_test(an_edge_cannot_pass_its_opposite),
        cmocka_unit_test(each_demo_is_measured_as_it_was_played),
        cmocka_unit_test(looking_back_at_a_split_screen_shows_what_was_played),
        cmocka_unit_test(two_panes_follow_the_first_of_two_players),
        cmocka_unit_test(a_dragged_slider_gets_whole_passes_and_ends_on_its_last_value),
        cmocka_unit_test(a_take_outlasts_a_bad_trace_and_a_change_of_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

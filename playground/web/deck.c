/* Playing, recording and replaying. */
#include "deck.h"

#include "reply.h"
#include "scenes.h"
#include "survey.h"
#include "vec.h"
#include "web.h"

#include <stdlib.h>

#define LAP_STEP (1.0 / 60) /* seconds */

web_deck deck = {
    .settings.options = {.shapes = true, .design = {640, 480}, .divider = PG_DIVIDER_PANES},
    .density = 1};

web_tape *web_deck_tape(void) {
    return deck.on_take ? &deck.take : deck.lap.rows > 0 ? &deck.lap : &deck.live;
}

static bool game_is_split(void) {
    return !deck.game.options.compare && pg_camera_count(&deck.game) > 1;
}

bool web_deck_is_split(void) {
    return deck.on_take || deck.looking_back
               ? !deck.settings.options.compare && web_tape_second(web_deck_tape())
               : game_is_split();
}

bool web_deck_is_merged(void) {
    return web_deck_is_split() && deck.settings.options.divider != PG_DIVIDER_PANES;
}

void web_deck_rewind(void) {
    deck.viewer.tape = NULL;
    deck.tapes++;
    web_survey_forget();
}

void web_deck_apply(void) {
    bool demo = deck.game.options.demo;
    deck.game.options = deck.settings.options;
    deck.game.options.demo = demo;
    pg_set_rig(&deck.game, PG_ALL_CAMERAS, deck.settings.rigs[0], "", false);
    if (deck.settings.options.compare)
        pg_set_rig(&deck.game, 1, deck.settings.rigs[1], "", false);
    web_deck_rewind();
}

static void show(bool on_take) {
    if (on_take != deck.on_take)
        web_deck_rewind();
    deck.on_take = on_take;
    deck.looking_back = deck.paused = false;
    deck.playhead = on_take ? deck.take.start : deck.live.end;
}

/* Returns the run so far, for the caller to keep or clear. */
static web_tape start_again(void) {
    web_tape run = deck.live;
    deck.live = (web_tape){.scene = run.scene, .setup = run.setup};
    pg_restart(&deck.game);
    deck.played = false;
    return run;
}

static void discard(web_tape tape) {
    web_tape_clear(&tape);
}

static void replace(web_tape *tape, web_tape by) {
    web_tape_clear(tape);
    *tape = by;
    if (deck.shown != &deck.game)
        deck.shown = NULL; /* its level may have gone with the tape */
    web_deck_rewind();
}

void web_deck_drop_lap(void) {
    if (deck.lap.rows > 0)
        replace(&deck.lap, (web_tape){0});
}

static void restart(void) {
    discard(start_again());
    replace(&deck.lap, (web_tape){0});
    show(false);
}

void web_record(bool on) {
    if (deck.recording && deck.live.rows > 0) {
        replace(&deck.take, start_again());
        deck.recordings++;
        show(true);
    }
    if (on)
        restart();
    deck.recording = on;
}

void web_cancel_recording(void) {
    deck.recording = false;
}

bool web_open(const char *name, int players) {
    const pg_scene *scene = web_scene_find(name);
    if (!scene)
        return jib_file_fail(&web_fault, name, 0, NULL, "no scene has this name");
    web_record(false);
    pg_open(&deck.game, scene, (pg_setup){players, web_map.assets});
    deck.live.scene = scene;
    deck.live.setup = deck.game.setup;
    web_deck_apply();
    restart();
    return true;
}

/* Merging gives the cameras panes of another size, so the run so far could not be compared. */
void web_deck_divide(int32_t divider) {
    bool was_merged = web_deck_is_merged();
    deck.settings.options.divider = divider;
    web_deck_apply();
    if (was_merged == web_deck_is_merged() || deck.on_take)
        return;
    web_record(false);
    restart();
}

void web_go_live(bool demo) {
    if (demo && deck.played && !deck.recording)
        restart();
    deck.game.options.demo = demo;
    show(false);
}

void web_go_to_take(void) {
    web_record(false);
    if (deck.take.rows > 0)
        show(true);
}

void web_pause(bool paused) {
    deck.paused = paused;
}

/* The lap runs on into a new one. */
void web_seek(double t) {
    if (web_deck_tape() == &deck.lap && deck.live.rows > 0)
        discard(start_again());
    deck.playhead = clamp(t, web_deck_tape()->start, web_deck_tape()->end);
    deck.looking_back = !deck.on_take && deck.playhead < web_deck_tape()->end;
}

web_tape *web_trace_read(const char *bytes, size_t size, const char *name) {
    web_tape *tape = calloc(1, sizeof *tape);
    if (tape ? web_tape_read(tape, bytes, size, name, deck.game.scene)
             : jib_file_fail(&web_fault, name, 0, NULL, "out of memory"))
        return tape;
    free(tape);
    return NULL;
}

void web_trace_free(web_tape *tape) {
    web_tape_clear(tape);
    free(tape);
}

const char *web_trace_played_in(const web_tape *tape) {
    return tape->played_in;
}

const char *web_trace_warnings(const web_tape *tape) {
    return tape->warnings;
}

void web_trace_join(web_tape *tape, web_tape *second) {
    tape->second = second;
    tape->setup.players = 2;
}

void web_take_swap(web_tape *tape) {
    replace(&deck.take, *tape);
    free(tape);
}

void web_take_load(web_tape *tape) {
    web_take_swap(tape);
    show(true);
}

void web_carry_on(int32_t tapes, int32_t recordings) {
    deck.tapes = tapes + 1;
    deck.recordings = recordings;
}

static const char *write_player(const web_tape *tape, int player, int32_t skipped) {
    const web_tape *own = player == 0 ? tape : web_tape_second(tape);
    return own ? web_tape_write(own, &deck.settings.rigs[0], vec(0, 0), skipped) : "";
}

const char *web_take_write(int player) {
    return write_player(&deck.take, player, 0);
}

const char *web_recording_write(int player, int32_t skipped) {
    return write_player(&deck.live, player, skipped);
}

const char *web_trace_write(int camera) {
    return web_tape_write(web_deck_tape(), &deck.settings.rigs[camera != 0], deck.settings.view, 0);
}

/* A demo that nobody has touched goes round again at its end, or in a pane of a new size, so that
 * its figures stay comparable. */
static void loop_demo(void) {
    if (deck.played || deck.recording || deck.paused)
        return;
    if (deck.live.rows > 1 && deck.game.cameras[0].row.events & JIB_EVENT_VIEW)
        restart();
    else if (deck.game.time >= deck.game.scene->demo_seconds)
        replace(&deck.lap, start_again());
}

/* False if the tape is full. A paused game's rows are kept only for their events. */
static bool keep_rows(void) {
    const jib_trace_row *row = &deck.game.cameras[0].row, *second = &deck.game.cameras[1].row;
    jib_events events = row->events | (game_is_split() ? second->events : 0);
    if (deck.live.rows > 0 && row->t <= deck.live.end && !(events & ~WEB_RIG_EVENTS))
        return true;
    return web_tape_add(&deck.live, row) &&
           (!game_is_split() || web_tape_add_second(&deck.live, second));
}

static void play(double dt) {
    loop_demo();
    const jib_trace_row *row = pg_advance(&deck.game, dt);
    deck.played |= !deck.game.options.demo;
    if (deck.played)
        web_deck_drop_lap();
    deck.playhead = row->t;
    deck.shown = &deck.game;
    if (keep_rows())
        return;
    deck.shown = NULL;
    if (deck.recording)
        web_record(false);
    else
        restart();
}

void web_finish_demo(void) {
    if (deck.on_take || !deck.game.options.demo || deck.played || deck.recording ||
        deck.lap.rows > 0)
        return;
    bool paused = deck.paused;
    show(false);
    for (int32_t frame = 0; deck.lap.rows == 0 && frame < WEB_MAX_ROWS; frame++)
        play(LAP_STEP);
    deck.paused = paused;
}

static void wind_viewer(void) {
    web_player *viewer = &deck.viewer;
    if (!viewer->tape || (viewer->place.at > 0 && deck.playhead < viewer->pg.time))
        web_player_rewind(viewer, web_deck_tape(), &deck.settings);
    int rows = 0;
    while (rows < WEB_ROWS_PER_FRAME && web_player_step(viewer, deck.playhead))
        rows++;
    deck.shown = rows < WEB_ROWS_PER_FRAME ? web_player_between(viewer, deck.playhead) : NULL;
}

/* A take loops; the live tape runs on into the game. */
static void watch(double dt) {
    double step = deck.shown ? least(dt, PG_LONGEST_STEP) : 0;
    bool loops = deck.on_take && step > 0 && deck.playhead == deck.take.end;
    step *= deck.settings.options.slow ? PG_SLOW_MOTION : 1;
    web_seek(loops ? deck.take.start : deck.playhead + step);
    wind_viewer();
}

const char *web_advance(double dt) {
    if (deck.on_take || deck.looking_back)
        watch(deck.paused ? 0 : dt);
    else
        play(deck.paused ? 0 : dt);
    return web_deck_describe(web_survey(web_deck_tape(), &deck.settings));
}

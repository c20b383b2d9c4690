/* Playing, recording and replaying. */
#include "deck.h"

#include "reply.h"
#include "survey.h"
#include "vec.h"
#include "web.h"

web_deck deck = {.settings.options = {.shapes = true, .design = {640, 480}}, .density = 1};

static web_tape *tape_on_show(void) {
    return deck.on_take ? &deck.take : &deck.live;
}

void web_deck_rewind(void) {
    deck.viewer.tape = NULL;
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

static void restart(void) {
    pg_restart(&deck.game);
    web_tape_clear(&deck.live);
    web_deck_rewind();
    deck.played = false;
    show(false);
}

static void keep(web_tape tape) {
    web_tape_clear(&deck.take);
    deck.take = tape;
    deck.takes++;
    web_deck_rewind();
    show(true);
}

void web_record(bool on) {
    web_tape run = deck.live;
    bool finished = deck.recording && !on && run.rows > 0;
    if (finished)
        deck.live.bytes = NULL;
    if (finished || on)
        restart();
    if (finished)
        keep(run);
    deck.recording = on;
}

bool web_open(const char *name, int players) {
    const pg_scene *scene = pg_scene_find(name);
    if (!scene)
        return jib_file_fail(&web_fault, name, 0, NULL, "no scene has this name");
    web_record(false);
    pg_open(&deck.game, scene, (pg_setup){.players = players});
    deck.live.scene = scene;
    deck.live.setup = deck.game.setup;
    web_deck_apply();
    restart();
    return true;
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

void web_seek(double t) {
    deck.playhead = clamp(t, tape_on_show()->start, tape_on_show()->end);
    deck.looking_back = !deck.on_take && deck.playhead < deck.live.end;
}

bool web_trace_read(const char *bytes, size_t size, const char *name) {
    web_tape tape = {0};
    if (!web_tape_read(&tape, bytes, size, name))
        return false;
    deck.recording = false;
    keep(tape);
    return true;
}

const char *web_trace_write(bool of_take) {
    return web_tape_write(of_take ? &deck.take : &deck.live, &deck.settings.rigs[0],
                          deck.settings.options.design);
}

/* A demo that nobody has touched goes round again at its end, or in a pane of a new size, so that
 * its figures stay comparable. */
static bool demo_is_over(void) {
    bool resized = deck.live.rows > 1 && deck.game.cameras[0].row.events & JIB_EVENT_VIEW;
    bool ended = deck.game.time >= deck.game.scene->demo_seconds;
    return (resized || ended) && !deck.played && !deck.recording && !deck.paused;
}

static void play(double dt) {
    if (demo_is_over())
        restart();
    const jib_trace_row *row = pg_advance(&deck.game, dt);
    bool is_news = deck.live.rows == 0 || row->t > deck.live.end || row->events & ~WEB_RIG_EVENTS;
    deck.played |= !deck.game.options.demo;
    deck.playhead = row->t;
    deck.shown = &deck.game;
    if (!is_news || web_tape_add(&deck.live, row))
        return;
    deck.shown = NULL;
    if (deck.recording)
        web_record(false);
    else
        restart();
}

static void wind_viewer(void) {
    web_player *viewer = &deck.viewer;
    if (!viewer->tape || (viewer->at > 0 && deck.playhead < viewer->pg.time))
        web_player_rewind(viewer, tape_on_show(), &deck.settings);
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

static json_t *describe(int32_t measured) {
    const web_tape *tape = tape_on_show();
    const char *source = deck.on_take ? "take" : deck.game.options.demo ? "demo" : "play";
    pg_subject subject = {0};
    if (deck.shown == &deck.game)
        deck.game.scene->subject(&deck.game.state, &subject);
    return json_pack("{ss ss ss sb sb sb sf sf sf si si sb si sb sb}", "source", source, "scene",
                     tape->scene->name, "caption", subject.status, "paused", deck.paused,
                     "recording", deck.recording, "live", !deck.on_take && !deck.looking_back,
                     "time", deck.playhead, "start", tape->start, "end", tape->end, "rows",
                     tape->rows, "measured", measured, "outdated", web_survey_is_outdated(),
                     "takes", deck.takes, "hadRigs", (deck.take.events & WEB_RIG_EVENTS) != 0,
                     "outOfPlace", deck.take.out_of_place);
}

const char *web_advance(double dt) {
    if (deck.on_take || deck.looking_back)
        watch(deck.paused ? 0 : dt);
    else
        play(deck.paused ? 0 : dt);
    return web_reply_json(describe(web_survey(tape_on_show(), &deck.settings)));
}

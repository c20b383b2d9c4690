#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "map/map.h"
#include "sdl/gif.h"
#include "sdl/window.h"
#include "session.h"
#include "show.h"
#include "system/system.h"
#include "trace.h"

#define DEFAULT_PICTURE "jib-play.png"
#define PICTURE_SECONDS 4.4 /* into the demo, when only a picture is wanted */
#define MOST_SECONDS 3600.0
#define MOST_PIXELS 8192.0 /* along a side */
#define MOST_ROWS 500000
#define NOT_GIVEN (-1.0)

extern const cli_command command_play;

typedef struct request {
    cli_session session;
    const char *scene, *replay, *record, *screenshot, *gif;
    char played_in[4096];
    double players, fps, compare_fps, skip, seconds;
    jib_vec2 size;
    bool demo, pixel_art, no_hud, no_shapes;
} request;

static void parse(request *to, int argc, char **argv) {
    cli_session *session = &to->session;
    // clang-format off
    const cli_option options[] = {
        {"scene", "NAME", "which game (default: platformer); 'list' names them", cli_take_text, &to->scene},
        {"map", "FILE", "play a Tiled or LDtk level, reloaded when saved", cli_take_text, &session->map_path},
        CLI_FLOOR_OPTION(&session->floor),
        {"rig", "NAME|FILE", "a preset, or a file that is reloaded when saved; twice to compare", cli_session_take_rig, session},
        {"compare-fps", "N", "a second pane, whose camera is updated N times a second", cli_take_number, &to->compare_fps},
        {"players", "N", "1 or 2", cli_take_number, &to->players},
        {"demo", NULL, "play a scripted run", cli_take_flag, &to->demo},
        {"record", "FILE", "write a trace that 'jib run' replays; a split screen adds FILE-2", cli_take_text, &to->record},
        {"replay", "TRACE", "show a trace", cli_take_text, &to->replay},
        {"bounds", "X,Y,W,H", "for --replay: the camera bounds", cli_take_rect, &session->bounds},
        {"start", "X,Y", "for --replay: where the camera begins", cli_session_take_start, session},
        {"view", "WxH", "the camera's viewport (default: 640x480, or wider to fit)", cli_take_size, &session->view},
        {"size", "WxH", "the size of the window, picture or GIF", cli_take_size, &to->size},
        {"screenshot", "FILE", "run off screen, and save the last frame as a PNG", cli_take_text, &to->screenshot},
        {"gif", "FILE", "run off screen, and save an animation", cli_take_text, &to->gif},
        {"skip", "SECONDS", "begin this far in", cli_take_number, &to->skip},
        {"seconds", "SECONDS", "stop after this long", cli_take_number, &to->seconds},
        {"fps", "N", "a window's cap, or the rate off screen (default: 60; a GIF, 25)", cli_take_number, &to->fps},
        {"pixel-art", NULL, "draw at about 320x180, and scale up", cli_take_flag, &to->pixel_art},
        {"no-hud", NULL, "hide the HUD", cli_take_flag, &to->no_hud},
        {"no-shapes", NULL, "hide the debug shapes", cli_take_flag, &to->no_shapes},
        {0}};
    // clang-format on
    cli_parse(&command_play, options, argc, argv);
}

static void check_range(const char *option, double value, double low, double high) {
    if (value != NOT_GIVEN && (value < low || value > high))
        cli_fail("--%s %g: must be from %g to %g", option, value, low, high);
}

static void check(const request *asked) {
    const cli_session *session = &asked->session;
    check_range("fps", asked->fps, 1, asked->gif ? PG_GIF_MAX_FPS : 1000);
    check_range("compare-fps", asked->compare_fps, 1, 1000);
    check_range("skip", asked->skip, 0, MOST_SECONDS);
    check_range("seconds", asked->seconds, 0, MOST_SECONDS);
    check_range("size", asked->size.x, 16, MOST_PIXELS);
    check_range("size", asked->size.y, 16, MOST_PIXELS);
    check_range("view", session->view.x ? session->view.x : NOT_GIVEN, 0.01, 1e5);
    check_range("view", session->view.y ? session->view.y : NOT_GIVEN, 0.01, 1e5);
    if (asked->players != 1 && asked->players != PG_MAX_PLAYERS)
        cli_fail("--players %g: must be 1 or 2", asked->players);
    if (asked->replay && (asked->record || asked->demo || asked->pixel_art))
        cli_fail("--replay cannot be used with --record, --demo or --pixel-art");
    if (!asked->replay && (session->has_start || session->bounds.width > 0))
        cli_fail("--bounds and --start need --replay, because a scene has its own");
    if (asked->scene && session->map_path)
        cli_fail("--scene cannot be used with --map, because a map is a scene of its own");
}

/* ---- The trace ---- */

/* A recording is shown where it was played, and any other trace on the grid. One that holds
 * its level needs the map only for its pictures. */
static void choose_stage(request *asked, const char *played_in, bool holds_level) {
    if (asked->scene || asked->session.map_path)
        return;
    if (holds_level && !pg_scene_find(played_in) && !cli_file_at(played_in).regular)
        played_in = "";
    snprintf(asked->played_in, sizeof asked->played_in, "%s", *played_in ? played_in : "grid");
    if (pg_scene_find(asked->played_in))
        asked->scene = asked->played_in;
    else
        asked->session.map_path = asked->played_in;
}

static jib_trace_row *load_rows(request *asked, size_t *count, jib_events *events) {
    cli_trace trace = cli_trace_open(asked->replay);
    jib_trace_row *rows = NULL;
    for (const jib_trace_row *row; (row = cli_trace_next(&trace)); rows[(*count)++] = *row) {
        if (*count == MOST_ROWS)
            cli_fail("%s: --replay shows at most %d rows", trace.name, MOST_ROWS);
        if (*count % 4096 == 0)
            rows = cli_resize(rows, *count + 4096, sizeof *rows);
        *events |= row->events;
        if (row->events & JIB_EVENT_LEVEL) /* the rows point to it until the program ends */
            jib_trace_reader_take_level(trace.reader);
    }
    if (!rows)
        cli_fail("%s: has no rows to show", trace.name);
    choose_stage(asked, jib_trace_reader_played_in(trace.reader), *events & JIB_EVENT_LEVEL);
    cli_trace_close(&trace);
    return rows;
}

/* ---- The scene and its rigs ---- */

static const pg_scene *scene_named(const char *name) {
    if (pg_scene_find(name))
        return pg_scene_find(name);
    bool listing = strcmp(name, "list") == 0;
    for (int i = 0; pg_scene_at(i); i++)
        fprintf(listing ? stdout : stderr, "%-12s %s\n", pg_scene_at(i)->name,
                pg_scene_at(i)->about);
    if (!listing)
        cli_fail("--scene %s: must be one of those above", name);
    exit(EXIT_SUCCESS);
}

static const pg_scene *load_map(const cli_session *session, pg_watch *watch) {
    jib_file_error error;
    watch->source = &pg_map_source;
    watch->level.path = session->map_path;
    jib_rig rig = session->rig_count ? session->rigs[0] : jib_preset(watch->source->scene->preset);
    watch->assets = watch->source->load(session->map_path, &rig, &error);
    if (!watch->assets)
        cli_fail("%s", error.text);
    cli_use_floor(((pg_map *)watch->assets)->map, session->floor);
    cli_note_input(session->map_path);
    for (int i = 0; watch->source->file(watch->assets, i); i++)
        cli_note_input(watch->source->file(watch->assets, i));
    return watch->source->scene;
}

static void open_scene(const request *asked, cli_show *show) {
    const pg_scene *scene = asked->session.map_path
                                ? load_map(&asked->session, &show->watch)
                                : scene_named(asked->scene ? asked->scene : "platformer");
    if (asked->players > fmax(1, scene->max_players))
        cli_fail("--players %g: the %s scene has only one player", asked->players, scene->name);
    if (show->rows && !scene->place)
        cli_fail("the %s scene cannot show a trace", scene->name);
    pg_open(show->pg, scene, (pg_setup){(int32_t)asked->players, show->watch.assets});
}

/* As in `jib run`, a trace with a `rig` column switches between the rigs. */
static void choose_rigs(const request *asked, cli_show *show, jib_events trace_events) {
    const cli_session *session = &asked->session;
    pg_playground *pg = show->pg;
    int side_by_side = trace_events & JIB_EVENT_RIG ? 1 : session->rig_count;
    if (side_by_side > 2)
        cli_fail("--rig: at most two can be shown side by side");
    if (session->rig_count == 0 && show->rows)
        pg_set_rig(pg, PG_ALL_CAMERAS, jib_preset("smooth"), "smooth", false);
    for (int i = 0; i < side_by_side && i < session->rig_count; i++)
        pg_set_rig(pg, i ? i : PG_ALL_CAMERAS, session->rigs[i],
                   pg_short_name(session->rig_names[i]), false);
    if (session->rig_count > 0 && !cli_is_preset(session->rig_names[0]))
        show->watch.rig.path = session->rig_names[0];
    pg->home = pg->cameras[0].chosen;
    pg->options.compare = side_by_side == 2 || asked->compare_fps > 0;
    pg->options.compare_fps = fmax(0, asked->compare_fps);
}

static void begin_replay(const request *asked, pg_playground *pg) {
    const cli_session *session = &asked->session;
    jib_replay_setup setup = cli_session_setup(session);
    if (session->map_path == asked->played_in)
        setup.ignored &= ~JIB_EVENT_LEVEL;
    if (session->rig_count == 0) {
        setup.rigs = &pg->home.rig;
        setup.rig_count = 1;
    }
    pg_rewind(pg, setup);
}

/* ---- The show ---- */

static jib_vec2 size_of(const request *asked, const cli_show *show) {
    if (asked->size.x > 0)
        return (jib_vec2){round(asked->size.x), round(asked->size.y)};
    if (!asked->gif)
        return show->pg->window;
    return show->pg->options.compare ? (jib_vec2){962, 360} : (jib_vec2){640, 480};
}

static void set_options(const request *asked, cli_show *show) {
    pg_options *options = &show->pg->options;
    options->demo = asked->demo;
    options->pixel_art = asked->pixel_art;
    options->hud = !asked->no_hud;
    options->shapes = !asked->no_shapes;
    if (asked->session.view.x > 0)
        options->design = asked->session.view;
    pg_resize(show->pg, size_of(asked, show));
    show->skip = asked->skip;
}

static double whole_length(const cli_show *show) {
    double seconds = show->rows ? show->rows[show->row_count - 1].t - show->rows[0].t
                                : show->pg->scene->demo_seconds;
    return fmin(fmax(0, seconds - show->skip), MOST_SECONDS);
}

static void run_off_screen(const request *asked, cli_show *show) {
    bool only_picture = !asked->gif && !asked->record && !show->rows;
    double length = only_picture ? (show->skip > 0 ? 0 : PICTURE_SECONDS) : whole_length(show);
    show->pg->options.demo = true;
    show->seconds = asked->seconds == NOT_GIVEN ? length : asked->seconds;
    show->fps = asked->fps > 0 ? asked->fps : asked->gif ? 25 : 60;
    show->screenshot = asked->screenshot ? cli_output_open(asked->screenshot) : NULL;
    show->gif = asked->gif ? cli_output_open(asked->gif) : NULL;
    cli_show_off_screen(show);
}

/* The second player of a split screen goes beside the first: run.csv and run-2.csv. */
static void name_recordings(const char *path, cli_show *show) {
    const char *dot = strrchr(path, '.');
    dot = dot && !strpbrk(dot, "/\\") ? dot : strchr(path, '\0');
    static char second[CLI_PATH_BYTES];
    snprintf(second, sizeof second, "%.*s-2%s", (int)(dot - path), path, dot);
    cli_file first = cli_file_at(path);
    bool split = pg_camera_count(show->pg) == 2 && !show->pg->options.compare;
    cli_spare_inputs(path);
    show->records[0] = path;
    if (split && (first.regular || !first.exists))
        show->records[1] = second;
}

static void perform(request *asked, cli_show *show) {
    if (asked->record)
        name_recordings(asked->record, show);
    if (asked->screenshot || asked->gif) {
        run_off_screen(asked, show);
    } else if (pg_find_display()) {
        show->pg->options.fps_cap = fmax(0, asked->fps);
        show->seconds = asked->seconds == NOT_GIVEN ? INFINITY : asked->seconds;
        cli_show_window(show);
    } else {
        printf("There is no display, so the %s runs off screen.\n", show->rows ? "replay" : "demo");
        asked->screenshot = DEFAULT_PICTURE;
        run_off_screen(asked, show);
        puts("Saved a screenshot as " DEFAULT_PICTURE);
    }
}

static int run(int argc, char **argv) {
    static pg_playground pg;
    static request asked = {.players = 1,
                            .fps = NOT_GIVEN,
                            .compare_fps = NOT_GIVEN,
                            .seconds = NOT_GIVEN,
                            .size = {NOT_GIVEN, NOT_GIVEN}};
    static cli_show show = {.pg = &pg};
    jib_events trace_events = 0;
    parse(&asked, argc, argv);
    check(&asked);
    pg_init(&pg);
    if (asked.replay)
        show.rows = load_rows(&asked, &show.row_count, &trace_events);
    open_scene(&asked, &show);
    choose_rigs(&asked, &show, trace_events);
    set_options(&asked, &show);
    if (asked.replay)
        begin_replay(&asked, &pg);
    pg_watch_begin(&show.watch);
    perform(&asked, &show);
    return 0;
}

const cli_command command_play = {
    .name = "play",
    .operands = "",
    .summary = "Try a camera in a demo game, or watch it replay a trace",
    .details =
        "The keys are listed on screen; Esc quits. Off screen, the demo plays.\n"
        "To tune a rig while playing: jib presets platformer > hero.json; jib play --rig hero.json",
    .run = run,
};

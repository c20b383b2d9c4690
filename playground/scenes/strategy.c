/* The archipelago as a strategy map: there is no target, and the player's hand moves the camera. */
#include "topdown/vessel.h"

#include <stdio.h>

#define STROKE_TIME 0.05 /* seconds between strokes, as each one repaints some chunks */
#define STROKE_RISE 0.25 /* terraces */
#define DEMO_SECONDS 15.0

/* What the player does. The cursor is on the camera's screen. */
typedef struct hand {
    jib_vec2 cursor, keys;
    pg_gesture gesture;
    int sculpt;
    double zoom; /* the demo's wheel; 0 leaves it */
} hand;

typedef struct strategy {
    land ground;
    double time;
    hand last;
    bool demo;
    bool cursor_seen; /* until it has moved, it only seems to be in the corner */
    jib_vec2 real_cursor, under_cursor;
    jib_vec2 pan; /* as the camera was last told */
} strategy;

/* The demo's cursor glides from one beat's place to the next's. Places are shares of the pane. */
static const struct {
    jib_vec2 place, keys;
    bool drags, flicks; /* a flick lets go at full speed */
    int sculpt;
    double zoom;
} beats[(int)DEMO_SECONDS] = {
    {{0.6, 0.6}, .keys = {1, 0}},
    {.place = {0.6, 0.6}},
    {{0.3, 0.3}, .drags = true},
    {.place = {0.7, 0.7}},
    {{0.7, 0.4}, .zoom = 2},
    {{0.7, 0.4}, .sculpt = 1},
    {{0.6, 0.45}, .zoom = 0.4},
    {.place = {0.6, 0.45}},
    {.place = {0.004, 0.6}},
    {.place = {0.004, 0.6}},
    {{0.4, 0.6}, .zoom = 1},
    {.place = {0.4, 0.6}},
    {{0.3, 0.6}, .drags = true, .flicks = true},
    {.place = {0.6, 0.4}},
    {.place = {0.6, 0.4}},
};

static void start(void *state, const pg_setup *setup) {
    strategy *game = state;
    (void)setup;
    land_make(&game->ground);
}

static hand scripted_hand(const strategy *game, const pg_step *step) {
    double time = fmod(game->time + step->dt, DEMO_SECONDS), done = time - floor(time);
    int now = (int)time, before = (int)fmod(game->time, DEMO_SECONDS);
    jib_vec2 place = vec_mix(beats[now].place, beats[(now + 1) % COUNT_OF(beats)].place,
                             done * done * (beats[now].flicks ? done : 3 - 2 * done));
    hand next = {vec_mul(place, rect_max(step->view.pane.area)), beats[now].keys,
                 .sculpt = beats[now].sculpt, .zoom = now != before ? beats[now].zoom : 0};
    pg_gesture gesture = game->last.gesture;
    pg_gesture_take(&gesture);
    pg_gesture_move(&gesture, &next.cursor, beats[now].drags);
    next.gesture = gesture;
    return next;
}

static hand players_hand(strategy *game, const pg_step *step) {
    game->cursor_seen |= game->time > 0 && !vec_equal(step->cursor, game->real_cursor);
    game->real_cursor = step->cursor;
    return (hand){game->cursor_seen ? step->cursor : rect_centre(step->view.pane.area),
                  step->players[0].move, step->gesture,
                  .sculpt = step->held['E'] - step->held['Q']};
}

static void steer(strategy *game, hand now, const jib_camera *camera, jib_trace_row *row) {
    bool dragging = now.gesture.fingers > 0;
    jib_vec2 edge = dragging ? vec(0, 0) : jib_camera_edge_scroll(camera, now.cursor);
    row->pan = vec_is_zero(now.keys) ? edge : now.keys;
    row->events |= vec_equal(row->pan, game->pan) ? 0 : JIB_EVENT_PAN;
    pg_gesture_tell(&now.gesture, false, row);
    game->pan = row->pan;
    if (now.zoom > 0) {
        row->events |= JIB_EVENT_ZOOM | JIB_EVENT_ZOOM_AT;
        row->zoom = now.zoom;
        row->zoom_at = now.cursor;
    }
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    strategy *game = state;
    hand now = step->demo ? scripted_hand(game, step) : players_hand(game, step);
    steer(game, now, step->camera, &rows[0]);
    game->under_cursor = jib_screen_to_world(&step->view, now.cursor);
    if (now.sculpt &&
        floor((game->time + step->dt) / STROKE_TIME) > floor(game->time / STROKE_TIME))
        land_sculpt(&game->ground, game->under_cursor, now.sculpt * STROKE_RISE);
    game->time += step->dt;
    game->demo = step->demo;
    game->last = now;
}

static void subject(const void *state, pg_subject *subject) {
    const strategy *game = state;
    subject->bounds = LAND_BOUNDS;
    subject->tile_size = vec(LAND_CELL, LAND_CELL);
    snprintf(subject->status, sizeof subject->status, "%.0f, %.0f", game->under_cursor.x,
             game->under_cursor.y);
}

static void place(void *state, const jib_scene *bodies, double dt) {
    (void)bodies;
    ((strategy *)state)->time += dt;
}

static void draw_demo_cursor(const strategy *game, const pg_canvas *canvas) {
    pg_canvas overlay = pg_overlay(canvas);
    jib_vec2 at = jib_screen_to_world(&overlay.view, game->last.cursor);
    pg_triangle(&overlay, vec_add(at, vec(-2, -5)), vec_add(at, vec(18, 15)),
                vec_add(at, vec(-2, 23)), 0x33203aff);
    pg_triangle(&overlay, at, vec_add(at, vec(14, 14)), vec_add(at, vec(0, 20)),
                game->last.gesture.fingers == 0 ? 0xfff4e0ff : 0xffd24aff);
}

static void draw(const void *state, const pg_canvas *canvas) {
    const strategy *game = state;
    land_draw(&game->ground, canvas, game->time);
    if (canvas->overview)
        return;
    draw_sculpting(canvas, game->under_cursor, game->last.sculpt, game->time);
    land_draw_clouds(canvas, game->time);
    if (game->demo)
        draw_demo_cursor(game, canvas);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    land_paint(&((const strategy *)state)->ground, id, pixels);
}

const pg_scene pg_scene_strategy = {
    .name = "strategy",
    .about = "a map with no target: pan, drag, flick, pinch, edge-scroll and zoom",
    .preset = "strategy",
    .help = (const pg_help[]){{"Arrows", "pan"},
                              {"Right button", "drag, flick"},
                              {"Cursor at an edge", "scroll"},
                              {"E Q", "raise, lower"},
                              {0}},
    .state_size = sizeof(strategy),
    .max_players = 1,
    .demo_seconds = DEMO_SECONDS,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .paint = paint,
};

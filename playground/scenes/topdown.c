/* A vessel over an archipelago: free movement on both axes, at two very different speeds. */
#include "topdown/topdown.h"

#include <stdio.h>

#define HOME ((jib_vec2){0, 0})
#define SCULPT_RATE 5.0 /* terraces a second */

enum { SCULPT_TICKS = 6 }; /* between strokes, as each one repaints some chunks */

typedef struct leg {
    double seconds;
    pg_controls controls;
    int sculpt;
    bool teleport; /* as the leg begins */
} leg;

static const leg flight[] = {
    {0.5, .sculpt = 0},
    {2, .controls.move = {1, 0}},
    {1.5, .sculpt = 0},
    {1, .controls.move = {-1, 0}},
    {1.5, .controls.move = {-1, 1}},
    {1, .controls.move = {0, 1}},
    {0.5, .sculpt = 0},
    {1.5, .sculpt = 1},
    {2, .controls.move = {0.35, -0.1}, .sculpt = 1},
    {1, .controls.move = {1, -1}},
    {1.5, .controls = {.move = {1, -0.4}, .dash = true}},
    {1.5, .sculpt = 0},
    {2, .controls.move = {-0.5, -0.35}, .sculpt = -1},
    {0.5, .controls.move = {-1, 0}},
    {1, .sculpt = 0},
    {2, .teleport = true},
    {1.5, .controls = {.move = {-1, 0.3}, .dash = true}},
    {1.5, .sculpt = 0},
};

static void start(void *state, const pg_setup *setup) {
    topdown *game = state;
    (void)setup;
    land_make(&game->ground);
    game->craft.facing = 1;
    vessel_put(&game->craft, HOME);
}

static jib_vec2 shown_position(const topdown *game) {
    return jib_tick_position(&game->craft.between, game->unspent / PG_TICK);
}

/* Returns how far it went. */
static jib_vec2 teleport(topdown *game) {
    vessel *craft = &game->craft;
    jib_vec2 from = craft->position, way = vec(cos(craft->heading), sin(craft->heading));
    vessel_shove(craft, vec_scale(way, TELEPORT_DISTANCE));
    for (int i = 0; i < WAKE_POINTS; i++)
        craft->wake[i] = craft->position;
    return vec_sub(craft->position, from);
}

/* T tells the camera nothing, to show how a rig recovers. */
static void take_keys(topdown *game, const bool pressed[], jib_trace_row *row) {
    if (pressed['T'] || pressed['F'])
        teleport(game);
    if (pressed['G']) {
        row->warp = teleport(game);
        row->events |= JIB_EVENT_WARP;
    }
    if (pressed['R']) {
        land_make(&game->ground);
        game->craft = (vessel){.facing = 1};
        game->leg = game->leg_ticks = 0;
        vessel_put(&game->craft, HOME);
    }
    if (pressed['F'] || pressed['R'])
        row->events |= JIB_EVENT_CUT;
}

static leg fly_demo(topdown *game) {
    leg now = flight[game->leg];
    if (now.teleport && game->leg_ticks == 0)
        teleport(game);
    if (++game->leg_ticks >= round_up_half(now.seconds / PG_TICK)) {
        game->leg = (game->leg + 1) % COUNT_OF(flight);
        game->leg_ticks = 0;
    }
    return now;
}

static leg players_orders(const pg_step *step) {
    bool raises = step->held['E'] || step->players[0].jump;
    return (leg){.controls = step->players[0], .sculpt = raises - step->held['Q']};
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    topdown *game = state;
    take_keys(game, step->pressed, &rows[0]);
    game->time += step->dt;
    for (int due = pg_ticks_due(&game->unspent, step->dt); due > 0; due--) {
        leg orders = step->demo ? fly_demo(game) : players_orders(step);
        vessel_tick(&game->craft, orders.controls);
        game->craft.sculpting = orders.sculpt;
        if (++game->ticks % SCULPT_TICKS == 0 && orders.sculpt)
            land_sculpt(&game->ground, game->craft.position,
                        orders.sculpt * SCULPT_RATE * SCULPT_TICKS * PG_TICK);
    }
}

static void subject(const void *state, pg_subject *subject) {
    const topdown *game = state;
    subject->targets[0] = (jib_target){.position = shown_position(game),
                                       .size = {VESSEL_SIZE, VESSEL_SIZE},
                                       .input = game->craft.input,
                                       .facing = game->craft.facing,
                                       .grounded = true};
    subject->target_count = !game->absent;
    subject->bounds = LAND_BOUNDS;
    subject->tile_size = vec(LAND_CELL, LAND_CELL);
    snprintf(subject->status, sizeof subject->status, "speed %.0f",
             vec_length(game->craft.velocity));
}

static void place(void *state, const jib_scene *bodies, double dt) {
    topdown *game = state;
    vessel *craft = &game->craft;
    game->time += dt;
    game->absent = bodies->target_count == 0 || (bodies->weights && bodies->weights[0] == 0);
    if (game->absent)
        return;
    jib_vec2 moved = vec_sub(bodies->targets[0].position, craft->position);
    craft->input = bodies->targets[0].input;
    vessel_shove(craft, moved);
    if (dt == 0 || vec_length(moved) > TELEPORT_DISTANCE / 2)
        vessel_put(craft, craft->position);
    else
        craft->velocity = vec_scale(moved, 1 / dt);
    vessel_trail(craft, dt);
}

static void obey(void *state, int player, const jib_camera *camera) {
    topdown *game = state;
    jib_scroll scroll = jib_camera_scroll(camera);
    (void)player;
    if (scroll.pushed)
        vessel_shove(&game->craft, vec_sub(scroll.target, shown_position(game)));
}

static void draw(const void *state, const pg_canvas *canvas) {
    const topdown *game = state;
    land_draw(&game->ground, canvas, game->time);
    if (canvas->overview)
        return;
    land_draw_clouds(canvas, game->time);
    if (!game->absent)
        vessel_draw(&game->craft, shown_position(game), canvas, game->time);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    const topdown *game = state;
    if (id % LAND_ART_KINDS == LAND_ART_VESSEL)
        vessel_paint(pixels, (int)(id / LAND_ART_KINDS));
    else
        land_paint(&game->ground, id, pixels);
}

const pg_scene pg_scene_topdown = {
    .name = "topdown",
    .about = "fly over an archipelago, and raise or sink its islands",
    .preset = "top-down",
    .help = (const pg_help[]){{"Arrows", "fly"},
                              {"Shift", "hyper-speed"},
                              {"E Q", "raise, lower"},
                              {"T", "teleport"},
                              {"F", "with a cut"},
                              {"G", "with a warp"},
                              {"R", "restart"},
                              {0}},
    .state_size = sizeof(topdown),
    .max_players = 1,
    .demo_seconds = 24,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
    .paint = paint,
};

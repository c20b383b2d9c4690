/* A small metroidvania: hills with pits and a long drop, a tower with a lift, and a boss's lair. */
#include "platformer/platformer.h"

#include <stdio.h>

#define HARD_LANDING 780.0 /* units/s: a drop of about ten tiles */
#define RESPAWN_DELAY 0.6
#define DUST 0xfff1dcff
#define SPARKLE 0xffe27aff
#define SPRAY 0xc8f4f0ff
#define BEFORE_THE_KEEP 146 /* a column */

enum { BOSS_SLOT = PG_MAX_PLAYERS };

static void start(void *state, const pg_setup *setup) {
    platformer *game = state;
    *game = (platformer){.players = setup->players,
                         .lift = lift_make(),
                         .lair = lair_make(),
                         .stage = {.pace = 1, .bars[GATE_OUT] = 1}};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            game->coins_left += level_coin(column, row);
            for (int i = 0; level_at(column, row) == '@' && i < game->players; i++) {
                jib_vec2 spot = vec((column - i + 0.5) * TILE, (row + 1) * TILE - 15);
                game->runners[i] = (runner){pg_body_make(spot, 1), .pilot.time = -1.5 * i,
                                            .safe_spot = spot, .landed_at = -1};
            }
        }
    }
}

void scatter(platformer *game, int count, speck model) {
    for (int i = 0; i < count; i++) {
        speck *next = &game->specks[game->next_speck];
        *next = model;
        next->born = game->time;
        next->velocity.x *= 2 * pg_hash(game->next_speck, 0, 1) - 1;
        next->velocity.y *= 0.3 + pg_hash(game->next_speck, 0, 2);
        game->next_speck = (game->next_speck + 1) % MAX_SPECKS;
    }
}

static void collect(platformer *game, const pg_body *body) {
    jib_rect reach = rect_between(vec_add_scaled(body->position, body->size, -0.5),
                                  vec_add_scaled(body->position, body->size, 0.5));
    jib_cells near = jib_grid_block(&level_grid, reach, &level_cells);
    for (int row = near.y; row < near.y + near.height; row++) {
        for (int column = near.x; column < near.x + near.width; column++) {
            if (!level_coin(column, row) || game->taken[row][column])
                continue;
            game->taken[row][column] = true;
            game->coins_left--;
            jib_vec2 at = jib_cell_to_world(&level_grid, (jib_cell){column, row});
            scatter(game, 8, (speck){at, {90, -130}, .weight = 400, .color = SPARKLE});
        }
    }
}

static bool on_firm_ground(const pg_body *body) {
    int column = (int)(body->position.x / TILE), below = (int)(body->position.y / TILE) + 1;
    return body->grounded && level_firm(column, below);
}

static void lose(platformer *game, runner *who) {
    scatter(game, 20, (speck){who->body.position, {90, -260}, .weight = 900, .color = SPRAY});
    who->away = RESPAWN_DELAY;
    who->riding = false;
}

static void wait_to_respawn(platformer *game, runner *who, const jib_camera *camera,
                            jib_trace_row *row) {
    who->away = most(0, who->away - PG_TICK);
    if (who->away > 0)
        return;
    const runner *second = &game->runners[1];
    bool shared = game->players > 1 && who != second && !second->has_camera && second->away == 0;
    who->safe_spot = respawn_spot(who, shared ? second : NULL, camera);
    who->body = pg_body_make(who->safe_spot, 1);
    row->events |= JIB_EVENT_CUT;
}

static void land(platformer *game, runner *who, jib_trace_row *row) {
    bool hard = who->body.landing_speed > HARD_LANDING;
    jib_vec2 feet = vec(who->body.position.x, who->body.position.y + who->body.size.y / 2);
    scatter(game, hard ? 18 : 6, (speck){feet, {hard ? 150 : 70, -35}, .color = DUST});
    who->landed_at = game->time;
    if (hard) {
        row->events |= JIB_EVENT_TRAUMA;
        row->trauma = who->body.landing_speed / 1100;
    }
}

static void move(platformer *game, runner *who, pg_controls controls, jib_trace_row *row) {
    pg_body *body = &who->body;
    pg_tiles tiles = level_tiles(&game->lair);
    lift_tick_runner(&game->lift, who, &tiles, controls);
    collect(game, body);
    if (body->dashing > 0)
        scatter(game, 1, (speck){body->position, {30, -20}, .color = DUST});
    if (body->landing_speed > 200)
        land(game, who, row);
    if (on_firm_ground(body))
        who->safe_spot = body->position;
    if (body->position.y > WATER_LINE + 8 && body->position.x < KEEP * TILE)
        lose(game, who);
}

static void restart(platformer *game, bool demo, jib_trace_row rows[]) {
    double unspent = game->unspent;
    staging stage = game->stage;
    start(game, &(pg_setup){.players = game->players});
    game->unspent = unspent;
    game->stage = stage;
    game->demo = demo;
    for (int i = 0; i < game->players; i++)
        rows[i].events |= JIB_EVENT_CUT;
}

static void skip_to_keep(platformer *game) {
    for (int i = 0; i < game->players; i++) {
        runner *who = &game->runners[i];
        who->safe_spot = vec((BEFORE_THE_KEEP - i) * TILE, UPPER_FLOOR - who->body.size.y / 2);
        who->body = pg_body_make(who->safe_spot, 1);
    }
}

/* Between two legs, the demo lets an auto-scroll catch up. */
static bool waits_for_scroll(const runner *who, const pg_step *step) {
    return who->pilot.time == 0 && jib_camera_scroll(step->camera).distance.x > 0 &&
           who->body.position.x > step->view.position.x;
}

static void tick(platformer *game, const pg_step *step, jib_trace_row rows[]) {
    int scripted = 0;
    lift_tick(&game->lift, game->runners, game->players);
    for (int i = 0; i < game->players; i++) {
        runner *who = &game->runners[i];
        pg_controls controls = game->demo ? (pg_controls){0} : step->players[i];
        controls.jump |= controls.move.y < -0.9;
        if (lair_steer(game, i, &controls))
            scripted++;
        else if (game->demo)
            scripted +=
                waits_for_scroll(who, step) || autopilot_steer(&who->pilot, &who->body, &controls);
        if (who->away > 0)
            wait_to_respawn(game, who, step->camera, &rows[i]);
        else
            move(game, who, controls, &rows[i]);
    }
    lair_tick(game, rows);
    if (game->demo && scripted == 0)
        restart(game, true, rows);
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    platformer *game = state;
    bool script_starts_late = step->demo && !game->demo && game->time > 0;
    bool skips = step->pressed['T'] && !step->demo;
    if (step->pressed['R'] || skips || script_starts_late)
        restart(game, step->demo, rows);
    if (skips)
        skip_to_keep(game);
    game->demo = step->demo;
    lair_direct(game, step, rows);
    lair_animate(game, step->dt);
    double dt = step->dt * game->stage.pace, deck = lift_height(&game->lift, game->unspent);
    game->time += dt;
    for (int ticks = pg_ticks_due(&game->unspent, dt); ticks > 0; ticks--)
        tick(game, step, rows);
    game->lift_rate = dt > 0 ? (lift_height(&game->lift, game->unspent) - deck) / dt : 0;
    game->runners[1].has_camera = false; /* until it is told to obey one */
}

static void subject(const void *state, pg_subject *subject) {
    static const char *const rooms[ROOMS] = {"hills", "tower", "lair"};
    const platformer *game = state;
    for (int i = 0; i < game->players; i++) {
        subject->targets[i] = pg_body_target(&game->runners[i].body, game->unspent);
        subject->targets[i].ground_velocity.y = game->runners[i].riding ? game->lift_rate : 0;
        subject->weights[i] = game->runners[i].away == 0;
    }
    subject->target_count = game->players;
    if (game->stage.talking || game->lair.stage == LAIR_TALK || game->lair.stage == LAIR_FIGHT) {
        subject->targets[BOSS_SLOT] = pg_body_target(&game->lair.boss.body, game->unspent);
        subject->weights[BOSS_SLOT] = 0.6;
        subject->target_count = BOSS_SLOT + 1;
    }
    subject->weighted = true;
    subject->level = level_places;
    subject->bounds = jib_grid_bounds(&level_grid, &level_cells, 1);
    subject->tile_size = level_grid.cell_size;
    snprintf(subject->status, sizeof subject->status, "%s: %d coin%s left", rooms[game->stage.room],
             game->coins_left, game->coins_left == 1 ? "" : "s");
}

static void pose(pg_body *body, const jib_target *target, double dt) {
    pg_body posed = pg_body_make(target->position, 1);
    posed.velocity =
        dt > 0 ? vec_scale(vec_sub(target->position, body->position), 1 / dt) : body->velocity;
    posed.facing = target->facing ? target->facing : body->facing;
    posed.grounded = target->grounded || posed.velocity.y == 0;
    *body = posed;
}

static void place(void *state, const jib_scene *bodies, double dt) {
    platformer *game = state;
    const jib_target *rider = NULL;
    game->time += dt;
    for (int i = 0; i < game->players; i++) {
        runner *who = &game->runners[i];
        const jib_target *target = pg_body_in(bodies, i);
        who->away = target ? 0 : RESPAWN_DELAY;
        if (target) {
            pose(&who->body, target, dt);
            collect(game, &who->body);
            rider = target->ground_velocity.y != 0 ? target : rider;
        }
    }
    for (int ticks = pg_ticks_due(&game->unspent, dt); ticks > 0 && !rider; ticks--)
        lift_tick(&game->lift, game->runners, game->players);
    if (rider)
        lift_place(&game->lift, rider, dt, game->unspent);
    lair_place(game, pg_body_in(bodies, BOSS_SLOT), dt);
    lair_animate(game, dt);
}

static void watch(void *state, int player, const jib_camera *camera) {
    lair_watch(state, player, camera);
}

/* A runner that the scroll squeezes against a wall is lost. */
static void obey(void *state, int player, const jib_camera *camera) {
    platformer *game = state;
    runner *who = &game->runners[player];
    jib_scroll scroll = jib_camera_scroll(camera);
    who->has_camera = true;
    if (!scroll.pushed || who->away > 0)
        return;
    jib_vec2 push = vec_sub(scroll.target, pg_body_target(&who->body, game->unspent).position);
    jib_vec2 wanted = vec_add(who->body.position, push);
    pg_tiles tiles = level_tiles(&game->lair);
    pg_body_shove(&who->body, &tiles, push);
    if (vec_distance(who->body.position, wanted) > who->body.size.x)
        lose(game, who);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    static void (*const painters[ART_KINDS])(pg_pixels, int) = {
        [ART_TERRAIN] = paint_terrain,
        [ART_BACKDROP] = paint_backdrop,
        [ART_PROP] = paint_prop,
        [ART_FOX] = paint_fox,
    };
    (void)state;
    painters[id % ART_KINDS](pixels, (int)(id / ART_KINDS));
}

const pg_scene pg_scene_platformer = {
    .name = "platformer",
    .about = "a small metroidvania with rooms, a lift, a talk and a boss",
    .preset = "platformer",
    .help = (const pg_help[]){{"Arrows", "run"},
                              {"Space", "jump, talk"},
                              {"Shift", "dash"},
                              {"T", "to the keep"},
                              {"R", "restart"},
                              {0}},
    .state_size = sizeof(platformer),
    .max_players = 2,
    .split_screen = true,
    .demo_seconds = 55,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = platformer_draw,
    .place = place,
    .obey = obey,
    .watch = watch,
    .paint = paint,
};

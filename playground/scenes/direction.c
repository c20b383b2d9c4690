/* Ruins in which a player meets each way to direct a camera. direction/level.c lists them. */
#include "direction/ruins.h"

#include <stdio.h>

#define WALK_SPEED 240.0
#define RUN_SPEED 520.0
#define GRIP 2400.0 /* units/s^2 */
#define STOMP_REACH 110.0
#define FLING_SPEED 620.0 /* of a player who is stomped on, or brought through a door */
#define PARTING 180.0     /* how far apart two players may be, with a door between them */
#define DOORSTEP 40.0     /* how far a player must leave the arena's floor to end the fight */

enum { BOSS_SLOT = PG_MAX_PLAYERS };

static void start(void *state, const pg_setup *setup) {
    ruins *game = state;
    *game = (ruins){.players = setup->players, .boss = {.from = THRONE, .to = THRONE}};
    plan_build(&game->plan);
    for (int i = 0; i < game->players; i++)
        game->explorers[i] =
            (explorer){pg_body_make((jib_vec2)AT(10 - 2 * i, 16.5), 1), .present = true};
}

static void restart(ruins *game, bool demo, jib_trace_row *row) {
    ruins before = *game;
    start(game, &(pg_setup){.players = before.players});
    game->unspent = before.unspent;
    game->peek = before.peek;
    game->demo = demo;
    row->events = (row->events & ~JIB_EVENT_ZONE_ON) | JIB_EVENT_CUT | JIB_EVENT_ZONE_OFF;
    row->zone_off = ZONE_FIGHT;
}

static void call_friend(ruins *game, bool present) {
    if (present && !game->explorers[1].present)
        game->explorers[1] = game->explorers[0];
    game->explorers[1].present = present;
}

/* A camera keeps to one room, so the first player through a door brings the other along. */
static void keep_together(ruins *game, jib_trace_row *row) {
    for (int i = 0; i < PG_MAX_PLAYERS; i++) {
        int area = ruins_area(game->explorers[i].body.position);
        game->pioneer = area != game->explorers[i].area ? i : game->pioneer;
        game->explorers[i].area = area;
    }
    explorer *ahead = &game->explorers[game->pioneer], *behind = &game->explorers[!game->pioneer];
    if (game->explorers[1].present && ahead->area != behind->area &&
        vec_distance(ahead->body.position, behind->body.position) > PARTING) {
        *behind = *ahead;
        behind->body.velocity = vec_scale(vec_unit(ahead->body.velocity), FLING_SPEED);
        row->events |= JIB_EVENT_RETARGET;
    }
}

/* With the jump button held, the stick peeks and the player stands. */
static void walk(pg_body *body, const pg_tiles *tiles, pg_controls controls) {
    jib_vec2 way = controls.jump ? vec(0, 0) : vec_cap(controls.move, 1);
    jib_vec2 wanted = vec_scale(way, controls.dash ? RUN_SPEED : WALK_SPEED);
    jib_tick between = body->between;
    body->velocity =
        vec_add(body->velocity, vec_cap(vec_sub(wanted, body->velocity), GRIP * PG_TICK));
    pg_body_shove(body, tiles, vec_scale(body->velocity, PG_TICK));
    jib_tick_push(&between, body->position);
    body->between = between;
    body->controls = (pg_controls){.move = way};
    body->grounded = true;
    if (fabs(controls.move.x) > 0.2)
        body->facing = controls.move.x > 0 ? 1 : -1;
}

static const explorer *challenger(const ruins *game) {
    const jib_rect arena = ARENA_FLOOR;
    jib_vec2 margin = vec_scale(vec(DOORSTEP, DOORSTEP), game->boss.awake ? 1 : -1);
    jib_rect ring =
        rect_between(vec_sub(rect_min(arena), margin), vec_add(rect_max(arena), margin));
    for (const explorer *who = game->explorers; who < game->explorers + PG_MAX_PLAYERS; who++)
        if (who->present && ruins_inside(ring, who->body.position))
            return who;
    return NULL;
}

static void stomp(ruins *game, jib_trace_row *row) {
    row->events |= JIB_EVENT_KICK | JIB_EVENT_KICK_FROM;
    row->kick = vec(0, 14);
    row->kick_from = game->boss.to;
    for (int i = 0; i < PG_MAX_PLAYERS; i++) {
        pg_body *body = &game->explorers[i].body;
        jib_vec2 away = vec_sub(body->position, game->boss.to);
        if (vec_length(away) < STOMP_REACH)
            body->velocity = vec_scale(vec_unit(vec_add(away, vec(1, 0))), FLING_SPEED);
    }
}

static void fight(ruins *game, jib_trace_row *row) {
    const explorer *prey = challenger(game);
    if (game->boss.awake != (prey != NULL)) {
        row->events =
            (row->events & ~JIB_EVENT_ZONE_ON) | (prey ? JIB_EVENT_ZONE_ON : JIB_EVENT_ZONE_OFF);
        row->zone_on = row->zone_off = ZONE_FIGHT;
    }
    game->boss.awake = prey != NULL;
    if (slime_tick(&game->boss, prey ? prey->body.position : game->boss.to) && prey)
        stomp(game, row);
}

static void direct(ruins *game, pg_controls controls, jib_trace_row *row) {
    jib_vec2 peek = controls.jump ? controls.move : vec(0, 0);
    if (!vec_equal(peek, game->peek)) {
        row->events |= JIB_EVENT_PEEK;
        row->peek = game->peek = peek;
    }
    if (game->shot_playing && (controls.jump || !vec_is_zero(controls.move)))
        row->events |= JIB_EVENT_SKIP_SHOTS;
    if (!game->opened)
        ruins_opening_shots(row);
    game->opened = true;
}

static void tick(ruins *game, const pg_step *step, jib_trace_row *row) {
    pg_tiles tiles = plan_tiles(&game->plan);
    pg_controls controls[PG_MAX_PLAYERS] = {step->players[0], step->players[1]};
    int part = game->demo ? tour_steer(game, controls) : TOUR_ALONE;
    if (game->demo)
        call_friend(game, part == TOUR_WITH_FRIEND || game->players > 1);
    for (int i = 0; i < PG_MAX_PLAYERS; i++)
        walk(&game->explorers[i].body, &tiles, controls[i]);
    keep_together(game, row);
    direct(game, controls[0], row);
    fight(game, row);
    if (part == TOUR_OVER)
        restart(game, true, row);
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    ruins *game = state;
    if (step->pressed['R'] || (step->demo && !game->demo && game->time > 0))
        restart(game, step->demo, &rows[0]);
    if (step->pressed['G'])
        call_friend(game, !game->explorers[1].present);
    game->demo = step->demo;
    game->time += step->dt;
    for (int due = pg_ticks_due(&game->unspent, step->dt); due > 0; due--)
        tick(game, step, &rows[0]);
}

static void subject(const void *state, pg_subject *subject) {
    const ruins *game = state;
    for (int i = 0; i < PG_MAX_PLAYERS; i++) {
        subject->targets[i] = pg_body_target(&game->explorers[i].body, game->unspent);
        subject->weights[i] = game->explorers[i].present;
    }
    subject->targets[BOSS_SLOT] = slime_target(&game->boss, game->unspent);
    subject->weights[BOSS_SLOT] = game->boss.awake;
    subject->target_count = BOSS_SLOT + 1;
    subject->weighted = true;
    subject->level = ruins_level();
    subject->bounds = (jib_rect)SPAN(0, 0, RUIN_COLUMNS, RUIN_ROWS);
    subject->tile_size = vec(TILE, TILE);
    snprintf(subject->status, sizeof subject->status, "%s",
             game->shot_playing ? "opening shots"
                                : ruins_caption(ruins_area(subject->targets[0].position)));
}

static void place(void *state, const jib_scene *bodies, double dt) {
    ruins *game = state;
    game->time += dt;
    for (int i = 0; i < PG_MAX_PLAYERS; i++) {
        explorer *who = &game->explorers[i];
        jib_vec2 before = who->body.position;
        who->present = pg_body_in(bodies, i);
        if (!who->present)
            continue;
        who->body = pg_body_make(bodies->targets[i].position, 1);
        who->body.facing = bodies->targets[i].facing;
        who->body.velocity = vec_scale(vec_sub(who->body.position, before), dt > 0 ? 1 / dt : 0);
    }
    game->boss.awake = pg_body_in(bodies, BOSS_SLOT);
    if (game->boss.awake)
        game->boss.from = game->boss.to = bodies->targets[BOSS_SLOT].position;
}

static void obey(void *state, int player, const jib_camera *camera) {
    ruins *game = state;
    pg_tiles tiles = plan_tiles(&game->plan);
    (void)player;
    game->shot_playing = jib_camera_live(camera).shot >= 0;
    for (int i = 0; i < PG_MAX_PLAYERS && !game->shot_playing; i++) {
        pg_body *body = &game->explorers[i].body;
        jib_vec2 at = pg_body_target(body, game->unspent).position;
        pg_body_shove(body, &tiles, vec_sub(jib_camera_push(camera, at, body->size), at));
    }
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    static void (*const painters[ART_KINDS])(pg_pixels, int) = {
        [ART_BACKDROP] = paint_relic, [ART_PROP] = paint_prop, [ART_FOX] = paint_fox};
    if (id % ART_KINDS == ART_TERRAIN)
        paint_ground(&((const ruins *)state)->plan, pixels, (int)(id / ART_KINDS));
    else
        painters[id % ART_KINDS](pixels, (int)(id / ART_KINDS));
}

const pg_scene pg_scene_direction = {
    .name = "direction",
    .about = "ruins with rooms, a cue, a zone, a rail, a cave, a boss and an opening shot",
    .preset = "brawler",
    .help = (const pg_help[]){{"Arrows", "walk"},
                              {"Shift", "run"},
                              {"Space + Arrows", "peek"},
                              {"G", "friend"},
                              {"R", "restart"},
                              {0}},
    .state_size = sizeof(ruins),
    .max_players = 2,
    .demo_seconds = 60,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = ruins_draw,
    .place = place,
    .obey = obey,
    .paint = paint,
};

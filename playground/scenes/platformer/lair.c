/* The lair's story: the gate drops, the king talks, and they fight. The camera's events move it on.
 */
#include "platformer.h"

#include <string.h>

#define THRONE ((LAIR + 21.0) * TILE) /* this and the mark are along x */
#define MARK ((LAIR + 7.0) * TILE)    /* where a runner stands to talk */
#define KING_HEIGHT 72.0
#define JELLY 0xa99cf5ff

/* Seconds. */
#define READING 1.5 /* for which the demo leaves a line up */
#define HIT_STOP 0.14
#define LAST_SLOW_MOTION 0.9
#define REST 0.9 /* between hops */

enum { LAST_WOUND = 3 };

/* It shrinks with each wound. */
static jib_vec2 size_after(int wounds) {
    return vec_scale(vec(KING_WIDTH, KING_HEIGHT), 1 - 0.17 * wounds);
}

lair lair_make(void) {
    king boss = {pg_body_make(vec(THRONE, LOWER_FLOOR - KING_HEIGHT / 2), 1), .rest = REST / 2};
    boss.body.size = size_after(0);
    boss.body.grounded = true;
    return (lair){.boss = boss};
}

bool lair_is_shut(const lair *arena, int gate) {
    return arena->stage != LAIR_WON && (gate == GATE_OUT || arena->stage != LAIR_QUIET);
}

/* ---- The story ---- */

static bool is_empty_from(const platformer *game, int column) {
    for (int i = 0; i < game->players; i++)
        if (game->runners[i].away == 0 && game->runners[i].body.position.x >= column * TILE)
            return false;
    return true;
}

/* The first camera's shots time the talk. The king and the lift are put back once they are left. */
static void hear(platformer *game, int player, jib_camera_event event) {
    lair *arena = &game->lair;
    if (event.kind == JIB_ON_ROOM_ENTERED && player == 0 && event.index < ROOMS)
        game->stage.room = event.index;
    if (event.kind == JIB_ON_ROOM_ENTERED && is_empty_from(game, LAIR))
        *arena = lair_make();
    if (event.kind == JIB_ON_ROOM_ENTERED && is_empty_from(game, KEEP))
        game->lift = lift_make();
    if (event.kind == JIB_ON_ZONE_ENTERED && event.index == ZONE_ARENA &&
        arena->stage == LAIR_QUIET)
        arena->stage = LAIR_ENTERED;
    if (event.kind == JIB_ON_SHOT_BEGAN && player == 0 && !is_empty_from(game, LAIR))
        arena->stage = LAIR_TALK;
    if (event.kind == JIB_ON_SHOTS_OVER && player == 0 && arena->stage == LAIR_TALK)
        arena->stage = LAIR_FIGHT;
}

void lair_watch(platformer *game, int player, const jib_camera *camera) {
    for (int i = 0; i < jib_camera_event_count(camera); i++)
        hear(game, player, jib_camera_event_at(camera, i));
    if (player > 0)
        return;
    jib_live live = jib_camera_live(camera);
    game->lair.line = live.shot;
    game->lair.waiting = live.waiting;
    game->stage.covered = jib_camera_insets(camera).bottom > 0;
}

static double towards(double share, bool on, double step) {
    return clamp(share + (on ? step : -step), 0, 1);
}

void lair_animate(platformer *game, double dt) {
    staging *stage = &game->stage;
    game->lair.read = game->lair.waiting ? game->lair.read + dt : 0;
    stage->box = towards(stage->box, stage->covered, dt / (stage->covered ? 0.2 : 0.6));
    for (int gate = 0; gate < GATE_COUNT; gate++) {
        bool shut = lair_is_shut(&game->lair, gate);
        stage->bars[gate] = towards(stage->bars[gate], shut, dt / (shut ? 0.2 : 1));
    }
}

/* ---- What the cameras are told ---- */

/* Each line has a shot that waits for the player. It aims low on the speaker, to keep all of it
 * clear of the box. */
static void open_talk(jib_trace_row *row) {
    static const jib_shot shots[TALK_LINES] = {
        {{THRONE, LOWER_FLOOR - TILE / 2.0}, .travel = 1.1, .waits = true},
        {{MARK, LOWER_FLOOR - TILE / 2.0}, .travel = 1, .waits = true}};
    memcpy(row->shots, shots, sizeof shots);
    row->shot_count = TALK_LINES;
    row->shot_return = 0.9;
    row->insets = (jib_insets){.bottom = TALK_BOX};
    row->zone_on = ZONE_TALK;
    row->events |= JIB_EVENT_SHOTS | JIB_EVENT_INSETS | JIB_EVENT_ZONE_ON;
}

static void close_talk(jib_trace_row *row, bool cut_short) {
    row->insets = (jib_insets){0};
    row->zone_off = ZONE_TALK;
    row->events |= JIB_EVENT_INSETS | JIB_EVENT_ZONE_OFF | (cut_short ? JIB_EVENT_SKIP_SHOTS : 0);
}

static void direct_talk(platformer *game, const pg_step *step, jib_trace_row rows[]) {
    lair *arena = &game->lair;
    bool pressed = step->players[0].jump || step->players[1].jump;
    bool goes_on = arena->stage == LAIR_TALK && arena->waiting &&
                   (game->demo ? arena->read > READING : pressed && !arena->pressed);
    bool opens = arena->stage == LAIR_ENTERED && game->runners[0].body.position.x > MARK - TILE;
    bool cut_short = game->stage.talking && arena->stage != LAIR_TALK;
    bool closes = cut_short || (goes_on && arena->line == TALK_LINES - 1);
    arena->pressed = pressed;
    game->stage.talking = opens || (game->stage.talking && !closes);
    for (jib_trace_row *row = rows; row < rows + game->players; row++) {
        row->events |= goes_on ? JIB_EVENT_CONTINUE_SHOTS : 0;
        if (opens)
            open_talk(row);
        else if (closes)
            close_talk(row, cut_short);
    }
}

/* The game and its cameras share one time scale, from the step after a hit. */
static void direct_time(platformer *game, double dt, jib_trace_row rows[]) {
    lair *arena = &game->lair;
    double pace = arena->stop > 0 ? 0 : arena->slow > 0 ? 0.3 : 1;
    *(arena->stop > 0 ? &arena->stop : &arena->slow) -= dt;
    for (int i = 0; i < game->players && pace != game->stage.pace; i++) {
        rows[i].events |= JIB_EVENT_TIME_SCALE;
        rows[i].time_scale = pace;
    }
    game->stage.pace = pace;
}

/* The gate leaves nobody outside. */
static void gather(platformer *game, jib_trace_row rows[]) {
    for (int i = 0; i < game->players && game->players > 1; i++) {
        runner *who = &game->runners[i];
        if (who->body.position.x > (LAIR + 1) * TILE)
            continue;
        *who = game->runners[!i];
        rows[i].events |= JIB_EVENT_CUT;
    }
}

void lair_direct(platformer *game, const pg_step *step, jib_trace_row rows[]) {
    if (game->lair.stage == LAIR_ENTERED)
        gather(game, rows);
    direct_talk(game, step, rows);
    direct_time(game, step->dt, rows);
}

static void shake(const platformer *game, jib_trace_row rows[], double pixels, double seconds) {
    for (jib_trace_row *row = rows; row < rows + game->players; row++) {
        row->events |= JIB_EVENT_SHAKE;
        row->shake_pixels = pixels;
        row->shake_seconds = seconds;
    }
}

/* ---- The fight ---- */

/* The demo waits for the king to land, and dashes at it. */
static pg_controls spar(const king *boss, const pg_body *body) {
    double gap = boss->body.position.x - body->position.x;
    bool ready = boss->sore <= 0 && boss->body.grounded && body->grounded && body->dash_rest <= 0;
    return (pg_controls){.move.x = ready ? copysign(1, gap) : 0,
                         .dash = ready && fabs(gap) < 5 * TILE && gap * body->facing > 0};
}

bool lair_steer(const platformer *game, int player, pg_controls *controls) {
    const pg_body *body = &game->runners[player].body;
    int stage = game->lair.stage;
    if (stage == LAIR_ENTERED || stage == LAIR_TALK)
        *controls = (pg_controls){.move.x = body->position.x < MARK - 1.5 * player * TILE};
    else if (stage == LAIR_FIGHT && game->demo)
        *controls = spar(&game->lair.boss, body);
    else
        return false;
    return true;
}

static void splash(platformer *game, int count) {
    speck drop = {game->lair.boss.body.position, {260, -300}, .weight = 900, .color = JELLY};
    scatter(game, count, drop);
}

static void wound(platformer *game) {
    king *boss = &game->lair.boss;
    boss->wounds++;
    boss->sore = boss->truce = KING_SORE;
    game->lair.stage = boss->wounds == LAST_WOUND ? LAIR_WON : LAIR_FIGHT;
    splash(game, boss->wounds == LAST_WOUND ? 60 : 16);
}

/* A dash or a jump on its head wounds the king. Any other touch throws the runner back. */
static void clash(platformer *game, pg_body *body, jib_trace_row rows[]) {
    lair *arena = &game->lair;
    king *boss = &arena->boss;
    jib_vec2 gap = vec_sub(body->position, boss->body.position);
    jib_vec2 reach = vec_scale(vec_add(body->size, boss->body.size), 0.45);
    bool attacks = body->dashing > 0 || (gap.y < -reach.y / 2 && body->velocity.y > 0);
    if (fabs(gap.x) > reach.x || fabs(gap.y) > reach.y || (attacks ? boss->sore : boss->truce) > 0)
        return;
    body->velocity = vec(copysign(220, gap.x), -400);
    body->dashing = 0;
    boss->truce = KING_SORE;
    if (!attacks) {
        shake(game, rows, 4, 0.2);
        return;
    }
    wound(game);
    boss->body.size = size_after(boss->wounds);
    boss->leap = -copysign(1, gap.x);
    boss->rest = 0;
    bool last = arena->stage == LAIR_WON;
    arena->stop = last ? 2 * HIT_STOP : HIT_STOP;
    arena->slow = last ? LAST_SLOW_MOTION : 0;
    shake(game, rows, last ? 14 : 8, last ? 0.9 : 0.3);
}

/* It hops at the first runner, or away from a blow. */
static void hop(platformer *game, jib_trace_row rows[]) {
    king *boss = &game->lair.boss;
    pg_body *body = &boss->body;
    pg_tiles tiles = level_tiles(&game->lair);
    boss->rest -= body->grounded * PG_TICK;
    bool leaps = boss->rest <= 0;
    if (!leaps && body->grounded)
        boss->leap = copysign(0.7, game->runners[0].body.position.x - body->position.x);
    pg_body_tick(body, &tiles, (pg_controls){.move.x = leaps ? boss->leap : 0, .jump = leaps});
    if (body->landing_speed > 200) {
        boss->rest = REST;
        splash(game, 6);
        shake(game, rows, 5, 0.25);
    }
}

void lair_tick(platformer *game, jib_trace_row rows[]) {
    king *boss = &game->lair.boss;
    if (game->lair.stage != LAIR_FIGHT)
        return;
    boss->sore -= PG_TICK;
    boss->truce -= PG_TICK;
    hop(game, rows);
    for (int i = 0; i < game->players; i++)
        if (game->runners[i].away == 0)
            clash(game, &game->runners[i].body, rows);
}

/* A trace shows a wound by the king's size, and the last by its absence. */
void lair_place(platformer *game, const jib_target *boss, double dt) {
    king *own = &game->lair.boss;
    own->sore -= dt;
    if (game->lair.stage == LAIR_FIGHT && (!boss || boss->size.x < own->body.size.x))
        wound(game);
    if (!boss)
        return;
    own->body = pg_body_make(boss->position, 1);
    own->body.size = boss->size;
    own->body.grounded = boss->grounded;
}

/* A seeded bot that plays a course, and the camera that watches it at any frame rate.
 * Its physics ticks at 30 Hz, so that its corners and events fall on frames that all rates share.
 */
#ifndef JIB_TESTS_BOT_H
#define JIB_TESTS_BOT_H

#include "course.h"

enum { TICK_RATE = 30, TICKS = 40 * TICK_RATE, BOTS = 3 };
enum { NO_COMMAND, CUT, RETARGET, ZOOM, TURN, SHAKE, KICK, RUMBLE, PUNCH, TOUR, PINCH, FLICK };
enum { COVER = FLICK + 1, SLOW, PEEK, TALK, GO_ON, FLIP, COMFORT, ZOOM_TO, JOLT_BY };

/* Pixels and seconds. */
#define RUN 280.0
#define DASH 1200.0
#define JUMP 560.0
#define GRAVITY 980.0
#define FASTEST_FALL 900.0
#define LIFT 260.0
#define STEERING 200.0 /* degrees a second */

typedef struct bot {
    jib_target body;
    double way, dash_left, dead_left, turn_rate;
    int age; /* ticks since it appeared */
    bool present;
} bot;

typedef struct tick {
    bot bots[BOTS];
    int command;
    double amount;
    double time_scale, game_time; /* the second is at its end */
} tick;

typedef struct game {
    course course;
    tick ticks[TICKS + 1];
    jib_rig rig;
    jib_vec2 viewport;
    int bot_count;
    bool turns, flies, gives_velocity;
    bool moves;  /* it has headings, arenas, shots, touch, rumble, and perhaps a seam */
    bool staged; /* it has insets, hit-stop, peeks, talks, lifts that carry the view, and so on */
    bool tiled;
    bool calm; /* nobody dies, and the game gives no commands */
    double
        physics_rate; /* positions change only this often, with no interpolation; 0 never stalls */
    double grain;     /* positions are rounded to this, as floats or text are; 0 leaves them */
} game;

static inline jib_rect hall_at(const course *c, double x) {
    int i = 0;
    x = round_the_course(c, x);
    while (i + 1 < HALLS && x >= c->halls[i + 1].x)
        i++;
    return c->halls[i];
}

/* The room for a body's centre between the floors and ceilings that it overlaps at `x`. */
static inline jib_vec2 headroom(const course *c, double x) {
    jib_rect a = hall_at(c, x - 12), b = hall_at(c, x + 12);
    return (jib_vec2){fmax(a.y, b.y) + 16, fmin(floor_of(a), floor_of(b)) - 16};
}

/* It appears on the run. */
static inline void choose_moves(const game *g, bot *b, uint64_t *seed) {
    if (++b->age <= 2)
        return;
    if (chance(seed, b->way > 0 ? 0.012 : 0.04))
        b->way = chance(seed, 0.6) ? 1 : chance(seed, 0.5) ? -1 : 0;
    if (b->way != 0 && chance(seed, 0.008))
        b->dash_left = 0.25;
    if (g->flies && chance(seed, 0.04))
        b->body.input.y = floor(uniform(seed, -1, 2));
    if (!g->flies && b->body.grounded && chance(seed, 0.03))
        b->body.velocity.y = -JUMP;
}

/* A wall that is too high to jump has a lift beside it. */
static inline void move_bot(const game *g, bot *b, double dt) {
    jib_vec2 from = b->body.position, to = from;
    double rising =
        g->flies ? RUN * b->body.input.y : fmin(b->body.velocity.y + GRAVITY * dt, FASTEST_FALL);
    to.x = from.x + b->way * (b->dash_left > 0 ? DASH : RUN) * dt;
    if (!g->course.wraps)
        to.x = fmin(fmax(to.x, 12), g->course.bounds.width - 12);
    jib_vec2 room = headroom(&g->course, to.x);
    bool lifted = from.y > room.y;
    if (lifted || from.y < room.x) {
        to.x = from.x;
        room = headroom(&g->course, to.x);
    }
    to.y = fmin(fmax(from.y + (lifted ? -LIFT : rising) * dt, room.x), room.y);
    b->dash_left -= dt;
    double heading = b->body.heading;
    b->body = (jib_target){.position = to,
                           .size = {24, 32},
                           .velocity = {(to.x - from.x) / dt, (to.y - from.y) / dt},
                           .input = {b->way, b->body.input.y},
                           .facing = (int32_t)b->way,
                           .has_velocity = true,
                           .grounded = lifted || to.y == room.y,
                           .ground_velocity = {0, lifted && g->staged ? (to.y - from.y) / dt : 0}};
    if (!g->moves)
        return;
    double wanted = atan2(to.y - from.y, b->way) * 180 / acos(-1);
    b->turn_rate =
        b->age <= 2 ? 0 : fmin(fmax(8 * remainder(wanted - heading, 360), -STEERING), STEERING);
    b->body.heading = heading + b->turn_rate * dt;
    b->body.has_heading = true;
}

static inline void spawn(const game *g, bot *b, double x) {
    jib_rect hall = hall_at(&g->course, x);
    x = fmin(fmax(round_the_course(&g->course, x), hall.x + 40), hall.x + hall.width - 40);
    *b = (bot){.body = {.position = {x, headroom(&g->course, x).y}, .size = {24, 32}},
               .way = 1,
               .present = true};
}

/* The first bot dies, and comes back in one of three ways; the others come and go beside it. */
static inline void live_or_die(const game *g, tick *now, int who, uint64_t *seed) {
    bot *b = &now->bots[who];
    bool can_retarget = g->bot_count == 1 || g->gives_velocity; /* it forgets how the others move */
    if (b->present && chance(seed, who ? 0.004 : 0.002) &&
        b->age >= 2) { /* one frame shows no velocity */
        b->present = false;
        b->dead_left = who == 0 && chance(seed, 0.5) ? 0 : uniform(seed, 0.3, 2);
        now->command =
            b->dead_left > 0
                ? (now->command == CUT || now->command == RETARGET ? now->command : NO_COMMAND)
            : chance(seed, 0.5) || !can_retarget ? CUT
                                                 : RETARGET;
    }
    if (!b->present && (b->dead_left -= 1.0 / TICK_RATE) <= 0)
        spawn(g, b, now->bots[0].body.position.x - uniform(seed, -200, who ? 200 : 1500));
}

static inline void choose_command(const game *g, tick *now, uint64_t *seed) {
    now->command =
        chance(seed, 0.015) ? (int)uniform(seed, ZOOM, (g->moves ? PINCH : KICK) + 1) : NO_COMMAND;
    now->amount = uniform(seed, 0, 1);
    if (now->command == TURN && !g->turns)
        now->command = SHAKE;
    if (g->moves && g->bot_count == 1 && !now->bots[0].present && chance(seed, 0.1))
        now->command = FLICK;
    if (g->staged && chance(seed, 0.03))
        now->command = (int)uniform(seed, COVER, JOLT_BY + 1);
    if (now->command == SLOW)
        now->time_scale = now->amount < 0.5 ? 0 : 0.5;
    else if (now->time_scale != 1 && chance(seed, 0.15))
        now->time_scale = 1;
}

static inline void play_game(game *g, uint64_t *seed) {
    g->ticks[0] = (tick){.time_scale = 1};
    for (int who = 0; who < g->bot_count; who++)
        spawn(g, &g->ticks[0].bots[who], 100 + 60 * who);
    for (tick *now = g->ticks + 1; now <= g->ticks + TICKS; now++) {
        *now = now[-1];
        if (!g->calm)
            choose_command(g, now, seed);
        now->game_time += now->time_scale / TICK_RATE;
        for (int who = 0; who < g->bot_count && now->time_scale > 0; who++) {
            if (!g->calm)
                live_or_die(g, now, who, seed);
            choose_moves(g, &now->bots[who], seed);
            if (now->bots[who].present)
                move_bot(g, &now->bots[who], now->time_scale / TICK_RATE);
        }
    }
}

/* Set `moves`, `staged`, `tiled` and `calm` first. Zoom and rotation ease, as a snap of either
 * would be a cut that the game asked for. */
static inline void make_game(game *g, uint64_t seed, jib_rig rig, int markup, int points) {
    bool directed = chance(&seed, 0.6);
    bool wraps = g->moves && markup < MARKED_BY_OUTLINES && !directed;
    build_course(&g->course, &seed, markup, points, directed, wraps, g->tiled);
    if (g->moves)
        add_arenas(&g->course, &seed);
    if (g->staged)
        stack_zones(&g->course, &seed);
    g->rig = rig;
    g->viewport = (jib_vec2){640, 480};
    g->grain = g->physics_rate = 0;
    g->rig.zoom.sharpness = rig.zoom.sharpness > 0 ? rig.zoom.sharpness : 4;
    g->course.zone_rig.group = rig.group;
    g->rig.rotation.sharpness = g->course.zone_rig.zoom.sharpness =
        g->course.zone_rig.rotation.sharpness = 3;
    g->rig.shake.roll = chance(&seed, 0.3) ? 2 : 0;
    g->bot_count = rig.group.fit ? 2 + chance(&seed, 0.5) : 1;
    g->turns = chance(&seed, 0.3) || rig.rotation.follow != JIB_ROTATION_OFF;
    g->flies = chance(&seed, 0.25);
    g->gives_velocity = chance(&seed, 0.5);
    if (g->staged)
        g->rig.blend.curve = (int32_t)uniform(&seed, 0, JIB_CURVE_EASE_OUT + 1);
    play_game(g, &seed);
}

typedef struct watcher {
    jib_camera camera;
    jib_target targets[BOTS];
    double weights[BOTS];
    const jib_level *level;
    bool unbounded;
    double toured; /* when the last tour began, or -1 */
    jib_vec2 tour_end;
    jib_vec2 velocities[BOTS]; /* the true ones, whatever the camera is told */
    int begun, ended;          /* the last ticks that have */
    /* On this frame: a cut; a first body that was not there before; a pinch, a flick or another
     * time scale; other insets. */
    bool cut, arrived, touched, covered;
} watcher;

/* A flick lasts for no time, so that it is the same at any frame rate. */
static inline void give_move(jib_camera *camera, const jib_level *level, const tick *now) {
    jib_vec2 at = now->bots[0].body.position;
    double spread = floor(5 * now->amount) - 2;
    const jib_shot tour[] = {
        {{at.x + 300, at.y - 100}, .travel = 0.6},
        {{at.x + 500, at.y}, 1.2, .travel = 0.5, .hold = 0.3, .rotation = 20 * now->amount}};
    if (now->command == RUMBLE)
        jib_camera_set_rumble(camera, now->amount < 0.5 ? 0 : now->amount);
    if (now->command == PUNCH)
        jib_camera_punch(camera, 0.1 * now->amount);
    if (now->command == TOUR)
        jib_camera_play_shots(camera, tour, 2, 1.5);
    if (now->command == PINCH)
        jib_camera_pinch(camera, (jib_vec2){220, 240}, (jib_vec2){420, 240},
                         (jib_vec2){220 - spread, 240}, (jib_vec2){420 + spread, 240}, false);
    if (now->command == FLICK) {
        jib_camera_drag(camera, (jib_vec2){20 * now->amount - 10, 4});
        jib_camera_release(camera);
        jib_camera_update_scene(camera, &(jib_scene){.level = level}, 0);
    }
}

static inline void give_command(jib_camera *camera, const tick *now) {
    if (now->command == RETARGET)
        jib_camera_retarget(camera);
    if (now->command == ZOOM)
        jib_camera_set_zoom(camera, 0.75 + 0.75 * now->amount);
    if (now->command == TURN)
        jib_camera_set_rotation(camera, now->amount < 0.3 ? 0 : 90 * (now->amount - 0.65));
    if (now->command == SHAKE)
        jib_camera_add_trauma(camera, 1);
    if (now->command == KICK)
        jib_camera_kick(camera, jib_camera_view(camera).exact.position,
                        (jib_vec2){-9, 14 * now->amount});
}

static inline void stage(jib_camera *camera, const tick *now) {
    jib_vec2 at = now->bots[0].body.position;
    double amount = now->amount, half = jib_camera_view(camera).pane.area.height / 2;
    const jib_shot talk = {{at.x + 60.3, at.y}, 1.3, .travel = 0.5, .waits = true};
    if (now->command == COVER)
        jib_camera_set_insets(
            camera, amount < 0.4 ? (jib_insets){0}
                                 : (jib_insets){0.1 * half, 0.2 * half, 0, 0.6 * amount * half});
    if (now->command == PEEK)
        jib_camera_peek(camera, (jib_vec2){0, floor(3 * amount) - 1});
    if (now->command == TALK && amount < 0.5)
        jib_camera_play_shots(camera, &talk, 1, 1.5);
    if (now->command == GO_ON || now->command == SHAKE || now->command == PEEK)
        jib_camera_continue_shots(camera);
    if (now->command == FLIP)
        jib_camera_set_gravity(camera, (jib_vec2){amount < 0.2, amount < 0.5 ? -0.5 : 1});
    if (now->command == COMFORT)
        jib_camera_set_comfort(camera, (jib_comfort){amount, fmin(2 * amount, 1),
                                                     amount < 0.2 ? 0 : fmin(2 * amount, 1)});
    if (now->command == ZOOM_TO)
        jib_camera_zoom_to(camera, 0.75 + 0.75 * amount, 1.5);
    if (now->command == JOLT_BY)
        jib_camera_shake(camera, 10 * amount, 0.4);
}

static inline int first_present(const tick *now) {
    int who = 0;
    while (who < BOTS && !now->bots[who].present)
        who++;
    return who;
}

static inline jib_vec2 rounded(jib_vec2 p, double grain) {
    return grain > 0 ? (jib_vec2){grain * round(p.x / grain), grain * round(p.y / grain)} : p;
}

static inline jib_status lay_out(watcher *w, const game *g) {
    jib_vec2 wrap = {g->course.wraps ? g->course.bounds.width : 0, 0};
    jib_status status = jib_camera_set_wrap(&w->camera, wrap);
    return status == JIB_OK && !w->unbounded ? jib_camera_set_bounds(&w->camera, g->course.bounds)
                                             : status;
}

/* A staged game may restart the camera, or bring back a saved view, in place of a plain cut. */
static inline void respawn(watcher *w, const game *g, const tick *now) {
    jib_vec2 at = now->bots[0].body.position;
    jib_camera_cut(&w->camera);
    if (g->staged && now->amount > 0.5) {
        jib_camera_restart(&w->camera);
        lay_out(w, g);
    }
    if (g->staged && now->amount > 0.25 && now->amount < 0.75)
        jib_camera_restore(&w->camera, (jib_pose){{at.x + 150, at.y - 90}, 1.1, 0});
}

/* The commands of each tick that has begun. A cut falls on the end of its tick, where it acts. */
static inline void give_commands(watcher *w, const game *g, int begun, int ended) {
    w->cut = w->begun < 0;
    w->arrived = w->touched = w->covered = false;
    for (int i = w->begun < 0 ? 1 : w->begun + 1; i <= begun; i++) {
        const tick *now = &g->ticks[i];
        w->arrived |= now->command == RETARGET || first_present(now) != first_present(now - 1);
        w->touched |=
            now->command == PINCH || now->command == FLICK || now->time_scale != now[-1].time_scale;
        w->covered |= now->command == COVER;
        jib_camera_set_time_scale(&w->camera, now->time_scale);
        stage(&w->camera, now);
        give_command(&w->camera, now);
        give_move(&w->camera, w->level, now);
        if (now->command == TOUR) {
            w->toured = now->game_time;
            w->tour_end = now->bots[0].body.position;
            w->tour_end.x += 500;
        }
    }
    for (int i = w->ended + 1; i <= ended; i++)
        w->cut |= g->ticks[i].command == CUT;
    if (w->cut)
        respawn(w, g, &g->ticks[ended]);
    w->begun = begun;
    w->ended = ended;
}

/* Sets up the frame that ends `time` seconds into the game. */
static inline jib_scene scene_at(watcher *w, const game *g, double time) {
    if (g->physics_rate > 0)
        time = floor(time * g->physics_rate + 1e-9) / g->physics_rate;
    int begun = (int)ceil(time * TICK_RATE - 1e-9), ended = (int)floor(time * TICK_RATE + 1e-9);
    const tick *now = &g->ticks[begun];
    give_commands(w, g, begun, ended);
    for (int who = 0; who < BOTS; who++) {
        const bot *b = &(now->command == CUT ? &g->ticks[ended] : now)->bots[who];
        double early = now->command == CUT || begun == ended
                           ? 0
                           : ((double)begun / TICK_RATE - time) * now->time_scale;
        w->weights[who] = b->present;
        w->velocities[who] = b->body.velocity;
        w->targets[who] = b->body;
        w->targets[who].position.x -= b->body.velocity.x * early;
        w->targets[who].position.y -= b->body.velocity.y * early;
        w->targets[who].position.x = round_the_course(&g->course, w->targets[who].position.x);
        w->targets[who].position = rounded(w->targets[who].position, g->grain);
        w->targets[who].heading -= b->turn_rate * early;
        if (!g->gives_velocity) {
            w->targets[who].has_velocity = false;
            w->targets[who].velocity = (jib_vec2){0, 0};
        }
    }
    double game_time = now->game_time - ((double)begun / TICK_RATE - time) * now->time_scale;
    if (g->moves && w->toured >= 0) /* a tour ends on a body that walks off */
        jib_camera_move_shot(
            &w->camera, 1,
            (jib_vec2){w->tour_end.x + 90 * fmax(game_time - w->toured, 0), w->tour_end.y});
    return (jib_scene){w->targets, w->weights, w->level, g->bot_count};
}

/* Frame 0 is the start. */
static inline jib_scene frame_scene(watcher *w, const game *g, int fps, int frame) {
    return scene_at(w, g, (double)frame / fps);
}

static inline jib_status start_watching(watcher *w, const game *g) {
    *w = (watcher){.level = &g->course.level, .toured = -1, .begun = -1};
    jib_status status = jib_camera_init(&w->camera, g->rig, g->viewport);
    return status == JIB_OK ? lay_out(w, g) : status;
}

#endif

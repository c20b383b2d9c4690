/* A scripted player in a game of any size. Every length and speed here is in "px": the pixels of a
 * 640x480 view that is scaled to fit the game's, with y down. So one limit serves every game. */
#ifndef JIB_TESTS_PLAYER_H
#define JIB_TESTS_PLAYER_H

#include "check.h"

enum { FPS = 60 };

typedef struct game {
    jib_vec2 view; /* screen px */
    jib_vec2 body;
    double run_speed, jump_height, fall_speed;
    double launch_share; /* a jump's first speed, over fall_speed; this sets the gravity */
    double units_per_pixel;
    bool y_up;
} game;

/* The game that the presets are tuned for, in any view. */
static inline game usual_game(double width, double height) {
    return (game){{width, height}, {24, 32}, 260, 96, 900, 620.0 / 900, 1, false};
}

/* Screen px for each px. */
static inline double scale_of(const game *g) {
    return fmin(g->view.x / 640, g->view.y / 480);
}

static inline double units_of(const game *g) {
    return scale_of(g) * g->units_per_pixel;
}

/* What the game's developer would tell jib_preset_for(). */
static inline jib_game numbers_of(const game *g) {
    double units = units_of(g);
    return (jib_game){g->view,
                      {g->body.x * units, g->body.y * units},
                      g->run_speed * units,
                      g->jump_height * units,
                      g->fall_speed * units,
                      g->units_per_pixel};
}

typedef struct player {
    const game *game;
    jib_camera camera;
    jib_vec2 at, input;
    int32_t facing;
    bool grounded, says_grounded;
    jib_vec2 view;                   /* its centre, before snapping and shake */
    jib_vec2 least, most;            /* of that, since watch() */
    double least_above, least_below; /* seen from the body's middle, and from its feet */
    double seconds, last_motion;     /* since watch() */
} player;

static inline jib_vec2 in_world(const game *g, jib_vec2 px) {
    return (jib_vec2){px.x * units_of(g), px.y * units_of(g) * (g->y_up ? -1 : 1)};
}

static inline jib_vec2 from_world(const game *g, jib_vec2 world) {
    return (jib_vec2){world.x / units_of(g), world.y / units_of(g) * (g->y_up ? -1 : 1)};
}

static inline double view_height(const game *g) {
    return g->view.y / scale_of(g);
}

static inline double seen_above(const player *p) {
    return view_height(p->game) / 2 + p->at.y - p->view.y;
}

static inline double seen_below(const player *p) {
    return view_height(p->game) - seen_above(p) - p->game->body.y / 2;
}

/* Starts the measurements afresh. */
static inline void watch(player *p) {
    p->least = p->most = p->view;
    p->least_above = seen_above(p);
    p->least_below = seen_below(p);
    p->seconds = p->last_motion = 0;
}

static inline jib_target target_of(const player *p) {
    return (jib_target){.position = in_world(p->game, p->at),
                        .size = numbers_of(p->game).body,
                        .input = {p->input.x, p->game->y_up ? -p->input.y : p->input.y},
                        .facing = p->facing,
                        .grounded = p->grounded && p->says_grounded,
                        .has_heading = true};
}

static inline void note_frame(player *p) {
    const double resting = 3; /* px/s */
    jib_vec2 view = from_world(p->game, jib_camera_view(&p->camera).exact.position);
    p->seconds += 1.0 / FPS;
    if (hypot(view.x - p->view.x, view.y - p->view.y) * FPS > resting)
        p->last_motion = p->seconds;
    p->view = view;
    p->least = (jib_vec2){fmin(p->least.x, view.x), fmin(p->least.y, view.y)};
    p->most = (jib_vec2){fmax(p->most.x, view.x), fmax(p->most.y, view.y)};
    p->least_above = fmin(p->least_above, seen_above(p));
    p->least_below = fmin(p->least_below, seen_below(p));
}

/* One frame. The camera is given no velocity, as in most games. */
static inline void step(player *p, double speed_x, double speed_y) {
    p->at = (jib_vec2){p->at.x + speed_x / FPS, p->at.y + speed_y / FPS};
    p->input.x = (speed_x > 0) - (speed_x < 0);
    p->facing = speed_x != 0 ? (int32_t)p->input.x : p->facing;
    jib_target target = target_of(p);
    assert_ok(jib_camera_update(&p->camera, &target, 1.0 / FPS));
    note_frame(p);
}

static inline void travel(player *p, double seconds, double speed_x, double speed_y) {
    for (long frame = lround(seconds * FPS); frame > 0; frame--)
        step(p, speed_x, speed_y);
}

static inline void stand(player *p, double seconds) {
    p->grounded = true;
    travel(p, seconds, 0, 0);
}

static inline double launch_speed(const game *g) {
    return g->launch_share * g->fall_speed;
}

/* Leaves the ground at `launch` px/s upward, and flies until it comes down to `drop` px lower. */
static inline void leap(player *p, double launch, double drop) {
    const game *g = p->game;
    double gain = launch_speed(g) * launch_speed(g) / (2 * g->jump_height) / FPS;
    double floor = p->at.y + drop, speed = -launch;
    for (p->grounded = false; !p->grounded; speed += gain) {
        double mean = fmin(speed + gain / 2, g->fall_speed), left = (floor - p->at.y) * FPS;
        p->grounded = mean > 0 && mean >= left;
        step(p, 0, p->grounded ? left : mean);
    }
}

/* A player before the first frame of a game, who faces right. */
static inline player enter(const game *g, const jib_rig *rig) {
    player p = {.game = g, .facing = 1, .grounded = true, .says_grounded = true};
    assert_ok(jib_camera_init(&p.camera, *rig, g->view));
    jib_camera_set_y_up(&p.camera, g->y_up);
    return p;
}

static inline player standing(const game *g, const jib_rig *rig) {
    player p = enter(g, rig);
    stand(&p, 0.5);
    watch(&p);
    return p;
}

#endif

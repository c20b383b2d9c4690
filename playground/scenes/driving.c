/* A car on a circuit: the view turns with its heading, and zooms out with its speed. */
#include "driving/driving.h"
#include "given.h"

#include <stdio.h>

#define MARK_LENGTH 14.0
#define LOOK_AHEAD 16 /* stations that the demo's driver brakes for */

static void put_car(driving *game, car racer) {
    game->racer = game->before = game->marked = racer;
    game->station = circuit_nearest(&game->track, racer.position);
}

static void line_up(driving *game) {
    put_car(game, (car){.position = {-60, 0}});
    game->progress = game->station - STATIONS;
    game->lap_time = 0;
}

static void start(void *state, const pg_setup *setup) {
    driving *game = state;
    (void)setup;
    circuit_make(&game->track);
    line_up(game);
}

/* It steers for a point up the road, and slows for the sharpest bend in sight. */
static pg_controls drive_demo(const driving *game) {
    const car *racer = &game->racer;
    double speed = vec_length(racer->velocity), bend = 0;
    for (int i = 0; i < LOOK_AHEAD; i++)
        bend = most(bend, fabs(circuit_at(&game->track, game->station + i)->bend));
    int ahead = game->station;
    while (ahead < game->station + LOOK_AHEAD &&
           vec_distance(circuit_at(&game->track, ahead)->position, racer->position) <
               110 + 0.25 * speed)
        ahead++;
    jib_vec2 goal = vec_unturn(vec_sub(circuit_at(&game->track, ahead)->position, racer->position),
                               jib_turn(racer->heading));
    double arc = 2 * goal.y / vec_dot(goal, goal), safe_speed = sqrt(750 / most(bend, 1e-6));
    return (pg_controls){.move = {clamp(arc * car_turning_radius(speed), -1, 1),
                                  clamp((speed - safe_speed) / 40, -1, 1)},
                         .dash = speed > 350 && bend < 1e-4};
}

/* The car slides along it. Only a scroll can have pushed it outside. */
static void stop_at_fence(car *racer, jib_vec2 from) {
    jib_vec2 margin = vec(CAR_SIZE / 2, CAR_SIZE / 2);
    jib_vec2 low = vec_least(from, vec_add(rect_min(CIRCUIT_FENCE), margin));
    jib_vec2 high = vec_most(from, vec_sub(rect_max(CIRCUIT_FENCE), margin));
    jib_vec2 held = vec_clamp(racer->position, low, high);
    racer->velocity =
        vec_mul(racer->velocity, vec(held.x == racer->position.x, held.y == racer->position.y));
    racer->position = held;
}

static void time_lap(driving *game, double dt) {
    int now = circuit_nearest(&game->track, game->racer.position);
    int gone = (now - game->station + STATIONS * 3 / 2) % STATIONS - STATIONS / 2;
    game->station = now;
    game->progress += gone;
    game->lap_time += game->progress >= 0 ? dt : 0;
    if (game->progress < STATIONS)
        return;
    game->best_time = game->best_time > 0 ? least(game->best_time, game->lap_time) : game->lap_time;
    game->progress -= STATIONS;
    game->lap_time = 0;
}

static void leave_marks(driving *game) {
    if (vec_distance(game->racer.position, game->marked.position) < MARK_LENGTH)
        return;
    if (car_skids(&game->racer) || game->racer.on_grass) {
        skid_mark *mark = &game->marks[game->mark_count++ % SKID_MARKS];
        for (int side = 0; side < 2; side++) {
            mark->from[side] = car_point(&game->marked, vec(-13, side ? 12 : -12));
            mark->to[side] = car_point(&game->racer, vec(-13, side ? 12 : -12));
        }
    }
    game->marked = game->racer;
}

static void meet_the_ground(driving *game, double dt) {
    time_lap(game, dt);
    jib_vec2 middle = circuit_at(&game->track, game->station)->position;
    game->racer.on_grass =
        vec_distance(game->racer.position, middle) > ROAD_HALF_WIDTH + KERB_WIDTH;
    leave_marks(game);
}

/* Grass rumbles, the more the faster. The steps are coarse, so few rows need an event. */
static void shake_camera(driving *game, bool was_boosting, jib_trace_row *row) {
    double speed = least(1, 3 * vec_length(game->racer.velocity) / CAR_TOP_SPEED);
    row->rumble = game->racer.on_grass ? round_up_half(5 * speed) / 10 : 0;
    row->punch = 0.06;
    row->events |= (row->rumble != game->rumble ? JIB_EVENT_RUMBLE : 0) |
                   (game->racer.controls.dash && !was_boosting ? JIB_EVENT_PUNCH : 0);
    game->rumble = row->rumble;
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    driving *game = state;
    bool was_boosting = game->racer.controls.dash;
    if (step->pressed['R']) {
        line_up(game);
        rows[0].events |= JIB_EVENT_CUT;
    }
    for (int due = pg_ticks_due(&game->unspent, step->dt); due > 0; due--) {
        game->before = game->racer;
        game->racer.controls = step->demo ? drive_demo(game) : step->players[0];
        car_tick(&game->racer);
        stop_at_fence(&game->racer, game->before.position);
        meet_the_ground(game, PG_TICK);
    }
    shake_camera(game, was_boosting, &rows[0]);
}

/* Between the last two ticks. */
static car shown_car(const driving *game) {
    double share = game->unspent / PG_TICK;
    car shown = game->racer;
    shown.position = vec_mix(game->before.position, shown.position, share);
    shown.velocity = vec_mix(game->before.velocity, shown.velocity, share);
    shown.heading = mix(game->before.heading, shown.heading, share);
    return shown;
}

static void subject(const void *state, pg_subject *subject) {
    const driving *game = state;
    car shown = shown_car(game);
    subject->targets[0] =
        (jib_target){.position = shown.position,
                     .size = {CAR_SIZE, CAR_SIZE},
                     .velocity = shown.velocity,
                     .input = vec_scale(jib_turn(shown.heading), -shown.controls.move.y),
                     .heading = jib_wrap_degrees(shown.heading),
                     .has_velocity = true,
                     .has_heading = true,
                     .grounded = true};
    subject->target_count = !game->absent;
    subject->bounds = CIRCUIT_BOUNDS;
    snprintf(subject->status, sizeof subject->status,
             game->best_time > 0 ? "lap %.1f, best %.1f" : "lap %.1f", game->lap_time,
             game->best_time);
}

static void place(void *state, const jib_scene *bodies, double dt) {
    driving *game = state;
    game->absent = bodies->target_count == 0 || (bodies->weights && bodies->weights[0] == 0);
    if (game->absent)
        return;
    const jib_target *body = &bodies->targets[0];
    jib_vec2 moved = vec_sub(body->position, game->racer.position);
    game->racer.position = body->position;
    game->racer.velocity = body->velocity;
    if (heading_given(body))
        game->racer.heading = body->heading;
    else if (!vec_is_zero(moved))
        game->racer.heading = jib_degrees_of(moved);
    if (vec_length(moved) > 4 * MARK_LENGTH)
        game->marked = game->racer;
    meet_the_ground(game, dt);
    game->before = game->racer;
}

static void obey(void *state, int player, const jib_camera *camera) {
    driving *game = state;
    jib_scroll scroll = jib_camera_scroll(camera);
    (void)player;
    if (!scroll.pushed)
        return;
    jib_vec2 shove = vec_sub(scroll.target, shown_car(game).position);
    game->racer.position = vec_add(game->racer.position, shove);
    game->before.position = vec_add(game->before.position, shove);
}

/* The oldest fade out. */
static void draw_marks(const driving *game, const pg_canvas *canvas) {
    for (int age = 0; age < SKID_MARKS && age < game->mark_count; age++) {
        const skid_mark *mark = &game->marks[(game->mark_count - 1 - age) % SKID_MARKS];
        for (int side = 0; side < 2; side++) {
            jib_vec2 a = mark->from[side], b = mark->to[side];
            jib_vec2 half = vec_turn(vec_unit(vec_sub(b, a)), vec(0, 2.5));
            pg_quad(canvas,
                    (jib_vec2[]){vec_add(a, half), vec_add(b, half), vec_sub(b, half),
                                 vec_sub(a, half)},
                    pg_fade(0x1b163060, 4 - 4.0 * age / SKID_MARKS));
        }
    }
}

static void draw(const void *state, const pg_canvas *canvas) {
    const driving *game = state;
    car shown = shown_car(game);
    circuit_draw_ground(&game->track, canvas);
    if (canvas->overview)
        return;
    draw_marks(game, canvas);
    circuit_draw_scenery(&game->track, canvas);
    if (!game->absent)
        car_draw(&shown, canvas);
}

const pg_scene pg_scene_driving = {
    .name = "driving",
    .about = "lap a circuit, in a view that turns with the car",
    .preset = "racing",
    .help = (const pg_help[]){{"Up Down", "drive, brake"},
                              {"Left Right", "steer"},
                              {"Space", "handbrake"},
                              {"Shift", "boost"},
                              {"R", "restart"},
                              {0}},
    .state_size = sizeof(driving),
    .max_players = 1,
    .demo_seconds = 25,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
};

/* A box on an endless grid: the camera with nothing else to look at, and the stage for any trace.
 */
#include "scene.h"
#include "vec.h"

#include <stdio.h>

#define SPEED 260.0
#define DASH_SPEED 1200.0
#define TRAIL_STEP (1.0 / 30) /* seconds between the dots of the trail */

enum { TRAIL_DOTS = 60 };

typedef struct stage {
    jib_target bodies[JIB_MAX_TARGETS];
    double weights[JIB_MAX_TARGETS];
    int count;
    double time;
    jib_vec2 trail[TRAIL_DOTS]; /* a ring */
    int64_t dots;               /* laid so far */
} stage;

static void start(void *state, const pg_setup *setup) {
    stage *grid = state;
    grid->count = setup->players;
    for (int i = 0; i < grid->count; i++) {
        grid->bodies[i] = (jib_target){.position = {64.0 * i, 0}, .size = {24, 24}, .facing = 1};
        grid->weights[i] = 1;
    }
}

static void pass_time(stage *grid, double dt) {
    bool dot_due =
        floor((grid->time + dt) / TRAIL_STEP + 1e-6) > floor(grid->time / TRAIL_STEP + 1e-6);
    if (dot_due && grid->count > 0 && grid->weights[0] > 0)
        grid->trail[grid->dots++ % TRAIL_DOTS] = grid->bodies[0].position;
    grid->time += dt;
}

/* One direction a second, ending where it began. */
static jib_vec2 scripted_move(double time) {
    static const jib_vec2 moves[] = {{1, 0},  {1, 0}, {0, 0},  {0, 1},  {-1, 0},
                                     {-1, 0}, {0, 0}, {1, -1}, {-1, 1}, {0, -1}};
    return moves[(int)fmod(time, COUNT_OF(moves))];
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    stage *grid = state;
    (void)rows;
    for (int i = 0; i < grid->count; i++) {
        jib_target *body = &grid->bodies[i];
        double speed = step->players[i].dash && !step->demo ? DASH_SPEED : SPEED;
        jib_vec2 move =
            step->demo ? scripted_move(grid->time + step->dt / 2 + 3 * i) : step->players[i].move;
        body->input = vec_cap(move, 1);
        body->position = vec_add_scaled(body->position, body->input, speed * step->dt);
        if (move.x != 0)
            body->facing = move.x > 0 ? 1 : -1;
    }
    pass_time(grid, step->dt);
}

static void subject(const void *state, pg_subject *subject) {
    const stage *grid = state;
    for (int i = 0; i < grid->count; i++) {
        subject->targets[i] = grid->bodies[i];
        subject->weights[i] = grid->weights[i];
    }
    subject->target_count = grid->count;
    subject->weighted = true;
    snprintf(subject->status, sizeof subject->status, "%.0f, %.0f", grid->bodies[0].position.x,
             grid->bodies[0].position.y);
}

static void place(void *state, const jib_scene *bodies, double dt) {
    stage *grid = state;
    grid->count = bodies->target_count;
    for (int i = 0; i < grid->count; i++) {
        grid->bodies[i] = bodies->targets[i];
        grid->weights[i] = bodies->weights ? bodies->weights[i] : 1;
    }
    pass_time(grid, dt);
}

static void obey(void *state, int player, const jib_camera *camera) {
    stage *grid = state;
    (void)player;
    for (int i = 0; i < grid->count; i++)
        grid->bodies[i].position =
            jib_camera_push(camera, grid->bodies[i].position, grid->bodies[i].size);
}

/* The squares suit what the view shows, so a world in metres has a grid too. Returns their size. */
static double draw_squares(const pg_canvas *canvas) {
    jib_rect seen = pg_visible(canvas);
    double size = 64 * pow(4, round_up_half(log2(most(seen.width, seen.height) / 720) / 2));
    jib_vec2 first = vec(floor(seen.x / size), floor(seen.y / size));
    pg_clear(canvas, 0x232a42ff);
    for (int row = 0; row < seen.height / size + 1; row++) {
        for (int column = 0; column < seen.width / size + 1; column++) {
            jib_vec2 cell = vec_add(first, vec(column, row));
            jib_rect box = {cell.x * size, cell.y * size, size, size};
            if (fmod(cell.x + cell.y, 2) != 0)
                pg_rect(canvas, box, 0x2a3350ff);
            if (pg_hash((int)fmod(cell.x, 1e6), (int)fmod(cell.y, 1e6), 0) < 0.14)
                pg_disc(canvas, rect_centre(box), size / 7, 0x42527aff);
        }
    }
    return size;
}

static void draw(const void *state, const pg_canvas *canvas) {
    const stage *grid = state;
    double square = draw_squares(canvas);
    for (int i = 0; i < TRAIL_DOTS && i < grid->dots; i++)
        pg_disc(canvas, grid->trail[i], square / 28, 0xa8654aff);
    for (int i = grid->count - 1; i >= 0; i--) {
        const jib_target *body = &grid->bodies[i];
        jib_vec2 half = vec_scale(body->size, 0.5);
        uint32_t color = i == 0 ? 0xff9445ff : 0x6fd6e0ff;
        if (grid->weights[i] > 0 && half.x > 0 && half.y > 0)
            pg_rect(canvas,
                    rect_between(vec_sub(body->position, half), vec_add(body->position, half)),
                    color);
        else if (grid->weights[i] > 0)
            pg_disc(canvas, body->position, square / 7, color);
    }
}

const pg_scene pg_scene_grid = {
    .name = "grid",
    .about = "a box on an endless grid, where any trace can be replayed",
    .preset = "smooth",
    .help = (const pg_help[]){{"Arrows", "move"}, {"Shift", "dash"}, {0}},
    .state_size = sizeof(stage),
    .max_players = 2,
    .demo_seconds = 10,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
};

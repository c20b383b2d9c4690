/* Two foxes in a meadow, to part and meet in every direction. It is flat, which keeps its animation
 * small. */
#include "platformer/platformer.h"

#define SPEED 260.0
#define DASH_SPEED 700.0
#define MEADOW ((jib_rect){-1600, -1200, 3200, 2400})
#define FOX_SIZE ((jib_vec2){36, 32})
#define PLOT 160.0 /* each has a tree, or none */
#define LAP_SECONDS 12.0

typedef struct meadow {
    jib_target foxes[PG_MAX_PLAYERS];
    int count;
    double time;
    double lap; /* seconds into the demo */
} meadow;

static double eased_between(double time, double start, double end) {
    double done = clamp((time - start) / (end - start), 0, 1);
    return done * done * (3 - 2 * done);
}

/* They part, go half way round the green, meet, and pass each other back to where they began. */
static jib_vec2 scripted_place(double lap, int player) {
    double radius = 50 + 470 * (eased_between(lap, 0.5, 3.5) - eased_between(lap, 7.5, 10.5)) -
                    100 * eased_between(lap, 10, 11.5);
    double angle = acos(-1) * eased_between(lap, 2.5, 8.5);
    return vec_scale(vec(cos(angle), 0.7 * sin(angle)), player ? radius : -radius);
}

static void start(void *state, const pg_setup *setup) {
    meadow *game = state;
    game->count = setup->players;
    for (int i = 0; i < game->count; i++)
        game->foxes[i] = (jib_target){scripted_place(0, i), FOX_SIZE, .facing = i ? -1 : 1};
}

static void walk_to(jib_target *fox, jib_vec2 position, double dt) {
    jib_vec2 half = vec_scale(FOX_SIZE, 0.5);
    position =
        vec_clamp(position, vec_add(rect_min(MEADOW), half), vec_sub(rect_max(MEADOW), half));
    if (dt > 0)
        fox->input = vec_cap(vec_scale(vec_sub(position, fox->position), 1 / (SPEED * dt)), 1);
    if (fox->input.x != 0)
        fox->facing = fox->input.x > 0 ? 1 : -1;
    fox->position = position;
}

/* The demo takes over from wherever the players are, at no more than a dash. */
static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    meadow *game = state;
    (void)rows;
    game->time += step->dt;
    game->lap = step->demo ? fmod(game->lap + step->dt, LAP_SECONDS) : 0;
    for (int i = 0; i < game->count; i++) {
        jib_target *fox = &game->foxes[i];
        double speed = step->demo || step->players[i].dash ? DASH_SPEED : SPEED;
        jib_vec2 way = step->demo ? vec_sub(scripted_place(game->lap, i), fox->position)
                                  : vec_scale(step->players[i].move, speed * step->dt);
        walk_to(fox, vec_add(fox->position, vec_cap(way, speed * step->dt)), step->dt);
    }
}

static void subject(const void *state, pg_subject *subject) {
    const meadow *game = state;
    for (int i = 0; i < game->count; i++)
        subject->targets[subject->target_count++] = game->foxes[i];
    subject->bounds = MEADOW;
}

static void place(void *state, const jib_scene *bodies, double dt) {
    meadow *game = state;
    game->time += dt;
    game->count = (int)least(bodies->target_count, PG_MAX_PLAYERS);
    for (int i = 0; i < game->count; i++)
        walk_to(&game->foxes[i], bodies->targets[i].position, dt);
}

static void obey(void *state, int player, const jib_camera *camera) {
    jib_target *fox = &((meadow *)state)->foxes[player];
    fox->position = jib_camera_push(camera, fox->position, fox->size);
}

/* Autumn in the west and firs in the east, so that the two sides look unlike. */
static void draw_plot(const pg_canvas *canvas, int column, int row) {
    jib_vec2 at = vec((column + 0.2 + 0.6 * pg_hash(column, row, 1)) * PLOT,
                      (row + 0.3 + 0.5 * pg_hash(column, row, 2)) * PLOT);
    if (pg_hash(column, row, 0) > 0.6 || fabs(at.y) < 70)
        return;
    pg_rect(canvas, (jib_rect){at.x - 4, at.y, 8, 16}, 0x5a3a34ff);
    if (column < 0)
        pg_disc(canvas, vec(at.x, at.y - 16), 22, 0xe0a040ff);
    else
        pg_triangle(canvas, vec(at.x - 22, at.y + 2), vec(at.x, at.y - 46),
                    vec(at.x + 22, at.y + 2), 0x1f4f48ff);
}

static void draw_fox(const meadow *game, int player, const pg_canvas *canvas) {
    const jib_target *fox = &game->foxes[player];
    bool runs = vec_length(fox->input) > 0.05;
    pg_sprite sprite =
        fox_sprite(player, runs ? POSE_RUN + (int)fmod(game->time * 10, 4) : POSE_STAND);
    jib_vec2 half = vec(sprite.image.width * DOT / 2.0, sprite.image.height * DOT / 2.0);
    sprite.flips = fox->facing < 0 ? PG_FLIP_X : 0;
    pg_stamp(canvas, sprite,
             rect_between(vec_sub(fox->position, half), vec_add(fox->position, half)));
}

static void draw(const void *state, const pg_canvas *canvas) {
    const meadow *game = state;
    const jib_grid plots = {.cell_size = {PLOT, PLOT}};
    const jib_cells all = jib_grid_block(&plots, MEADOW, NULL);
    jib_cells seen = jib_grid_visible(&plots, &canvas->view, 0, &all);
    pg_clear(canvas, 0x232a42ff);
    pg_rect(canvas, MEADOW, 0x4c8a52ff);
    pg_rect(canvas, (jib_rect){MEADOW.x, -24, MEADOW.width, 56}, 0x8a7a52ff);
    pg_disc(canvas, vec(0, 0), 84, 0x8a7a52ff);
    if (canvas->overview)
        return;
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            draw_plot(canvas, column, row);
    for (int i = game->count - 1; i >= 0; i--)
        draw_fox(game, i, canvas);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    (void)state;
    paint_fox(pixels, (int)(id / ART_KINDS));
}

const pg_scene pg_scene_split = {
    .name = "split",
    .about = "two players share a view that parts as they separate",
    .preset = "smooth",
    .help = (const pg_help[]){{"WASD Arrows", "walk"}, {"Shift", "dash"}, {"J", "divider"}, {0}},
    .state_size = sizeof(meadow),
    .min_players = 2,
    .max_players = 2,
    .split_screen = true,
    .demo_seconds = LAP_SECONDS,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
    .paint = paint,
};

/* A visitor who flies over the map, or runs and jumps where it has solid tiles. */
#include "body.h"
#include "map.h"
#include "sdl/watch.h"
#include "vec.h"

#define FLY_SPEED 320.0 /* screen px/s */
#define FLY_DASH 4.0    /* times that */
#define BODY_TILE 32.0  /* the tile that a body of scale 1 is made for */
#define DEMO_SECONDS 20.0

enum { MOST_NAMED_IMAGES = 4 };

typedef struct visit {
    const pg_map *assets;
    pg_body body;
    double time, unspent;
    int32_t floor; /* kept through a reload */
    bool flying, reloaded;
} visit;

static bool bears_weight(const jib_map_layer *layer) {
    return layer->solid && layer->grid.kind == JIB_GRID_SQUARE &&
           vec_equal(layer->parallax.factor, vec(1, 1));
}

/* The solid layer that a point is over, or else the first; NULL if the map has none. */
static const jib_map_layer *ground_near(const jib_map *map, jib_vec2 point) {
    const jib_map_layer *found = NULL;
    for (int32_t i = map->layer_count - 1; i >= 0; i--) {
        const jib_map_layer *layer = &map->layers[i];
        if (bears_weight(layer) && pg_rects_meet(layer->box, (jib_rect){point.x, point.y, 0, 0}))
            return layer;
        found = bears_weight(layer) ? layer : found;
    }
    return found;
}

/* The level's sides are walls. */
static bool solid_at(const jib_map *map, jib_vec2 point) {
    for (int32_t i = 0; i < map->layer_count; i++) {
        const jib_map_layer *layer = &map->layers[i];
        jib_cell cell;
        if (!bears_weight(layer) ||
            !pg_rects_meet(layer->box, (jib_rect){point.x, point.y, 0, 0}) ||
            jib_world_to_cell(&layer->grid, point, &cell) != JIB_OK)
            continue;
        const jib_map_sprite *tile = jib_map_tile(map, layer, cell);
        if (tile && tile->solid)
            return true;
    }
    return !within(point.x, map->bounds.x, rect_max(map->bounds).x);
}

typedef struct ground {
    const jib_map *map;
    const jib_grid *grid;
} ground;

static int tile_at(const void *context, int column, int row) {
    const ground *under = context;
    return solid_at(under->map, jib_cell_to_world(under->grid, (jib_cell){column, row})) ? PG_SOLID
                                                                                         : PG_EMPTY;
}

/* Layers may be off each other's grids, so the nearest one's serves. */
static pg_tiles tiles_near(const visit *game, ground *under) {
    const jib_map *map = game->assets->map;
    const jib_map_layer *layer = ground_near(map, game->body.position);
    *under = (ground){map, layer ? &layer->grid : &map->grid};
    return (pg_tiles){tile_at, under, under->grid->origin, under->grid->cell_size};
}

/* A runner whose feet would be in a tile stands on it. */
static void put_at(visit *game, jib_vec2 position) {
    const jib_map *map = game->assets->map;
    const jib_map_layer *layer = ground_near(map, position);
    const jib_grid *grid = layer ? &layer->grid : &map->grid;
    double scale = least(grid->cell_size.x, grid->cell_size.y) / BODY_TILE;
    double half = pg_body_make(position, scale).size.y / 2;
    jib_vec2 feet = vec(position.x, position.y + half);
    jib_cell cell;
    game->flying |= !layer;
    if (!game->flying && solid_at(map, feet) && jib_world_to_cell(grid, feet, &cell) == JIB_OK)
        position.y = jib_cell_box(grid, cell).y - half;
    game->body = pg_body_make(position, scale);
}

static void start(void *state, const pg_setup *setup) {
    visit *game = state;
    game->assets = setup->assets;
    game->floor = game->assets->map->floor;
    game->flying = !game->assets->map->has_start;
    put_at(game, game->assets->map->start);
}

static void reload(void *state, const void *assets) {
    visit *game = state;
    game->assets = assets;
    jib_map_set_floor(game->assets->map, game->floor, NULL);
    game->reloaded = true;
    put_at(game, game->body.position);
}

static void glide_to(visit *game, jib_vec2 position, double facing) {
    int32_t old_facing = game->body.facing;
    game->body = pg_body_make(position, game->body.scale);
    game->body.facing = facing == 0 ? old_facing : facing > 0 ? 1 : -1;
}

/* The demo chases a point that goes round the map. */
static pg_controls flying_script(const visit *game) {
    jib_rect bounds = game->assets->map->bounds;
    double angle = 2 * acos(-1) * game->time / DEMO_SECONDS;
    jib_vec2 goal = vec_add_scaled(
        rect_centre(bounds), vec_mul(rect_half(bounds), vec(sin(angle), sin(2 * angle))), 0.8);
    return (pg_controls){.move = vec_scale(vec_sub(goal, game->body.position), 1.0 / 64)};
}

static void fly(visit *game, const pg_step *step) {
    pg_controls controls = step->demo ? flying_script(game) : step->players[0];
    jib_rect bounds = game->assets->map->bounds;
    double speed = FLY_SPEED / step->view.zoom * (controls.dash ? FLY_DASH : 1);
    jib_vec2 to = vec_add_scaled(game->body.position, vec_cap(controls.move, 1), speed * step->dt);
    glide_to(game, vec_clamp(to, rect_min(bounds), rect_max(bounds)), controls.move.x);
    game->body.controls = controls;
}

/* The demo runs on, jumps at walls and edges, and turns round at a wall that is too high. */
static pg_controls running_script(const visit *game) {
    const pg_body *body = &game->body;
    const jib_map *map = game->assets->map;
    double tile = body->scale * BODY_TILE;
    jib_vec2 ahead = vec(body->position.x + body->facing * tile, body->position.y);
    bool wall = solid_at(map, ahead), edge = !solid_at(map, vec(ahead.x, ahead.y + tile));
    bool too_high = true;
    for (int i = 0; i < 5; i++)
        too_high &= solid_at(map, vec(ahead.x, ahead.y - i * tile));
    return (pg_controls){.move.x = too_high && body->grounded ? -body->facing : body->facing,
                         .jump = body->grounded ? wall || edge : body->velocity.y < 0};
}

static void run(visit *game, const pg_step *step) {
    ground under;
    pg_tiles tiles = tiles_near(game, &under);
    for (int ticks = pg_ticks_due(&game->unspent, step->dt); ticks > 0; ticks--) {
        pg_controls controls = step->demo ? running_script(game) : step->players[0];
        controls.jump |= controls.move.y < -0.9;
        pg_body_tick(&game->body, &tiles, controls);
    }
}

static void step(void *state, const pg_step *step, jib_trace_row rows[PG_MAX_PLAYERS]) {
    visit *game = state;
    const jib_map *map = game->assets->map;
    game->time += step->dt;
    if (step->pressed['F']) {
        game->flying = !game->flying;
        put_at(game, game->body.position);
    }
    (game->flying ? fly : run)(game, step);
    if (step->pressed['R'] ||
        game->body.position.y > rect_max(map->bounds).y + 4 * game->body.size.y) {
        put_at(game, map->start);
        rows[0].events |= JIB_EVENT_CUT;
    } else if (game->reloaded) {
        rows[0].events |= JIB_EVENT_RETARGET; /* the level's parts may be numbered anew */
    }
    game->reloaded = false;
}

static void subject(const void *state, pg_subject *subject) {
    const visit *game = state;
    const jib_map *map = game->assets->map;
    subject->targets[0] = pg_body_target(&game->body, game->flying ? PG_TICK : game->unspent);
    subject->target_count = 1;
    subject->level = map->level;
    subject->bounds = map->bounds;
    if (map->grid.kind == JIB_GRID_SQUARE && vec_is_zero(map->skew))
        subject->tile_size = map->grid.cell_size;
    snprintf(subject->status, sizeof subject->status, "%s at %.0f, %.0f",
             game->flying ? "flying" : "running", game->body.position.x, game->body.position.y);
}

static void place(void *state, const jib_scene *bodies, double dt) {
    (void)dt;
    if (bodies->target_count > 0)
        glide_to(state, bodies->targets[0].position, bodies->targets[0].facing);
}

static void obey(void *state, int player, const jib_camera *camera) {
    visit *game = state;
    jib_scroll scroll = jib_camera_scroll(camera);
    ground under;
    (void)player;
    if (scroll.pushed && game->flying) {
        glide_to(game, scroll.target, 0);
    } else if (scroll.pushed) {
        pg_tiles tiles = tiles_near(game, &under);
        pg_body_shove(&game->body, &tiles,
                      vec_sub(scroll.target, pg_body_target(&game->body, game->unspent).position));
    }
}

static void draw_visitor(const visit *game, const pg_canvas *canvas) {
    jib_target at = pg_body_target(&game->body, game->flying ? PG_TICK : game->unspent);
    double dot = at.size.x / 10;
    jib_vec2 min = vec_add_scaled(at.position, at.size, -0.5);
    pg_rect(canvas, (jib_rect){min.x, min.y, at.size.x, at.size.y}, 0x2b1d2eff);
    pg_rect(canvas, (jib_rect){min.x + dot, min.y + dot, 8 * dot, 13 * dot},
            game->flying ? 0x6fd6e0ff : 0xff9445ff);
    for (int eye = 0; eye < 2; eye++)
        pg_rect(canvas,
                (jib_rect){min.x + (3 + at.facing + 3 * eye) * dot, min.y + 3 * dot, dot, 3 * dot},
                0x2b1d2eff);
}

static void name_lost_images(const pg_map *assets, const pg_canvas *canvas) {
    pg_canvas overlay = pg_overlay(canvas);
    jib_rect pane = pg_visible(&overlay);
    for (int32_t i = 0, named = 0; i < assets->map->image_count && named < MOST_NAMED_IMAGES; i++) {
        if (assets->images[i].bytes)
            continue;
        char line[80];
        snprintf(line, sizeof line, "no image: %s", pg_short_name(assets->map->images[i].path));
        double width = pg_text_width(line, 2) + 12, height = 2 * PG_TEXT_HEIGHT + 8;
        jib_rect box = {floor((pane.width - width) / 2), floor(pane.height / 3) + named++ * height,
                        width, height};
        pg_rect(&overlay, box, 0x381840ff);
        pg_text(&overlay, vec(box.x + 6, box.y + 6), 2, 0xffffffff, line);
    }
}

static void draw(const void *state, const pg_canvas *canvas) {
    const visit *game = state;
    uint32_t background = game->assets->map->background;
    pg_clear(canvas, pg_mix(0x232a42ff, background | 0xff, (background & 0xff) / 255.0));
    pg_map_draw(game->assets, canvas);
    draw_visitor(game, canvas);
    if (!canvas->overview)
        name_lost_images(game->assets, canvas);
}

static void paint(const void *state, uint32_t id, pg_pixels pixels) {
    pg_map_paint(((const visit *)state)->assets, id, pixels);
}

const pg_scene pg_scene_map = {
    .name = "map",
    .about = "your own Tiled or LDtk level",
    .preset = "platformer",
    .help = (const pg_help[]){{"Arrows", "move"},
                              {"Space", "jump"},
                              {"Shift", "dash"},
                              {"F", "fly or run"},
                              {"R", "restart"},
                              {0}},
    .state_size = sizeof(visit),
    .max_players = 1,
    .demo_seconds = DEMO_SECONDS,
    .start = start,
    .step = step,
    .subject = subject,
    .draw = draw,
    .place = place,
    .obey = obey,
    .paint = paint,
    .reload = reload,
};

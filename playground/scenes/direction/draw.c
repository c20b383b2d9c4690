/* One frame of the ruins: the ground, then all that stands on it from north to south. */
#include "ruins.h"

#define PROP_REACH (5.0 * TILE) /* how far a tree spreads from its tile */
#define INK 0x1b1630ff

static const jib_cells all_tiles = {0, 0, RUIN_COLUMNS, RUIN_ROWS};

static void draw_ground(const pg_canvas *canvas) {
    const jib_grid blocks = {.cell_size = AT(BLOCK_TILES, BLOCK_TILES)};
    const jib_cells all = {0, 0, RUIN_COLUMNS / BLOCK_TILES + 1, RUIN_ROWS / BLOCK_TILES + 1};
    jib_cells seen = jib_grid_visible(&blocks, &canvas->view, 0, &all);
    pg_clear(canvas, ground_swatch(HEDGE));
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            pg_stamp(canvas, ground_sprite(column, row),
                     jib_cell_box(&blocks, (jib_cell){column, row}));
}

/* Each run of like tiles is one rectangle. */
static void draw_overview(const ruins *game, const pg_canvas *canvas) {
    for (int row = 0; row < RUIN_ROWS; row++) {
        for (int first = 0, end = 0; first < RUIN_COLUMNS; first = end) {
            int ground = plan_at(&game->plan, first, row).ground;
            while (end < RUIN_COLUMNS && plan_at(&game->plan, end, row).ground == ground)
                end++;
            pg_rect(canvas, (jib_rect)SPAN(first, row, end - first, 1), ground_swatch(ground));
        }
    }
}

static void place_sprite(const pg_canvas *canvas, pg_sprite sprite, jib_vec2 foot) {
    jib_vec2 size = vec(sprite.image.width * DOT, sprite.image.height * DOT);
    pg_stamp(canvas, sprite, (jib_rect){foot.x - size.x / 2, foot.y - size.y, size.x, size.y});
}

static void draw_shadow(const pg_canvas *canvas, jib_vec2 foot, double half) {
    const uint32_t shade = pg_fade(INK, 0.25);
    pg_rect(canvas, (jib_rect){foot.x - half + 4, foot.y - 6, 2 * half - 8, DOT}, shade);
    pg_rect(canvas, (jib_rect){foot.x - half, foot.y - 4, 2 * half, 3 * DOT}, shade);
    pg_rect(canvas, (jib_rect){foot.x - half + 4, foot.y + 2, 2 * half - 8, DOT}, shade);
}

static void draw_glow(const pg_canvas *canvas, jib_vec2 at, double radius, uint32_t color) {
    for (int ring = 1; ring <= 3; ring++)
        pg_disc(canvas, at, radius * ring / 3, pg_fade(color, 0.09));
}

static void draw_fixture(const ruins *game, const pg_canvas *canvas, int column, int row) {
    static const struct {
        pg_sprite (*sprite)(int kind, int variant);
        int kind;
        double shadow; /* half its width */
    } looks[] = {
        [TREE] = {prop_sprite, PROP_TREE, 34},       [PINE] = {prop_sprite, PROP_PINE, 24},
        [PILLAR] = {relic_sprite, RELIC_PILLAR, 22}, [LANTERN] = {prop_sprite, PROP_LANTERN, 8},
        [BUSH] = {prop_sprite, PROP_BUSH, 34},       [CRYSTAL] = {prop_sprite, PROP_CRYSTAL, 0},
        [TUFT] = {prop_sprite, PROP_TUFT, 0},        [LILY] = {relic_sprite, RELIC_LILY, 0}};
    int fixture = plan_at(&game->plan, column, row).fixture;
    if (!looks[fixture].sprite)
        return;
    int variant = (int)(pg_hash(column, row, 44) * 8);
    jib_vec2 foot = AT(column + 0.5, row + 0.875);
    if (looks[fixture].shadow > 0)
        draw_shadow(canvas, foot, looks[fixture].shadow);
    if (fixture == CRYSTAL)
        draw_glow(canvas, vec(foot.x, foot.y - 8), 40 + 3 * sin(game->time * 2 + variant),
                  0x58c8e0ff);
    place_sprite(canvas, looks[fixture].sprite(looks[fixture].kind, variant), foot);
}

static void draw_explorer(const ruins *game, const pg_canvas *canvas, int player, jib_vec2 foot) {
    const pg_body *body = &game->explorers[player].body;
    int pose = vec_length(body->velocity) > 20 ? POSE_RUN + (int)fmod(game->time * 12, 4)
                                               : POSE_STAND + (fmod(game->time, 1.2) > 0.6);
    pg_sprite sprite = fox_sprite(player, pose);
    sprite.flips = body->facing < 0 ? PG_FLIP_X : 0;
    draw_shadow(canvas, foot, 14);
    place_sprite(canvas, sprite, foot);
}

static bool in_row(double y, int row) {
    return (int)floor(y / TILE) == row;
}

/* Those whose feet are in this row of tiles. */
static void draw_actors(const ruins *game, const pg_canvas *canvas, int row) {
    const jib_vec2 gem = GEM, fountain = FOUNTAIN;
    for (int player = PG_MAX_PLAYERS - 1; player >= 0; player--) {
        jib_vec2 foot = pg_body_target(&game->explorers[player].body, game->unspent).position;
        if (game->explorers[player].present && in_row(foot.y + 14, row))
            draw_explorer(game, canvas, player, vec(foot.x, foot.y + 16));
    }
    if (in_row(slime_target(&game->boss, game->unspent).position.y + 20, row))
        slime_draw(&game->boss, game->unspent, canvas, game->time);
    if (in_row(fountain.y + TILE, row))
        place_sprite(canvas, relic_sprite(RELIC_FOUNTAIN, (int)fmod(game->time * 10, 8)),
                     vec(fountain.x, fountain.y + 36));
    if (in_row(gem.y + TILE, row)) {
        draw_shadow(canvas, vec(gem.x, gem.y + 22), 16);
        draw_glow(canvas, vec(gem.x, gem.y - 30), 84 + 6 * sin(game->time * 3), 0xffb3c4ff);
        place_sprite(canvas, relic_sprite(RELIC_GEM, 0),
                     vec(gem.x, gem.y + 8 + 4 * sin(game->time * 2)));
    }
}

static void draw_letterbox(const pg_canvas *canvas) {
    static const char hint[] = "Space skips";
    pg_canvas overlay = pg_overlay(canvas);
    jib_rect pane = pg_visible(&overlay);
    double bar = pane.height / 7;
    pg_rect(&overlay, (jib_rect){pane.x, pane.y, pane.width, bar}, INK);
    pg_rect(&overlay, (jib_rect){pane.x, rect_max(pane).y - bar, pane.width, bar}, INK);
    pg_text(&overlay,
            vec(rect_centre(pane).x - pg_text_width(hint, 2) / 2, rect_max(pane).y - bar + 8), 2,
            0xfff4e0ff, hint);
}

void ruins_draw(const void *state, const pg_canvas *canvas) {
    const ruins *game = state;
    if (canvas->overview) {
        draw_overview(game, canvas);
        return;
    }
    draw_ground(canvas);
    jib_cells seen = jib_grid_visible(&level_grid, &canvas->view, PROP_REACH, &all_tiles);
    for (int row = seen.y; row < seen.y + seen.height; row++) {
        draw_actors(game, canvas, row);
        for (int column = seen.x; column < seen.x + seen.width; column++)
            draw_fixture(game, canvas, column, row);
    }
    if (game->shot_playing)
        draw_letterbox(canvas);
}

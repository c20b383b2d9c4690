/* One frame of the platformer, back to front. */
#include "platformer.h"

#include <string.h>

#define SPECK_LIFE 0.45
#define SQUASH_TIME 0.12
#define IRON 0xb9b0d4ff
#define PROP_REACH (4.0 * TILE) /* how far a tree spreads from its tile */

typedef void cell_drawer(const platformer *game, const pg_canvas *canvas, int column, int row);

static void each_visible(const platformer *game, const pg_canvas *canvas, double margin,
                         cell_drawer *draw) {
    jib_cells seen = jib_grid_visible(&level_grid, &canvas->view, margin, &level_cells);
    for (int row = seen.y; row < seen.y + seen.height; row++)
        for (int column = seen.x; column < seen.x + seen.width; column++)
            draw(game, canvas, column, row);
}

static jib_rect box_of(int column, int row) {
    return jib_cell_box(&level_grid, (jib_cell){column, row});
}

/* `foot` is the middle of the sprite's lower edge. */
static void stand(const pg_canvas *canvas, pg_sprite sprite, jib_vec2 foot, double squash) {
    double width = (sprite.image.width + 2 * squash) * DOT;
    double height = (sprite.image.height - squash) * DOT;
    pg_stamp(canvas, sprite, (jib_rect){foot.x - width / 2, foot.y - height, width, height});
}

static void draw_tile(const platformer *game, const pg_canvas *canvas, int column, int row) {
    (void)game;
    if (level_solid(column, row) || level_cave(column, row) || level_at(column, row) == '=')
        pg_stamp(canvas, terrain_sprite(column, row), box_of(column, row));
}

static void draw_props(const platformer *game, const pg_canvas *canvas, int column, int row) {
    static const char letters[] = {
        [PROP_TREE] = 'T', [PROP_PINE] = 'P',    [PROP_BUSH] = 'b', [PROP_LANTERN] = 'L',
        [PROP_SIGN] = 's', [PROP_CRYSTAL] = 'C', [PROP_FLAG] = 'F', [PROP_BANNER] = 'v'};
    const char *letter = memchr(letters, level_at(column, row), sizeof letters);
    jib_vec2 foot = vec((column + 0.5) * TILE, (row + 1) * TILE);
    if (letter) {
        int prop = (int)(letter - letters);
        int variant = prop == PROP_FLAG ? (int)fmod(game->time * 8, 6) : column;
        stand(canvas, prop_sprite(prop, variant), foot, 0);
    }
    if (level_at(column, row + 1) == '#' && !level_solid(column, row) && !level_cave(column, row))
        stand(canvas, prop_sprite(PROP_TUFT, (int)(pg_hash(column, row, 3) * 12)), foot, 0);
}

static bool has_coin(const platformer *game, int column, int row) {
    return level_coin(column, row) && !game->taken[row][column];
}

static void draw_coin(const platformer *game, const pg_canvas *canvas, int column, int row) {
    if (has_coin(game, column, row))
        stand(canvas, prop_sprite(PROP_COIN, (int)fmod(game->time * 9 + column, 8)),
              vec((column + 0.5) * TILE, row * TILE + 28), 0);
}

static int pose_of(const pg_body *body, double time) {
    if (!body->grounded)
        return body->velocity.y <= 0 ? POSE_RISE : POSE_FALL;
    if (fabs(body->velocity.x) > 20)
        return POSE_RUN + (int)fmod(time * 12, 4);
    return fmod(time, 1.2) < 0.6 ? POSE_STAND : POSE_BREATHE;
}

static void draw_runner(const platformer *game, const pg_canvas *canvas, int player) {
    const runner *who = &game->runners[player];
    pg_sprite sprite = fox_sprite(player, pose_of(&who->body, game->time));
    sprite.flips = who->body.facing < 0 ? PG_FLIP_X : 0;
    jib_vec2 foot = pg_body_target(&who->body, game->unspent).position;
    foot.y += who->body.size.y / 2 + DOT; /* its outline sinks into the grass */
    for (int ghost = 3; ghost > 0 && who->body.dashing > 0; ghost--) {
        pg_sprite faint = sprite;
        faint.fade = 0.4 + 0.15 * ghost;
        stand(canvas, faint, vec(foot.x - who->body.facing * ghost * 16, foot.y), 0);
    }
    stand(canvas, sprite, foot, game->time - who->landed_at < SQUASH_TIME ? 2 : 0);
}

static void draw_lift(const platformer *game, const pg_canvas *canvas) {
    enum { CEILING = 14 * TILE, LINK = 6 * DOT };
    double deck = lift_height(&game->lift, game->unspent);
    for (int side = -1; side <= 1; side += 2) {
        double x = LIFT_X + side * (LIFT_WIDTH / 2.0 - 4 * DOT);
        pg_rect(canvas, (jib_rect){x - DOT / 2.0, CEILING, DOT, deck - CEILING}, 0x8a82a0ff);
        pg_rect(canvas, (jib_rect){x - 1.5 * DOT, deck - LINK, 3 * DOT, LINK}, 0xa5643fff);
    }
    pg_sprite sprite = prop_sprite(PROP_LIFT, 0);
    stand(canvas, sprite, vec(LIFT_X, deck + (sprite.image.height - 1) * DOT), 0);
}

/* A portcullis, four tiles tall. Each tile draws its own part. */
static void draw_gate(const platformer *game, const pg_canvas *canvas, int column, int row) {
    int gate = level_gate(column, row);
    if (gate < 0)
        return;
    jib_rect box = box_of(column, row);
    double foot = LOWER_FLOOR - 4 * TILE * (1 - game->stage.bars[gate]);
    double height = least(TILE, foot - box.y), rung = box.y + fmod(foot + TILE / 2.0, TILE);
    for (int bar = 0; bar < 3 && height > 0; bar++)
        pg_rect(canvas, (jib_rect){box.x + (2 + 5 * bar) * DOT, box.y, 2 * DOT, height}, IRON);
    if (rung < foot)
        pg_rect(canvas, (jib_rect){box.x, rung, TILE, 2 * DOT}, IRON);
}

static void draw_boss(const platformer *game, const pg_canvas *canvas) {
    const king *boss = &game->lair.boss;
    if (game->lair.stage == LAIR_WON)
        return;
    bool awake = game->lair.stage >= LAIR_TALK, struck = boss->sore > KING_SORE - 0.15;
    pg_sprite sprite = prop_sprite(PROP_SLIME, struck ? STRUCK : awake ? AWAKE : ASLEEP);
    double squash = boss->body.grounded ? 0.03 * sin(game->time * 4) : -0.08;
    double dot = DOT * boss->body.size.x / KING_WIDTH;
    jib_vec2 size =
        vec(sprite.image.width * dot * (1 + squash), sprite.image.height * dot * (1 - squash));
    jib_vec2 at = pg_body_target(&boss->body, game->unspent).position;
    double foot = at.y + boss->body.size.y / 2 + 2 * dot;
    pg_stamp(canvas, sprite, (jib_rect){at.x - size.x / 2, foot - size.y, size.x, size.y});
}

static void draw_speck(const pg_canvas *canvas, const speck *bit, double time) {
    double age = time - bit->born, size = age < SPECK_LIFE / 2 ? 2 * DOT : DOT;
    if (age > SPECK_LIFE || !bit->color)
        return;
    jib_vec2 at = vec_add_scaled(bit->from, bit->velocity, age);
    at.y += bit->weight * age * age / 2;
    pg_rect(canvas, (jib_rect){at.x - size / 2, at.y - size, size, size}, bit->color);
}

static void draw_water(const platformer *game, const pg_canvas *canvas, int column, int row) {
    if (row != WATER_LINE / TILE || column >= KEEP)
        return;
    for (int x = column * TILE; x < (column + 1) * TILE; x += 4 * DOT) {
        double swell = sin(x * 0.045 + game->time * 2.2) + 0.5 * sin(x * 0.11 - game->time * 1.5);
        double top = WATER_LINE + DOT * round_up_half(swell * 0.8);
        pg_rect(canvas, (jib_rect){x, top, 4 * DOT, ROWS * TILE - top}, 0x2f8fa8a0);
        pg_rect(canvas, (jib_rect){x, top, 4 * DOT, DOT}, 0xd6f5ecff);
        pg_rect(canvas, (jib_rect){x, top + DOT, 4 * DOT, 2 * DOT}, 0x7fd4d0a0);
    }
    double glint = DOT * round_up_half(3 * sin(game->time * 1.3 + column));
    double depth = DOT * floor(7 + 22 * pg_hash(column, 0, 4));
    pg_rect(canvas, (jib_rect){column * TILE + 8 + glint, WATER_LINE + depth, 14, DOT}, 0x7fd4d080);
}

static void draw_overview(const platformer *game, const pg_canvas *canvas, int column, int row) {
    uint32_t color = has_coin(game, column, row) ? 0xffd24aff : 0;
    if (level_solid(column, row) || level_at(column, row) == '=')
        color = level_solid(column, row - 1) || column >= KEEP ? 0x6a5670ff : 0x8fd05aff;
    if (color)
        pg_rect(canvas, box_of(column, row), color);
}

/* A view that is larger than the level shows a plain surround. */
static void draw_surround(const pg_canvas *canvas) {
    jib_vec2 min = vec_sub(rect_min(pg_visible(canvas)), vec(TILE, TILE));
    jib_vec2 max = vec_add(rect_max(pg_visible(canvas)), vec(TILE, TILE));
    jib_vec2 end = vec(COLUMNS * TILE, ROWS * TILE);
    const jib_rect sides[] = {rect_between(min, vec(0, max.y)),
                              rect_between(vec(end.x, min.y), max),
                              rect_between(vec(min.x, end.y), max)};
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (rect_has_area(sides[i]))
            pg_rect(canvas, sides[i], 0x241c33ff);
}

void platformer_draw(const void *state, const pg_canvas *canvas) {
    const platformer *game = state;
    if (canvas->overview) {
        each_visible(game, canvas, 0, draw_overview);
        return;
    }
    platformer_draw_backdrop(canvas);
    each_visible(game, canvas, 0, draw_tile);
    each_visible(game, canvas, PROP_REACH, draw_props);
    each_visible(game, canvas, 0, draw_coin);
    each_visible(game, canvas, 0, draw_gate);
    draw_lift(game, canvas);
    draw_boss(game, canvas);
    for (int player = game->players - 1; player >= 0; player--)
        if (game->runners[player].away == 0)
            draw_runner(game, canvas, player);
    for (int i = 0; i < MAX_SPECKS; i++)
        draw_speck(canvas, &game->specks[i], game->time);
    each_visible(game, canvas, 3 * TILE, draw_water);
    draw_surround(canvas);
    platformer_draw_talk(game, canvas);
}

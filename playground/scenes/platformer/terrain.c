/* Earth, brick, walls and ledges. Each dot is painted from its place in the level, so nothing
 * repeats. */
#include "platformer.h"

enum { BLOCK_DOTS = BLOCK_TILES * TILE_DOTS, BLOCKS_ACROSS = COLUMNS / BLOCK_TILES, STONE = 9 };

#define OUTLINE 0x2b1d35ff

/* Dark to light. */
static const uint32_t soil[] = {0x2f2340ff, 0x3a2a48ff, 0x4d3350ff, 0x6b4256ff,
                                0x8f5658ff, 0xb5735cff, 0xd79a6cff};
static const uint32_t grass[] = {0x25604fff, 0x3b8c4fff, 0x6cb84fff, 0xbfe26aff};
static const uint32_t brick[] = {0x453d62ff, 0x6f6888ff, 0x8a82a0ff, 0xa59cb2ff, 0xdccfcaff};
static const uint32_t cave[] = {0x2c3558ff, 0x36446cff, 0x41547eff};
static const uint32_t wood[] = {0x5a3548ff, 0xa5643fff, 0xd08f52ff, 0xf5c783ff};

pg_sprite terrain_sprite(int column, int row) {
    int block = row / BLOCK_TILES * BLOCKS_ACROSS + column / BLOCK_TILES;
    return (pg_sprite){.image = {ART_TERRAIN + ART_KINDS * block, BLOCK_DOTS, BLOCK_DOTS},
                       .source = {column % BLOCK_TILES * TILE_DOTS, row % BLOCK_TILES * TILE_DOTS,
                                  TILE_DOTS, TILE_DOTS}};
}

/* One tile, and which of those within two tiles of it are open. */
typedef struct site {
    int column, row;
    bool open[5][5];
} site;

static site site_at(int column, int row) {
    site here = {.column = column, .row = row};
    for (int i = 0; i < 25; i++)
        here.open[i / 5][i % 5] = !level_solid(column + i % 5 - 2, row + i / 5 - 2);
    return here;
}

/* Dots from a dot in a tile to the tile `step` away along one axis. */
static int dots_to(int dot, int step) {
    if (step == 0)
        return 0;
    return step > 0 ? step * TILE_DOTS - dot : dot + 1 - (step + 1) * TILE_DOTS;
}

/* Dots to the open air: 1 on the surface, and 0 or less where a corner is rounded off. */
static double depth_at(const site *here, int x, int y) {
    int nearest = 4 * TILE_DOTS * TILE_DOTS;
    for (int i = 0; i < 25; i++) {
        int dx = dots_to(x, i % 5 - 2), dy = dots_to(y, i / 5 - 2);
        if (here->open[i / 5][i % 5] && dx * dx + dy * dy < nearest)
            nearest = dx * dx + dy * dy;
    }
    int side = x < TILE_DOTS / 2 ? -1 : 1, end = y < TILE_DOTS / 2 ? -1 : 1;
    if (!here->open[2][2 + side] || !here->open[2 + end][2])
        return sqrt(nearest);
    double radius = end < 0 ? 4 : 8;
    jib_vec2 inset = vec(radius - dots_to(x, side), radius - dots_to(y, end));
    return least(sqrt(nearest), radius - vec_length(vec_most(inset, vec(0, 0))));
}

/* Packed stones, lit from the upper right: -1 in a crack, 0 on a face, 1 on a lit rim. */
static int stones(int x, int y, double *luck) {
    double best = 1e9, second = 1e9;
    jib_vec2 from_centre = {0, 0};
    for (int i = 0; i < 9; i++) {
        int u = x / STONE + i % 3 - 1, v = y * 4 / 3 / STONE + i / 3 - 1;
        jib_vec2 centre = vec_scale(vec(u + pg_hash(u, v, 5), v + pg_hash(u, v, 6)), STONE);
        jib_vec2 offset = vec_sub(vec(x, y * 4.0 / 3), centre);
        double distance = vec_length(offset);
        second = least(second, most(best, distance));
        if (distance < best) {
            best = distance;
            from_centre = offset;
            *luck = pg_hash(u, v, 7);
        }
    }
    if (second - best < 1.2 || best > STONE * 0.62)
        return -1;
    return second - best < 3.4 && from_centre.x * 0.5 - from_centre.y > 1.2;
}

/* `below` is dots under the grassy top. Gives 0 where the turf has ended. */
static uint32_t turf(int x, int below, double depth) {
    int length = 5 + (int)(2.2 * fabs(sin(x * 0.52)) + 1.6 * pg_hash(x / 3, 0, 8));
    if (below > length + 1)
        return 0;
    if (below >= length)
        return below == length ? grass[0] : soil[2];
    if (below == 0 || (below == 1 && pg_hash(x / 2, 1, 8) < 0.55))
        return grass[3];
    return below < length - 2 && depth > 1.2 ? grass[2] : grass[1];
}

static uint32_t earth(const site *here, int x, int y) {
    int across = here->column * TILE_DOTS + x, down = here->row * TILE_DOTS + y;
    double depth = depth_at(here, x, y), luck = 0;
    if (depth < 0.3)
        return 0;
    bool sunlit = here->open[1][2] && !level_cave(here->column, here->row - 1);
    if (sunlit && turf(across, y, depth))
        return turf(across, y, depth);
    if (depth < 1.3)
        return OUTLINE;
    int relief = stones(across, down, &luck);
    double tone = 5.3 - depth / 6.5 + luck * 0.9;
    if (tone < 1.15)
        return soil[relief >= 0 && luck > 0.6];
    return soil[(int)clamp(tone + relief, 0, COUNT_OF(soil) - 1)];
}

static uint32_t masonry(const site *here, int x, int y) {
    int course = here->row * 2 + y / 8, across = here->column * TILE_DOTS + x + course % 2 * 8;
    if (here->column >= KEEP && depth_at(here, x, y / 8 * 8 + 4) > 1.5 * TILE_DOTS)
        return OUTLINE;
    bool sunlit = here->open[1][2] && !level_cave(here->column, here->row - 1);
    if (sunlit && y < 4 * pg_hash(across / 2, course, 9) - 0.8)
        return grass[y == 0 ? 3 : 2];
    if (y % 8 == 7 || across % 16 == 0 || (x == 0 && here->open[2][1]) ||
        (x == TILE_DOTS - 1 && here->open[2][3]))
        return brick[0];
    if (y % 8 == 0 || across % 16 == 15)
        return brick[y == 0 && here->open[1][2] ? 4 : 3];
    bool worn = y % 8 == 6 || pg_hash(across / 2, course * 8 + y, 10) < 0.08;
    return brick[worn || pg_hash(across / 16, course, 11) < 0.3 ? 1 : 2];
}

static uint32_t plank(const site *here, int x, int y) {
    static const int rows[] = {3, 2, 2, 1, 1, 0};
    int from_end = level_at(here->column + (x < 8 ? -1 : 1), here->row) == '=' ? 8
                   : x < 8                                                     ? x
                                                                               : 15 - x;
    if (y >= COUNT_OF(rows))
        return from_end > 2 && from_end < 7 && y < 9 ? wood[y < 8 && from_end % 3 != 0] : 0;
    if (from_end == 0)
        return y % 5 == 0 ? 0 : wood[0];
    bool nail = y == 2 && (x == 2 || x == 12), joint = x == 15 && y > 0;
    return wood[nail || joint ? 0 : rows[y]];
}

/* How many dots a dot lies outside the arch of its tile's window, which is two tiles wide. */
static double past_window(const site *here, int x, int y) {
    bool left = level_at(here->column + 1, here->row) == 'w';
    bool top = level_at(here->column, here->row - 1) != 'w';
    bool sill = level_at(here->column, here->row + 1) != 'w' && y >= TILE_DOTS - 2;
    jib_vec2 out = vec(left ? TILE_DOTS - x - 0.5 : x + 0.5, top ? TILE_DOTS - y - 0.5 : 0);
    return sill ? 1 : vec_length(out) - (TILE_DOTS - 2);
}

/* The back of the keep's rooms: large, plain blocks. */
static uint32_t wall(const site *here, int x, int y) {
    double past = level_at(here->column, here->row) == 'w' ? past_window(here, x, y) : TILE_DOTS;
    if (past < 2)
        return past < 0 ? 0 : brick[1];
    bool joint = y == TILE_DOTS - 1 || (x == 0 && (here->column + here->row) % 2 == 0);
    return cave[!joint];
}

static uint32_t dot_color(const site *here, int x, int y) {
    double luck = 0;
    char kind = level_at(here->column, here->row);
    if (kind == 'B')
        return masonry(here, x, y);
    uint32_t color = kind == '#' ? earth(here, x, y) : kind == '=' ? plank(here, x, y) : 0;
    if (!color && here->column >= KEEP)
        return level_cave(here->column, here->row) ? wall(here, x, y) : 0;
    bool walled = level_cave(here->column, here->row) ||
                  (kind == '#' && level_cave(here->column + (x < 8 ? -1 : 1), here->row));
    if (color || !walled)
        return color;
    return cave[1 + stones(here->column * TILE_DOTS + x, here->row * TILE_DOTS + y, &luck)];
}

void paint_terrain(pg_pixels pixels, int number) {
    for (int tile = 0; tile < BLOCK_TILES * BLOCK_TILES; tile++) {
        int left = tile % BLOCK_TILES, top = tile / BLOCK_TILES;
        site here = site_at(number % BLOCKS_ACROSS * BLOCK_TILES + left,
                            number / BLOCKS_ACROSS * BLOCK_TILES + top);
        for (int y = 0; y < TILE_DOTS; y++)
            for (int x = 0; x < TILE_DOTS; x++)
                pg_put(pixels, left * TILE_DOTS + x, top * TILE_DOTS + y, dot_color(&here, x, y));
    }
}

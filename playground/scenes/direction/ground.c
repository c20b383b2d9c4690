/* The ruins' floors and walls, seen from above and a little to the south. */
#include "ruins.h"

enum { BLOCK_DOTS = BLOCK_TILES * TILE_DOTS, BLOCKS_ACROSS = 32 };

#define SHADOW 0x1b1638ff

/* Dark to light. */
static const uint32_t tones[][4] = {
    [HEDGE] = {0x172f3fff, 0x1f4a50ff, 0x2b6b54ff, 0x43914fff},
    [CRAGS] = {0x15152bff, 0x1d1e3aff, 0x26294aff, 0x323860ff},
    [WATER] = {0x24588cff, 0x2a6c9eff, 0x3d8fb8ff, 0xbfeee8ff},
    [LAWN] = {0x43914fff, 0x62ab50ff, 0x6db552ff, 0x9cd060ff},
    [PAVING] = {0x8a7a6cff, 0xc2a988ff, 0xd3bc96ff, 0xead8b0ff},
    [TILING] = {0x5f5880ff, 0x8a82a0ff, 0x9e96b0ff, 0xbab0c2ff},
    [PLANKS] = {0x5a3548ff, 0xa5643fff, 0xbd7c48ff, 0xdda262ff},
    [GRAVEL] = {0x36446cff, 0x435580ff, 0x4a5e8aff, 0x6a84acff},
    [SLATE] = {0x3f5a66ff, 0x587c80ff, 0x638888ff, 0x80a49cff},
};
static const uint32_t masonry[] = {0x3a3356ff, 0x5d5678ff, 0x787094ff, 0xa59cb2ff};
static const uint32_t rock_face[] = {0x1d1e3aff, 0x3a3d6aff, 0x4f5284ff, 0x7a7cb0ff};

uint32_t ground_swatch(int ground) {
    return tones[ground][ground == HEDGE ? 0 : 2];
}

pg_sprite ground_sprite(int block_column, int block_row) {
    int number = block_row * BLOCKS_ACROSS + block_column;
    return (pg_sprite){.image = {ART_TERRAIN + ART_KINDS * number, BLOCK_DOTS, BLOCK_DOTS}};
}

static bool natural(int ground) {
    return ground == CRAGS || ground == WATER || ground == LAWN || ground == GRAVEL;
}

/* From here on, x and y are dots from the corner of the ruins. Natural edges wander a little. */
static int ground_at(const ruin_plan *plan, int x, int y) {
    static const int wander[] = {0,  1,  2, 2, 3, 3, 3, 2, 1, 1,  0,  -1, -2, -3, -3, -2,
                                 -2, -1, 0, 1, 1, 2, 1, 0, 0, -1, -2, -2, -3, -3, -2, -1};
    int built = plan_at(plan, x / TILE_DOTS, y / TILE_DOTS).ground;
    int worn =
        plan_at(plan, (x + wander[y / 2 & 31]) / TILE_DOTS, (y + wander[x / 2 & 31]) / TILE_DOTS)
            .ground;
    return natural(built) && natural(worn) ? worn : built;
}

/* ---- Patterns: each gives a tone from 0 to 3 ---- */

/* Mounds that overlap like scales, the southern in front. */
static int mounds(int x, int y, int size) {
    for (int i = 0; i < 9; i++) {
        int u = x / size + i % 3 - 1, v = y / size + 1 - i / 3;
        jib_vec2 centre = vec(u + pg_hash(u, v, 31), v + pg_hash(u, v, 32));
        jib_vec2 out = vec_sub(vec((double)x / size, (double)y / size), centre);
        double leaf = pg_hash((x + y / 2 % 2) / 2, y / 2, 33) - 0.5;
        if (vec_length(out) < 0.85 + leaf * 0.15)
            return (int)clamp(1.1 + pg_hash(u, v, 34) + 0.7 * out.x - 1.5 * out.y + leaf * 0.6, 0,
                              3);
    }
    return 0;
}

/* Courses of slabs; each course is shifted by `stagger` from the last. */
static int slabs(int x, int y, int width, int height, int stagger) {
    x += y / height * stagger;
    if (x % width == 0 || y % height == height - 1)
        return 0;
    if (y % height == 0 || x % width == width - 1)
        return 3;
    bool worn = pg_hash(x / 2, y, 35) < 0.04;
    return 1 + ((pg_hash(x / width, y / height, 36) < 0.6) != worn);
}

static int speckles(int x, int y) {
    if (pg_hash(x / 2, y, 37) < 0.008)
        return 3;
    if (pg_hash(x / 2, y - 1, 37) < 0.008 || pg_hash(x, y / 2, 38) < 0.006)
        return 0;
    double patches = sin(x * 0.07 + 2 * sin(y * 0.09)) + sin(y * 0.13 + 2 * sin(x * 0.045));
    return 1 + (patches + (x + y) % 2 * 0.25 > 0.2);
}

/* Rings of slabs round the throne. */
static int rings(int x, int y) {
    jib_vec2 out = vec_sub(vec(x, y), vec_scale((jib_vec2)THRONE, 1.0 / DOT));
    double radius = vec_length(vec(out.x, out.y * 1.2)), ring = floor(radius / 22);
    double round = (atan2(out.y * 1.2, out.x) / acos(-1) + 1) * ring * 3 + ring / 2;
    if (fmod(radius, 22) < 1.2 || (ring > 0 && fmod(round, 1) * radius < ring * 1.1))
        return 0;
    if (fmod(radius, 22) < 2.4)
        return 3;
    return 1 + ((pg_hash((int)round, (int)ring, 39) < 0.6) != (pg_hash(x / 2, y, 35) < 0.03));
}

static int floor_tone(int ground, int x, int y) {
    switch (ground) {
    case PAVING:
        return slabs(x, y, 11, 8, 4);
    case TILING:
        return slabs(x, y, TILE_DOTS, TILE_DOTS, 0);
    case PLANKS:
        return slabs(x, y, 28, 4, 11);
    case SLATE:
        return rings(x, y);
    default:
        return speckles(x, y);
    }
}

/* ---- A dot of each kind of ground ---- */

/* A wall shows its face where there is floor to the south, and its top overhangs that raggedly. */
static uint32_t wall(const ruin_plan *plan, int ground, int x, int y) {
    int overhang = 2 + (int)(3 * fabs(sin(x * 0.3)) + 2 * pg_hash(x / 3, 0, 40));
    if (ground_at(plan, x, y + 22 - overhang) > CRAGS)
        return ground == HEDGE ? masonry[slabs(x, y, 12, 5, 6)] : rock_face[mounds(x * 2, y, 12)];
    if (ground_at(plan, x, y + 23 - overhang) > CRAGS)
        return ground == HEDGE ? tones[HEDGE][0] : rock_face[3];
    bool rim = ground_at(plan, x - 2, y) > CRAGS || ground_at(plan, x + 2, y) > CRAGS ||
               ground_at(plan, x, y - 2) > CRAGS;
    if (rim)
        return ground == HEDGE ? masonry[2 + (x / 6 + y / 6) % 2] : rock_face[2];
    return tones[ground][mounds(x, y, ground == HEDGE ? 13 : 17)];
}

static uint32_t water(const ruin_plan *plan, int x, int y) {
    int bank = ground_at(plan, x, y - 5), lap = 1 + (sin((x + y) * 0.4) > 0);
    if (bank == PLANKS)
        return x % TILE_DOTS < 3 ? tones[PLANKS][0] : pg_mix(tones[WATER][0], SHADOW, 0.5);
    if (bank >= LAWN)
        return bank == LAWN ? tones[PLANKS][x / 2 % 3 > 0] : masonry[x % 8 > 0];
    if (ground_at(plan, x, y - 5 - lap) != WATER || ground_at(plan, x, y + lap) != WATER ||
        ground_at(plan, x - lap, y) != WATER || ground_at(plan, x + lap, y) != WATER)
        return tones[WATER][3];
    if (pg_hash((x + y % 4 * 3) / 7, y, 41) < 0.02)
        return tones[WATER][2];
    return tones[WATER][speckles(x / 2, y) > 1];
}

/* Grass creeps over the edge of the road. */
static uint32_t floor_dot(const ruin_plan *plan, int ground, int x, int y) {
    int creep = (int)(4 * pg_hash(x / 2, y / 2, 42));
    bool overgrown = ground_at(plan, x - creep, y - creep) == LAWN ||
                     ground_at(plan, x + creep, y + creep) == LAWN;
    if (ground != LAWN && overgrown)
        return tones[LAWN][creep == 3 ? 0 : 1];
    return tones[ground][floor_tone(ground, x, y)];
}

static uint32_t dot_color(const ruin_plan *plan, int x, int y) {
    int ground = ground_at(plan, x, y);
    if (ground <= CRAGS)
        return wall(plan, ground, x, y);
    uint32_t color = ground == WATER ? water(plan, x, y) : floor_dot(plan, ground, x, y);
    bool shaded = ground_at(plan, x + 4, y - 5) <= CRAGS || ground_at(plan, x, y - 5) <= CRAGS;
    return shaded ? pg_mix(color, SHADOW, 0.35) : color;
}

void paint_ground(const ruin_plan *plan, pg_pixels pixels, int number) {
    int left = number % BLOCKS_ACROSS * BLOCK_DOTS, top = number / BLOCKS_ACROSS * BLOCK_DOTS;
    for (int y = 0; y < BLOCK_DOTS; y++)
        for (int x = 0; x < BLOCK_DOTS; x++)
            pg_put(pixels, x, y, dot_color(plan, left + x, top + y));
}

/* Painting the land: terraces with cliffs to the south, lit from the upper right. */
#include "land.h"

enum { CHUNK_DOTS = LAND_CHUNK / LAND_DOT, MARGIN = 9, SHADES = 20 /* in one terrace */ };
enum { PLACE_BITS = 5, PLACES = 1 << PLACE_BITS, PLOT = 8 /* dots for each tree */ };

#define SHADOW 0x1f2a55ff
#define FOAM 0xeafaf0ff

static const struct {
    uint32_t ground, light, wall;
    int cliff; /* dots */
} terraces[TERRACES] = {
    [DEEP] = {0x27477fff, 0x35619cff, 0, 0},
    [SEA] = {0x2a5f9aff, 0x3d80b4ff, 0, 0},
    [SHALLOWS] = {0x2f86b0ff, 0x55abc6ff, 0, 0},
    [LAGOON] = {0x4dbcc2ff, 0x8fe0d4ff, 0, 0},
    [SAND] = {0xf0d596ff, 0xfdeebcff, 0xc9a072ff, 1},
    [GRASS] = {0x8cc657ff, 0xbfe26aff, 0x5c8f4aff, 2},
    [MEADOW] = {0x62ab50ff, 0x9cd060ff, 0xa5694fff, 5},
    [HEATH] = {0xa9b455ff, 0xd6d878ff, 0x8f5658ff, 5},
    [ROCK] = {0x9a8a98ff, 0xc0b0b4ff, 0x6b5270ff, 6},
    [CRAG] = {0xb5abc0ff, 0xdccfd6ff, 0x6f6888ff, 6},
    [SNOW] = {0xeef0fbff, 0xffffffff, 0x9aa4d0ff, 5},
};

typedef struct chunk {
    const land *ground;
    int scale, left, top; /* its corner, in its own dots from the land's */
    uint8_t shades[CHUNK_DOTS + 2 * MARGIN][CHUNK_DOTS + 2 * MARGIN];
} chunk;

pg_sprite land_chunk_sprite(const land *ground, int scale, int column, int row) {
    uint32_t changes = 0;
    for (int y = row << scale; y < (row + 1) << scale && y < COUNT_OF(ground->changes); y++)
        for (int x = column << scale; x < (column + 1) << scale; x++)
            changes += ground->changes[y][x];
    uint32_t number = (changes * PLACES + row) * PLACES + column;
    return (pg_sprite){.image = {scale + LAND_ART_KINDS * number, CHUNK_DOTS, CHUNK_DOTS}};
}

static jib_vec2 world_of(const chunk *c, int x, int y) {
    return vec_add_scaled(rect_min(LAND_BOUNDS), vec(c->left + x, c->top + y),
                          LAND_DOT << c->scale);
}

/* A little noise frays the straight lines between the height samples. */
static double height_at(const chunk *c, int x, int y) {
    jib_vec2 at = world_of(c, x, y);
    return clamp(land_height(c->ground, at) + 0.16 * (land_noise(at, 15, 1) - 0.5), 0,
                 TERRACES - 0.01);
}

static int terrace_at(const chunk *c, int x, int y) {
    return c->shades[y + MARGIN][x + MARGIN] / SHADES;
}

static double luck_at(const chunk *c, int x, int y, int seed) {
    return pg_hash(c->left + x, c->top + y, seed);
}

static uint32_t water(const chunk *c, int x, int y) {
    int shade = c->shades[y + MARGIN][x + MARGIN], to_shore = SAND * SHADES - shade;
    int depth = (int)least((shade + (x + y) % 2 * 3.0) / SHADES, LAGOON);
    if (to_shore <= 2 || terrace_at(c, x, y - 2) >= SAND)
        return FOAM;
    bool ripple = to_shore == 7 && land_noise(world_of(c, x, y), 22, 2) > 0.4;
    bool wave = pg_hash((c->left + x + y % 4 * 3) / 6, c->top + y, 3) < 0.012;
    return ripple || wave ? terraces[depth].light : terraces[depth].ground;
}

static uint32_t soil(const chunk *c, int x, int y) {
    int here = terrace_at(c, x, y);
    uint32_t ground = terraces[here].ground, light = terraces[here].light;
    if (terrace_at(c, x - 1, y) < here || terrace_at(c, x, y - 1) < here)
        return pg_mix(ground, terraces[here].wall, 0.75);
    if (terrace_at(c, x + 1, y) < here || terrace_at(c, x, y + 1) < here ||
        terrace_at(c, x, y - 2) < here)
        return light;
    if (luck_at(c, x, y, 4) < 0.012 || luck_at(c, x - 1, y + 1, 4) < 0.012 ||
        luck_at(c, x + 1, y + 1, 4) < 0.012)
        return pg_mix(ground, terraces[here].wall, 0.3);
    bool patch = land_noise(world_of(c, x, 2 * y + c->top), 46, 5) + (x + y) % 2 * 0.05 > 0.66;
    return patch ? pg_mix(ground, light, 0.35) : ground;
}

/* The face of a higher terrace to the north, or 0. */
static uint32_t cliff(const chunk *c, int x, int y) {
    for (int drop = 1; drop < MARGIN; drop++) {
        int above = terrace_at(c, x, y - drop), height = terraces[above].cliff >> c->scale;
        if (above <= terrace_at(c, x, y) || drop > height)
            continue;
        double streak = pg_hash((c->left + x) / 2, above, 6) < 0.35 ? 0.22 : 0;
        return pg_mix(terraces[above].wall, SHADOW, drop == height && drop > 2 ? 0.5 : streak);
    }
    return 0;
}

static uint32_t dot_color(const chunk *c, int x, int y) {
    int here = terrace_at(c, x, y),
        sunward = terrace_at(c, x + (4 >> c->scale), y - (8 >> c->scale));
    uint32_t face = cliff(c, x, y);
    if (face)
        return face;
    if (c->scale > 1)
        return terraces[here].ground;
    uint32_t color = here < SAND ? water(c, x, y) : soil(c, x, y);
    return sunward > here && sunward > GRASS ? pg_mix(color, SHADOW, 0.22) : color;
}

/* ---- What stands on it. Each picture is 11 dots wide and 13 tall ---- */

static const char letters[] = "dmlhtwrRsk";
static const uint32_t summer[] = {0x1f4a50ff, 0x2b6b54ff, 0x43914fff, 0x7dbb55ff, 0x5f3a48ff,
                                  0xfff4e0ff, 0xe0604aff, 0xa83c48ff, 0xcdb8b0ff, 0x33203aff};
static const uint32_t autumn[COUNT_OF(summer)] = {0x6b2f4fff, 0xa8424cff, 0xdb6a45ff, 0xf59e4cff,
                                                  0x5f3a48ff};

static const char tree[] = ". ...ddddd ..dllhhhd .dmlhhhhhd .dmllhlhhd dmmllllhlld dmlmlllllmd "
                           "dmmmlmmllmd .dmmmmmmmd ..ddmdmdd ....ttd ....tt ...tttt";
static const char pine[] = ".....d ....dld ....dhd ...dmlhd ...dmlld ..dmmlhhd ...dmlld ..dmmllhd "
                           ".dmmmlllhd ..ddmmldd .dmmmmlmld ..dddtddd .....t";
static const char cottage[] = ". .......kk ..kkkkkskk .kRrrrrrrrk .kRrrrrrrrk kRRrRrrRrrk "
                              "kRRRRRRRRRk .ksssssssk .kswwwwtwk .kswtwwwwk .kswtwwwwk .kkkkkkkkk";
static const char boat[] = ". .....t .....tw ....wtww ....wtwww ...swtwwww ..sswtswwww .....t "
                           "kRrrrrrrrrk .kRRRRRRRk w.kkkkkkk.w .wwwwwwwww";

static const char *picture_at(const chunk *c, int x, int y, double luck) {
    int here = (int)height_at(c, x, y);
    double woods = land_noise(world_of(c, x, y), 190, 7);
    if (here != (int)height_at(c, x - 4, y - 6) || here != (int)height_at(c, x + 4, y + 1))
        return NULL;
    if (here == SHALLOWS || here == SEA)
        return luck < 0.0016 ? boat : NULL;
    if (here == GRASS && woods < 0.24)
        return luck < 0.13 ? cottage : NULL;
    if (here < GRASS || here > HEATH || luck > most(0.012, (woods - 0.52) * 5))
        return NULL;
    return here == GRASS || (here == MEADOW && luck < 0.3) ? tree : pine;
}

static void paint_shadow(pg_pixels pixels, int x, int y) {
    for (int down = -2; down <= 1; down++)
        for (int across = -7 + down * down / 2; across <= 2; across++)
            pg_put(pixels, x + across, y + down,
                   pg_mix(pg_get(pixels, x + across, y + down), SHADOW, 0.25));
}

/* Plots beyond the chunk's edge are painted too, as their trees overhang it. */
static void paint_plots(const chunk *c, pg_pixels pixels) {
    for (int top = -2 * PLOT; top < CHUNK_DOTS + 2 * PLOT; top += PLOT) {
        for (int left = -2 * PLOT; left < CHUNK_DOTS + 2 * PLOT; left += PLOT) {
            int x = left + (int)(luck_at(c, left, top, 8) * 6);
            int y = top + (int)(luck_at(c, left, top, 9) * 6);
            const char *picture = picture_at(c, x, y, luck_at(c, left, top, 10));
            bool turning = picture == tree && land_noise(world_of(c, x, y), 90, 11) > 0.68;
            if (!picture)
                continue;
            paint_shadow(pixels, x, y);
            pg_sketch(pixels, x - 5, y - 12, picture, letters, turning ? autumn : summer);
        }
    }
}

void land_paint_chunk(const land *ground, uint32_t id, pg_pixels pixels) {
    uint32_t number = id / LAND_ART_KINDS;
    chunk c = {ground, (int)(id % LAND_ART_KINDS), (int)(number % PLACES) * CHUNK_DOTS,
               .top = (int)(number / PLACES % PLACES) * CHUNK_DOTS};
    for (int y = -MARGIN; y < CHUNK_DOTS + MARGIN; y++)
        for (int x = -MARGIN; x < CHUNK_DOTS + MARGIN; x++)
            c.shades[y + MARGIN][x + MARGIN] = (uint8_t)(height_at(&c, x, y) * SHADES);
    for (int y = 0; y < CHUNK_DOTS; y++)
        for (int x = 0; x < CHUNK_DOTS; x++)
            pg_put(pixels, x, y, dot_color(&c, x, y));
    if (c.scale == 0)
        paint_plots(&c, pixels);
}

/* The heights: made from noise, read between their samples, and sculpted. */
#include "land.h"

#include <string.h>

#define STEPS 256.0 /* of a stored height, in one terrace */
#define HIGHEST (TERRACES - 0.2)
#define SHOWN_WITHIN 96.0 /* how far from a sample its slopes, shadows and trees reach */

enum { LAST_COLUMN = LAND_WIDTH / LAND_CELL, LAST_ROW = LAND_HEIGHT / LAND_CELL };

static double smooth(double share) {
    return share * share * (3 - 2 * share);
}

double land_noise(jib_vec2 at, double size, int seed) {
    int x = (int)floor(at.x / size), y = (int)floor(at.y / size);
    double across = smooth(at.x / size - x), down = smooth(at.y / size - y);
    return mix(mix(pg_hash(x, y, seed), pg_hash(x + 1, y, seed), across),
               mix(pg_hash(x, y + 1, seed), pg_hash(x + 1, y + 1, seed), across), down);
}

static jib_vec2 sample_point(int column, int row) {
    return vec_add(rect_min(LAND_BOUNDS), vec(column * LAND_CELL, row * LAND_CELL));
}

/* Each octave is turned, so that no coast follows an axis. The rim of the world is open sea. */
static double natural_height(jib_vec2 at) {
    jib_vec2 inset = vec(LAND_WIDTH / 2.0 - fabs(at.x), LAND_HEIGHT / 2.0 - fabs(at.y));
    double height = 4.1 - 4 * smooth(clamp(1 - least(inset.x, inset.y) / 420, 0, 1));
    for (int octave = 0; octave < 4; octave++) {
        at = vec_turn(at, vec(0.8, 0.6));
        height +=
            (land_noise(at, 640.0 / (1 << octave), 43 + octave) - 0.5) * 7.6 * pow(0.48, octave);
    }
    height += 2.2 * clamp(height - SAND - 0.1, 0, 0.26); /* narrow beaches */
    return height + 0.4 * most(0, height - HEATH);
}

void land_make(land *ground) {
    memset(ground->changes, 0, sizeof ground->changes);
    for (int row = 0; row <= LAST_ROW; row++)
        for (int column = 0; column <= LAST_COLUMN; column++)
            ground->heights[row][column] =
                (int16_t)(STEPS * clamp(natural_height(sample_point(column, row)), 0, HIGHEST));
}

double land_height(const land *ground, jib_vec2 at) {
    jib_vec2 cell = vec_scale(vec_sub(at, rect_min(LAND_BOUNDS)), 1.0 / LAND_CELL);
    cell = vec_clamp(cell, vec(0, 0), vec(LAST_COLUMN - 1e-6, LAST_ROW - 1e-6));
    int x = (int)cell.x, y = (int)cell.y;
    const int16_t *above = &ground->heights[y][x], *below = &ground->heights[y + 1][x];
    return mix(mix(above[0], above[1], cell.x - x), mix(below[0], below[1], cell.x - x),
               cell.y - y) /
           STEPS;
}

/* The squares of `size` that come within `reach` of a point. */
static jib_cells squares_near(jib_vec2 at, double reach, int size) {
    jib_grid grid = {.origin = rect_min(LAND_BOUNDS), .cell_size = {size, size}};
    jib_rect box = {at.x - reach, at.y - reach, 2 * reach, 2 * reach};
    return jib_grid_block(&grid, box, &(jib_cells){0, 0, LAND_WIDTH / size, LAND_HEIGHT / size});
}

static void raise_sample(land *ground, int column, int row, double rise) {
    int16_t *height = &ground->heights[row][column], before = *height;
    *height = (int16_t)clamp(before + round_up_half(rise * STEPS), 0, HIGHEST * STEPS);
    uint32_t change = (uint32_t)(*height - before) * (uint32_t)(pg_hash(column, row, 0) * 0xffffff);
    jib_cells chunks = squares_near(sample_point(column, row), SHOWN_WITHIN, LAND_CHUNK);
    for (int y = chunks.y; y < chunks.y + chunks.height; y++)
        for (int x = chunks.x; x < chunks.x + chunks.width; x++)
            ground->changes[y][x] += change;
}

void land_sculpt(land *ground, jib_vec2 centre, double rise) {
    jib_cells near = squares_near(centre, SCULPT_RADIUS, LAND_CELL);
    for (int row = near.y; row <= near.y + near.height; row++) {
        for (int column = near.x; column <= near.x + near.width; column++) {
            double depth = 1 - vec_distance(sample_point(column, row), centre) / SCULPT_RADIUS;
            if (depth > 0)
                raise_sample(ground, column, row, rise * smooth(least(1, 1.3 * depth)));
        }
    }
}

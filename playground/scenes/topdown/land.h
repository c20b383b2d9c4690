/* An archipelago whose ground can be raised and lowered. Its centre is the world's origin. */
#ifndef PG_LAND_H
#define PG_LAND_H

#include "scene.h"
#include "vec.h"

enum { LAND_WIDTH = 8192, LAND_HEIGHT = 6144, LAND_CELL = 32, LAND_CHUNK = 256, LAND_DOT = 2 };
#define LAND_BOUNDS ((jib_rect){-LAND_WIDTH / 2.0, -LAND_HEIGHT / 2.0, LAND_WIDTH, LAND_HEIGHT})
#define SCULPT_RADIUS 84.0

/* The whole part of a height is its terrace. */
enum { DEEP, SEA, SHALLOWS, LAGOON, SAND, GRASS, MEADOW, HEATH, ROCK, CRAG, SNOW, TERRACES };

typedef struct land {
    int16_t heights[LAND_HEIGHT / LAND_CELL + 1][LAND_WIDTH / LAND_CELL + 1];
    /* A checksum of the changes that show in each chunk. It names the chunk's image. */
    uint32_t changes[LAND_HEIGHT / LAND_CHUNK][LAND_WIDTH / LAND_CHUNK];
} land;

void land_make(land *ground);
double land_height(const land *ground, jib_vec2 at);

/* Adds `rise` terraces at the centre, and less toward SCULPT_RADIUS. */
void land_sculpt(land *ground, jib_vec2 centre, double rise);

/* Smooth noise from 0 to 1, with features about `size` across. */
double land_noise(jib_vec2 at, double size, int seed);

/* The ground, which fills the pane; and the clouds, to draw last. */
void land_draw(const land *ground, const pg_canvas *canvas, double time);
void land_draw_clouds(const pg_canvas *canvas, double time);

/* An image's id is its kind, plus LAND_ART_KINDS times a number. A chunk's kind is its scale. */
enum { LAND_SCALES = 6, LAND_ART_CLOUD = LAND_SCALES, LAND_ART_VESSEL, LAND_ART_KINDS };

/* A square of LAND_CHUNK << scale units, in as many pixels at every scale. */
pg_sprite land_chunk_sprite(const land *ground, int scale, int column, int row);
void land_paint_chunk(const land *ground, uint32_t id, pg_pixels pixels);

/* Any image but the vessel's. */
void land_paint(const land *ground, uint32_t id, pg_pixels pixels);

#endif

/* What the playground hands a host to draw: a list of commands in device pixels, back to front. */
#ifndef PG_COMMANDS_H
#define PG_COMMANDS_H

#include <stdint.h>

/* Lines and text arrive as quads and rectangles, so every host draws them alike. */
enum {
    PG_CLIP,  /* later commands keep to the box from points[0] to points[2] */
    PG_RECT,  /* fills that box */
    PG_QUAD,  /* fills a convex outline; a triangle repeats its last point */
    PG_DISC,  /* fills the circle inside that box */
    PG_IMAGE, /* puts the corners of `source` on the points, clockwise from its top left */
    PG_MASK /* until the next PG_CLIP, keep inside this clockwise quad; only its first edge cuts */
};

/* A name for pixels: pg_paint() gives the same ones for an id until the playground's
 * image_version changes, so a host keeps a texture for each id that it has drawn lately. */
typedef struct pg_image {
    uint32_t id;
    int32_t width, height;
} pg_image;

typedef struct pg_point {
    float x, y;
} pg_point;

/* Part of an image, in its pixels. */
typedef struct pg_patch {
    int32_t x, y, width, height;
} pg_patch;

/* Seventeen 32-bit fields with no padding, so that a host in another language can read it. */
typedef struct pg_command {
    int32_t kind;
    uint32_t color; /* 0xRRGGBBAA; an image uses only the alpha */
    pg_point points[4];
    pg_image image; /* sampled at the nearest pixel */
    pg_patch source;
} pg_command;

enum { PG_MAX_COMMANDS = 1 << 16 }; /* a capacity that is enough for any scene */

/* In the host's memory. Commands past the capacity are left out. */
typedef struct pg_list {
    pg_command *commands;
    int32_t count, capacity;
} pg_list;

#endif

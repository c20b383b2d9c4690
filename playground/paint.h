/* Painting an image's pixels in code, once, when a host first needs them. */
#ifndef PG_PAINT_H
#define PG_PAINT_H

#include "commands.h"

/* Rows of R, G, B, A bytes, not premultiplied, with no padding. They start as zeros. */
typedef struct pg_pixels {
    uint8_t *bytes;
    int32_t width, height;
} pg_pixels;

/* Colours are 0xRRGGBBAA. Outside the image, nothing is written and 0 is read. */
void pg_put(pg_pixels pixels, int x, int y, uint32_t color);
uint32_t pg_get(pg_pixels pixels, int x, int y);
void pg_fill(pg_pixels pixels, pg_patch patch, uint32_t color);

/* A picture typed as text, its rows parted by spaces. Each character that is in `letters` puts the
 * colour at the same index; any other leaves the pixel alone. */
void pg_sketch(pg_pixels pixels, int x, int y, const char *picture, const char *letters,
               const uint32_t *colors);

/* Colours each empty pixel that shares a side with a painted one. */
void pg_outline(pg_pixels pixels, uint32_t color);

/* From 0 up to 1, and always the same for the same three numbers. */
double pg_hash(int x, int y, int seed);

#endif

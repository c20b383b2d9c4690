#include "paint.h"

#include <stddef.h>

static uint8_t *pixel_at(pg_pixels pixels, int x, int y) {
    if (x < 0 || y < 0 || x >= pixels.width || y >= pixels.height)
        return NULL;
    return pixels.bytes + ((size_t)y * pixels.width + x) * 4;
}

void pg_put(pg_pixels pixels, int x, int y, uint32_t color) {
    uint8_t *pixel = pixel_at(pixels, x, y);
    for (int i = 0; pixel && i < 4; i++)
        pixel[i] = (uint8_t)(color >> (24 - 8 * i));
}

uint32_t pg_get(pg_pixels pixels, int x, int y) {
    const uint8_t *pixel = pixel_at(pixels, x, y);
    uint32_t color = 0;
    for (int i = 0; pixel && i < 4; i++)
        color = color << 8 | pixel[i];
    return color;
}

void pg_fill(pg_pixels pixels, pg_patch patch, uint32_t color) {
    for (int y = patch.y; y < patch.y + patch.height; y++)
        for (int x = patch.x; x < patch.x + patch.width; x++)
            pg_put(pixels, x, y, color);
}

double pg_hash(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U +
                    (uint32_t)seed * 0xc2b2ae3dU + 0x27d4eb2fU;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (bits >> 8) / 16777216.0;
}

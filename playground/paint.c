#include "paint.h"

#include <stdbool.h>
#include <string.h>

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

void pg_sketch(pg_pixels pixels, int x, int y, const char *picture, const char *letters,
               const uint32_t *colors) {
    for (int column = x; *picture; picture++) {
        const char *letter = strchr(letters, *picture);
        if (letter)
            pg_put(pixels, column, y, colors[letter - letters]);
        y += *picture == ' ';
        column = *picture == ' ' ? x : column + 1;
    }
}

static bool painted(pg_pixels pixels, int x, int y, uint32_t outline) {
    uint32_t color = pg_get(pixels, x, y);
    return color != 0 && color != outline;
}

void pg_outline(pg_pixels pixels, uint32_t color) {
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (!pg_get(pixels, x, y) &&
                (painted(pixels, x - 1, y, color) || painted(pixels, x + 1, y, color) ||
                 painted(pixels, x, y - 1, color) || painted(pixels, x, y + 1, color)))
                pg_put(pixels, x, y, color);
}

double pg_hash(int x, int y, int seed) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U +
                    (uint32_t)seed * 0xc2b2ae3dU + 0x27d4eb2fU;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (bits >> 8) / 16777216.0;
}

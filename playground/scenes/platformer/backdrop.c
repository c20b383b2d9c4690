/* An evening sky, and the parallax layers in front of it. */
#include "platformer.h"

#define TURN 6.283185307179586
#define EYE_LEVEL 848.0 /* the camera's height at which each layer's `top` is measured */

enum { WIDTH = 512 /* dots in a layer that repeats */, SKY_BANDS = 28, BAND = 14 };

/* Rolls from -1 to 1 along x, and joins up after WIDTH. Jagged, it has peaks instead of crests. */
static double ridge(int x, int waves, int seed, bool jagged) {
    double sum = 0, strength = 0.55;
    for (int octave = 0; octave < 4; octave++) {
        double wave = sin(TURN * ((double)x * waves / WIDTH + pg_hash(octave, 0, seed)));
        sum += strength * (jagged ? asin(wave) / (TURN / 4) : wave);
        strength *= jagged ? 0.48 : 0.3;
        waves = waves * 2 + 1;
    }
    return sum;
}

/* From `color` at the layer's top to `haze` at its foot, in a few dithered steps. */
static uint32_t hazy(pg_pixels pixels, int x, int y, uint32_t color, uint32_t haze) {
    double share = 2.2 * y / pixels.height - 1;
    return pg_mix(color, haze, floor(share * 4 + (x + y) % 2 * 0.2) / 4);
}

static void paint_sun(pg_pixels pixels, uint32_t color, uint32_t glow) {
    double middle = (pixels.width - 1) / 2.0;
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            double out = vec_length(vec(x - middle, y - middle)) / middle;
            pg_put(pixels, x, y, out < 0.36 ? color : pg_fade(glow, ceil((1 - out) * 4.6) * 0.11));
        }
    }
}

static void paint_puff(pg_pixels pixels, jib_vec2 centre, double radius, int base, uint32_t color) {
    for (int y = (int)(centre.y - radius); y <= base; y++)
        for (int x = (int)(centre.x - 2 * radius); x < centre.x + 2 * radius; x++)
            if (vec_length(vec((x - centre.x) / 1.6, y - centre.y)) < radius)
                pg_put(pixels, (x + WIDTH) % WIDTH, y, color);
}

static void paint_clouds(pg_pixels pixels, uint32_t lit, uint32_t shade) {
    for (int cloud = 0; cloud < 5; cloud++) {
        int base = 24 + cloud * 3 % 5 * (pixels.height - 26) / 4, puffs = 5 + cloud * 2 % 5;
        for (int i = 0; i < 2 * puffs; i++) {
            int puff = i % puffs, top_coat = i / puffs;
            double bulge = sin((puff + 0.4) / puffs * TURN / 2);
            double radius = 2 + puffs * bulge * (0.5 + 0.7 * pg_hash(cloud, puff, pixels.height));
            jib_vec2 centre =
                vec(cloud * 101 + puff * 9 + top_coat, base - radius * 0.3 - top_coat);
            paint_puff(pixels, centre, radius, base - 2 * top_coat, top_coat ? lit : shade);
        }
    }
}

/* A slope is lit where the ridge above it falls to the right. The border wanders as it descends. */
static void paint_mountains(pg_pixels pixels, uint32_t rock, uint32_t haze) {
    for (int x = 0; x < WIDTH; x++) {
        for (int y = (int)(44 - 42 * ridge(x, 3, 21, true)), top = y; y < pixels.height; y++) {
            int source = x - (y - top) / 3 + (int)(3 * ridge(y * 4, 5, 22, true));
            bool lit = ridge(source + 5, 3, 21, true) < ridge(source - 5, 3, 21, true);
            bool snow = y < 30 + 7 * ridge(x, 19, 23, true);
            uint32_t color = snow ? (lit ? 0xffe9dcff : 0xc3b0d6ff) : rock;
            pg_put(pixels, x, y, hazy(pixels, x, y, lit && !snow ? 0xbf9ab8ff : color, haze));
        }
    }
}

static void paint_fir(pg_pixels pixels, int x, int foot, int height, uint32_t color,
                      uint32_t haze) {
    int tier = 3 + height / 12;
    for (int row = 0; row < height; row++) {
        int half = (int)(row * 0.27 + row % tier * height * 0.011), y = foot - height + row;
        for (int across = x - half; across <= x + half; across++)
            pg_put(pixels, (across + WIDTH) % WIDTH, y, hazy(pixels, across, y, color, haze));
    }
}

static void paint_woods(pg_pixels pixels, int tallest, uint32_t color, uint32_t haze) {
    for (int x = 0; x < WIDTH; x++) {
        int top = (int)(tallest + 14 - 16 * ridge(x, 2, tallest, false));
        for (int y = top; y < pixels.height; y++)
            pg_put(pixels, x, y, hazy(pixels, x, y, color, haze));
        double density = (2.2 + 4 * ridge(x, 4, tallest + 1, false)) / tallest;
        if (pg_hash(x, 0, tallest) < density)
            paint_fir(pixels, x, top + 3, (int)(tallest * (0.5 + pg_hash(x, 1, tallest) / 2)),
                      color, haze);
    }
}

static void paint_hills(pg_pixels pixels, uint32_t color, uint32_t haze) {
    paint_woods(pixels, 11, color, haze);
}

static void paint_far_forest(pg_pixels pixels, uint32_t color, uint32_t haze) {
    paint_woods(pixels, 22, color, haze);
}

static void paint_forest(pg_pixels pixels, uint32_t color, uint32_t haze) {
    paint_woods(pixels, 42, color, haze);
}

typedef struct layer {
    void (*paint)(pg_pixels pixels, uint32_t color, uint32_t second_color);
    uint32_t color, second_color;
    int width, height; /* dots */
    jib_vec2 factor;
    double top, drift;
    bool land; /* its second colour goes on below it */
} layer;

static const layer layers[] = {
    {paint_sun, 0xfff6d8ff, 0xffe7b0ff, 120, 120, {0, 0.04}, -190, 0, false},
    {paint_clouds, 0xf3c3bdff, 0xcfa4bcff, WIDTH, 110, {0.04, 0.08}, -300, -3, false},
    {paint_mountains, 0x9482b4ff, 0xe2aeb0ff, WIDTH, 128, {0.08, 0.1}, -130, 0, true},
    {paint_clouds, 0xffefdeff, 0xf2bdb4ff, WIDTH, 130, {0.14, 0.3}, -400, -8, false},
    {paint_hills, 0x7f7fb0ff, 0xb79cb6ff, WIDTH, 80, {0.18, 0.16}, -10, 0, true},
    {paint_far_forest, 0x55699aff, 0x8585adff, WIDTH, 96, {0.3, 0.24}, 6, 0, true},
    {paint_forest, 0x33527aff, 0x3d5a80ff, WIDTH, 110, {0.5, 0.4}, 24, 0, true},
};

void paint_backdrop(pg_pixels pixels, int number) {
    layers[number].paint(pixels, layers[number].color, layers[number].second_color);
}

/* Fills all that shows of the canvas from `top` down, for `height` or to its end. */
static void fill_across(const pg_canvas *canvas, double top, double height, uint32_t color) {
    jib_rect seen = pg_visible(canvas);
    jib_rect band = {seen.x - TILE, top, seen.width + 2 * TILE,
                     least(height, rect_max(seen).y + TILE - top)};
    if (band.height > 0)
        pg_rect(canvas, band, color);
}

static void draw_sky(const pg_canvas *canvas) {
    static const uint32_t stops[] = {0x41549cff, 0x7573b6ff, 0xc58fb6ff, 0xf9b49cff, 0xffdca4ff};
    jib_parallax sky = {.factor = {0, 0.1}, .origin = {0, EYE_LEVEL}, .zoom_damping = 1};
    pg_canvas behind = *canvas;
    jib_parallax_view(&behind.view, &canvas->view, &sky);
    pg_clear(canvas, stops[0]);
    for (int band = 1; band < SKY_BANDS; band++) {
        double along_stops = (double)band * (COUNT_OF(stops) - 1) / SKY_BANDS;
        int stop = (int)along_stops;
        fill_across(&behind, EYE_LEVEL - 340 + band * BAND, band < SKY_BANDS - 1 ? BAND : 1e9,
                    pg_mix(stops[stop], stops[stop + 1], along_stops - stop));
    }
}

static void draw_layer(const pg_canvas *canvas, int number) {
    const layer *art = &layers[number];
    pg_sprite sprite = {.image = {ART_BACKDROP + ART_KINDS * number, art->width, art->height}};
    jib_parallax parallax = {
        .factor = art->factor,
        .origin = {0, EYE_LEVEL},
        .drift = {art->drift, 0},
        .zoom_damping = 1 - art->factor.x,
        .image = {70, EYE_LEVEL + art->top, art->width * DOT, art->height * DOT},
        .repeat_x = art->width == WIDTH};
    jib_cover cover;
    pg_canvas behind = *canvas;
    if (jib_parallax_cover(&cover, &canvas->view, &parallax) != JIB_OK)
        return;
    behind.view = cover.view;
    for (int column = 0; column < cover.columns; column++)
        pg_stamp(&behind, sprite, jib_cover_copy(&cover, column, 0));
    if (art->land)
        fill_across(&behind, rect_max(parallax.image).y, 1e9, art->second_color);
}

void platformer_draw_backdrop(const pg_canvas *canvas) {
    draw_sky(canvas);
    for (int number = 0; number < COUNT_OF(layers); number++)
        draw_layer(canvas, number);
}

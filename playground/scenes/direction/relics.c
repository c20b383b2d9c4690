/* The props that the platformer lacks. */
#include "ruins.h"

#define OUTLINE 0x33203aff

/* Dark to light. */
static const uint32_t stone[] = {0x5d5678ff, 0x8a82a0ff, 0xb9b0c4ff, 0xe6dcd8ff};
static const uint32_t pool[] = {0x2a6c9eff, 0x4dbcc2ff, 0x8fe0d4ff, 0xeafaf0ff};

/* An upright cylinder, with its lid centred on `top`. */
static void paint_drum(pg_pixels pixels, double top, double radius, int height) {
    for (int x = 0; x < pixels.width; x++) {
        double across = (x + 0.5 - pixels.width / 2.0) / radius;
        double bulge = 0.42 * radius * sqrt(most(0, 1 - across * across));
        int side = (int)clamp(1.6 + 1.3 * across - (x % 3 == 0) * 0.6, 0, 2);
        for (int y = (int)(top - bulge); fabs(across) < 1 && y < top + bulge + height; y++)
            pg_put(pixels, x, y, stone[y < top + bulge ? 3 : side]);
    }
}

static void paint_pillar(pg_pixels pixels, int variant) {
    int top = variant % 3 == 0 ? 19 : 6; /* one in three is broken */
    paint_drum(pixels, 32, 8, 3);
    paint_drum(pixels, top, 5.5, 31 - top);
    if (top == 6)
        paint_drum(pixels, 4.5, 7.5, 2);
    pg_sketch(pixels, 3 + variant % 5, 26, ".g... gG... .gG.g ..gGg .gGg. gg.Gg", "gG",
              (const uint32_t[]){0x2b6b54ff, 0x6cb84fff});
    pg_outline(pixels, OUTLINE);
}

static void paint_pool(pg_pixels pixels, double top, double radius, int frame) {
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            double out = vec_length(vec(x + 0.5 - pixels.width / 2.0, (y + 0.5 - top) / 0.4));
            if (out < radius)
                pg_put(pixels, x, y,
                       pool[out > radius - 2.5 && y < top ? 0
                                                          : 1 + ((int)(out + 24 - frame) % 8 < 2)]);
        }
    }
}

static void paint_fountain(pg_pixels pixels, int frame) {
    paint_drum(pixels, 36, 30, 6);
    paint_pool(pixels, 36, 26, frame);
    paint_drum(pixels, 22, 4, 13);
    paint_drum(pixels, 18, 12, 3);
    paint_pool(pixels, 18, 9.5, frame);
    for (int drop = 0; drop < 56; drop++) {
        double age = fmod(pg_hash(drop, 0, 43) + frame / 8.0, 1), reach = (drop % 8 - 3.5) * 6;
        pg_patch spot = {(int)(pixels.width / 2.0 + reach * age),
                         (int)(16 - 62 * age + 82 * age * age), 1, 2};
        pg_fill(pixels, spot, pool[2 + drop % 2]);
    }
}

static void paint_gem(pg_pixels pixels, int variant) {
    static const uint32_t facets[] = {0x8a2f78ff, 0xc8438cff, 0xf2709cff, 0xffb3c4ff, 0xfff4f0ff};
    (void)variant;
    for (int y = 1; y < pixels.height - 1; y++) {
        double half = y < 14 ? y * 0.8 : (pixels.height - 1 - y) * 0.46;
        for (int x = 0; x < pixels.width; x++) {
            double across = (x + 0.5 - pixels.width / 2.0) / half;
            int tone = (across > -0.45) + (across > 0.4) + (y < 14) + (y == 13 || y == 14);
            if (fabs(across) < 1)
                pg_put(pixels, x, y, facets[tone]);
        }
    }
    pg_outline(pixels, OUTLINE);
}

static void paint_lily(pg_pixels pixels, int variant) {
    static const uint32_t colors[] = {0x2b6b54ff, 0x6cb84fff, 0xff8fa8ff, 0xfff4e0ff};
    pg_sketch(pixels, 0, 3, "..GGGGG.. .GGGGG... GGGGG.GGG gGGGGGGGg .ggggggg.", "gGpw", colors);
    if (variant % 3 == 0)
        pg_sketch(pixels, 1, 1, "..w.. pwwwp .pwp. ..p..", "gGpw", colors);
}

static const struct {
    void (*paint)(pg_pixels pixels, int variant);
    int width, height; /* dots */
} relics[RELIC_COUNT] = {
    [RELIC_PILLAR] = {paint_pillar, 18, 40},
    [RELIC_FOUNTAIN] = {paint_fountain, 62, 56},
    [RELIC_GEM] = {paint_gem, 26, 40},
    [RELIC_LILY] = {paint_lily, 9, 12},
};

pg_sprite relic_sprite(int relic, int variant) {
    uint32_t id = ART_BACKDROP + ART_KINDS * (variant * RELIC_COUNT + relic);
    return (pg_sprite){.image = {id, relics[relic].width, relics[relic].height}};
}

void paint_relic(pg_pixels pixels, int number) {
    relics[number % RELIC_COUNT].paint(pixels, number / RELIC_COUNT);
}

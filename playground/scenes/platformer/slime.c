/* The boss's pictures. */
#include "platformer.h"

static uint32_t jelly(int x, int y, int variant) {
    static const uint32_t tones[] = {0x3d2f7aff, 0x5a48b0ff, 0x7d6ae0ff, 0xa99cf5ff, 0xf0ecffff};
    if (variant == ITS_SHADOW)
        return vec_length(vec((x - 25.5) / 26, (y - 39) / 8.5)) < 1 ? 0x1b163858 : 0;
    jib_vec2 out = vec((x - 25.5) / 24.5, (y - 35) / (y < 35 ? 26.0 : 11.5));
    double tone = 3.7 - 2.3 * vec_distance(out, vec(0.35, -0.55)) + (x + y) % 2 * 0.14;
    bool gleam = vec_distance(out, vec(0.45, -0.58)) < 0.13;
    return vec_length(out) < 1 ? tones[gleam || variant == STRUCK ? 4 : (int)clamp(tone, 0, 3)] : 0;
}

void paint_slime(pg_pixels pixels, int variant) {
    static const uint32_t colors[] = {0x241a2eff, 0xfff4e0ff, 0xffd24aff, 0xeb9a2eff, 0xf2506bff};
    static const char *const faces[] = {
        [ASLEEP] = ". . . k.....k........k.....k .kkkkk..........kkkkk. . . . ..........kk "
                   "..........kk",
        [AWAKE] = "kk..................kk .wkkk............kkkw. .wwwkkk........kkkwww. "
                  ".wwwkkw........wkkwww. .wwwkkw........wkkwww. ..wwww..........wwww.. . "
                  "......kkkkkkkkkk ......kwwkkkkwwk .......kkrrrrkk ........kkkkkk"};
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            pg_put(pixels, x, y, jelly(x, y, variant));
    if (variant == ITS_SHADOW)
        return;
    pg_sketch(pixels, 15, 25, faces[variant == AWAKE ? AWAKE : ASLEEP], "kwgor", colors);
    pg_sketch(pixels, 18, 2,
              "w......ww......w g......gg......g gg....oggg....gg ogg..oggggg..ggg "
              "oggggggrrggggggg oggrgggrrgggrggg oggggggggggggggg .oooooooooooooo",
              "kwgor", colors);
    pg_outline(pixels, 0x33203aff);
}

/* The runner: a fox in a scarf, put together from a few parts for each pose. */
#include "platformer.h"

static const char letters[] = "oldwksS"; /* fur, lit fur, dark fur, white, eyes, scarf, its fold */
static const uint32_t coats[PG_MAX_PLAYERS][7] = {
    {0xf0762eff, 0xffa24dff, 0x8f3a34ff, 0xfff4e0ff, 0x241a2eff, 0x35c9c0ff, 0x1f8794ff},
    {0xa9bfe0ff, 0xdceaf8ff, 0x566294ff, 0xffffffff, 0x241a2eff, 0xf2506bff, 0xa82f5cff},
};

static const char head[] = ".dd.....dd... "
                           ".dwd...dwd... "
                           ".owollllwo... "
                           ".ooollllllo.. "
                           "oooookoookoo. "
                           "oooookoookoo. "
                           "wwooooowwwwwk "
                           ".wwwwwwwwwww. ";

static const char torso[] = "sssssssss "
                            ".SSSssss. "
                            ".ooSwwwo. "
                            ".odowwwd. "
                            ".oooowwo. ";

static const char tail_up[] = "ww.... "
                              "wwwl.. "
                              "wwool. "
                              ".oooo. "
                              ".ooooo "
                              "..oooo ";

static const char tail_out[] = "...... "
                               "...... "
                               ".wlll. "
                               "wwoool "
                               "wwwooo "
                               ".wooo. ";

static const struct {
    const char *legs, *tail;
    int lift; /* dots by which all but the legs rise */
} poses[POSE_COUNT] = {
    [POSE_STAND] = {"......... .oo...oo. .dd...dd.", tail_up, 0},
    [POSE_BREATHE] = {"......... ......... .dd...dd.", tail_up, -1},
    [POSE_RUN] = {".ooo..ooo doo....dd d........", tail_out, 1},
    [POSE_RUN + 1] = {"......... .ddo.oo.. .....dd..", tail_out, 0},
    [POSE_RUN + 2] = {"..ooooo.. ..ddodd.. .........", tail_out, 1},
    [POSE_RUN + 3] = {"......... ..oo.odd. ..dd.....", tail_out, 0},
    [POSE_RISE] = {".oo...odd oo....... dd.......", tail_out, 1},
    [POSE_FALL] = {".oo...oo. .dd....oo .......dd", tail_up, 1},
};

pg_sprite fox_sprite(int player, int pose) {
    return (pg_sprite){.image = {ART_FOX + ART_KINDS * (player * POSE_COUNT + pose), 22, 18}};
}

void paint_fox(pg_pixels pixels, int number) {
    const uint32_t *coat = coats[number / POSE_COUNT];
    int pose = number % POSE_COUNT, top = 2 - poses[pose].lift;
    pg_sketch(pixels, 1, top + 7, poses[pose].tail, letters, coat);
    pg_sketch(pixels, 6, 14, poses[pose].legs, letters, coat);
    pg_sketch(pixels, 6, top + 8, torso, letters, coat);
    pg_sketch(pixels, 5, top, head, letters, coat);
    pg_outline(pixels, 0x33203aff);
}

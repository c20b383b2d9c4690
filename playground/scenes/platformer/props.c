/* Trees, coins and the other things that stand in the level. */
#include "platformer.h"

#define OUTLINE 0x33203aff

/* Dark to light. */
static const uint32_t green_leaves[] = {0x1f4a50ff, 0x2b6b54ff, 0x43914fff, 0x7dbb55ff, 0xc4e07aff};
static const uint32_t autumn_leaves[] = {0x6b2f4fff, 0xa8424cff, 0xdb6a45ff, 0xf59e4cff,
                                         0xffd37aff};
static const uint32_t bark[] = {0x3d2640ff, 0x5f3a48ff, 0x8c5a50ff};

/* A ball of leaves, lit from the upper right. */
static void paint_clump(pg_pixels pixels, jib_vec2 centre, double radius, double light,
                        const uint32_t *leaves) {
    for (int y = (int)(centre.y - radius) - 2; y < centre.y + radius + 2; y++) {
        for (int x = (int)(centre.x - radius) - 2; x < centre.x + radius + 2; x++) {
            double leaf = pg_hash((x + y / 2 % 2) / 2, y / 2, 12) - 0.5;
            jib_vec2 out = vec_scale(vec(x - centre.x, (y - centre.y) * 1.15), 1 / radius);
            double tone = light + 0.7 * out.x - 1.3 * out.y + leaf * 0.8;
            if (vec_length(out) < 1 + leaf * 2 / radius)
                pg_put(pixels, x, y, leaves[(int)clamp(tone, 0, 4)]);
        }
    }
}

static void paint_trunk(pg_pixels pixels, int top, double half_width, int variant) {
    for (int y = top; y < pixels.height; y++) {
        double half = half_width + 4.0 / (pixels.height - y + 0.5);
        double middle = pixels.width / 2.0 + sin(y * 0.13 + variant) * (half_width - 2);
        for (int x = (int)(middle - half); x < middle + half; x++) {
            double tone = 1.5 + (x - middle) / half * 1.3 - (pg_hash(x, y / 4, 13) < 0.2);
            pg_put(pixels, x, y, bark[(int)clamp(tone, 0, 2)]);
        }
    }
}

static void paint_tree(pg_pixels pixels, int variant) {
    static const struct {
        double x, y, radius, light;
    } clumps[] = {{36, 34, 17, 1},   {33, 15, 13, 2.9}, {48, 22, 12, 3.1},
                  {20, 27, 12, 2.2}, {57, 36, 10, 2.6}, {13, 40, 9, 1.7},
                  {37, 31, 11, 2.6}, {26, 43, 9, 1.8},  {47, 43, 9, 2.1}};
    paint_trunk(pixels, 40, 3.2, variant);
    for (int i = 0; i < COUNT_OF(clumps); i++) {
        jib_vec2 centre = vec(clumps[i].x + 4 * pg_hash(i, variant, 14) - 2,
                              clumps[i].y + 4 * pg_hash(i, variant, 15));
        paint_clump(pixels, centre, clumps[i].radius, clumps[i].light,
                    variant % 3 == 0 ? autumn_leaves : green_leaves);
    }
}

static void paint_pine(pg_pixels pixels, int variant) {
    paint_trunk(pixels, 50, 2, variant);
    for (int tier = 4; tier >= 0; tier--) {
        for (int row = 0; row < 14 + 2 * tier; row++) {
            double half = 0.6 + row * (0.48 + 0.07 * tier);
            for (int x = (int)-half; x <= half; x++) {
                double ragged = 4 * pg_hash((x + 40) / 2, tier, variant);
                double tone = 0.3 + x / half * 1.1 + row * 2.6 / (14 + 2 * tier) + ragged / 8;
                if (row < 14 + 2 * tier - ragged)
                    pg_put(pixels, pixels.width / 2 + x, tier * 9 + row,
                           green_leaves[(int)clamp(tone, 0, 3)]);
            }
        }
    }
}

static void paint_bush(pg_pixels pixels, int variant) {
    paint_clump(pixels, vec(15, 11), 9, 2.2, green_leaves);
    paint_clump(pixels, vec(7, 14), 6, 1.9, green_leaves);
    paint_clump(pixels, vec(24, 14), 6, 2.4, green_leaves);
    for (int berry = 0; berry < 5; berry++)
        pg_sketch(pixels, 5 + berry * 5, 10 + (int)(4 * pg_hash(berry, variant, 16)), "rl rr", "rl",
                  (const uint32_t[]){0xe8506bff, 0xffb3b0ff});
}

static void paint_lantern(pg_pixels pixels, int variant) {
    (void)variant;
    pg_fill(pixels, (pg_patch){3, 9, 2, pixels.height}, bark[1]);
    pg_sketch(pixels, 1, 1, "..kk.. .kkkk. kkkkkk .yWWy. .yWWy. .yWWy. .oyyo. .kkkk.", "kyWo",
              (const uint32_t[]){0x4d4468ff, 0xffd25eff, 0xfffbe0ff, 0xf59e4cff});
    pg_outline(pixels, OUTLINE);
}

static void paint_sign(pg_pixels pixels, int variant) {
    (void)variant;
    pg_fill(pixels, (pg_patch){6, 8, 2, pixels.height}, bark[2]);
    pg_sketch(pixels, 1, 1,
              "llllllllll... "
              "wwwwwwwdwwl.. "
              "wwwwwwwddwwl. "
              "wwddddddddwwl "
              "wwwwwwwddwww. "
              "wwwwwwwdwww.. "
              "ssssssssss... ",
              "lwds", (const uint32_t[]){0xf5c783ff, 0xd08f52ff, 0x5a3548ff, 0xa5643fff});
    pg_outline(pixels, OUTLINE);
}

static void paint_crystal(pg_pixels pixels, int variant) {
    (void)variant;
    pg_sketch(pixels, 0, 0,
              ".....w...... "
              "....lww..... "
              "....dlw..... "
              "....dlw...w. "
              ".w..dlw..lw. "
              ".lw.dll.dlw. "
              ".dlwdll.dl.. "
              "..dlddldll.. "
              "..ddddldl... ",
              "dlw", (const uint32_t[]){0x3a6fb0ff, 0x58c8e0ff, 0xd6fbffff});
}

static void paint_flag(pg_pixels pixels, int frame) {
    int pole = pixels.width / 2;
    pg_fill(pixels, (pg_patch){pole - 1, 3, 2, pixels.height}, 0xdccfcaff);
    pg_fill(pixels, (pg_patch){pole - 1, 1, 2, 2}, 0xffd24aff);
    for (int x = 0; x < 18; x++) {
        double phase = x * 0.45 - frame * 1.047;
        int top = 5 + x / 3 + (int)round_up_half(sin(phase) * x / 10);
        pg_fill(pixels, (pg_patch){pole + 1 + x, top, 1, 12 - x / 3 * 2},
                cos(phase) > 0.3 ? 0xb8345cff : 0xf2506bff);
    }
    pg_outline(pixels, OUTLINE);
}

static void paint_coin(pg_pixels pixels, int frame) {
    static const double half_widths[] = {4.2, 4.2, 4.2, 3.2, 2.1, 1, 2.1, 3.2};
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            jib_vec2 out = vec((x - 5.5) / half_widths[frame], (y - 5.5) / 5.1);
            bool slot = fabs(out.x) < 0.2 && fabs(out.y)<0.5, rim = vec_length(out)> 0.68;
            uint32_t edge = out.x > out.y ? 0xfff6c0ff : 0xeb9a2eff;
            if (vec_length(out) < 1)
                pg_put(pixels, x, y, rim ? edge : slot ? 0xeb9a2eff : 0xffd24aff);
        }
    }
    pg_outline(pixels, 0x7a3f3aff);
}

/* Blades of grass, and in some a flower. */
static void paint_tuft(pg_pixels pixels, int variant) {
    static const uint32_t petals[] = {0xfff4e0ff, 0xff8fa8ff, 0x9fc4ffff, 0xfff4e0ff};
    for (int x = 2; x < pixels.width - 2; x++) {
        int height = (int)(pg_hash(x, variant, 17) * 7) - 3;
        pg_fill(pixels, (pg_patch){x, pixels.height - height, 1, height}, green_leaves[3 + x % 2]);
    }
    if (variant < COUNT_OF(petals))
        pg_sketch(pixels, 3 + variant * 2, 1 + variant % 3, ".p. pyp .p. .g. .gg .g. .g.", "pyg",
                  (const uint32_t[]){petals[variant], 0xffd24aff, green_leaves[2]});
}

static void paint_banner(pg_pixels pixels, int variant) {
    (void)variant;
    for (int x = 3; x < pixels.width - 3; x++) {
        bool hem = x == 4 || x == pixels.width - 5;
        pg_fill(pixels, (pg_patch){x, 3, 1, 45 + (int)fabs(x - 9.5)},
                hem ? 0xeb9a2eff : 0x8f2f55ff);
    }
    pg_fill(pixels, (pg_patch){1, 1, pixels.width - 2, 2}, bark[2]);
    pg_sketch(pixels, 6, 18, "g..gg..g g..gg..g gggggggg gggggggg .gggggg.", "g",
              (const uint32_t[]){0xffd24aff});
    pg_outline(pixels, OUTLINE);
}

static void paint_lift(pg_pixels pixels, int variant) {
    static const uint32_t rows[] = {0xffe9a8ff, 0xeb9a2eff, 0xeb9a2eff, 0xa5643fff};
    (void)variant;
    for (int y = 0; y < pixels.height - 2; y++) {
        int inset = y < COUNT_OF(rows) ? 1 : 3 * y - 8;
        pg_fill(pixels, (pg_patch){inset, y + 1, pixels.width - 2 * inset, 1},
                y < COUNT_OF(rows) ? rows[y] : bark[1]);
    }
    for (int x = 4; x < pixels.width; x += 8)
        pg_put(pixels, x, 3, bark[1]);
    pg_outline(pixels, OUTLINE);
}

static const struct {
    void (*paint)(pg_pixels pixels, int variant);
    int width, height; /* dots */
} props[PROP_COUNT] = {
    [PROP_TREE] = {paint_tree, 72, 76}, [PROP_PINE] = {paint_pine, 40, 66},
    [PROP_BUSH] = {paint_bush, 32, 16}, [PROP_LANTERN] = {paint_lantern, 8, 28},
    [PROP_SIGN] = {paint_sign, 16, 15}, [PROP_CRYSTAL] = {paint_crystal, 12, 9},
    [PROP_FLAG] = {paint_flag, 42, 44}, [PROP_COIN] = {paint_coin, 12, 12},
    [PROP_TUFT] = {paint_tuft, 16, 8},  [PROP_BANNER] = {paint_banner, 20, 56},
    [PROP_LIFT] = {paint_lift, 64, 10}, [PROP_SLIME] = {paint_slime, 52, 48},
};

pg_sprite prop_sprite(int prop, int variant) {
    uint32_t id = ART_PROP + ART_KINDS * (variant * PROP_COUNT + prop);
    return (pg_sprite){.image = {id, props[prop].width, props[prop].height}};
}

void paint_prop(pg_pixels pixels, int number) {
    props[number % PROP_COUNT].paint(pixels, number / PROP_COUNT);
}

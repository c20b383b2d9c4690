/* The vessel is painted afresh for each heading, so its pixels stay square with the land's. */
#include "vessel.h"

#define TURN 6.283185307179586
#define RAISING 0xffe27aff
#define LOWERING 0x8ff0ffff

enum { HEADINGS = 32, SPRITE_DOTS = 30 };

/* A rounded part of the hull. x is toward the nose, and the two sides mirror each other. */
typedef struct part {
    jib_vec2 centre, radii; /* dots */
    uint32_t dark, plain, light;
} part;

static const part parts[] = {
    {{-3, 0}, {4, 11}, 0xa8424cff, 0xe8603cff, 0xffa24dff},        /* wings */
    {{-9.5, 0}, {2, 5}, 0xa8424cff, 0xe8603cff, 0xffa24dff},       /* tail */
    {{-2.5, 8.5}, {5.5, 2.2}, 0x6f6888ff, 0xdccfcaff, 0xffffffff}, /* engines */
    {{0.5, 0}, {11.5, 4.4}, 0xb9a0b0ff, 0xfff4e0ff, 0xffffffff},   /* hull */
    {{9.6, 0}, {2.4, 2.2}, 0xa8424cff, 0xe8603cff, 0xffa24dff},    /* nose */
    {{2, 0}, {4.2, 2.5}, 0x1f5a80ff, 0x2fa8c0ff, 0xc8fbf4ff},      /* canopy */
};

static uint32_t part_color(const part *p, jib_vec2 local, jib_vec2 turn) {
    jib_vec2 from = vec_sub(local, vec(p->centre.x, copysign(p->centre.y, local.y)));
    jib_vec2 out = vec(from.x / p->radii.x, from.y / p->radii.y);
    double light = vec_dot(vec_turn(out, turn), vec(0.6, -0.8));
    if (vec_length(out) > 1)
        return 0;
    return light > 0.4 ? p->light : light < -0.42 ? p->dark : p->plain;
}

/* Odd numbers are the shadows of the even. */
void vessel_paint(pg_pixels pixels, int number) {
    int heading = number / 2;
    jib_vec2 turn = vec(cos(heading * TURN / HEADINGS), sin(heading * TURN / HEADINGS));
    double middle = (SPRITE_DOTS - 1) / 2.0;
    for (int y = 0; y < SPRITE_DOTS; y++) {
        for (int x = 0; x < SPRITE_DOTS; x++) {
            for (int i = 0; i < COUNT_OF(parts); i++) {
                uint32_t color =
                    part_color(&parts[i], vec_unturn(vec(x - middle, y - middle), turn), turn);
                if (color)
                    pg_put(pixels, x, y, number % 2 ? 0x141a4560 : color);
            }
        }
    }
    if (number % 2 == 0)
        pg_outline(pixels, 0x33203aff);
}

static void draw_hull(const vessel *craft, jib_vec2 at, const pg_canvas *canvas, bool shadow) {
    double turns = craft->heading / TURN + 0.5 / HEADINGS, size = SPRITE_DOTS * LAND_DOT;
    int number = 2 * ((int)((turns - floor(turns)) * HEADINGS) % HEADINGS) + shadow;
    pg_sprite sprite = {
        .image = {LAND_ART_VESSEL + LAND_ART_KINDS * number, SPRITE_DOTS, SPRITE_DOTS}};
    pg_stamp(canvas, sprite, (jib_rect){at.x - size / 2, at.y - size / 2, size, size});
}

/* A ribbon from each engine, which thins and fades with age. */
static void draw_wake(const vessel *craft, jib_vec2 at, const pg_canvas *canvas, double side) {
    jib_vec2 turn = vec(cos(craft->heading), sin(craft->heading));
    jib_vec2 engine = vec_add(vec_sub(at, craft->position), vec_turn(vec(-14, 17 * side), turn));
    bool hyper = vec_length(craft->velocity) > 1.5 * VESSEL_SPEED;
    for (int i = 1; i < WAKE_POINTS; i++) {
        double youth = 1 - (double)i / WAKE_POINTS;
        jib_vec2 a = vec_add(craft->wake[i - 1], engine), b = vec_add(craft->wake[i], engine);
        jib_vec2 half = vec_turn(vec_unit(vec_sub(a, b)), vec(0, 0.5 + 2.5 * youth));
        uint32_t color = pg_mix(0xffffffff, hyper ? LOWERING : RAISING, 3 * youth - 1.6);
        pg_quad(
            canvas,
            (jib_vec2[]){vec_add(a, half), vec_add(b, half), vec_sub(b, half), vec_sub(a, half)},
            pg_fade(color, youth));
    }
}

static void draw_footprint(jib_vec2 at, const pg_canvas *canvas) {
    const double half = VESSEL_SIZE / 2, arm = 10;
    pg_rect(canvas, (jib_rect){at.x - half, at.y - half, VESSEL_SIZE, VESSEL_SIZE}, 0xffffff28);
    for (int corner = 0; corner < 4; corner++) {
        jib_vec2 way = vec(corner % 2 ? 1 : -1, corner / 2 ? 1 : -1);
        jib_vec2 tip = vec_add_scaled(at, way, half);
        pg_line(canvas, tip, vec(tip.x - way.x * arm, tip.y), 2, 0xfff4e0ff);
        pg_line(canvas, tip, vec(tip.x, tip.y - way.y * arm), 2, 0xfff4e0ff);
    }
}

void draw_sculpting(const pg_canvas *canvas, jib_vec2 at, int way, double time) {
    for (int ring = 0; way != 0 && ring < 3; ring++) {
        double age = fmod(time * 1.5 + ring / 3.0, 1), share = way > 0 ? 1 - age : age;
        pg_ring(canvas, at, SCULPT_RADIUS * (0.25 + 0.75 * share), 2,
                pg_fade(way > 0 ? RAISING : LOWERING, sin(age * TURN / 2)));
    }
}

void vessel_draw(const vessel *craft, jib_vec2 at, const pg_canvas *canvas, double time) {
    draw_hull(craft, vec_add(at, vec(-8, 14)), canvas, true);
    draw_sculpting(canvas, at, craft->sculpting, time);
    draw_footprint(at, canvas);
    draw_wake(craft, at, canvas, -1);
    draw_wake(craft, at, canvas, 1);
    draw_hull(craft, at, canvas, false);
}

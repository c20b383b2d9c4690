#include "car.h"

#define PAINT 0xff9445ff
#define TRIM 0xfff4e0ff
#define GLASS 0x27406bff
#define RUBBER 0x1b1630ff

/* A panel that is the same on both sides: its half width at its back and at its front. */
typedef struct panel {
    double back, back_half, front, front_half;
    uint32_t color;
} panel;

static const panel panels[] = {
    {-23, 11, 16, 12, 0xc4562eff}, {15, 12, 24, 8, 0xc4562eff}, /* the sides, in shade */
    {-22, 9, 16, 10, PAINT},       {15, 10, 23, 6.5, PAINT},
    {-22, 2.2, 23, 2.2, TRIM},     {-15, 6.5, -9, 8.5, GLASS},
    {-10, 8.5, 10, 8.5, GLASS},    {-9, 7, 3, 6.5, 0xffb066ff}, /* the roof */
    {-9, 2.2, 3, 2.2, TRIM},       {-25, 13, -20, 13, RUBBER},  /* the wing */
};

/* `at` and `turn` place the panel's own axes in the car's. */
static void draw_panel(const car *racer, panel part, jib_vec2 at, jib_vec2 turn,
                       const pg_canvas *canvas) {
    jib_vec2 corners[] = {{part.back, -part.back_half},
                          {part.front, -part.front_half},
                          {part.front, part.front_half},
                          {part.back, part.back_half}};
    for (int i = 0; i < 4; i++)
        corners[i] = car_point(racer, vec_add(at, vec_turn(corners[i], turn)));
    pg_quad(canvas, corners, part.color);
}

static void draw_side(const car *racer, double side, const pg_canvas *canvas) {
    const panel tyre = {-5, 2.5, 5, 2.5, RUBBER}, flame = {-22, 0.5, 0, 3, 0x8ff0ffff};
    draw_panel(racer, tyre, vec(13, 12 * side), jib_turn(28 * racer->wheel), canvas);
    draw_panel(racer, tyre, vec(-13, 12 * side), vec(1, 0), canvas);
    if (racer->controls.dash)
        draw_panel(racer, flame, vec(-24, 5 * side), vec(1, 0), canvas);
    else if (racer->controls.jump || racer->controls.move.y > 0)
        pg_disc(canvas, car_point(racer, vec(-25, 8 * side)), 3.5, 0xff3b3bff);
}

void car_draw(const car *racer, const pg_canvas *canvas) {
    jib_vec2 shade = vec_unturn(vec(-3, 4), jib_turn(racer->heading));
    draw_panel(racer, (panel){-24, 14, 23, 12, 0x141a4558}, shade, vec(1, 0), canvas);
    draw_side(racer, -1, canvas);
    draw_side(racer, 1, canvas);
    for (int i = 0; i < COUNT_OF(panels); i++)
        draw_panel(racer, panels[i], vec(0, 0), vec(1, 0), canvas);
}

/* The circuit is drawn in flat shapes, which stay sharp at any angle. */
#include "circuit.h"

#define GRASS 0x62ab52ff
#define MOWN 0x5aa24eff
#define SAND 0xe6c98aff
#define TARMAC 0x4b4a63ff
#define CHALK 0xfff4e0ff
#define RED 0xe8503cff
#define INK 0x2b2440ff
#define SHADOW 0x141a4548
#define STRIPE 120.0
#define CORNER (1 / 900.0) /* the least bend that has kerbs */

/* Between two distances to the right of the road's middle. */
typedef struct band {
    double from, to;
} band;

static jib_vec2 beside(const station *at, double right) {
    return vec_add(at->position, vec_turn(vec(0, right), at->way));
}

/* From one station to the next, and a little past it so that no seam shows. */
static void draw_band(const station *a, band at_a, const station *b, band at_b,
                      const pg_canvas *canvas, uint32_t color) {
    jib_vec2 left = beside(a, at_a.from), right = beside(a, at_a.to);
    pg_quad(canvas,
            (jib_vec2[]){left, vec_mix(left, beside(b, at_b.from), 1.2),
                         vec_mix(right, beside(b, at_b.to), 1.2), right},
            color);
}

static void draw_lane(const circuit *track, int index, band lane, const pg_canvas *canvas,
                      uint32_t color) {
    draw_band(circuit_at(track, index), lane, circuit_at(track, index + 1), lane, canvas, color);
}

/* On the outside of a bend, and wider where that is sharper. */
static band run_off(const circuit *track, int index) {
    double bend = 0;
    for (int i = -8; i <= 4; i++)
        bend += circuit_at(track, index + i)->bend / 13;
    return (band){0, -215 * tanh(bend * 620)};
}

static void draw_grass(const pg_canvas *canvas) {
    jib_rect seen = pg_visible(canvas);
    pg_clear(canvas, GRASS);
    double left = most(seen.x, CIRCUIT_BOUNDS.x),
           right = least(rect_max(seen).x, rect_max(CIRCUIT_BOUNDS).x);
    for (int i = (int)floor(left / STRIPE / 2); 2 * i * STRIPE < right; i++)
        pg_rect(canvas, (jib_rect){2 * i * STRIPE, seen.y, STRIPE, seen.height}, MOWN);
}

static void draw_road(const circuit *track, const pg_canvas *canvas) {
    const double half = ROAD_HALF_WIDTH, kerb = half + KERB_WIDTH;
    for (int i = 0; i < STATIONS; i++)
        if (fabs(circuit_at(track, i)->bend) > CORNER)
            draw_lane(track, i, (band){-kerb, kerb}, canvas, i % 2 ? RED : CHALK);
    for (int i = 0; i < STATIONS; i++)
        draw_lane(track, i, (band){-half, half}, canvas, TARMAC);
}

static void draw_markings(const circuit *track, int index, const pg_canvas *canvas) {
    for (int side = -1; side <= 1; side += 2)
        draw_lane(track, index, (band){side * (ROAD_HALF_WIDTH - 9), side * (ROAD_HALF_WIDTH - 6)},
                  canvas, 0xc9c3cfff);
    if (index % 3 == 2)
        draw_lane(track, index, (band){-2, 2}, canvas, 0x8d8aa3ff);
}

/* The straight runs along +x, and the line is at 0. */
static void draw_finish(const pg_canvas *canvas) {
    const double side = ROAD_HALF_WIDTH / 6;
    for (int row = 0; row < 3; row++)
        for (int column = -6; column < 6; column++)
            pg_rect(canvas, (jib_rect){row * side, column * side, side, side},
                    (row + column) % 2 ? INK : CHALK);
}

void circuit_draw_ground(const circuit *track, const pg_canvas *canvas) {
    if (canvas->overview) {
        pg_clear(canvas, 0x35634aff);
        for (int i = 0; i < STATIONS; i += 4)
            pg_line(canvas, circuit_at(track, i)->position, circuit_at(track, i + 4)->position, 2,
                    0xc9c3cfff);
        return;
    }
    draw_grass(canvas);
    for (int i = 0; i < STATIONS; i++)
        draw_band(circuit_at(track, i), run_off(track, i), circuit_at(track, i + 1),
                  run_off(track, i + 1), canvas, SAND);
    draw_road(track, canvas);
    for (int i = 0; i < STATIONS; i++)
        draw_markings(track, i, canvas);
    draw_finish(canvas);
}

static void draw_tree(jib_vec2 at, int number, const pg_canvas *canvas) {
    static const uint32_t leaves[][3] = {{0x2c6b4aff, 0x3d8a4fff, 0x66b358ff},
                                         {0x24594cff, 0x327554ff, 0x4f9a5eff},
                                         {0xb85f3cff, 0xe08a3cff, 0xf5b95aff}};
    const uint32_t *shades = leaves[(int)(2.25 * pg_hash(number, 0, 63))];
    double radius = 30 + 22 * pg_hash(number, 0, 64);
    pg_disc(canvas, vec_add_scaled(at, vec(-0.25, 0.35), radius), radius, SHADOW);
    for (int i = 0; i < 3; i++)
        pg_disc(canvas, vec_add_scaled(at, vec(0.13, -0.17), i * radius), radius * (1 - 0.3 * i),
                shades[i]);
}

/* Round the far side of a wide run-off. */
static void draw_tyres(const circuit *track, int index, const pg_canvas *canvas) {
    double here = run_off(track, index).to, next = run_off(track, index + 1).to;
    jib_vec2 from = beside(circuit_at(track, index), here),
             to = beside(circuit_at(track, index + 1), next);
    int count = fabs(here) > 185 ? (int)round_up_half(vec_distance(from, to) / 17) : 0;
    for (int i = 0; i < count; i++) {
        jib_vec2 at = vec_mix(from, to, (double)i / count);
        pg_disc(canvas, at, 8, index % 2 ? 0x3d7fc4ff : CHALK);
        pg_disc(canvas, at, 4, INK);
    }
}

/* Beside the straight, on the side `way` of it. */
static void draw_stand(double x, int way, const pg_canvas *canvas) {
    static const uint32_t shirts[] = {RED, CHALK, 0xffd24aff, 0x6fd6e0ff, 0xf28fb1ff};
    enum { SEATS = 24, SEAT = 14, TIERS = 4, TIER = 18, ROOF = 44 };
    const double length = SEATS * SEAT, depth = TIERS * TIER + ROOF, front = 170;
    double top = way > 0 ? front : -front - depth;
    pg_rect(canvas, (jib_rect){x - 12, top + 16, length, depth}, SHADOW);
    pg_rect(canvas, (jib_rect){x, top, length, depth}, 0x6f6888ff);
    for (int seat = 0; seat < SEATS; seat++) {
        for (int tier = 0; tier < TIERS; tier++) {
            int shirt = (int)(7 * pg_hash(seat + (int)x, tier * way, 65));
            if (shirt < COUNT_OF(shirts))
                pg_disc(canvas, vec(x + (seat + 0.5) * SEAT, way * (front + (tier + 0.5) * TIER)),
                        5, shirts[shirt]);
        }
        pg_rect(canvas, (jib_rect){x + seat * SEAT, way > 0 ? top + depth - ROOF : top, SEAT, ROOF},
                seat / 2 % 2 ? CHALK : 0x3d7fc4ff);
    }
}

void circuit_draw_scenery(const circuit *track, const pg_canvas *canvas) {
    pg_frame(canvas, CIRCUIT_FENCE, 9, INK);
    pg_frame(canvas, CIRCUIT_FENCE, 5, CHALK);
    for (int i = 0; i < 3; i++)
        draw_stand(-450 + 380 * i, 1, canvas);
    draw_stand(-70, -1, canvas);
    for (int i = 0; i < STATIONS; i++)
        draw_tyres(track, i, canvas);
    for (int i = 0; i < track->tree_count; i++)
        draw_tree(track->trees[i], i, canvas);
}

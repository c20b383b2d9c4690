/* A generated level: a row of halls of unequal size, marked up as rooms or as hand-drawn outlines.
 */
#ifndef JIB_TESTS_COURSE_H
#define JIB_TESTS_COURSE_H

#include "../random.h"

#include <jib/jib.h>
#include <math.h>

enum { HALLS = 8, MOST_ZONES = 7, MOST_OUTLINE_POINTS = 4096 };
enum { MARKED_BY_BOUNDS, MARKED_BY_ROOMS, MARKED_BY_OUTLINES, MARKED_BY_ONE_OUTLINE, MARKUPS };

/* It points into itself, so it is built in place. */
typedef struct course {
    jib_rect halls[HALLS + 1], bounds; /* the last is a room within a hall */
    jib_vec2 points[MOST_OUTLINE_POINTS], track[6];
    jib_polygon polygons[HALLS];
    jib_zone zones[MOST_ZONES];
    jib_patch keys;
    jib_rig zone_rig;
    jib_cue cue;
    jib_rail rail;
    jib_level level;
    bool wraps; /* the last hall leads to the first */
    bool tiled; /* its walls are straight and on a grid, so views and bodies meet them exactly */
} course;

static inline double floor_of(jib_rect hall) {
    return hall.y + hall.height;
}

static inline double round_the_course(const course *c, double x) {
    return c->wraps ? x - c->bounds.width * floor(x / c->bounds.width) : x;
}

static inline double on_grid(const course *c, double length, double tile) {
    return c->tiled ? tile * round(length / tile) : floor(length);
}

static inline void lay_halls(course *c, uint64_t *seed) {
    double floors[HALLS], x = 0, top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < HALLS; i++) {
        double drop = chance(seed, 0.25) ? uniform(seed, 600, 2200) : uniform(seed, -420, 300);
        floors[i] = i ? floors[i - 1] + on_grid(c, drop, 120) : 0;
    }
    for (int i = 0; i < HALLS; i++) {
        int before = i || c->wraps ? (i + HALLS - 1) % HALLS : i,
            after = i + 1 < HALLS || c->wraps ? (i + 1) % HALLS : i;
        double highest = fmin(floors[i], fmin(floors[before], floors[after]));
        double ceiling =
            highest - on_grid(c, chance(seed, 0.2) ? 240 : uniform(seed, 480, 900), 240);
        double width = chance(seed, 0.2) ? 640 : on_grid(c, uniform(seed, 400, 1700), 320);
        c->halls[i] = (jib_rect){x, ceiling, width, floors[i] - ceiling};
        x += width;
        top = fmin(top, ceiling);
        bottom = fmax(bottom, floors[i]);
    }
    c->bounds = (jib_rect){0, top, x, bottom - top};
}

/* One floor or ceiling, drawn a little outside it: tilted, wavy and unsteady. */
static inline jib_vec2 *draw_side(jib_vec2 *to, uint64_t *seed, jib_vec2 from, double width,
                                  double outward, int count) {
    double start = uniform(seed, 0, 24), tilt = uniform(seed, 0, 24) - start,
           wave = uniform(seed, 0, 12);
    for (int i = 0; i < count; i++) {
        double share = (double)i / (count - 1), x = from.x + width * share;
        double unsteady = uniform(seed, 0, fmin(fabs(width) / count / 4, 20));
        *to++ = (jib_vec2){
            x, from.y + outward * (start + tilt * share + wave * (1 + sin(x / 70)) + unsteady)};
    }
    return to;
}

static inline void draw_outlines(course *c, uint64_t *seed, int halls_in_each, int points) {
    jib_vec2 *next = c->points;
    double outward = c->tiled ? 0 : 1;
    for (int first = 0; first < HALLS; first += halls_in_each) {
        jib_vec2 *start = next;
        int count = points / HALLS / 2;
        for (const jib_rect *hall = &c->halls[first]; hall < &c->halls[first + halls_in_each];
             hall++)
            next =
                draw_side(next, seed, (jib_vec2){hall->x, hall->y}, hall->width, -outward, count);
        for (int i = first + halls_in_each - 1; i >= first; i--) {
            jib_rect hall = c->halls[i];
            next = draw_side(next, seed, (jib_vec2){hall.x + hall.width, floor_of(hall)},
                             -hall.width, outward, count);
        }
        c->polygons[c->level.polygon_count++] = (jib_polygon){start, (int32_t)(next - start)};
    }
}

static inline jib_rect part_of(jib_rect hall, uint64_t *seed) {
    double from = uniform(seed, 0, 0.6);
    return (jib_rect){hall.x + from * hall.width, hall.y, uniform(seed, 0.3, 0.7) * hall.width,
                      hall.height};
}

static inline void direct_course(course *c, uint64_t *seed) {
    jib_rect railed = c->halls[5], anchored = part_of(c->halls[3], seed);
    c->zone_rig = jib_preset(chance(seed, 0.5) ? "focus-point" : "platform-snap");
    c->zones[0].region = part_of(c->halls[0], seed);
    c->zones[0].zoom = uniform(seed, 0.7, 1.6);
    c->zones[1] = (jib_zone){.region = part_of(c->halls[2], seed), .rig = &c->zone_rig};
    c->zones[2] = (jib_zone){anchored, .anchor = {anchored.x + anchored.width / 2, 0},
                             .anchor_weight = {0.4, 0}};
    c->cue = (jib_cue){{c->halls[1].x + 200, floor_of(c->halls[1]) - 150}, 60, 320, 0.5};
    for (int i = 0; i < 6; i++)
        c->track[i] =
            (jib_vec2){railed.x + railed.width * i / 5, floor_of(railed) - uniform(seed, 0, 220)};
    c->rail = (jib_rail){c->track, 6, {railed.x, floor_of(railed) - 300, railed.width, 300}};
    c->level.zone_count = 3;
    c->level.cue_count = c->level.rail_count = 1;
}

/* A zone that locks the view in, one that changes a key, and a room within a room. */
static inline void add_arenas(course *c, uint64_t *seed) {
    jib_rect arena = part_of(c->halls[1], seed), nested = c->halls[4];
    arena.width = fmin(arena.width, c->halls[2].x - arena.x);
    c->zones[c->level.zone_count++] = (jib_zone){arena, .bounds = arena, .priority = 1};
    jib_patch_set(&c->keys, "offset", &(jib_value){JIB_VALUE_PAIR, {40, -30}, NULL}, NULL);
    c->zones[c->level.zone_count++] = (jib_zone){part_of(c->halls[6], seed), .keys = &c->keys};
    c->halls[HALLS] =
        (jib_rect){nested.x + 0.2 * nested.width, nested.y, 0.7 * nested.width, nested.height};
    c->level.room_count += c->level.room_count > 0;
}

/* Zones that only zoom, over the arena and over the zone with a rig. */
static inline void stack_zones(course *c, uint64_t *seed) {
    for (int hall = 1; hall <= 2; hall++)
        c->zones[c->level.zone_count++] =
            (jib_zone){part_of(c->halls[hall], seed), .zoom = 1.25, .priority = 5};
}

/* `points` is how many all the outlines have together. */
static inline void build_course(course *c, uint64_t *seed, int markup, int points, bool directed,
                                bool wraps, bool tiled) {
    *c = (course){.level = {c->halls, c->zones, &c->cue, &c->rail, c->polygons, .room_count = 0},
                  .wraps = wraps,
                  .tiled = tiled};
    lay_halls(c, seed);
    c->level.room_count = markup == MARKED_BY_ROOMS ? HALLS : 0;
    if (markup >= MARKED_BY_OUTLINES)
        draw_outlines(c, seed, markup == MARKED_BY_OUTLINES ? 2 : HALLS, points);
    if (directed)
        direct_course(c, seed);
}

#endif

/* The circuit: a closed line of stations, with a road along it. */
#ifndef PG_CIRCUIT_H
#define PG_CIRCUIT_H

#include "scene.h"
#include "vec.h"

/* A view that turns is thrown about by its bounds, so a fence keeps the car far from them. */
#define CIRCUIT_BOUNDS ((jib_rect){-2900, -3300, 6500, 4650})
#define CIRCUIT_FENCE ((jib_rect){-2000, -2400, 4700, 2850})
#define ROAD_HALF_WIDTH 90.0
#define KERB_WIDTH 14.0

enum { STATIONS = 320, MOST_TREES = 1024 };

typedef struct station {
    jib_vec2 position;
    jib_vec2 way; /* of the race; 1 long */
    double bend;  /* 1 / radius; positive to the right */
} station;

typedef struct circuit {
    station stations[STATIONS]; /* the first is on the finish line */
    jib_vec2 trees[MOST_TREES];
    int tree_count;
} circuit;

void circuit_make(circuit *track);

/* Any index from -STATIONS up goes round the lap. */
static inline const station *circuit_at(const circuit *track, int index) {
    return &track->stations[(index + STATIONS) % STATIONS];
}

int circuit_nearest(const circuit *track, jib_vec2 point);

/* Tyre marks go between the two. */
void circuit_draw_ground(const circuit *track, const pg_canvas *canvas);
void circuit_draw_scenery(const circuit *track, const pg_canvas *canvas);

#endif

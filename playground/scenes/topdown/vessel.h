/* The top-down game's vessel. It moves on the same fixed tick as the platformer's body. */
#ifndef PG_VESSEL_H
#define PG_VESSEL_H

#include "body.h"
#include "land.h"

#define VESSEL_SIZE 48.0   /* the side of its footprint */
#define VESSEL_SPEED 280.0 /* units/s */
#define HYPER_FACTOR 6.0

enum { WAKE_POINTS = 48 };

typedef struct vessel {
    jib_vec2 position, velocity; /* at the last tick */
    jib_tick between;
    jib_vec2 input;
    double heading; /* radians, clockwise from +x */
    int32_t facing;
    int sculpting;              /* 1 while it raises the ground, -1 while it lowers it */
    jib_vec2 wake[WAKE_POINTS]; /* where it has been, the latest first */
} vessel;

/* Puts it here with no streak, as near as the land's edges allow. It keeps its velocity. */
void vessel_put(vessel *craft, jib_vec2 position);

/* Moves it by a scroll's push. */
void vessel_shove(vessel *craft, jib_vec2 shift);

void vessel_tick(vessel *craft, pg_controls controls);

/* Turns it toward its velocity, and lays its wake, for `dt` seconds. */
void vessel_trail(vessel *craft, double dt);

void vessel_draw(const vessel *craft, jib_vec2 at, const pg_canvas *canvas, double time);
void vessel_paint(pg_pixels pixels, int number);

/* The ring round a point that is being raised (1), lowered (-1) or neither. */
void draw_sculpting(const pg_canvas *canvas, jib_vec2 at, int way, double time);

#endif

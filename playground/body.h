/* A platformer's body: it runs, jumps and dashes among square tiles, one axis at a time.
 * It moves on a fixed tick, so a jump is the same at any frame rate. */
#ifndef PG_BODY_H
#define PG_BODY_H

#include "scene.h"

#define PG_TICK (1.0 / 120) /* seconds */

enum { PG_EMPTY, PG_SOLID, PG_LEDGE /* solid only from above */ };

typedef struct pg_tiles {
    int (*at)(const void *context, int column, int row); /* PG_EMPTY, PG_SOLID or PG_LEDGE */
    const void *context;
    jib_vec2 origin; /* of tile (0, 0) */
    jib_vec2 size;   /* of a tile */
} pg_tiles;

typedef struct pg_body {
    jib_vec2 position, size, velocity; /* the position is its centre, at the last tick */
    double scale;                      /* multiplies every speed */
    jib_tick between;
    pg_controls controls;                           /* at the last tick */
    double coyote, jump_buffer, dashing, dash_rest; /* seconds left */
    double landing_speed; /* how fast it was falling, if the last tick landed it; else 0 */
    int32_t facing;
    bool grounded, can_dash;
} pg_body;

/* At scale 1 it is 20 by 30, made for tiles of 32: it jumps five of them. */
pg_body pg_body_make(jib_vec2 position, double scale);

/* Adds `dt` to the unspent time, and returns how many ticks that pays for. */
int pg_ticks_due(double *unspent, double dt);

void pg_body_tick(pg_body *body, const pg_tiles *tiles, pg_controls controls);

/* Moves it as far as the tiles allow, with no streak: for a scroll's push. */
void pg_body_shove(pg_body *body, const pg_tiles *tiles, jib_vec2 shift);

/* Where to draw it and what to give the camera: between the last two ticks. */
jib_target pg_body_target(const pg_body *body, double unspent);

#endif

/* The demo. It steers by where the runner is, on the body's tick, so no frame rate derails it. */
#include "platformer.h"

#define PATIENCE 6.0 /* seconds for one leg */

/* A leg ends on the ground at its column. Its times are seconds from its start. */
typedef struct leg {
    double column;
    double jump;  /* how long to hold jump */
    double dash;  /* when to dash; 0 for never */
    double least; /* it lasts at least this long */
} leg;

static const leg route[] = {
    {7, .least = 0.5},
    {10.3, .jump = 0},
    {16, .jump = 0.4},
    {21, .jump = 0},
    {28, .jump = 0.6},
    {30.5, .jump = 0.1},
    {31.5, .jump = 0.6},
    {33.8, .jump = 0},
    {41, .jump = 0.6},
    {43.3, .jump = 0},
    {50, .jump = 0.6},
    {52.5, .jump = 0.6},
    {54, .jump = 0},
    {57.5, .jump = 0.6},
    {59, .jump = 0},
    {63, .jump = 0.6},
    {66.5, .jump = 0.25},
    {73, .jump = 0},
    {70, .least = 1},
    {75.5, .jump = 0},
    {81.5, .jump = 0.6},
    {84.5, .jump = 0},
    {90, .jump = 0.6},
    {94.8, .jump = 0},
    {106.5, .jump = 0.7, .dash = 0.5},
    {113.5, .least = 2.8},
    {119, .jump = 0},
    {123, .jump = 0.25},
    {124.5, .jump = 0},
    {131.5, .jump = 0.6},
    {135.5, .dash = 0.01},
    {140, .jump = 0.5},
    {145.5, .jump = 0.6},
    {148.5, .jump = 0},
    {153.5, .jump = 0.35},
    {156.5, .jump = 0},
    {KEEP + 5, .jump = 0},
    {KEEP + 11, .least = 3.7},
    {KEEP + 18, .dash = 0.15},
    {LAIR + 25, .jump = 0},
    {LAIR + 39.5, .least = 4},
};

bool autopilot_steer(autopilot *pilot, const pg_body *body, pg_controls *controls) {
    *controls = (pg_controls){0};
    if (pilot->leg == COUNT_OF(route) || pilot->time > PATIENCE)
        return false;
    const leg *now = &route[pilot->leg];
    double gap = now->column * TILE - body->position.x, time = pilot->time;
    double braking = fabs(body->velocity.x) * 0.08; /* about how far it slides */
    bool pauses = now->least > 0 || !body->grounded;
    if (time >= 0 && fabs(gap) > 6 + (pauses ? braking : 0))
        controls->move.x = gap > 0 ? 1 : -1;
    controls->jump = time > 0 && time < now->jump;
    controls->dash = now->dash > 0 && time > now->dash;
    pilot->time += PG_TICK;
    if (body->grounded && fabs(gap) < 10 && time > most(now->least, now->jump))
        *pilot = (autopilot){.leg = pilot->leg + 1};
    return true;
}

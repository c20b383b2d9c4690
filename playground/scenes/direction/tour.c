/* The demo: once round the ruins, and then a friend joins. It steers by where the player is. */
#include "ruins.h"

#define PATIENCE 12.0 /* seconds for one leg */

/* A leg walks to its place, and waits there. */
typedef struct leg {
    jib_vec2 place;
    double wait; /* seconds */
    jib_vec2 peek;
    bool runs, calls_friend;
} leg;

static const leg route[] = {
    {AT(10, 16.5), .wait = 7.6}, /* the opening shots */
    {AT(42, 16.5), .wait = 0.3},
    {AT(78, 16.5), .wait = 1.2},
    {AT(95, 16.5), .runs = true},
    {AT(112, 16.5), .wait = 0.6},
    {AT(114.5, 19.5), .wait = 0},
    {AT(117.5, 19.5), .wait = 0.8},
    {AT(117.5, 40.5), .wait = 0},
    {AT(110.5, 40.5), .wait = 0},
    {AT(110.5, 45.5), .wait = 0},
    {AT(103.5, 45.5), .wait = 0},
    {AT(103.5, 50.5), .wait = 0},
    {AT(69, 50.5), .wait = 0.3},
    {AT(69, 50.5), .wait = 1.2, .peek = {0, -1}},
    {AT(69, 50.5), .wait = 1.2, .peek = {0, 1}},
    {AT(68, 59), .wait = 0},
    {AT(60, 64), .wait = 0},
    {AT(40.5, 64), .wait = 0},
    {AT(40.5, 48), .wait = 0.8},
    {AT(47, 42), .wait = 0},
    {AT(42, 33), .wait = 1.5},
    {AT(21.5, 32), .runs = true},
    {AT(21.5, 16.5), .wait = 0.6},
    {AT(21.5, 16.5), .wait = 4.2, .calls_friend = true},
    {AT(74, 16.5), .wait = 2.5, .runs = true},
};

autopilot tour_for_friend(double delay) {
    return (autopilot){.leg = 1, .time = -delay};
}

/* A pilot's time counts from the leg's start, and again from PATIENCE once it has arrived. */
int tour_steer(explorer *who, pg_controls *controls) {
    autopilot *pilot = &who->pilot;
    *controls = (pg_controls){0};
    if (pilot->leg == COUNT_OF(route))
        return TOUR_OVER;
    const leg *now = &route[pilot->leg];
    jib_vec2 gap = vec_sub(now->place, who->body.position);
    bool walking = pilot->time >= 0 && pilot->time < PATIENCE;
    pilot->time += PG_TICK;
    if (walking && vec_length(gap) > 14) {
        *controls = (pg_controls){vec_unit(gap), .dash = now->runs};
    } else if (walking) {
        pilot->time = PATIENCE;
        return now->calls_friend ? TOUR_CALLS_FRIEND : TOUR_GOES_ON;
    } else if (pilot->time > PATIENCE + now->wait) {
        *pilot = (autopilot){.leg = pilot->leg + 1};
    } else {
        *controls = (pg_controls){now->peek, .jump = !vec_is_zero(now->peek)};
    }
    return TOUR_GOES_ON;
}

/* The demo: once round the ruins. It steers by where the players are, on their tick. */
#include "ruins.h"

/* A leg walks to its place, and waits there. */
typedef struct leg {
    jib_vec2 place;
    double wait; /* seconds */
    jib_vec2 peek;
    jib_vec2 friend_place; /* on other legs a second player tags along, if there is one */
    bool runs;
} leg;

static const leg route[] = {
    {AT(10, 16.5), .wait = 7.6}, /* the opening shots */
    {AT(42, 16.5), .wait = 0.3},
    {AT(78, 16.5), .wait = 1.2},
    {AT(95, 16.5), .wait = 1, .friend_place = AT(61, 16.5)},
    {AT(95, 16.5), .wait = 4.5, .friend_place = AT(93, 16.5)},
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
    {AT(46, 42), .wait = 0},
    {AT(42, 33), .wait = 1.5},
    {AT(21.5, 32), .runs = true},
    {AT(21.5, 16.5), .wait = 1.5},
};

static pg_controls toward(const explorer *who, jib_vec2 place, double near, bool runs) {
    jib_vec2 gap = vec_sub(place, who->body.position);
    return (pg_controls){vec_length(gap) > near ? vec_unit(gap) : vec(0, 0), .dash = runs};
}

/* The pilot's time starts on arrival. */
int tour_steer(ruins *game, pg_controls controls[PG_MAX_PLAYERS]) {
    const explorer *first = &game->explorers[0], *second = &game->explorers[1];
    autopilot *pilot = &game->pilot;
    const leg *now = &route[pilot->leg];
    bool parted = !vec_is_zero(now->friend_place);
    controls[0] = toward(first, now->place, 14, now->runs);
    controls[1] = parted ? toward(second, now->friend_place, 14, false)
                         : toward(second, first->body.position, 56, now->runs);
    if (pilot->time > 0 || vec_is_zero(controls[0].move)) {
        controls[0] = (pg_controls){now->peek, .jump = !vec_is_zero(now->peek)};
        pilot->time += PG_TICK;
    }
    if (pilot->time > now->wait)
        *pilot = (autopilot){.leg = pilot->leg + 1};
    return pilot->leg == COUNT_OF(route) ? TOUR_OVER : parted ? TOUR_WITH_FRIEND : TOUR_ALONE;
}

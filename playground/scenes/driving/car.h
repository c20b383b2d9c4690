/* A car. Its front wheels turn it only while it rolls, and its tyres slide when asked too much. */
#ifndef PG_CAR_H
#define PG_CAR_H

#include "angle.h"
#include "body.h"

#define CAR_TOP_SPEED 600.0 /* units/s, on the road and with no boost */
#define CAR_SIZE 40.0       /* its footprint is square, as a target's does not turn */

typedef struct car {
    jib_vec2 position, velocity;
    double heading;       /* degrees, clockwise from +x; it counts whole turns too */
    double wheel;         /* -1 at full lock to the left, 1 to the right */
    pg_controls controls; /* up drives, down brakes, jump is the handbrake, and dash the boost */
    bool on_grass;
} car;

void car_tick(car *racer);

/* Of its tightest circle at this speed. */
double car_turning_radius(double speed);

bool car_skids(const car *racer);

/* A point that is given from its centre, with x toward the nose. */
static inline jib_vec2 car_point(const car *racer, jib_vec2 local) {
    return vec_add(racer->position, vec_turn(local, jib_turn(racer->heading)));
}

void car_draw(const car *racer, const pg_canvas *canvas);

#endif

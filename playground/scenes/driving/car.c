#include "car.h"

#define ENGINE 480.0   /* units/s^2 from rest */
#define BRAKES 800.0   /* units/s^2 */
#define BOOST 1.4      /* times the engine */
#define REVERSE 0.3    /* the same */
#define GRIP 1100.0    /* units/s^2 sideways */
#define WHEEL_RATE 6.0 /* from straight to full lock takes 1 / this */
#define SKID 95.0      /* units/s sideways */

double car_turning_radius(double speed) {
    return 70 + speed * speed / GRIP;
}

/* Drag sets the top speed. Brakes stop the car, and only then does it back up. */
static double next_speed(const car *racer, double speed) {
    double pedal = -racer->controls.move.y;
    double drag = ENGINE / CAR_TOP_SPEED * (racer->on_grass ? 2.6 : 1) + racer->controls.jump;
    double push = racer->controls.dash ? BOOST * ENGINE
                  : pedal * speed < 0  ? pedal * BRAKES
                                       : pedal * ENGINE * (pedal < 0 ? REVERSE : 1);
    double next = speed + (push - drag * speed) * PG_TICK;
    return push == 0 && fabs(next) < 8 ? 0 : next;
}

void car_tick(car *racer) {
    bool handbrake = racer->controls.jump;
    jib_vec2 way = jib_turn(racer->heading), local = vec_unturn(racer->velocity, way);
    racer->wheel +=
        clamp(racer->controls.move.x - racer->wheel, -WHEEL_RATE * PG_TICK, WHEEL_RATE * PG_TICK);
    double yaw = local.x * racer->wheel / car_turning_radius(local.x) * (handbrake ? 1.5 : 1);
    double hold = handbrake ? 2 : racer->on_grass ? 5 : 9; /* a second: how soon a slide dies */
    racer->velocity =
        vec_turn(vec(next_speed(racer, local.x), local.y * (1 - hold * PG_TICK)), way);
    racer->heading += yaw * PG_TICK / RADIANS_PER_DEGREE;
    racer->position = vec_add_scaled(racer->position, racer->velocity, PG_TICK);
}

bool car_skids(const car *racer) {
    jib_vec2 local = vec_unturn(racer->velocity, jib_turn(racer->heading));
    bool brakes = racer->controls.jump || racer->controls.move.y > 0.9;
    return fabs(local.y) > SKID || (brakes && local.x > 2 * SKID);
}

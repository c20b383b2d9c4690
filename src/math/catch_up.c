/* Closing the offset that a goal's jump leaves. */
#include "catch_up.h"

#define BRAKING 3.0      /* times the acceleration */
#define TOP_SPEED 1500.0 /* screen px/s */

static void close_offset(struct jib_catch_up *c, double seconds, double acceleration, double top) {
    double length = vec_length(c->offset);
    jib_vec2 way = vec_scale(vec_unit(c->offset), -1);
    double speed = most(vec_dot(c->velocity, way), 0) + acceleration * seconds;
    top -= most(vec_dot(c->rate, way) - top / 2, 0); /* the two speeds add up */
    speed = least(least(speed, top), sqrt(2 * acceleration * length));
    bool lands = speed * seconds >= length;
    c->offset = lands ? vec(0, 0) : vec_add_scaled(c->offset, way, speed * seconds);
    c->velocity = lands ? vec(0, 0) : vec_scale(way, speed);
}

/* The goal's course changes with a jump, and the view's must not at once. */
static void keep_momentum(struct jib_catch_up *c, jib_vec2 rate, double jumped, double seconds,
                          double acceleration) {
    c->momentum = vec_add_scaled(c->momentum, vec_sub(c->rate, rate), most(jumped, c->jumped));
    c->momentum = vec_sub(c->momentum, vec_cap(c->momentum, BRAKING * acceleration * seconds));
    c->offset = vec_add_scaled(c->offset, c->momentum, seconds);
    c->rate = rate;
    c->jumped = jumped;
}

jib_vec2 jib_catch_up(struct jib_catch_up *c, jib_vec2 goal, double travel, double seconds,
                      double acceleration, double scale) {
    if (seconds > 0)
        close_offset(c, seconds, acceleration * scale, TOP_SPEED * scale);
    jib_vec2 step = c->primed ? vec_sub(goal, c->goal) : vec(0, 0);
    travel += 1e-4 * scale + rounding_slack_at(goal);
    /* The share grows smoothly, so a near-jump is not a thing apart. */
    double jumped = 1 - travel * travel / most(vec_dot(step, step), travel * travel);
    c->offset = vec_add_scaled(c->offset, step, -jumped);
    if (seconds > 1e-6)
        keep_momentum(c, vec_cap(vec_scale(step, (1 - jumped) / seconds), TOP_SPEED * scale),
                      jumped, seconds, acceleration * scale);
    c->goal = goal;
    c->primed = true;
    return vec_add(goal, c->offset);
}

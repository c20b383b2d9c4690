/* The tower's lift. It leaves when a rider stands still on it, and comes to one who waits. */
#include "platformer.h"

#define TOP_SPEED 260.0    /* units/s */
#define ACCELERATION 480.0 /* units/s^2 */
#define BOARDING 0.2       /* seconds */
#define CALL_REACH (6.0 * TILE)
#define SKIN 1e-6 /* units */

hoist lift_make(void) {
    return (hoist){.y = UPPER_FLOOR, .goal = UPPER_FLOOR};
}

static double feet_of(const pg_body *body) {
    return body->position.y + body->size.y / 2;
}

static void choose_floor(hoist *lift, const runner runners[], int count) {
    double other = UPPER_FLOOR + LOWER_FLOOR - lift->goal;
    bool ridden = false, stood_on = false, called = false;
    for (const runner *who = runners; who < runners + count; who++) {
        const pg_body *body = &who->body;
        ridden |= who->riding;
        stood_on |= who->riding && body->grounded && body->velocity.x == 0;
        called |= body->grounded && fabs(feet_of(body) - other) < 1 &&
                  fabs(body->position.x - LIFT_X) < CALL_REACH;
    }
    lift->patience = ridden ? lift->patience - stood_on * PG_TICK : BOARDING;
    if (ridden ? lift->patience <= 0 : called) {
        lift->goal = other;
        lift->patience = INFINITY;
    }
}

void lift_tick(hoist *lift, const runner runners[], int count) {
    if (lift->y == lift->goal)
        choose_floor(lift, runners, count);
    double gap = lift->goal - lift->y;
    double speed = least(least(fabs(lift->velocity) + ACCELERATION * PG_TICK, TOP_SPEED),
                         sqrt(2 * ACCELERATION * fabs(gap)));
    bool arrives = speed * PG_TICK >= fabs(gap);
    lift->velocity = arrives ? gap / PG_TICK : copysign(speed, gap);
    lift->y = arrives ? lift->goal : lift->y + lift->velocity * PG_TICK;
}

/* A rider's own velocity is measured from the lift. */
static void set_riding(const hoist *lift, runner *who, bool riding) {
    if (!who->body.grounded)
        who->body.velocity.y += (who->riding - riding) * lift->velocity;
    who->riding = riding;
}

void lift_tick_runner(const hoist *lift, runner *who, const pg_tiles *tiles, pg_controls controls) {
    pg_body *body = &who->body;
    jib_tick between = body->between;
    double step = lift->velocity * PG_TICK;
    bool was_above = feet_of(body) <= lift->y - step + SKIN, was_grounded = body->grounded;
    if (who->riding)
        pg_body_shove(body, tiles, vec(0, step));
    pg_body_tick(body, tiles, controls);
    bool over = fabs(body->position.x - LIFT_X) < (LIFT_WIDTH + body->size.x) / 2;
    bool on_deck = over && was_above && feet_of(body) >= lift->y - SKIN;
    if (on_deck) {
        body->landing_speed = was_grounded ? 0 : most(body->landing_speed, body->velocity.y);
        body->position.y = lift->y - body->size.y / 2;
        body->velocity.y = 0;
        body->grounded = true;
    }
    set_riding(lift, who, on_deck || (who->riding && over && was_above && !body->grounded));
    jib_tick_push(&between, body->position);
    body->between = between;
}

double lift_height(const hoist *lift, double unspent) {
    return lift->y - lift->velocity * (PG_TICK - unspent);
}

void lift_place(hoist *lift, const jib_target *rider, double dt, double unspent) {
    double velocity = rider->ground_velocity.y;
    double deck = rider->grounded ? rider->position.y + rider->size.y / 2
                                  : lift_height(lift, unspent) + velocity * dt;
    lift->velocity = velocity;
    lift->y = clamp(deck + velocity * (PG_TICK - unspent), UPPER_FLOOR, LOWER_FLOOR);
    lift->goal = velocity > 0 ? LOWER_FLOOR : UPPER_FLOOR;
}

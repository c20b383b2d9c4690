#include "body.h"

#include "vec.h"

/* Units, units/s and units/s^2 at scale 1. */
#define RUN_SPEED 220.0
#define GROUND_GRIP 2200.0
#define AIR_GRIP 1500.0
#define JUMP_SPEED 560.0
#define SHORT_HOP_SPEED 240.0 /* letting go of jump slows a rise to this */
#define GRAVITY 980.0
#define FALL_SPEED 900.0
#define DASH_SPEED 1200.0

/* Seconds. */
#define COYOTE_TIME 0.1  /* a jump still works this long after leaving an edge */
#define BUFFER_TIME 0.12 /* and if pressed this long before landing */
#define DASH_TIME 0.125
#define DASH_REST 0.45

#define SKIN 1e-6 /* of a tile: a body that only touches one is not in it */

pg_body pg_body_make(jib_vec2 position, double scale) {
    pg_body body = {
        .position = position, .size = {20 * scale, 30 * scale}, .scale = scale, .facing = 1};
    jib_tick_push(&body.between, position);
    return body;
}

int pg_ticks_due(double *unspent, double dt) {
    int ticks = (int)((*unspent + dt) / PG_TICK + 1e-9);
    *unspent += dt - ticks * PG_TICK;
    return ticks;
}

/* In tiles from the origin: the body's low (-1) or high (1) side. */
static double side_of(const pg_body *body, const pg_tiles *tiles, int axis, int side) {
    jib_vec2 corner = vec_add_scaled(body->position, body->size, side * 0.5);
    return along(vec_sub(corner, tiles->origin), axis) / along(tiles->size, axis);
}

/* Whether a column (axis 0) or row of tiles stops the body from entering it. */
static bool blocks(const pg_body *body, const pg_tiles *tiles, int axis, int line,
                   bool onto_ledges) {
    int last = (int)floor(side_of(body, tiles, !axis, 1) - SKIN);
    for (int i = (int)floor(side_of(body, tiles, !axis, -1) + SKIN); i <= last; i++) {
        int tile = axis ? tiles->at(tiles->context, i, line) : tiles->at(tiles->context, line, i);
        if (tile == PG_SOLID || (tile == PG_LEDGE && onto_ledges))
            return true;
    }
    return false;
}

/* Checks each line of tiles on the way, so no speed tunnels. True if one stopped it. */
static bool slide(pg_body *body, const pg_tiles *tiles, int axis, double distance) {
    int way = distance > 0 ? 1 : -1;
    bool onto_ledges = axis == 1 && way > 0 && body->controls.move.y < 0.8;
    double size = along(tiles->size, axis), front = way * side_of(body, tiles, axis, way);
    double *coordinate = axis ? &body->position.y : &body->position.x;
    for (int edge = (int)ceil(front - SKIN); edge < front + fabs(distance) / size; edge++) {
        if (blocks(body, tiles, axis, way > 0 ? edge : -edge - 1, onto_ledges)) {
            *coordinate += way * (edge - front) * size;
            return true;
        }
    }
    *coordinate += distance;
    return false;
}

static void count_down(pg_body *body) {
    body->coyote = body->grounded ? COYOTE_TIME : body->coyote - PG_TICK;
    body->jump_buffer -= PG_TICK;
    body->dashing -= PG_TICK;
    body->dash_rest -= PG_TICK;
    body->can_dash |= body->grounded;
}

static void run(pg_body *body, double stick) {
    double top = RUN_SPEED * body->scale;
    double change = (body->grounded ? GROUND_GRIP : AIR_GRIP) * body->scale * PG_TICK;
    double speed = clamp(body->velocity.x, -top, top);
    body->velocity.x = speed + clamp(stick * top - speed, -change, change);
    if (stick != 0)
        body->facing = stick > 0 ? 1 : -1;
}

static void jump_and_fall(pg_body *body, bool held) {
    if (body->jump_buffer > 0 && body->coyote > 0) {
        body->velocity.y = -JUMP_SPEED * body->scale;
        body->jump_buffer = body->coyote = 0;
    }
    if (!held)
        body->velocity.y = most(body->velocity.y, -SHORT_HOP_SPEED * body->scale);
    body->velocity.y =
        least(body->velocity.y + GRAVITY * body->scale * PG_TICK, FALL_SPEED * body->scale);
}

static void steer(pg_body *body, pg_controls controls) {
    if (controls.jump && !body->controls.jump)
        body->jump_buffer = BUFFER_TIME;
    if (body->dashing <= 0) {
        run(body, controls.move.x);
        jump_and_fall(body, controls.jump);
    }
    if (controls.dash && !body->controls.dash && body->can_dash && body->dash_rest <= 0) {
        body->velocity = vec(body->facing * DASH_SPEED * body->scale, 0);
        body->dashing = DASH_TIME;
        body->dash_rest = DASH_REST;
        body->can_dash = false;
    }
    body->controls = controls;
}

void pg_body_tick(pg_body *body, const pg_tiles *tiles, pg_controls controls) {
    count_down(body);
    steer(body, controls);
    if (slide(body, tiles, 0, body->velocity.x * PG_TICK))
        body->velocity.x = 0;
    bool stopped = slide(body, tiles, 1, body->velocity.y * PG_TICK);
    bool landed = stopped && body->velocity.y > 0;
    body->landing_speed = landed && !body->grounded ? body->velocity.y : 0;
    body->grounded = landed;
    if (stopped)
        body->velocity.y = 0;
    jib_tick_push(&body->between, body->position);
}

void pg_body_shove(pg_body *body, const pg_tiles *tiles, jib_vec2 shift) {
    jib_vec2 before = body->position;
    slide(body, tiles, 0, shift.x);
    slide(body, tiles, 1, shift.y);
    jib_tick_warp(&body->between, vec_sub(body->position, before));
}

jib_target pg_body_target(const pg_body *body, double unspent) {
    return (jib_target){.position = jib_tick_position(&body->between, unspent / PG_TICK),
                        .size = body->size,
                        .input = body->controls.move,
                        .facing = body->facing,
                        .grounded = body->grounded};
}

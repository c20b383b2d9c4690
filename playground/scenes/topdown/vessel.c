#include "vessel.h"

#define THRUST 1100.0   /* units/s^2 */
#define DRAG 520.0      /* units/s^2, with no input */
#define TURN_RATE 11.0  /* radians/s */
#define WAKE_TIME 0.006 /* seconds by which each point of the wake trails the one before */

static jib_vec2 kept_over_land(jib_vec2 position) {
    jib_vec2 reach = vec((LAND_WIDTH - VESSEL_SIZE) / 2, (LAND_HEIGHT - VESSEL_SIZE) / 2);
    return vec_clamp(position, vec_scale(reach, -1), reach);
}

void vessel_put(vessel *craft, jib_vec2 position) {
    craft->position = kept_over_land(position);
    craft->between = (jib_tick){0};
    jib_tick_push(&craft->between, craft->position);
    for (int i = 0; i < WAKE_POINTS; i++)
        craft->wake[i] = craft->position;
}

void vessel_shove(vessel *craft, jib_vec2 shift) {
    shift = vec_sub(kept_over_land(vec_add(craft->position, shift)), craft->position);
    craft->position = vec_add(craft->position, shift);
    jib_tick_warp(&craft->between, shift);
}

/* Hyper-speed is gained, and shed, as many times faster as it is. */
static void accelerate(vessel *craft, bool hyper) {
    jib_vec2 wanted = vec_scale(craft->input, VESSEL_SPEED * (hyper ? HYPER_FACTOR : 1));
    double rate = vec_is_zero(wanted) ? DRAG : THRUST;
    if (most(vec_length(wanted), vec_length(craft->velocity)) > VESSEL_SPEED + 1)
        rate *= HYPER_FACTOR;
    craft->velocity =
        vec_add(craft->velocity, vec_cap(vec_sub(wanted, craft->velocity), rate * PG_TICK));
}

void vessel_tick(vessel *craft, pg_controls controls) {
    craft->input = vec_cap(controls.move, 1);
    if (craft->input.x != 0)
        craft->facing = craft->input.x > 0 ? 1 : -1;
    accelerate(craft, controls.dash);
    jib_vec2 free = vec_add_scaled(craft->position, craft->velocity, PG_TICK);
    craft->position = kept_over_land(free);
    craft->velocity =
        vec_mul(craft->velocity, vec(craft->position.x == free.x, craft->position.y == free.y));
    jib_tick_push(&craft->between, craft->position);
    vessel_trail(craft, PG_TICK);
}

void vessel_trail(vessel *craft, double dt) {
    jib_vec2 way = vec_is_zero(craft->input) ? craft->velocity : craft->input;
    way = vec_unturn(way, vec(cos(craft->heading), sin(craft->heading)));
    if (!vec_is_zero(way))
        craft->heading += clamp(atan2(way.y, way.x), -TURN_RATE * dt, TURN_RATE * dt);
    craft->wake[0] = craft->position;
    for (int i = 1; i < WAKE_POINTS; i++)
        craft->wake[i] = vec_mix(craft->wake[i], craft->wake[i - 1], dt / (dt + WAKE_TIME));
}

/* Shake and kicks. The noise depends on the clock and the seed alone, and a kick is a spring in
 * closed form, so both are the same at any frame rate. */
#include "shake.h"
#include "../math/spring.h"
#include "../view/projection.h"
#include "snap.h"

#define EULER 2.71828182845904523536

void jib_add_trauma(struct jib_shake *s, double trauma) {
    s->trauma = least(s->trauma + trauma, 1);
}

void jib_add_kick(struct jib_shake *s, const inputs *in, double distance, jib_vec2 impulse) {
    double radius = in->rig.kick.radius, strength = distance < radius ? 1 - distance / radius : 0;
    /* A critically damped spring peaks at its first velocity over omega e. */
    double to_velocity = 2 * in->rig.kick.sharpness * EULER;
    s->kick_velocity = vec_add_scaled(s->kick_velocity, impulse, strength * to_velocity);
}

void jib_advance_shake(struct jib_shake *s, const inputs *in, double dt) {
    double sharpness = in->rig.kick.sharpness;
    s->trauma -= in->rig.shake.decay * dt;
    s->trauma = s->trauma > 1e-12 ? s->trauma : 0;
    if (vec_is_zero(s->kick) && vec_is_zero(s->kick_velocity))
        return;
    spring x = spring_after((spring){s->kick.x, s->kick_velocity.x}, 0, sharpness, dt);
    spring y = spring_after((spring){s->kick.y, s->kick_velocity.y}, 0, sharpness, dt);
    double swing = fabs(x.gap) + fabs(y.gap) + (fabs(x.velocity) + fabs(y.velocity)) / sharpness;
    s->kick = swing < LANDING_GAP ? vec(0, 0) : vec(x.gap, y.gap);
    s->kick_velocity = swing < LANDING_GAP ? vec(0, 0) : vec(x.velocity, y.velocity);
}

/* From -1 to 1. Small values are stretched outward, so that a short shake is never missed. */
static double knot_value(uint64_t key) {
    key = (key ^ (key >> 32)) * 0x9E3779B97F4A7C15U;
    key = (key ^ (key >> 29)) * 0xD6E8FEB86659FD93U;
    double even = (double)((key ^ (key >> 32)) >> 11) * 0x1p-52 - 1;
    return even * (2 - fabs(even));
}

/* The channels' knots are staggered, so that they never all pause at once. */
static double smooth_noise(const inputs *in, double clock, uint32_t channel) {
    double phase = fmod(clock * in->rig.shake.frequency + channel / 3.0, 0x1p28);
    uint32_t knot = (uint32_t)phase, next = (knot + 1) & 0xFFFFFFFU;
    uint64_t stream = (uint64_t)(uint32_t)in->rig.shake.seed << 32 | (channel + 1) << 28;
    double t = phase - knot;
    return mix(knot_value(stream | knot), knot_value(stream | next), t * t * (3 - 2 * t));
}

/* A level with less room than this to shake in would hardly shake, so it is not held. */
static bool bounds_hold_shake(const inputs *in, const jib_view *view, box bounds, int axis) {
    double room = along(vec_sub(bounds.max, bounds.min), axis) * view->exact.zoom;
    return !in->rig.shake.past_bounds && room > 0 && room >= in->rig.shake.amplitude;
}

/* Mirrored at the bounds, not cut off, so that it is felt as strongly at an edge. */
static double shake_along(const inputs *in, const jib_view *view, box bounds, jib_vec2 shift,
                          int axis) {
    double at = along(view->exact.position, axis), by = along(shift, axis);
    if (!bounds_hold_shake(in, view, bounds, axis))
        return by;
    double low = least(along(bounds.min, axis) - at, 0),
           high = most(along(bounds.max, axis) - at, 0);
    return clamp(by < low ? 2 * low - by : by > high ? 2 * high - by : by, low, high);
}

static double shaken_origin(const inputs *in, const jib_view *view, box bounds, jib_vec2 shift,
                            int axis) {
    double origin =
        along(view->origin, axis) - round_up_half(along(step_to_screen(view, shift), axis));
    return bounds_hold_shake(in, view, bounds, axis) ? jib_origin_in_bounds(in, view, origin, axis)
                                                     : origin;
}

void jib_shake_view(const struct jib_shake *s, const inputs *in, jib_view *view) {
    const jib_rig *rig = &in->rig;
    double strength = s->trauma * s->trauma * rig->shake.scale;
    jib_vec2 noise = {smooth_noise(in, view->time, 0), smooth_noise(in, view->time, 1)};
    jib_vec2 shift =
        step_to_world(view, vec_scale(noise, strength * rig->shake.amplitude * view->pane.scale));
    shift = vec_add_scaled(shift, s->kick, rig->shake.scale / view->zoom);
    box bounds = centres_for_pose(in, view->zoom, view->rotation);
    shift = vec(shake_along(in, view, bounds, shift, 0), shake_along(in, view, bounds, shift, 1));
    if (view->snapped) {
        jib_vec2 remainder = view->remainder;
        jib_view_snap(view, vec(shaken_origin(in, view, bounds, shift, 0),
                                shaken_origin(in, view, bounds, shift, 1)));
        view->remainder = remainder;
    } else {
        view->position = vec_add(view->position, shift);
    }
    double roll = strength * rig->shake.roll * smooth_noise(in, view->time, 2);
    if (roll != 0) {
        jib_pose rolled = {view->position, view->zoom, view->rotation + roll};
        jib_view turned = jib_view_of(rolled, view->pane, view->y_up);
        view->rotation = turned.rotation;
        view->x_axis = turned.x_axis;
        view->y_axis = turned.y_axis;
        view->snapped = false;
        view->origin = view->remainder = vec(0, 0);
    }
}

/* Shake and kicks. The noise depends on the clock and the seed alone, and a kick is a spring in
 * closed form, so both are the same at any frame rate. */
#include "shake.h"
#include "../follow/confine.h"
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

/* An axis with less slack than the shake's amplitude would hardly shake. It is held by the bounds
 * alone, or if they are as tight, not at all. */
static box room_to_shake(const inputs *in, const outline *o, const slack_query *q,
                         double amplitude) {
    const box slacks[] = {jib_slack_in_bounds(in, q), jib_slack_in_place(in, o, q)};
    box room = EVERYWHERE;
    for (int i = 0; i < COUNT_OF(slacks) && !in->rig.shake.past_bounds; i++) {
        jib_vec2 size = vec_sub(slacks[i].max, slacks[i].min);
        uint32_t axes = (uint32_t)((size.x > 0 && size.x >= amplitude) |
                                   (size.y > 0 && size.y >= amplitude) << 1);
        room =
            (box){on_axes(axes, slacks[i].min, room.min), on_axes(axes, slacks[i].max, room.max)};
    }
    return room;
}

void jib_place_shake(struct jib_shake *s, const inputs *in, const outline *o, jib_pose shown,
                     double clock) {
    const jib_rig *rig = &in->rig;
    double strength = s->trauma * s->trauma * rig->shake.scale,
           amplitude = rig->shake.amplitude / shown.zoom;
    jib_vec2 noise = {smooth_noise(in, clock, 0),
                      (in->settings.y_up ? -1 : 1) * smooth_noise(in, clock, 1)};
    slack_query q = jib_slack_query(in, shown, 0);
    jib_vec2 shift = vec_add_scaled(vec_scale(noise, strength * amplitude),
                                    vec_turn(s->kick, q.turn), rig->shake.scale / shown.zoom);
    s->roll = rig->shake.roll > 0 ? strength * rig->shake.roll * smooth_noise(in, clock, 2) : 0;
    if (s->roll != 0)
        q.growth = vec_most(vec_sub(turned_extent(q.half, jib_turn(s->roll)), q.half), vec(0, 0));
    q.spread = most(fabs(shift.x), fabs(shift.y)) + most(q.growth.x, q.growth.y);
    q.reach = amplitude + 2 * q.spread + 2 / shown.zoom;
    s->room = room_to_shake(in, o, &q, amplitude);
    /* Mirrored at a wall, not cut off, so that it is felt as strongly there. */
    s->shift = box_clamp(s->room, vec_sub(vec_scale(box_clamp(s->room, shift), 2), shift));
}

void jib_shake_view(const struct jib_shake *s, const inputs *in, jib_view *view) {
    if (view->snapped) {
        jib_vec2 remainder = view->remainder, pixels = step_to_screen(view, s->shift);
        jib_vec2 origin =
            vec_sub(view->origin, vec(round_up_half(pixels.x), round_up_half(pixels.y)));
        jib_view_snap(view,
                      jib_origin_within(view, origin, vec_add(view->origin, remainder), s->room));
        view->remainder = remainder;
    } else {
        view->position = vec_add(view->position, vec_unturn(s->shift, turn_of(in, view->rotation)));
    }
    if (s->roll != 0) {
        jib_pose rolled = {view->position, view->zoom, view->rotation + s->roll};
        jib_view turned = jib_view_of(rolled, view->pane, view->y_up);
        view->rotation = turned.rotation;
        view->x_axis = turned.x_axis;
        view->y_axis = turned.y_axis;
        view->snapped = false;
        view->origin = view->remainder = vec(0, 0);
    }
}

/* Shake, sway, kicks and punches. The noise depends on time and the seed alone, and the others are
 * springs in closed form, so all are the same at any frame rate. */
#include "shake.h"
#include "../follow/confine.h"
#include "../math/motion.h"
#include "../view/projection.h"
#include "snap.h"

#define EULER 2.71828182845904523536
#define SWAY_SHARPNESS 2.0 /* 1/s, as a rig's sway comes and goes */
#define TAP 0.2            /* the trauma that moves a snapped view by a pixel */
#define PUNCH_PIXELS 1000  /* screen px from the centre, at which a punch is seen to end */

#define FADING_SHARE (1.0 / 3) /* of a timed shake's duration */

enum { NOISE_X, NOISE_Y, NOISE_ROLL, NOISE_SWAY_X, NOISE_SWAY_Y };

/* A critically damped spring peaks at its first velocity over omega e. */
static double velocity_for_peak(const inputs *in, double peak) {
    return peak * 2 * in->rig.kick.sharpness * EULER;
}

void jib_add_trauma(struct jib_shake *s, double trauma) {
    s->trauma = least(s->trauma + trauma, 1);
}

void jib_add_kick(struct jib_shake *s, const inputs *in, double distance, jib_vec2 impulse) {
    double radius = in->rig.kick.radius, strength = distance < radius ? 1 - distance / radius : 0;
    s->kick_velocity = vec_add_scaled(s->kick_velocity, impulse, velocity_for_peak(in, strength));
}

void jib_add_punch(struct jib_shake *s, const inputs *in, double amount) {
    s->punch_velocity += velocity_for_peak(in, jib_log(1 + amount));
}

/* It takes the place of the one that has least left to give. */
void jib_add_timed_shake(struct jib_shake *s, double pixels, double seconds) {
    struct jib_timed_shake *weakest = s->timed;
    for (struct jib_timed_shake *it = s->timed; it < s->timed + JIB_MAX_TIMED_SHAKES; it++)
        weakest = it->pixels * it->left < weakest->pixels * weakest->left ? it : weakest;
    *weakest = (struct jib_timed_shake){pixels, seconds, seconds};
}

double jib_timed_shake_size(const struct jib_shake *s) {
    double size = 0;
    for (const struct jib_timed_shake *it = s->timed; it < s->timed + JIB_MAX_TIMED_SHAKES; it++)
        if (it->left > INSTANT)
            size = most(size, it->pixels * least(it->left / (FADING_SHARE * it->duration), 1));
    return size;
}

void jib_set_rumble(struct jib_shake *s, double trauma) {
    s->rumble = least(trauma, 1);
    s->trauma = most(s->trauma, s->rumble);
}

void jib_clear_shake(struct jib_shake *s) {
    *s = (struct jib_shake){.sway = s->sway, .sway_phase = s->sway_phase, .room = EVERYWHERE};
}

/* `pixels` is the screen px for each unit of the value. */
static spring sprung_back(spring from, const inputs *in, double pixels, double dt) {
    double sharpness = in->rig.kick.sharpness;
    if (from.gap == 0 && from.velocity == 0)
        return from;
    spring now = spring_after(from, 0, sharpness, dt);
    bool rests = (fabs(now.gap) + fabs(now.velocity) / sharpness) * pixels < LANDING_GAP;
    return rests ? (spring){0, 0} : now;
}

static void advance_sway(struct jib_shake *s, const jib_rig *rig, double dt) {
    jib_vec2 gap =
        vec_scale(vec_sub(s->sway, rig->shake.sway), decay_over(SWAY_SHARPNESS * dt).remaining);
    s->sway = vec_length(gap) < LANDING_GAP ? rig->shake.sway : vec_add(rig->shake.sway, gap);
    s->sway_phase = vec_is_zero(s->sway) ? 0 : s->sway_phase + rig->shake.sway_frequency * dt;
}

void jib_advance_shake(struct jib_shake *s, const inputs *in, double dt) {
    s->trauma -= in->rig.shake.decay * dt;
    s->trauma = most(s->trauma > 1e-12 ? s->trauma : 0, s->rumble);
    for (int i = 0; i < JIB_MAX_TIMED_SHAKES; i++)
        s->timed[i].left = most(s->timed[i].left - dt, 0);
    spring x = sprung_back((spring){s->kick.x, s->kick_velocity.x}, in, 1, dt);
    spring y = sprung_back((spring){s->kick.y, s->kick_velocity.y}, in, 1, dt);
    spring punch = sprung_back((spring){s->punch, s->punch_velocity}, in, PUNCH_PIXELS, dt);
    s->kick = vec(x.gap, y.gap);
    s->kick_velocity = vec(x.velocity, y.velocity);
    s->punch = punch.gap;
    s->punch_velocity = punch.velocity;
    if (!vec_is_zero(s->sway) || !vec_is_zero(in->rig.shake.sway))
        advance_sway(s, &in->rig, dt);
}

/* From -1 to 1. Small values are stretched outward, so that a short shake is never missed. */
static double knot_value(uint64_t key) {
    key = (key ^ (key >> 32)) * 0x9E3779B97F4A7C15U;
    key = (key ^ (key >> 29)) * 0xD6E8FEB86659FD93U;
    double even = (double)((key ^ (key >> 32)) >> 11) * 0x1p-52 - 1;
    return even * (2 - fabs(even));
}

/* The channels' knots are staggered, so that they never all pause at once. */
static double smooth_noise(const inputs *in, double phase, uint32_t channel) {
    phase = fmod(phase + channel / 3.0, 0x1p28);
    uint32_t knot = (uint32_t)phase, next = (knot + 1) & 0xFFFFFFFU;
    uint64_t stream = (uint64_t)(uint32_t)in->rig.shake.seed << 32 | (channel + 1) << 28;
    return mix(knot_value(stream | knot), knot_value(stream | next), smoothstep(phase - knot));
}

static jib_vec2 noise_on_screen(const inputs *in, double phase, uint32_t x_channel) {
    return vec(smooth_noise(in, phase, x_channel),
               (in->settings.y_up ? -1 : 1) * smooth_noise(in, phase, x_channel + 1));
}

/* An axis with less clearance than the shake's amplitude would hardly shake. It is held by the
 * bounds alone, or if they are as tight, not at all. */
static box room_to_shake(box in_bounds, box in_place, jib_vec2 amplitude) {
    const box clearances[] = {in_bounds, in_place};
    box room = EVERYWHERE;
    for (int i = 0; i < COUNT_OF(clearances); i++) {
        jib_vec2 size = vec_sub(clearances[i].max, clearances[i].min);
        uint32_t axes = (uint32_t)((size.x > 0 && size.x >= amplitude.x) |
                                   (size.y > 0 && size.y >= amplitude.y) << 1);
        room = (box){on_axes(axes, clearances[i].min, room.min),
                     on_axes(axes, clearances[i].max, room.max)};
    }
    return room;
}

/* Mirrored at a wall, not cut off, so that it is felt as strongly there. */
static jib_vec2 mirrored_into(box room, jib_vec2 shift) {
    return box_clamp(room, vec_sub(vec_scale(box_clamp(room, shift), 2), shift));
}

/* The square keeps a light shake light, but on whole pixels it would round to nothing. */
static double strength_of(double trauma, const jib_rig *rig) {
    double pixel = rig->pixel_snap ? 1 / most(rig->shake.amplitude, 1) : 0;
    return most(trauma * trauma, least(trauma / TAP, 1) * pixel);
}

void jib_place_shake(struct jib_shake *s, const inputs *in, const outline *o, jib_pose shown,
                     double clock) {
    const jib_rig *rig = &in->rig;
    double strength = strength_of(s->trauma, rig) * rig->shake.scale,
           phase = clock * rig->shake.frequency;
    double unit =
        rig->shake.scale / shown.zoom; /* world units for each screen px of a kick or sway */
    double timed = jib_timed_shake_size(s);
    double size = most(rig->shake.amplitude * strength, timed * rig->shake.scale) / shown.zoom;
    jib_vec2 amplitude = vec_scale(rig->shake.axes, most(rig->shake.amplitude, timed) / shown.zoom),
             sway = {0, 0};
    clearance_query q = jib_clearance_query(in, shown, 0);
    jib_vec2 shift = vec_add_scaled(
        vec_mul(noise_on_screen(in, phase, NOISE_X), vec_scale(rig->shake.axes, size)),
        vec_turn(s->kick, q.turn), unit);
    if (!vec_is_zero(s->sway))
        sway = vec_mul(noise_on_screen(in, s->sway_phase, NOISE_SWAY_X), vec_scale(s->sway, unit));
    s->roll =
        rig->shake.roll > 0 ? strength * rig->shake.roll * smooth_noise(in, phase, NOISE_ROLL) : 0;
    if (s->roll != 0)
        q.growth = vec_most(vec_sub(turned_extent(q.half, jib_turn(s->roll)), q.half), vec(0, 0));
    q.spread = most(fabs(shift.x) + fabs(sway.x), fabs(shift.y) + fabs(sway.y)) +
               most(q.growth.x, q.growth.y);
    q.reach = most(amplitude.x, amplitude.y) + 2 * q.spread + 2 / shown.zoom;
    s->room = EVERYWHERE;
    if (!rig->shake.past_bounds) {
        box in_place = jib_clearance_in_place(in, o, &q);
        s->room = room_to_shake(jib_clearance_in_bounds(in, &q), in_place, amplitude);
        sway = mirrored_into(box_with(in_place, vec(0, 0)),
                             sway); /* it lasts, so it always keeps in */
    }
    s->shift = mirrored_into(s->room, vec_add(shift, sway));
}

/* A punch only zooms in, so it shows nothing new. A snapped view stays so, to leave no seams. */
static void roll_and_punch(const struct jib_shake *s, const inputs *in, jib_view *view) {
    double zoom =
        least(view->zoom * jib_exp(clamp(s->punch, 0, 1) * in->rig.shake.scale), MAX_ZOOM);
    if (zoom == view->zoom && s->roll == 0)
        return;
    jib_view drawn = view_in_time((jib_pose){view->position, zoom, view->rotation + s->roll},
                                  view->pane, view->y_up, view->warped, view->time);
    if (view->snapped && s->roll == 0) {
        snap_view(&drawn, jib_view_origin(&drawn));
        drawn.remainder = view->remainder;
    }
    drawn.exact = view->exact;
    *view = drawn;
}

void jib_shake_view(const struct jib_shake *s, const inputs *in, jib_view *view) {
    if (view->snapped) {
        jib_vec2 remainder = view->remainder, pixels = step_to_screen(view, s->shift);
        jib_vec2 origin =
            vec_sub(view->origin, vec(round_up_half(pixels.x), round_up_half(pixels.y)));
        snap_view(view, jib_origin_within(view, origin, vec_add(view->origin, remainder), s->room));
        view->remainder = remainder;
    } else {
        view->position = vec_add(view->position, vec_unturn(s->shift, turn_of(in, view->rotation)));
    }
    if (s->roll != 0 || s->punch > 0)
        roll_and_punch(s, in, view);
}

/* No libm here but floor(): the same search must take the same course on every platform. */
#include "knobs.h"

#include <stdio.h>

#include "vec.h"

#define SNAP_SHARPNESS 10.0 /* 1/s, at a turn of 1 away from a sharpness that snaps */

static bool ends_with(const char *text, const char *end) {
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && strcmp(text + length - tail, end) == 0;
}

jib_vec2 jib_key_value(const jib_rig *rig, const jib_param *param) {
    jib_vec2 value;
    jib_rig_get(rig, param->key, &value);
    return value;
}

double jib_key_scale(const jib_rig *rig, const jib_param *param, jib_scale scale) {
    if (param->unit == JIB_UNIT_WINDOW)
        return rig->window.units == JIB_UNITS_SCREEN ? scale.screen : scale.world;
    return param->unit == JIB_UNIT_WORLD || param->unit == JIB_UNIT_WORLD_SPEED ? scale.world : 1;
}

const jib_param *jib_key_opposite(const jib_param *param) {
    char key[64];
    if (param->type != JIB_PARAM_PAIR || !ends_with(param->key, "max"))
        return NULL;
    snprintf(key, sizeof key, "%.*smin", (int)strlen(param->key) - 3, param->key);
    return jib_param_find(key);
}

knob jib_knob_make(const jib_rig *rig, const jib_param *param, int axes, jib_scale scale,
                   double reach) {
    double slider = most(-param->slider_min, param->slider_max) * jib_key_scale(rig, param, scale);
    double start = along(jib_key_value(rig, param), axes == AXIS_Y);
    knob made = {param, NULL, axes, KNOB_ADDS, start, slider / 4, -reach, reach};
    bool rate = param->unit == JIB_UNIT_PER_SECOND || param->unit == JIB_UNIT_WORLD_SPEED;
    if (rate && start > 0) {
        made.kind = KNOB_MULTIPLIES;
        made.high = least(2 * reach, jib_knob_turn(&made, param->max));
    } else if (ends_with(param->key, "sharpness")) {
        made.kind = KNOB_LEAVES_SNAP;
        made.low = 0;
    } else {
        double lowest = param->slider_min < 0 ? param->min : param->slider_min;
        double highest = param->slider_max > 0 ? param->max : 0;
        made.low = clamp(jib_knob_turn(&made, lowest), -reach, 0);
        made.high = clamp(jib_knob_turn(&made, highest), 0, reach);
    }
    return made;
}

double jib_knob_value(const knob *turned, double turn) {
    if (turned->kind == KNOB_ADDS)
        return clamp(turned->start + turn * turned->unit, turned->param->min, turned->param->max);
    if (turned->kind == KNOB_MULTIPLIES)
        return turn < 0 ? turned->start / (1 - turn) : turned->start * (1 + turn);
    return turn > 0.01 ? SNAP_SHARPNESS / turn : 0;
}

double jib_knob_turn(const knob *turned, double value) {
    if (turned->kind == KNOB_ADDS)
        return (value - turned->start) / turned->unit;
    if (turned->kind == KNOB_MULTIPLIES)
        return value < turned->start ? 1 - turned->start / value : value / turned->start - 1;
    return value > 0 ? SNAP_SHARPNESS / value : 0;
}

static jib_vec2 with_axes(jib_vec2 pair, int axes, jib_vec2 from) {
    return vec(axes & AXIS_X ? from.x : pair.x, axes & AXIS_Y ? from.y : pair.y);
}

void jib_knob_set(const knob *turned, jib_rig *rig, double value) {
    jib_vec2 before = jib_key_value(rig, turned->param), both = vec(value, value);
    jib_rig_set(rig, turned->param->key, with_axes(before, turned->axes, both));
    if (!turned->opposite)
        return;
    jib_vec2 corner = jib_key_value(rig, turned->opposite);
    jib_vec2 moved = vec_sub(vec_add(corner, before), both);
    jib_rig_set(rig, turned->opposite->key, with_axes(corner, turned->axes, moved));
}

double jib_knob_round(const knob *turned, double value, int digits, int side) {
    double size = most(fabs(value), turned->kind == KNOB_ADDS ? turned->unit / 2 : 1e-9);
    double wanted = 1, up = 1, down = 1; /* whole powers of ten, so that 0.3 is the typed 0.3 */
    while (--digits > 0)
        wanted *= 10;
    while (size * up < wanted)
        up *= 10;
    while (size >= 10 * wanted * down)
        down *= 10;
    double steps = value * up / down;
    steps = side > 0 ? -floor(-steps) : side < 0 ? floor(steps) : round_up_half(steps);
    return clamp(steps * down / up, turned->param->min, turned->param->max) + 0.0; /* not -0 */
}

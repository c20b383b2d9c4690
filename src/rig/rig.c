/* Reading, writing, checking and rescaling a rig through the parameter table. */
#include "rig.h"
#include "../../common/unit_factor.h"
#include "../math/exp.h"

static jib_vec2 read_key(const jib_rig *rig, const jib_param *param) {
    const void *field = (const char *)rig + param->offset;
    switch (param->type) {
    case JIB_PARAM_PAIR:
        return *(const jib_vec2 *)field;
    case JIB_PARAM_NUMBER:
        return vec(*(const double *)field, 0);
    case JIB_PARAM_BOOL:
        return vec(*(const unsigned char *)field, 0);
    default:
        return vec(*(const int32_t *)field, 0);
    }
}

static void write_key(jib_rig *rig, const jib_param *param, jib_vec2 value) {
    void *field = (char *)rig + param->offset;
    if (param->type == JIB_PARAM_PAIR)
        *(jib_vec2 *)field = value;
    else if (param->type == JIB_PARAM_NUMBER)
        *(double *)field = value.x;
    else if (param->type == JIB_PARAM_BOOL)
        *(bool *)field = value.x != 0;
    else
        *(int32_t *)field = (int32_t)value.x;
}

static bool key_allows(const jib_param *param, jib_vec2 value) {
    bool is_pair = param->type == JIB_PARAM_PAIR;
    if (value.x == JIB_OFF && param->default_value.x == JIB_OFF)
        return !is_pair || value.y == JIB_OFF;
    if (!within(value.x, param->min, param->max))
        return false;
    if (is_pair)
        return within(value.y, param->min, param->max);
    return param->type == JIB_PARAM_NUMBER || value.x == floor(value.x);
}

jib_rig jib_rig_default(void) {
    static const jib_rig blank = {.version = JIB_RIG_VERSION};
    jib_rig rig = blank;
    for (int32_t i = 0; i < jib_param_count(); i++)
        write_key(&rig, jib_param_at(i), jib_param_at(i)->default_value);
    return rig;
}

jib_status jib_rig_get(const jib_rig *rig, const char *key, jib_vec2 *value) {
    const jib_param *param = jib_param_find(key);
    if (!param)
        return JIB_UNKNOWN_KEY;
    *value = read_key(rig, param);
    return JIB_OK;
}

jib_status jib_rig_set(jib_rig *rig, const char *key, jib_vec2 value) {
    const jib_param *param = jib_param_find(key);
    if (!param)
        return JIB_UNKNOWN_KEY;
    if (!key_allows(param, value))
        return JIB_BAD_VALUE;
    write_key(rig, param, value);
    return JIB_OK;
}

bool jib_rigs_equal(const jib_rig *a, const jib_rig *b) {
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (!vec_equal(read_key(a, jib_param_at(i)), read_key(b, jib_param_at(i))))
            return false;
    return true;
}

static void mirror_box(jib_vec2 *min, jib_vec2 *max) {
    if (min->x == JIB_OFF)
        return;
    double top = min->y;
    min->y = -max->y;
    max->y = -top;
}

void jib_mirror_rig(jib_rig *rig) {
    rig->offset.y = -rig->offset.y;
    rig->axis.forward.y = -rig->axis.forward.y;
    if (rig->scroll.speed.x != JIB_OFF)
        rig->scroll.speed.y = -rig->scroll.speed.y;
    mirror_box(&rig->window.min, &rig->window.max);
    mirror_box(&rig->speedup.inner_min, &rig->speedup.inner_max);
    mirror_box(&rig->speedup.outer_min, &rig->speedup.outer_max);
    mirror_box(&rig->scroll.frame_min, &rig->scroll.frame_max);
}

void jib_turn_rig(jib_rig *rig, double usual, jib_vec2 down) {
    jib_vec2 *pairs[] = {&rig->offset,       &rig->window.min,    &rig->window.max,
                         &rig->window.drift, &rig->lead.distance, &rig->ease.sharpness};
    if (down.x + down.y != usual) {
        rig->offset.y = -rig->offset.y;
        mirror_box(&rig->window.min, &rig->window.max);
    }
    for (int i = 0; down.x != 0 && i < COUNT_OF(pairs); i++)
        *pairs[i] = vec(pairs[i]->y, pairs[i]->x);
}

/* Two corners that come together and in order. */
typedef struct corner_rule {
    size_t low, high;
    bool may_touch;
    jib_problem lacks_low, lacks_high, disordered;
} corner_rule;

// clang-format off
#define CORNERS(low, high, may_touch, relation) \
    {offsetof(jib_rig, low), offsetof(jib_rig, high), may_touch, \
     {#high, "needs " #low " as well", .index = -1}, \
     {#low, "needs " #high " as well", .index = -1}, \
     {#low, "must be " relation " " #high " on both axes", .index = -1}}
// clang-format on

static const jib_problem *broken_corner_rule(const jib_rig *rig) {
    static const corner_rule rules[] = {
        CORNERS(window.min, window.max, true, "at most"),
        CORNERS(speedup.inner_min, speedup.inner_max, false, "below"),
        CORNERS(speedup.outer_min, speedup.inner_min, false, "below"),
        CORNERS(speedup.inner_max, speedup.outer_max, false, "below"),
        CORNERS(scroll.frame_min, scroll.frame_max, false, "below"),
    };
    for (const corner_rule *rule = rules; rule < rules + COUNT_OF(rules); rule++) {
        const jib_vec2 *low = (const void *)((const char *)rig + rule->low);
        const jib_vec2 *high = (const void *)((const char *)rig + rule->high);
        double narrowest = least(high->x - low->x, high->y - low->y);
        if ((low->x == JIB_OFF) != (high->x == JIB_OFF))
            return low->x == JIB_OFF ? &rule->lacks_low : &rule->lacks_high;
        if (low->x != JIB_OFF && (narrowest < 0 || (narrowest == 0 && !rule->may_touch)))
            return &rule->disordered;
    }
    return NULL;
}

static jib_problem first_problem(const jib_rig *rig) {
    if (rig->version != JIB_RIG_VERSION)
        return (jib_problem){"version", "must be 1: start from jib_preset or jib_rig_default",
                             .index = -1};
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        if (!key_allows(param, read_key(rig, param)))
            return (jib_problem){param->key, param->rule, .index = -1};
    }
    if (rig->zoom.min > rig->zoom.max)
        return (jib_problem){"zoom.min", "must be at most zoom.max", .index = -1};
    const jib_problem *corners = broken_corner_rule(rig);
    return corners ? *corners : (jib_problem){.index = -1};
}

jib_status jib_rig_validate(const jib_rig *rig, jib_problem *problem) {
    bool unknown = rig->version == -JIB_UNKNOWN_PRESET, bad_game = rig->version == -JIB_BAD_VALUE;
    jib_problem found = unknown ? (jib_problem){"preset", "is not a preset's name", .index = -1}
                        : bad_game
                            ? (jib_problem){"game", "has a size or speed out of range", .index = -1}
                            : first_problem(rig);
    if (!found.key)
        return JIB_OK;
    if (problem)
        *problem = found;
    return unknown || bad_game ? (jib_status)-rig->version : JIB_BAD_RIG;
}

jib_status jib_rig_scale(jib_rig *rig, double world, double screen) {
    if (!(world > 0 && screen > 0 && sane(world) && sane(screen)))
        return JIB_BAD_VALUE;
    jib_rig scaled = *rig;
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *param = jib_param_at(i);
        jib_vec2 value = read_key(rig, param);
        if (value.x != JIB_OFF)
            write_key(&scaled, param,
                      vec_scale(value, unit_factor(rig, param->unit, world, screen)));
    }
    jib_status status = jib_rig_validate(&scaled, NULL);
    if (status == JIB_OK)
        *rig = scaled;
    return status;
}

double jib_sharpness_from_lerp(double factor, double fps) {
    if (!(factor > 0 && factor <= 1 && fps > 0))
        return -1;
    return factor == 1 ? 0 : -jib_log(1 - factor) * fps;
}

double jib_sharpness_from_half_life(double seconds) {
    return seconds > 0 ? LN2 / seconds : seconds == 0 ? 0 : -1;
}

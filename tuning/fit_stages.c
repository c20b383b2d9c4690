#include "fit_stages.h"

#include "vec.h"

enum { MOST_SETTINGS = 6, X = AXIS_X, Y = AXIS_Y, XY = AXIS_BOTH };

#define KEEP NAN
#define BRISKEST 15.0 /* 1/s */

typedef struct setting {
    const char *key;
    jib_vec2 value; /* where the fit begins, for a 640x480 view */
    uint8_t free;
} setting;

typedef struct stage {
    setting settings[MOST_SETTINGS];
    const char *needs; /* a key that must be on */
    double widens; /* both the lead and the window, which nearly cancel, and so trap a descent */
    unsigned aids, clue;
    bool shifts; /* the window, so that the first row fits */
} stage;

// clang-format off
#define SET(key, x) {#key, {x, 0}, 0}
#define FIT(key, x) {#key, {x, 0}, X}
#define FIT_PAIR(key, x, y, axes) {#key, {x, y}, axes}
#define OFF(key) {#key, {JIB_OFF, JIB_OFF}, 0}
#define BOX(min, max, x, y) {#min, {-(x), -(y)}, 0}, {#max, {x, y}, XY}
#define LEAD(source, y, axes) \
    SET(lead.from, JIB_LEAD_##source), FIT_PAIR(lead.distance, 80, y, axes), FIT(lead.sharpness, 3)
#define LED .needs = "lead.distance"

static const stage stages[] = {
    [FIRST_STAGE] =
    {.settings = {FIT_PAIR(offset, 0, 0, XY), BOX(window.min, window.max, 20, 20),
                  FIT_PAIR(ease.sharpness, 7, 7, XY)}},

    [COMMON_STAGES] =
    {.widens = 25},
    {.widens = -25},
    {.widens = -400},
    {.shifts = true},
    {.aids = AID_START},
    {.aids = AID_BOUNDS},
    {.settings = {LEAD(MOTION, 0, X)}},
    {.settings = {LEAD(FACING, 0, X)}, .clue = CLUE_FACING},
    {.settings = {LEAD(INPUT, 0, X)}, .clue = CLUE_INPUT},
    {.settings = {LEAD(MOTION, 50, XY)}},
    {.settings = {LEAD(INPUT, 50, XY)}, .clue = CLUE_INPUT},
    {.settings = {LEAD(VELOCITY, 100, XY), FIT(lead.time, 0.3)}},
    {.settings = {LEAD(VELOCITY, 0, X), FIT(lead.time, 0.3)}},
    {.settings = {SET(ease.kind, JIB_EASE_SPRING)}},
    {.settings = {SET(ease.kind, JIB_EASE_EXPONENTIAL)}},
    {.settings = {SET(axis.lock_y, 1)}, .aids = AID_START, .clue = CLUE_LEVEL},
    {.settings = {SET(axis.lock_x, 1)}, .aids = AID_START, .clue = CLUE_UPRIGHT},

    [RARE_STAGES] =
    
    {.settings = {FIT(lead.speed, 240), SET(lead.sharpness, 0)}, LED},
    {.settings = {FIT(lead.threshold, 60), FIT(lead.turn_distance, 15)}, LED},
    {.settings = {FIT(lead.return_delay, 0.3)}, LED},
    {.settings = {FIT(lead.return_speed, 200)}, LED},
    {.settings = {SET(lead.analog, 1)}, LED, .clue = CLUE_INPUT},
    {.settings = {SET(lead.recenter_on_reverse, 1)}, LED},
    {.settings = {FIT(window.platform_snap, 250), FIT_PAIR(window.min, KEEP, -100, XY)},
     .needs = "window.max", .clue = CLUE_GROUNDED},
    {.settings = {FIT_PAIR(window.drift, 40, 40, XY), BOX(window.min, window.max, 50, 50)}},
    {.settings = {FIT(lead.fall_distance, 80), FIT(lead.fall_speed, 300)}},
    {.settings = {SET(axis.one_way, 1)}},
    {.settings = {SET(confine.soft, 1)}},
    
    {.settings = {FIT_PAIR(leash.box, 80, 60, XY)}},
    {.settings = {FIT(leash.radius, 80)}},
    {.settings = {SET(ease.kind, JIB_EASE_SPEED), FIT(ease.follow_speed, 220), FIT(ease.catchup_speed, 220),
                  FIT(ease.catchup_gain, 1), FIT_PAIR(ease.sharpness, 0, 0, 0), FIT(leash.radius, 150)}},
    {.settings = {OFF(window.min), OFF(window.max), BOX(speedup.inner_min, speedup.inner_max, 50, 40),
                  BOX(speedup.outer_min, speedup.outer_max, 160, 130)}},
    {.settings = {FIT(speedup.ratio, KEEP)}, .needs = "speedup.inner_max"},
    {.settings = {FIT_PAIR(scroll.speed, 50, 0, X), SET(scroll.follow_idle_axis, 1)}, .aids = AID_START},
    {.settings = {FIT_PAIR(scroll.speed, 0, 0, XY)}, .aids = AID_START},
};
// clang-format on

int32_t jib_stage_count(void) {
    return COUNT_OF(stages);
}

/* Returns whether that is a change of kind, and not only of where a number begins. */
static bool apply(const fitter *search, model *guess, const setting *to) {
    const jib_param *param = jib_param_find(to->key);
    jib_vec2 had = jib_key_value(&guess->rig, param);
    double scale = to->value.x == JIB_OFF ? 1 : jib_key_scale(&guess->rig, param, search->scale);
    jib_vec2 value = vec(isnan(to->value.x) ? had.x : to->value.x * scale,
                         isnan(to->value.y) ? had.y : to->value.y * scale);
    if (*free_axes(guess, param) && strncmp(to->key, "lead.", 5) == 0) /* from another source */
        value = vec(value.x != 0 && had.x > 0 ? had.x : value.x,
                    value.y != 0 && had.y > 0 ? had.y : value.y);
    bool is_number = param->type == JIB_PARAM_NUMBER || param->type == JIB_PARAM_PAIR;
    bool changes = is_number ? to->free & ~*free_axes(guess, param) : value.x != had.x;
    jib_rig_set(&guess->rig, param->key, value);
    *free_axes(guess, param) = to->free;
    return changes;
}

static void widen_window(jib_rig *rig, jib_vec2 by) {
    rig->window.min = vec_sub(rig->window.min, by);
    rig->window.max = vec_add(rig->window.max, by);
}

/* Neither is narrowed to nothing, where it would have no slope to follow. */
static bool widen(const fitter *search, jib_rig *rig, double by) {
    if (rig->lead.distance.x == JIB_OFF)
        return false;
    jib_vec2 half = vec_scale(vec_sub(rig->window.max, rig->window.min), 0.5);
    jib_vec2 spare = vec_least(vec_sub(half, search->body), rig->lead.distance);
    jib_vec2 step = vec_most(vec(by, rig->lead.distance.y > 0 ? by : 0),
                             vec_scale(vec_most(spare, vec(0, 0)), -0.9));
    if (rig->window.min.x == JIB_OFF || vec_length(step) < 5 * search->pixel)
        return false;
    rig->lead.distance = vec_add(rig->lead.distance, step);
    widen_window(rig, step);
    return true;
}

/* A guess makes up for a missing lead with a narrow window and an ease that snaps. A descent would
 * not find its way back from those. */
static void make_room(const fitter *search, jib_rig *rig, const jib_rig *before) {
    bool first_lead = before->lead.distance.x == JIB_OFF && rig->lead.distance.x != JIB_OFF;
    if (first_lead && rig->window.min.x != JIB_OFF)
        widen_window(rig, vec(30 * search->pixel, 0));
    if (first_lead || rig->ease.kind != before->ease.kind)
        rig->ease.sharpness = vec_least(rig->ease.sharpness, vec(BRISKEST, BRISKEST));
}

bool jib_stage_add(const fitter *search, model *guess, int32_t index) {
    const stage *added = &stages[index];
    const jib_rig before = guess->rig;
    if (added->clue & ~search->clues)
        return false;
    if (added->widens != 0)
        return widen(search, &guess->rig, added->widens * search->pixel);
    if (added->shifts)
        return !(guess->aids & AID_START) && jib_model_shift(guess, guess->first_gap);
    if (added->needs && jib_key_value(&guess->rig, jib_param_find(added->needs)).x == JIB_OFF)
        return false;
    bool changes = !added->settings->key && added->aids & search->aids & ~guess->aids;
    guess->aids |= added->aids & search->aids;
    for (int i = 0; i < MOST_SETTINGS && added->settings[i].key; i++)
        changes |= apply(search, guess, &added->settings[i]);
    make_room(search, &guess->rig, &before);
    return changes;
}

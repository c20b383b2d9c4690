/* From a guess that fits to the simplest that fits as well. */
#include "fit_model.h"

#include "vec.h"

typedef struct pruning {
    fitter *search;
    model *best;
    double allowed; /* the RMS gap that a simpler guess may have */
} pruning;

/* The other numbers may make up for what was taken, unless it is sorely missed. */
static bool try_simpler(const pruning *prune, model simpler) {
    jib_model_measure(prune->search, &simpler);
    double hopeless = 1.5 * prune->allowed + 2 * prune->search->pixel;
    if (simpler.gap.rms > prune->allowed && simpler.gap.rms < hopeless &&
        prune->search->work < FIT_WORK)
        jib_model_polish(prune->search, &simpler);
    if (simpler.gap.rms > prune->allowed)
        return false;
    *prune->best = simpler;
    return true;
}

/* A start may have stood in for a window that is off centre. */
static void drop_aid(const pruning *prune, unsigned aid) {
    model simpler = *prune->best;
    simpler.aids &= ~aid;
    if (try_simpler(prune, simpler) || aid != AID_START)
        return;
    jib_model_measure(prune->search, &simpler);
    if (jib_model_shift(&simpler, simpler.first_gap))
        try_simpler(prune, simpler);
}

static void reset_key(model *guess, const jib_param *param) {
    jib_rig_set(&guess->rig, param->key, param->default_value);
    *free_axes(guess, param) = 0;
}

/* `param` is the group's first key: "lead.from" stands for all of "lead.". */
static void drop_group(const pruning *prune, const jib_param *param) {
    size_t length = strcspn(param->key, ".") + 1;
    model simpler = *prune->best;
    bool changes = false;
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const jib_param *member = jib_param_at(i);
        if (strncmp(member->key, param->key, length) != 0)
            continue;
        if (member < param)
            return;
        changes |= !vec_equal(jib_key_value(&simpler.rig, member), member->default_value);
        reset_key(&simpler, member);
    }
    if (!changes || try_simpler(prune, simpler) || strncmp(param->key, "lead.", length) != 0)
        return;
    jib_model_settle(prune->search, &simpler); /* a lead and a wider window can cancel out */
    try_simpler(prune, simpler);
}

static void drop_key(const pruning *prune, const jib_param *param) {
    model simpler = *prune->best;
    if (vec_equal(jib_key_value(&simpler.rig, param), param->default_value))
        return;
    reset_key(&simpler, param);
    if (jib_rig_validate(&simpler.rig, NULL) == JIB_OK)
        try_simpler(prune, simpler);
}

/* The window's corners can stand in for an offset. */
static void fold_offset(const pruning *prune) {
    model simpler = *prune->best;
    if (!jib_model_shift(&simpler, vec_scale(simpler.rig.offset, -1)))
        return;
    reset_key(&simpler, jib_param_find("offset"));
    try_simpler(prune, simpler);
}

static void set_pair(model *guess, const jib_param *param, jib_vec2 value) {
    const jib_param *opposite = jib_key_opposite(param);
    jib_rig_set(&guess->rig, param->key, value);
    if (opposite && !*free_axes(guess, opposite))
        jib_rig_set(&guess->rig, opposite->key, vec_sub(vec(0, 0), value));
}

/* One number for both axes, or else 0 on one. */
static void simplify_pair(const pruning *prune, const jib_param *param) {
    model simpler = *prune->best;
    jib_vec2 value = jib_key_value(&simpler.rig, param);
    if (*free_axes(&simpler, param) != AXIS_BOTH)
        return;
    if (param->unit == JIB_UNIT_PER_SECOND) {
        set_pair(&simpler, param, vec(value.x, value.x));
        *free_axes(&simpler, param) |= AXES_TIED;
        if (try_simpler(prune, simpler))
            return;
    }
    for (int axes = AXIS_X; axes <= AXIS_Y; axes++) {
        simpler = *prune->best;
        value = jib_key_value(&simpler.rig, param);
        set_pair(&simpler, param, axes == AXIS_X ? vec(0, value.y) : vec(value.x, 0));
        *free_axes(&simpler, param) &= (uint8_t)~axes;
        try_simpler(prune, simpler);
    }
}

static void round_numbers(const pruning *prune) {
    knob knobs[MAX_KNOBS];
    int32_t count = jib_model_knobs(prune->search, prune->best, knobs);
    double spare = (prune->allowed - prune->best->gap.rms) / (count + 1);
    for (const knob *turned = knobs; turned < knobs + count; turned++)
        for (int digits = 2; digits <= 6; digits++) {
            model rounded = *prune->best;
            double value = jib_knob_round(turned, turned->start, digits, 0);
            jib_vec2 pair = jib_key_value(&rounded.rig, turned->param);
            set_pair(&rounded, turned->param,
                     vec(turned->axes & AXIS_X ? value : pair.x,
                         turned->axes & AXIS_Y ? value : pair.y));
            jib_model_measure(prune->search, &rounded);
            if (rounded.gap.rms <= prune->best->gap.rms + 2 * spare || digits == 6) {
                *prune->best = rounded;
                break;
            }
        }
}

static double allowance(const fitter *search, const model *best) {
    return 1.03 * best->gap.rms + 0.04 * search->pixel;
}

/* A camera that moves in whole pixels stops this far short, where a step would be under half of
 * one. */
static double stall_distance(const fitter *search, const model *best) {
    double sharpness = least(best->rig.ease.sharpness.x, best->rig.ease.sharpness.y);
    double share = sharpness > 0 ? least(1, sharpness * search->frame_time) : 1;
    return search->whole_pixels ? 0.5 / share : 0;
}

/* The RMS gap that comes of a game's camera moving once a frame, which puts it about half a frame
 * ahead, and of its stall. A stage that only narrows this gap is not one that the game has. */
static double grain_of_log(const fitter *search, const model *best) {
    return least(0.25 * search->step + stall_distance(search, best), search->outlier / 2);
}

/* A slow camera stalls so far short that a small window mimics it. A real window of that size
 * would explain most of the gap, and the mimic explains less than half. */
static void drop_stall_window(fitter *search, model *best) {
    double stall = stall_distance(search, best), before = best->gap.rms;
    jib_vec2 half = vec_scale(vec_sub(best->rig.window.max, best->rig.window.min), 0.5);
    jib_vec2 slack = vec_sub(half, search->body);
    if (best->rig.window.min.x == JIB_OFF || most(slack.x, slack.y) > stall)
        return;
    drop_group(&(pruning){search, best, least(2 * before, stall)}, jib_param_find("window.min"));
    if (best->rig.window.min.x != JIB_OFF)
        return;
    jib_model_polish(search, best);
    search->stall_gap = most(best->gap.rms - before, 0);
}

static void drop_groups(fitter *search, model *best) {
    pruning prune = {search, best, most(allowance(search, best), grain_of_log(search, best))};
    for (int32_t i = 0; i < jib_param_count(); i++)
        drop_group(&prune, jib_param_at(i));
    jib_model_polish(search, best);
}

/* The far end of a path is no bound, though one there may trim an error of the rig's. */
static void drop_unmet_sides(fitter *search, model *best) {
    for (int axis = 0; axis < 2; axis++)
        for (int end = 0; end < 2; end++)
            if (best->aids & side_aid(axis, end) && !jib_model_is_held(search, best, axis, end))
                best->aids &= ~side_aid(axis, end);
    jib_model_measure(search, best);
}

void jib_model_simplify(fitter *search, model *best) {
    drop_unmet_sides(search, best);
    pruning prune = {search, best, allowance(search, best)};
    for (unsigned aid = 1; aid <= LAST_AID; aid *= 2)
        if (best->aids & aid)
            drop_aid(&prune, aid);
    drop_groups(search, best);
    drop_stall_window(search, best);
    prune.allowed = allowance(search, best);
    for (int32_t i = 0; i < jib_param_count(); i++) {
        drop_key(&prune, jib_param_at(i));
        simplify_pair(&prune, jib_param_at(i));
    }
    fold_offset(&prune);
    for (int32_t i = 0; i < jib_param_count(); i++)
        drop_group(&prune, jib_param_at(i)); /* again, for one that is now left doing nothing */
    jib_model_polish(search, best);
    prune.allowed = allowance(search, best);
    round_numbers(&prune);
}

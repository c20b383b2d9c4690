#include "tune_knobs.h"

#include "vec.h"

#define REACH 1.5 /* turns. Further than this, a rig that suits one run feels wrong in play */
#define LEAD_SHARPNESS 2.5 /* 1/s, for a lead that tuning adds: one that snaps is never wanted */

/* Stages that tuning may add, each at the value where it does nothing. */
static const struct {
    const char *key;
    double idle, reach;
} additions[] = {
    {"lead.distance", 0, REACH},
    {"window.min", 0, REACH},
    {"window.max", 0, REACH},
    {"safe_zone.ratio", 1, 2.5},
};

static bool in_group(const jib_param *param, const char *name) {
    size_t length = strlen(name);
    return strncmp(param->key, name, length) == 0 &&
           (param->key[length] == '.' || !param->key[length]);
}

bool jib_tune_hold(jib_tune_request *request, const char *name) {
    bool found = false;
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (in_group(jib_param_at(i), name))
            found = request->held[i] = true;
    return found;
}

static bool is_held(const jib_tune_request *request, const jib_param *param) {
    return param && request->held[param - jib_param_at(0)];
}

/* Scrolling and locks are rules of the game, and not matters of feel. */
static bool is_feel(const jib_param *param) {
    static const char *const stages[] = {"aim", "frame", "ease", "limit"};
    bool follows = false;
    for (int i = 0; i < COUNT_OF(stages); i++)
        follows |= strcmp(param->stage, stages[i]) == 0;
    return follows && !in_group(param, "scroll") && !in_group(param, "axis") &&
           (param->type == JIB_PARAM_NUMBER || param->type == JIB_PARAM_PAIR);
}

/* Returns how far the key's knobs reach: 0 if it is off, and must stay so. */
static double switch_on(const jib_tune_request *request, jib_rig *rig, const jib_param *param) {
    if (jib_key_value(rig, param).x != JIB_OFF)
        return REACH;
    if (in_group(param, "lead") && rig->lead.from == JIB_LEAD_VELOCITY)
        return 0; /* there, a distance that is off has no end */
    if (in_group(param, "lead.distance") && rig->lead.sharpness == 0 &&
        !is_held(request, jib_param_find("lead.sharpness")))
        rig->lead.sharpness = LEAD_SHARPNESS;
    if (in_group(param, "window"))
        rig->window.min = rig->window.max = vec(0, 0);
    for (int i = 0; i < COUNT_OF(additions); i++)
        if (in_group(param, additions[i].key)) {
            jib_rig_set(rig, param->key, vec(additions[i].idle, additions[i].idle));
            return additions[i].reach;
        }
    return 0;
}

static bool limits_a_side(const jib_limits *limits) {
    for (int32_t i = 0; i < limits->count; i++)
        if (limits->at[i].figure == JIB_FIGURE_MIN_SEEN_LEFT ||
            limits->at[i].figure == JIB_FIGURE_MIN_SEEN_RIGHT)
            return true;
    return false;
}

/* Most recordings run one way. So left and right change alike, and the mirrored run gains as much,
 * unless a limit asks for one side. */
static void add_knob(panel *board, knob made) {
    const jib_tune_request *request = board->request;
    if (made.axes == AXIS_X && !limits_a_side(&request->limits)) {
        if (made.param->slider_min < 0)
            return;
        made.opposite = jib_key_opposite(made.param);
    }
    bool adds_window = in_group(made.param, "window") && request->rig.window.min.x == JIB_OFF;
    board->held[board->count] = is_held(request, made.param) || is_held(request, made.opposite) ||
                                (adds_window && (is_held(request, jib_param_find("window.min")) ||
                                                 is_held(request, jib_param_find("window.max"))));
    board->knobs[board->count++] = made;
}

void jib_panel_open(panel *board, const jib_tune_request *request) {
    jib_scale scale = jib_run_scale(request->runs, &request->rig);
    board->request = request;
    board->count = 0;
    for (int32_t i = 0; i < jib_param_count() && board->count + 3 <= MAX_KNOBS; i++) {
        const jib_param *param = jib_param_at(i);
        jib_rig rig = request->rig;
        double reach = is_feel(param) ? switch_on(request, &rig, param) : 0;
        int last = param->type == JIB_PARAM_PAIR ? AXIS_Y : AXIS_X;
        for (int axes = AXIS_X; reach > 0 && axes <= last; axes++)
            add_knob(board, jib_knob_make(&rig, param, axes, scale, reach));
    }
    if (request->rig.ease.kind == JIB_EASE_EXPONENTIAL) /* a spring has the same lag */
        add_knob(board, (knob){jib_param_find("ease.kind"), NULL, AXIS_X, KNOB_ADDS,
                               JIB_EASE_EXPONENTIAL, JIB_EASE_SPRING, 0, 1});
    if (!request->rig.confine.soft)
        add_knob(board,
                 (knob){jib_param_find("confine.soft"), NULL, AXIS_X, KNOB_ADDS, 0, 1, 0, 1});
}

jib_rig jib_panel_rig(const panel *board, const double *values) {
    jib_rig rig = board->request->rig;
    for (int32_t i = 0; i < board->count; i++) {
        const knob *turned = &board->knobs[i];
        if (values[i] == turned->start)
            continue;
        switch_on(board->request, &rig, turned->param);
        jib_knob_set(turned, &rig, values[i]);
    }
    return rig;
}

#include "fit_model.h"

#include "minimise.h"
#include "vec.h"

#define REACH 6.0   /* turns, in one descent */
#define FAR_OFF 1e6 /* units */

/* Roughly, by how finely the camera must divide its frames. */
static int32_t work_of(const jib_rig *rig) {
    bool walled = rig->leash.radius != JIB_OFF || rig->leash.box.x != JIB_OFF;
    return 1 + (rig->lead.distance.x != JIB_OFF) + (rig->ease.kind != JIB_EASE_EXPONENTIAL) +
           5 * walled;
}

jib_rect jib_model_bounds(const fitter *search, const model *guess) {
    double edges[2][2];
    for (int axis = 0; axis < 2; axis++)
        for (int end = 0; end < 2; end++) {
            double sign = end ? 1 : -1, at = along(search->ends[end], axis);
            edges[axis][end] = guess->aids & side_aid(axis, end)
                                   ? at + sign * along(search->half_view, axis)
                                   : floor(at) + sign * FAR_OFF;
        }
    return guess->aids & AID_BOUNDS
               ? rect_between(vec(edges[0][0], edges[1][0]), vec(edges[0][1], edges[1][1]))
               : (jib_rect){0};
}

static void start_playback(jib_playback *playback, const fitter *search, const model *guess) {
    jib_playback_start(playback, search->request->run, &guess->rig);
    if (guess->aids & AID_START) {
        playback->replay.setup.start = search->start;
        playback->replay.setup.has_start = true;
    }
    if (guess->aids & AID_BOUNDS)
        playback->replay.setup.bounds = jib_model_bounds(search, guess);
    if (guess->aids & AID_CUTS)
        playback->teleport = jib_teleport_distance(search->scale);
}

bool jib_model_is_held(const fitter *search, const model *guess, int axis, int end) {
    model open = *guess;
    open.aids &= ~side_aid(axis, end);
    double sign = end ? 1 : -1, edge = along(search->ends[end], axis);
    int32_t rows = 0;
    jib_playback playback;
    start_playback(&playback, search, &open);
    while (jib_playback_step(&playback)) {
        double shown = along(jib_camera_view(&playback.replay.camera).exact.position, axis);
        rows += along(search->path[playback.index], axis) == edge &&
                sign * (shown - edge) > search->outlier;
    }
    return rows >= FEWEST_PUSHES;
}

void jib_model_measure(fitter *search, model *guess) {
    const jib_progress *progress = &search->request->progress;
    jib_playback playback;
    start_playback(&playback, search, guess);
    double outlier = search->outlier, sum = 0, count = 0, worst = -1, worst_at = 0;
    while (jib_playback_step(&playback)) {
        jib_vec2 shown = jib_camera_view(&playback.replay.camera).exact.position;
        jib_vec2 gap = vec_sub(search->path[playback.index], shown);
        double square = vec_dot(gap, gap);
        if (isnan(square))
            continue;
        if (count == 0)
            guess->first_gap = gap;
        sum += square > outlier * outlier ? outlier * (2 * sqrt(square) - outlier) : square;
        count++;
        worst_at = square > worst ? playback.row.t : worst_at;
        worst = most(worst, square);
    }
    guess->gap = playback.failed ? (jib_gap){1e6 * search->pixel, NAN, NAN}
                                 : (jib_gap){sqrt(sum / count), sqrt(worst), worst_at};
    search->work += work_of(&guess->rig) * jib_run_weight(search->request->run);
    if (progress->show)
        progress->show(progress->context, least(search->work / FIT_WORK, 0.99));
}

/* A box keeps its centre, as the offset moves that, until its near corner is freed too. */
int32_t jib_model_knobs(const fitter *search, const model *guess, knob *knobs) {
    int32_t count = 0;
    for (int32_t i = 0; i < jib_param_count() && count + 2 <= MAX_KNOBS; i++) {
        const jib_param *param = jib_param_at(i), *opposite = jib_key_opposite(param);
        int own = opposite ? guess->free[opposite - jib_param_at(0)] : 0;
        for (int axes = AXIS_X; axes <= AXIS_BOTH; axes++) {
            bool tied = guess->free[i] & AXES_TIED;
            if (tied != (axes == AXIS_BOTH) || !(guess->free[i] & axes))
                continue;
            knob *made = &knobs[count++];
            *made = jib_knob_make(&guess->rig, param, axes, search->scale, REACH);
            made->opposite = own & axes ? NULL : opposite;
            if (made->opposite) /* a box that is smaller than the target has no slope to follow */
                made->low =
                    clamp(jib_knob_turn(made, along(search->body, axes == AXIS_Y)), made->low, 0);
        }
    }
    return count;
}

bool jib_model_shift(model *guess, jib_vec2 shift) {
    jib_rig *rig = &guess->rig;
    jib_vec2 back = vec_scale(shift, -1);
    if (rig->window.min.x == JIB_OFF || vec_is_zero(shift) ||
        !vec_equal(vec_clamp(back, rig->window.min, rig->window.max), back))
        return false;
    rig->offset = vec_add(rig->offset, shift);
    rig->window.min = vec_add(rig->window.min, shift);
    rig->window.max = vec_add(rig->window.max, shift);
    *free_axes(guess, jib_param_find("window.min")) = AXIS_BOTH;
    return true;
}

typedef struct descent {
    fitter *search;
    model start, *best;
    knob knobs[MAX_KNOBS];
    int32_t count;
} descent;

static double squared_gap(void *context, const double *turns) {
    descent *down = context;
    model tried = down->start;
    for (int32_t i = 0; i < down->count; i++)
        jib_knob_set(&down->knobs[i], &tried.rig, jib_knob_value(&down->knobs[i], turns[i]));
    jib_model_measure(down->search, &tried);
    if (tried.gap.rms < down->best->gap.rms)
        *down->best = tried;
    double pixels = tried.gap.rms / down->search->pixel;
    return pixels * pixels;
}

static void descend(fitter *search, model *guess, double step, double tolerance,
                    int32_t trials_per_knob) {
    jib_model_measure(search, guess);
    descent down = {search, *guess, guess, .count = 0};
    minimisation local = {squared_gap, &down, .tolerance = tolerance,
                          .step = step * (0.8 + 0.4 * jib_random(&search->random))};
    for (int32_t i = 0, count = jib_model_knobs(search, guess, down.knobs); i < count; i++)
        if (jib_minimise_over(&local, &down.knobs[i], 0))
            down.knobs[down.count++] = down.knobs[i];
    local.most_trials = trials_per_knob * local.count;
    jib_minimise_smooth(&local);
}

void jib_model_settle(fitter *search, model *guess) {
    descend(search, guess, 0.2, 0.002, 11);
}

void jib_model_polish(fitter *search, model *guess) {
    double step = clamp(guess->gap.rms / search->pixel / 40, 0.005, 0.1);
    descend(search, guess, step, 0.0001, 30);
}

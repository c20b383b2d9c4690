/* Reads what it can straight off the logged path, then adds stages for as long as they help. */
#include "fit_stages.h"
#include "vec.h"

#define EXACT 0.08 /* px RMS, below which no further stage is sought */
#define CLOSE 0.35 /* the same, for the rare stages */
#define NEAR 4.8   /* px RMS in a view 480 high */

typedef struct survey {
    int32_t rows, cornered; /* with a camera and a target; those where the camera is up and left */
    bool moves, bounded;
    jib_vec2 first_target, last_target;
    double squared_steps, first_t, last_t;
} survey;

static void survey_row(fitter *search, survey *seen, const jib_playback *at) {
    jib_view view = jib_camera_view(&at->replay.camera);
    jib_vec2 half = vec_scale(rect_half(view.pane.area), 1 / (view.pane.scale * view.exact.zoom));
    jib_vec2 logged = search->request->logged[at->index];
    jib_vec2 centre = search->request->corner ? vec_add(logged, half) : logged;
    int32_t first;
    jib_vec2 target = jib_replay_target(&at->replay, &at->row, &first);
    search->path[at->index] = centre;
    seen->bounded |= rect_has_area(at->replay.bounds);
    if (isnan(centre.x) || first < 0)
        return;
    if (seen->rows++ == 0) {
        search->start = search->ends[0] = search->ends[1] = centre;
        seen->first_target = seen->last_target = target;
        seen->first_t = at->row.t;
        search->half_view = half;
        search->body = vec_scale(at->row.targets[first].size, 0.5);
    }
    const jib_target *body = &at->row.targets[first];
    search->clues |= (body->facing ? CLUE_FACING : 0) | (body->grounded ? CLUE_GROUNDED : 0) |
                     (vec_is_zero(body->input) ? 0 : CLUE_INPUT);
    seen->moves |= !vec_equal(target, seen->first_target);
    seen->cornered += target.x - centre.x > 0.3 * half.x && target.y - centre.y > 0.3 * half.y;
    search->ends[0] = vec_least(search->ends[0], centre);
    search->ends[1] = vec_most(search->ends[1], centre);
    search->whole_pixels &= logged.x == floor(logged.x) && logged.y == floor(logged.y);
    double step = vec_distance(target, seen->last_target);
    seen->squared_steps += step < half.y ? step * step : 0; /* a teleport is no step */
    seen->last_target = target;
    seen->last_t = at->row.t;
}

/* For each axis, and its low and high end: on how many rows the target moved on that side, or
 * toward it, while the camera stood at the end of its path. */
static void count_pushes(const fitter *search, const survey *seen, int32_t pushes[2][2]) {
    const jib_rig locked = jib_rig_default();
    jib_playback playback;
    jib_vec2 last = seen->first_target;
    jib_playback_start(&playback, search->request->run, &locked);
    for (int32_t first; jib_playback_step(&playback);) {
        jib_vec2 target = jib_replay_target(&playback.replay, &playback.row, &first);
        jib_vec2 centre = search->path[playback.index];
        for (int axis = 0; axis < 2 && first >= 0; axis++) {
            double at = along(centre, axis), step = along(vec_sub(target, last), axis);
            double beyond = step == 0 ? 0 : along(target, axis) - at;
            pushes[axis][0] += least(step, beyond) < 0 && at == along(search->ends[0], axis);
            pushes[axis][1] += most(step, beyond) > 0 && at == along(search->ends[1], axis);
        }
        last = target;
    }
}

/* The sides at which the game may clamp its camera. */
static unsigned guess_sides(const fitter *search, const survey *seen) {
    int32_t pushes[2][2] = {{0}};
    unsigned sides = 0;
    count_pushes(search, seen, pushes);
    for (int axis = 0; axis < 2; axis++)
        for (int end = 0; end < 2; end++)
            sides |= pushes[axis][end] >= FEWEST_PUSHES ? side_aid(axis, end) : 0;
    return sides;
}

static const char *survey_run(fitter *search) {
    const jib_rig locked = jib_rig_default();
    jib_playback playback;
    survey seen = {0};
    jib_playback_start(&playback, search->request->run, &locked);
    while (jib_playback_step(&playback))
        survey_row(search, &seen, &playback);
    if (playback.failed)
        return "the camera refuses a row of this trace";
    if (!seen.moves)
        return "no target moves while camera_x and camera_y are logged, so there is nothing to fit";
    if (!search->request->corner && seen.cornered > 0.98 * seen.rows)
        return "the target is always below and right of camera_x and camera_y, so these seem to be "
               "the view's corner; log its centre, or give --corner and the view's size";
    const jib_run *run = search->request->run;
    search->clues |= (search->ends[0].y == search->ends[1].y ? CLUE_LEVEL : 0) |
                     (search->ends[0].x == search->ends[1].x ? CLUE_UPRIGHT : 0);
    search->step = sqrt(seen.squared_steps / seen.rows);
    search->frame_time = (seen.last_t - seen.first_t) / seen.rows;
    search->aids = (run->setup.has_start ? 0 : AID_START) |
                   (seen.bounded ? 0 : guess_sides(search, &seen)) |
                   (isnan(jib_run_first_teleport(run, &locked)) ? 0 : AID_CUTS);
    search->scale = jib_run_scale(search->request->run, &locked);
    search->pixel = search->scale.world;
    search->outlier = 2 * NEAR * search->pixel;
    return NULL;
}

static bool is_done(const fitter *search, const model *best) {
    return best->gap.rms < EXACT * search->pixel || search->work > 0.75 * FIT_WORK;
}

/* More numbers always fit a little better, so a stage must earn its place. */
static bool earns_place(const fitter *search, const model *with, const model *without) {
    return with->gap.rms < 0.95 * without->gap.rms - 0.02 * search->pixel;
}

/* A rig that needs no help from the game is worth a slightly wider gap. */
static bool is_nearer(const model *a, const model *b) {
    return a->gap.rms * (a->aids & ~b->aids ? 1.1 : 1) <
           b->gap.rms * (b->aids & ~a->aids ? 1.1 : 1);
}

/* Takes the best one of a list. A quick descent can mislead, so the runner-up is polished too. */
static bool add_stage(fitter *search, model *best, int32_t first, int32_t end) {
    model found[2] = {{.gap.rms = INFINITY}, {.gap.rms = INFINITY}};
    for (int32_t i = first; i < end && !is_done(search, best) && !is_done(search, found); i++) {
        model tried = *best;
        if (!jib_stage_add(search, &tried, i))
            continue;
        jib_model_settle(search, &tried);
        if (tried.gap.rms < search->pixel && tried.gap.rms < best->gap.rms / 2)
            jib_model_polish(search, &tried); /* it may end the search */
        if (is_nearer(&tried, &found[1]))
            found[1] = tried;
        if (is_nearer(&tried, &found[0])) {
            found[1] = found[0];
            found[0] = tried;
        }
    }
    for (int i = 0; i < 2; i++)
        if (found[i].gap.rms < 2 * found[0].gap.rms + search->pixel)
            jib_model_polish(search, &found[i]);
    const model *winner = &found[is_nearer(&found[1], &found[0])];
    if (!earns_place(search, winner, best))
        return false;
    *best = *winner;
    return true;
}

static model search_stages(fitter *search) {
    model best = {.rig = jib_rig_default()};
    jib_stage_add(search, &best, FIRST_STAGE);
    best.rig.window.min = vec_sub(best.rig.window.min, search->body); /* or it would do nothing */
    best.rig.window.max = vec_add(best.rig.window.max, search->body);
    model cutting = best;
    cutting.aids = search->aids & AID_CUTS;
    jib_model_settle(search, &best);
    if (cutting.aids) {
        jib_model_settle(search, &cutting);
        best = is_nearer(&cutting, &best) ? cutting : best;
    }
    jib_model_polish(search, &best);
    while (add_stage(search, &best, COMMON_STAGES, RARE_STAGES) ||
           (best.gap.rms > CLOSE * search->pixel &&
            add_stage(search, &best, RARE_STAGES, jib_stage_count())))
        continue;
    jib_model_simplify(search, &best);
    search->outlier = INFINITY;
    jib_model_measure(search, &best);
    return best;
}

const char *jib_fit(const jib_fit_request *request, jib_fit_result *result) {
    fitter search = {request, calloc((size_t)request->run->count + 1, sizeof(jib_vec2)),
                     .whole_pixels = true, .random = request->seed};
    const char *fault = search.path ? survey_run(&search) : "out of memory";
    if (!fault) {
        model best = search_stages(&search);
        model given = {request->given ? *request->given : best.rig, .aids = best.aids};
        jib_model_measure(&search, &given);
        double usual_near = NEAR * search.pixel + search.stall_gap;
        *result = (jib_fit_result){best.rig,
                                   best.gap,
                                   given.gap,
                                   request->near > 0 ? request->near : usual_near,
                                   search.stall_gap,
                                   best.aids & AID_CUTS,
                                   best.aids & AID_START,
                                   search.start,
                                   jib_model_bounds(&search, &best),
                                   {{best.aids & side_aid(0, 0), best.aids & side_aid(0, 1)},
                                    {best.aids & side_aid(1, 0), best.aids & side_aid(1, 1)}}};
    }
    free(search.path);
    return fault;
}

#include "tune_score.h"

#include "vec.h"

#define SEEN_SHARE 0.75
#define MARGIN 0.04      /* of a limit, for play that is a little harder than the recording */
#define DEPTH_WEIGHT 20  /* a twentieth of the rows over a limit weigh as much as the worst row */
#define HARDEST_JOLT 150 /* view heights/s^2; more is a teleport, which would drown all else */
#define AMPLE_VIEW                                                                                 \
    0.4 /* view heights beside the target; losing what is over this costs nothing                  \
         */

typedef void visitor(void *context, const jib_moment *moment);

static bool walk(const jib_tune_request *request, const jib_rig *rig, stretch part,
                 jib_report *report, visitor *visit, void *context) {
    jib_playback playback;
    for (const jib_run *run = request->runs; run < request->runs + request->run_count; run++) {
        int32_t split = (int32_t)(SEEN_SHARE * (run->count - 1));
        jib_playback_start(&playback, run, rig);
        if (request->limits.count == 0)
            playback.teleport = jib_teleport_distance(jib_run_scale(run, &request->rig));
        jib_report_next_run(report);
        while ((part != SEEN || playback.index < split) && jib_playback_step(&playback)) {
            if (part == UNSEEN && playback.index < split)
                continue;
            jib_moment moment = jib_report_add(report, &playback.replay, &playback.row);
            if (visit)
                visit(context, &moment);
        }
        if (playback.failed)
            return false;
    }
    return true;
}

bool jib_tune_measure(const jib_tune_request *request, const jib_rig *rig, stretch part,
                      jib_report *report) {
    *report = (jib_report){0};
    return walk(request, rig, part, report, NULL, NULL);
}

/* A limit that the start already keeps needs no margin, or nothing could be left alone. */
static void aim_at_limits(scorer *judge, const jib_report *start) {
    for (int32_t i = 0; i < judge->limits.count; i++) {
        jib_limit limit = judge->limits.at[i];
        double gap = fabs(jib_report_figure(start, limit.figure).value - limit.value);
        double span = most(gap, fabs(limit.value));
        double margin = jib_limit_holds(limit, start) ? 0 : MARGIN * fabs(limit.value);
        judge->aims[i] = limit.value - limit.sign * margin;
        judge->spans[i] = span > 0 ? span : 1;
        judge->needs_trail |=
            limit.figure == JIB_FIGURE_MEAN_TRAIL || limit.figure == JIB_FIGURE_MAX_TRAIL;
    }
}

/* For a figure that is the worst of its rows, and a limit on its bad side. Else NaN. */
static double on_row(jib_limit limit, const jib_moment *moment) {
    if (limit.sign > 0)
        return limit.figure == JIB_FIGURE_MAX_LAG             ? moment->lag
               : limit.figure == JIB_FIGURE_MAX_TRAIL         ? moment->trail
               : limit.figure == JIB_FIGURE_PEAK_SPEED        ? moment->speed
               : limit.figure == JIB_FIGURE_PEAK_ACCELERATION ? moment->acceleration
                                                              : NAN;
    if (limit.figure >= JIB_FIGURE_MIN_SEEN_LEFT && limit.figure <= JIB_FIGURE_MIN_SEEN_BELOW)
        return moment->seen[limit.figure - JIB_FIGURE_MIN_SEEN_LEFT];
    return limit.figure == JIB_FIGURE_MIN_SECONDS_AHEAD ? moment->seconds_ahead : NAN;
}

static double excess_of(const scorer *judge, int32_t index, double value) {
    double over = judge->limits.at[index].sign * (value - judge->aims[index]);
    return over > 0 ? over / judge->spans[index] : 0;
}

typedef struct tally {
    const scorer *judge;
    size_t rows;
    double t, squares, depth;
    jib_vec2 position, velocity, energy;
} tally;

/* Unlike the report's roughness this is not smoothed, so that it feels a hard limit's jolt. */
static void tally_energy(tally *sums, const jib_moment *moment) {
    double dt = moment->t - sums->t;
    jib_vec2 velocity = vec_scale(vec_sub(moment->camera, sums->position), dt > 0 ? 1 / dt : 0);
    if (!isnan(moment->acceleration)) {
        double felt = least(moment->acceleration, HARDEST_JOLT * sums->judge->height);
        jib_vec2 way = vec_unit(vec_sub(velocity, sums->velocity));
        sums->energy = vec_add_scaled(sums->energy, vec_mul(way, way), felt * felt * dt);
    }
    sums->t = moment->t;
    sums->position = moment->camera;
    sums->velocity = dt > 0 ? velocity : sums->velocity;
}

static void tally_start(void *context, const jib_moment *moment) {
    tally *sums = context;
    sums->judge->path[sums->rows++] = moment->camera;
    tally_energy(sums, moment);
}

/* The worst row alone would hide a change that mends all the rows but one. */
static void tally_row(void *context, const jib_moment *moment) {
    tally *sums = context;
    const scorer *judge = sums->judge;
    jib_vec2 gap = vec_sub(moment->camera, judge->path[sums->rows++]);
    sums->squares += vec_dot(gap, gap);
    tally_energy(sums, moment);
    for (int32_t i = 0; i < judge->limits.count; i++)
        sums->depth += excess_of(judge, i, on_row(judge->limits.at[i], moment));
}

bool jib_scorer_open(scorer *judge, const jib_tune_request *request, const jib_limits *limits,
                     stretch part) {
    size_t rows = 1;
    for (int32_t i = 0; i < request->run_count; i++)
        rows += (size_t)request->runs[i].count;
    *judge = (scorer){request, *limits, part, .path = calloc(rows, sizeof(jib_vec2)),
                      .height = 480 * jib_run_scale(request->runs, &request->rig).world};
    if (!judge->path)
        return false;
    jib_report start = {0};
    tally sums = {.judge = judge};
    walk(request, &request->rig, part, &start, tally_start, &sums);
    aim_at_limits(judge, &start);
    judge->energy = sums.energy;
    for (int side = 0; side < 4; side++) {
        double seen = jib_report_figure(&start, JIB_FIGURE_MIN_SEEN_LEFT + side).value;
        judge->seen[side] = isnan(seen) ? 0 : least(seen, AMPLE_VIEW * judge->height);
    }
    return true;
}

static double loss_of(const scorer *judge, const jib_report *report) {
    double sum = 0;
    for (int side = 0; side < 4; side++) {
        double seen = jib_report_figure(report, JIB_FIGURE_MIN_SEEN_LEFT + side).value;
        sum += most(judge->seen[side] - seen, 0);
    }
    return sum / judge->height;
}

score jib_score(const scorer *judge, const jib_rig *rig) {
    jib_report report = {.without_trail = !judge->needs_trail};
    tally sums = {.judge = judge};
    if (!walk(judge->request, rig, judge->part, &report, tally_row, &sums))
        return (score){.excess = 1e6};
    double energy = most(judge->energy.x + judge->energy.y, judge->height * judge->height);
    double depth = DEPTH_WEIGHT * sums.depth / (double)sums.rows;
    score found = {true, depth / (1 + 2 * depth), /* far from a limit, the worst row must lead */
                   vec_scale(vec_sub(sums.energy, judge->energy), 1 / energy),
                   sqrt(sums.squares / (double)sums.rows) / judge->height, loss_of(judge, &report)};
    for (int32_t i = 0; i < judge->limits.count; i++) {
        jib_limit limit = judge->limits.at[i];
        found.excess += excess_of(judge, i, jib_report_figure(&report, limit.figure).value);
        found.met &= jib_limit_holds(limit, &report);
    }
    return found;
}

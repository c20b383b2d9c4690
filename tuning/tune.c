/* Chooses the limits, searches on part of the play, checks on the rest, and explains a failure. */
#include <stdarg.h>
#include <stdio.h>

#include "jib/files.h"
#include "tune_search.h"
#include "vec.h"

#define SECONDS_AHEAD 0.3 /* about a player's time to react */

enum { FIRST_TRIALS = 3200, SECOND_TRIALS = 900 };

static double figure(const jib_report *report, int32_t index) {
    return jib_report_figure(report, index).value;
}

static bool keeps(const jib_limits *limits, const jib_report *report) {
    for (int32_t i = 0; i < limits->count; i++)
        if (!jib_limit_holds(limits->at[i], report))
            return false;
    return true;
}

/* A fast target in a small view leaves less time, so a camera locked to it sets the measure. */
static jib_limits sensible_limits(const jib_tune_request *request, const jib_report *start) {
    jib_limits limits = {{{JIB_FIGURE_OFF_SCREEN_SECONDS, 1, 0}}, 1};
    jib_rig locked = jib_rig_default();
    jib_report report;
    locked.zoom = request->rig.zoom;
    jib_tune_measure(request, &locked, WHOLE, &report);
    double own = figure(start, JIB_FIGURE_MIN_SECONDS_AHEAD);
    double ahead = 0.8 * most(figure(&report, JIB_FIGURE_MIN_SECONDS_AHEAD), own);
    if (ahead >= 0.01)
        jib_limits_add(&limits, (jib_limit){JIB_FIGURE_MIN_SECONDS_AHEAD, -1,
                                            least(floor(100 * ahead) / 100, SECONDS_AHEAD)});
    return limits;
}

/* No limit is to be met by losing the player. */
static jib_limits limits_for(const jib_tune_request *request, const jib_report *start) {
    jib_limits limits = request->limits;
    if (limits.count == 0)
        return sensible_limits(request, start);
    for (int32_t i = 0; i < limits.count; i++)
        if (limits.at[i].figure == JIB_FIGURE_OFF_SCREEN_SECONDS)
            return limits;
    double seconds = -floor(-100 * figure(start, JIB_FIGURE_OFF_SCREEN_SECONDS)) / 100;
    jib_limits_add(&limits, (jib_limit){JIB_FIGURE_OFF_SCREEN_SECONDS, 1, seconds + 0.0});
    return limits;
}

JIB_PRINTF(2, 3) static void say(jib_tune_result *result, const char *format, ...) {
    if (result->note_count == JIB_MAX_NOTES)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result->notes[result->note_count++], sizeof *result->notes, format, arguments);
    va_end(arguments);
}

/* The first run whose own figure is that of them all, or NULL for a mean or a sum over several. */
static const char *run_with(const jib_tune_request *request, const jib_rig *rig, int32_t index,
                            jib_figure worst) {
    jib_tune_request one = *request;
    jib_report report;
    for (one.run_count = 1; one.runs < request->runs + request->run_count; one.runs++)
        if (jib_tune_measure(&one, rig, WHOLE, &report) &&
            jib_report_figure(&report, index).at == worst.at)
            return one.runs->name;
    return NULL;
}

static void name_limits(const jib_tune_request *request, jib_tune_result *result) {
    for (const jib_limit *limit = result->limits.at;
         limit < result->limits.at + result->limits.count; limit++) {
        jib_figure found = jib_report_figure(&result->after, limit->figure);
        const char *run = run_with(request, &result->rig, limit->figure, found);
        char place[160] = "";
        if (run)
            snprintf(place, sizeof place, " at t = %.3f in %.120s", found.at, run);
        if (isnan(found.value))
            say(result, "%s has a limit, but no value on this play.", found.key);
        else if (!jib_limit_holds(*limit, &result->after))
            say(result, "%s is %.4g%s, %s the limit of %g.", found.key, found.value, place,
                limit->sign > 0 ? "over" : "under", limit->value);
        else if (fabs(found.value - limit->value) < 0.06 * fabs(limit->value))
            say(result, "The limit on %s is only just met, and may conflict with the others.",
                found.key);
    }
}

static void name_knobs(tuner *search, jib_tune_result *result) {
    const jib_param *named = NULL;
    int32_t said = result->note_count;
    for (int32_t i = 0; i < search->board.count; i++) {
        const knob *turned = &search->board.knobs[i];
        double turn = jib_knob_turn(turned, search->best.values[i]);
        bool at_end =
            (turn < -1 && turn < 0.93 * turned->low) || (turn > 1 && turn > 0.93 * turned->high);
        trial freed;
        if (turned->param == named)
            continue;
        if (at_end)
            say(result, "%s has changed by as much as tuning allows.",
                (named = turned->param)->key);
        else if (search->board.held[i] && jib_tune_probe(search, &search->best, i, &freed) &&
                 freed.score.excess < 0.9 * search->best.score.excess)
            say(result, "%s is held, but changing it would help.", (named = turned->param)->key);
    }
    if (result->note_count == said)
        say(result, "Tuning can get no closer to the limits. At that moment, look for "
                    "a lock, a zone or a room, or a view too small for the speed.");
}

static void name_teleports(const jib_tune_request *request, jib_tune_result *result) {
    for (const jib_run *run = request->runs; run < request->runs + request->run_count; run++) {
        double t = jib_run_first_teleport(run, &request->rig);
        if (!isnan(t))
            say(result, "The target teleports at t = %.3f in %.120s, with no cut. %s", t, run->name,
                request->limits.count
                    ? "That counts against the limits; log a 1 in a column 'cut' to leave it out."
                    : "The figures assume that the game cuts the camera at each teleport.");
    }
}

static bool search_on(tuner *search, stretch part, jib_tune_result *result) {
    const jib_tune_request *request = search->board.request;
    free(search->judge.path);
    if (!jib_scorer_open(&search->judge, request, &result->limits, part))
        return false;
    search->trials = 0;
    double weight = 1;
    for (int32_t i = 0; i < request->run_count; i++)
        weight = most(weight, jib_run_weight(&request->runs[i]));
    search->most_trials = (int32_t)((part == SEEN ? FIRST_TRIALS : SECOND_TRIALS) / weight);
    search->progress_from = search->progress_to;
    search->progress_to = part == SEEN ? 0.7 : 0.99;
    jib_tune_search(search, part == SEEN);
    result->rig = jib_panel_rig(&search->board, search->best.values);
    result->met = jib_tune_measure(request, &result->rig, WHOLE, &result->after) &&
                  keeps(&result->limits, &result->after);
    return true;
}

static bool search_and_check(tuner *search, jib_tune_result *result) {
    const jib_tune_request *request = search->board.request;
    if (!search_on(search, SEEN, result))
        return false;
    jib_tune_measure(request, &request->rig, UNSEEN, &result->unseen_before);
    jib_tune_measure(request, &result->rig, UNSEEN, &result->unseen_after);
    result->saw_all = !result->met;
    if (result->saw_all && !search_on(search, WHOLE, result))
        return false;
    if (!result->met) {
        name_limits(request, result);
        name_knobs(search, result);
    }
    name_teleports(request, result);
    if (result->saw_all)
        say(result, "The search went on with the last quarter too, so the unseen figures are those "
                    "of an earlier rig, which failed a limit.");
    return true;
}

const char *jib_tune(const jib_tune_request *request, jib_tune_result *result) {
    memset(result, 0, sizeof *result);
    if (!jib_tune_measure(request, &request->rig, WHOLE, &result->before))
        return "the camera refuses this rig, or a row of the play";
    if (isnan(figure(&result->before, JIB_FIGURE_MEAN_SEEN_AHEAD)))
        return "no target moves in this play, so there is nothing to tune the camera to";
    result->limits = limits_for(request, &result->before);
    tuner search = {.random = request->seed};
    jib_panel_open(&search.board, request);
    for (int32_t i = 0; i < search.board.count; i++)
        search.best.values[i] = search.board.knobs[i].start;
    bool done = search_and_check(&search, result);
    free(search.judge.path);
    return done ? NULL : "out of memory";
}

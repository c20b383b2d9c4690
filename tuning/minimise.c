/* The algorithms are called by their own entry points: nlopt_optimize() would link in the rest of
 * NLopt, some of which is LGPL. */
#include "minimise.h"

#include <bobyqa.h>
#include <neldermead.h>

#include "vec.h"

bool jib_minimise_over(minimisation *search, const knob *turned, double turn) {
    if (turned->high - turned->low < 0.01)
        return false;
    search->turns[search->count] = clamp(turn, turned->low, turned->high);
    search->low[search->count] = turned->low;
    search->high[search->count++] = turned->high;
    return true;
}

static double cost_for_nlopt(unsigned count, const double *turns, double *gradient, void *data) {
    (void)count;
    (void)gradient;
    const minimisation *search = data;
    return search->cost(search->context, turns);
}

static void minimise(minimisation *search, bool smooth) {
    double steps[MAX_KNOBS], tolerances[MAX_KNOBS], cost;
    int count = search->count, trials = 0;
    for (int i = 0; i < count; i++) {
        steps[i] = least(search->step, (search->high[i] - search->low[i]) / 2.5);
        tolerances[i] = search->tolerance;
    }
    nlopt_stopping stop = {.n = (unsigned)count,
                           .minf_max = -INFINITY,
                           .xtol_abs = tolerances,
                           .nevals_p = &trials,
                           .maxeval = search->most_trials};
    if (smooth && count > 1)
        bobyqa(count, 2 * count + 1, search->turns, search->low, search->high, steps, &stop, &cost,
               cost_for_nlopt, search);
    else if (count > 0)
        nldrmd_minimize(count, cost_for_nlopt, search, search->low, search->high, search->turns,
                        &cost, steps, &stop);
}

void jib_minimise_rough(minimisation *search) {
    minimise(search, false);
}

void jib_minimise_smooth(minimisation *search) {
    minimise(search, true);
}

/* Knuth's 64-bit congruence; its high bits are the good ones. */
double jib_random(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11) / 9007199254740992.0;
}

/* NLopt's local searches, over the turns of some knobs. */
#ifndef JIB_TUNING_MINIMISE_H
#define JIB_TUNING_MINIMISE_H

#include "knobs.h"

typedef struct minimisation {
    double (*cost)(void *context, const double *turns);
    void *context;
    int32_t count, most_trials;
    double step, tolerance; /* turns: the first, and the last that matters */
    double turns[MAX_KNOBS], low[MAX_KNOBS], high[MAX_KNOBS];
} minimisation;

/* Adds a knob, unless it cannot turn. */
bool jib_minimise_over(minimisation *search, const knob *turned, double turn);

/* Both leave the best turns that they met. Nelder-Mead copes with a cost that has corners; BOBYQA
 * is far quicker on a sum of squares. */
void jib_minimise_rough(minimisation *search);
void jib_minimise_smooth(minimisation *search);

/* From 0 to 1. `state` starts as the seed. */
double jib_random(uint64_t *state);

#endif

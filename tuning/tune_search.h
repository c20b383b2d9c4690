/* The search itself: it turns one more knob at a time, for as long as that pays. */
#ifndef JIB_TUNING_TUNE_SEARCH_H
#define JIB_TUNING_TUNE_SEARCH_H

#include "tune_knobs.h"
#include "tune_score.h"

typedef struct trial {
    double values[MAX_KNOBS];
    score score;
} trial;

typedef struct tuner {
    panel board;
    scorer judge;
    trial best;
    double strictness; /* the price of passing a limit */
    uint64_t random;
    int32_t trials, most_trials; /* a count and not a time, so that a search can be repeated */
    double progress_from, progress_to;
} tuner;

/* Improves on `best`, whose score need not be current. `gently` puts smoothness first for a while.
 */
void jib_tune_search(tuner *search, bool gently);

/* The best that a few turns of one knob give. False if the knob does nothing. */
bool jib_tune_probe(tuner *search, const trial *from, int32_t index, trial *found);

#endif

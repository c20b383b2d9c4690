/* Finds the simplest rig that moves as a game's own camera did. The same request gives the same
 * result. */
#ifndef JIB_TUNING_FIT_H
#define JIB_TUNING_FIT_H

#include "run.h"

typedef struct jib_fit_request {
    const jib_run *run;
    const jib_vec2 *logged; /* the camera on each row; NaN where the row has none */
    const jib_rig *given;   /* a rig to measure as well, for comparison; may be NULL */
    bool corner;            /* those are the view's corner, and not its centre */
    double near;            /* the RMS gap that counts as the same path; 0 for 1% of the view */
    uint64_t seed;
    jib_progress progress;
} jib_fit_request;

/* In world units. */
typedef struct jib_gap {
    double rms, worst, worst_at;
} jib_gap;

typedef struct jib_fit_result {
    jib_rig rig;
    jib_gap gap, given_gap;
    double near;      /* as it was taken */
    double stall_gap; /* the part of the RMS gap that the game's whole pixels add */

    /* What the game's camera did that is not a rig's to do, and the run did not say. */
    bool cuts; /* when the target teleports */
    bool has_start;
    jib_vec2 start;
    jib_rect bounds; /* all zeros for none */
    bool held[2][2]; /* for x and y, at its low and high side; any other side is only far off */
} jib_fit_result;

/* Returns NULL, or a sentence on why this run cannot be fitted. */
const char *jib_fit(const jib_fit_request *request, jib_fit_result *result);

#endif

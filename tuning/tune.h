/* Finds a smooth rig that keeps some figures within limits, and stays close to a given rig. The
 * same request gives the same result. */
#ifndef JIB_TUNING_TUNE_H
#define JIB_TUNING_TUNE_H

#include "jib/keys.h"
#include "jib/report.h"
#include "run.h"

enum { JIB_MAX_LIMITS = 2 * JIB_FIGURE_COUNT, JIB_MAX_NOTES = 12 };

typedef struct jib_limit {
    int32_t figure;
    int32_t sign; /* 1 if this is the highest that is allowed, -1 if the lowest */
    double value;
} jib_limit;

typedef struct jib_limits {
    jib_limit at[JIB_MAX_LIMITS];
    int32_t count;
} jib_limits;

/* Of two limits on one side of a figure, the stricter is kept. */
void jib_limits_add(jib_limits *limits, jib_limit limit);

/* A figure that the run does not give fails its limit, or a wrong trace would pass every guard. */
bool jib_limit_holds(jib_limit limit, const jib_report *report);

typedef struct jib_tune_request {
    const jib_run *runs; /* measured as one */
    int32_t run_count;
    jib_rig rig;
    jib_limits limits;           /* with none: sensible ones, and a cut at each teleport */
    bool held[JIB_MAX_RIG_KEYS]; /* for each row of the parameter table */
    uint64_t seed;
    jib_progress progress;
} jib_tune_request;

/* Holds a key, or a group such as "lead". False if there is neither. */
bool jib_tune_hold(jib_tune_request *request, const char *name);

typedef struct jib_tune_result {
    jib_rig rig;       /* if the limits are not met, the nearest */
    jib_limits limits; /* those that were used */
    bool met;
    jib_report before, after;

    /* The last quarter of each run is kept from the search, and measured by itself. If the rig
     * fails there, the search goes on with all the rows, and these are of the rig that failed. */
    jib_report unseen_before, unseen_after;
    bool saw_all;

    char notes[JIB_MAX_NOTES][320]; /* sentences: what stands in the way, and what was assumed */
    int32_t note_count;
} jib_tune_result;

/* Returns NULL, or a sentence on why these runs cannot be tuned. */
const char *jib_tune(const jib_tune_request *request, jib_tune_result *result);

#endif

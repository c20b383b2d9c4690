/* How well a rig does on the runs, apart from how much of it was changed. */
#ifndef JIB_TUNING_TUNE_SCORE_H
#define JIB_TUNING_TUNE_SCORE_H

#include "tune.h"

typedef enum stretch { WHOLE, SEEN, UNSEEN } stretch;

/* False if the camera refuses the rig. */
bool jib_tune_measure(const jib_tune_request *request, const jib_rig *rig, stretch part,
                      jib_report *report);

/* Each is a share of what the starting rig gives, or of the view. */
typedef struct score {
    bool met;
    double excess;      /* over the limits; it reaches 0 a little inside them */
    jib_vec2 roughness; /* the gain in squared acceleration, on each axis */
    double drift;       /* the RMS gap from the starting rig's path, in heights of the view */
    double loss;        /* of the least that was seen on each side, likewise */
} score;

typedef struct scorer {
    const jib_tune_request *request;
    jib_limits limits;
    stretch part;
    double aims[JIB_MAX_LIMITS], spans[JIB_MAX_LIMITS];
    jib_vec2 energy; /* the starting rig's squared acceleration, summed over the rows */
    double height, seen[4];
    bool needs_trail;
    jib_vec2 *path; /* the starting rig's, in all the runs */
} scorer;

/* False if memory is full. Free `path` when done. */
bool jib_scorer_open(scorer *judge, const jib_tune_request *request, const jib_limits *limits,
                     stretch part);

/* A rig that the camera refuses has a vast excess. */
score jib_score(const scorer *judge, const jib_rig *rig);

#endif

/* What tuning may change in a rig, and by how much. */
#ifndef JIB_TUNING_TUNE_KNOBS_H
#define JIB_TUNING_TUNE_KNOBS_H

#include "knobs.h"
#include "tune.h"

typedef struct panel {
    const jib_tune_request *request;
    knob knobs[MAX_KNOBS];
    bool held[MAX_KNOBS];
    int32_t count;
} panel;

void jib_panel_open(panel *board, const jib_tune_request *request);

/* The request's rig, with a value for each knob. */
jib_rig jib_panel_rig(const panel *board, const double *values);

#endif

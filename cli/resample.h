/* Replays one movement through several cameras, each at its own frame rate. */
#ifndef JIB_CLI_RESAMPLE_H
#define JIB_CLI_RESAMPLE_H

#include "camera.h"

enum { CLI_LONGEST_RESAMPLED = 86400 }; /* seconds */

typedef struct cli_lane {
    cli_camera camera;
    double fps;     /* 0 for one frame at each row */
    int64_t frames; /* past, since the first row */
    bool fresh;     /* it has just been updated */
} cli_lane;

typedef struct cli_resampler {
    cli_lane *lanes;
    int32_t lane_count;
    void (*on_frame)(const struct cli_resampler *resampler, double t); /* some lanes are fresh */
    void *context;
    int64_t rows, event_rows;

    cli_trace *trace;
    double clock;       /* the cameras' seconds at the last row */
    jib_events waiting; /* of the rows with no update since `last` */
    jib_trace_row last, part;
} cli_resampler;

/* Plays the trace to its end. */
void cli_resample(cli_resampler *resampler, cli_trace *trace);

#endif

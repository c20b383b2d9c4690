/* Figures that measure a camera on a replay, gathered one row at a time. Like jib/trace.h, this
 * part of jib::files is plain C, with no files or allocation. */
#ifndef JIB_REPORT_H
#define JIB_REPORT_H

#include "jib/trace.h"

JIB_BEGIN_C

enum {
    JIB_FIGURE_MEAN_LAG,
    JIB_FIGURE_MAX_LAG,
    JIB_FIGURE_OFF_SCREEN_SECONDS,
    JIB_FIGURE_MIN_SECONDS_AHEAD,
    JIB_FIGURE_PEAK_SPEED,
    JIB_FIGURE_PEAK_ACCELERATION,
    JIB_FIGURE_REVERSALS,
    JIB_FIGURE_REST_SHARE,
    JIB_FIGURE_SECONDS,
    JIB_FIGURE_COUNT
};

/* The strings are static. */
typedef struct jib_figure {
    const char *key;   /* "max_lag" */
    const char *label; /* "Largest lag" */
    const char *unit;
    const char *help;
    double value; /* NaN if the run gives none, such as the lag with no target */
    double at;    /* the t of its worst moment; NaN if it has none */
} jib_figure;

/* One row's values, to plot. Each is NaN where it has no meaning, such as the speed on a cut. */
typedef struct jib_moment {
    double t;
    jib_vec2 camera, target;
    double zoom, lag, seconds_ahead, speed, acceleration;
    bool off_screen;
} jib_moment;

typedef struct jib_peak {
    double value, at;
    bool found;
} jib_peak;

typedef struct jib_swing {
    double furthest;
    int32_t direction;
} jib_swing;

/* Starts as zeros. The fields are private. */
typedef struct jib_report {
    bool started;
    int32_t first;
    double t, dt, lag;
    jib_vec2 camera, target, velocity, warped;
    jib_vec2 on_pane[JIB_MAX_TARGETS];
    double seconds, target_seconds, lag_seconds, rest_seconds, off_seconds, spell, spell_start;
    int64_t reversals;
    jib_swing swings[2];
    jib_peak max_lag, min_ahead, speed, acceleration, longest_spell;
} jib_report;

/* Call after each jib_replay_step() that succeeds, with the same row. */
JIB_API jib_moment jib_report_add(jib_report *report, const jib_replay *replay,
                                  const jib_trace_row *row);

/* A figure of the rows so far. For an index out of range, its key is NULL. */
JIB_API jib_figure jib_report_figure(const jib_report *report, int32_t index);

JIB_END_C
#endif

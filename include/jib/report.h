/* Measuring a camera on a replay, one row at a time, as `jib report` does. This part of jib::replay
 * opens no file and allocates nothing. */
#ifndef JIB_REPORT_H
#define JIB_REPORT_H

#include "jib/trace.h"

JIB_BEGIN_C

enum {
    JIB_FIGURE_MEAN_LAG,
    JIB_FIGURE_MAX_LAG,
    JIB_FIGURE_MEAN_TRAIL,
    JIB_FIGURE_MAX_TRAIL,
    JIB_FIGURE_OFF_SCREEN_SECONDS,
    JIB_FIGURE_MIN_SECONDS_AHEAD,
    JIB_FIGURE_MEAN_SEEN_AHEAD,
    JIB_FIGURE_MIN_SEEN_LEFT,
    JIB_FIGURE_MIN_SEEN_RIGHT,
    JIB_FIGURE_MIN_SEEN_ABOVE,
    JIB_FIGURE_MIN_SEEN_BELOW,
    JIB_FIGURE_ROUGHNESS,
    JIB_FIGURE_PEAK_SPEED,
    JIB_FIGURE_PEAK_ACCELERATION,
    JIB_FIGURE_REVERSALS,
    JIB_FIGURE_REST_SHARE,
    JIB_FIGURE_SECONDS,
    JIB_FIGURE_COUNT
};

/* The strings are static. */
typedef struct jib_figure {
    const char *key;   /* "peak_speed" */
    const char *label; /* "Peak speed" */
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
    bool directed; /* a shot is playing, so nothing is measured */
    double trail;
    double seen[4]; /* left, right, above and below */
} jib_moment;

typedef struct jib_peak {
    double value, at;
    bool found;
} jib_peak;

typedef struct jib_swing {
    double furthest;
    int32_t direction;
} jib_swing;

typedef struct jib_mean {
    double sum, seconds;
} jib_mean;

/* Starts as zeros. */
typedef struct jib_report {
    bool without_trail; /* skips the trail figures, which need a second camera */
    /* The rest is private. */
    bool started, zooming;
    int32_t first, target_count;
    double dt;
    jib_moment last;
    jib_pane pane;
    jib_vec2 velocity, felt_velocity, warped;
    jib_vec2 on_pane[JIB_MAX_TARGETS];
    double seconds, off_seconds, spell, spell_start;
    int64_t reversals;
    jib_swing swings[2];
    jib_mean lag, trail, seen_ahead, rest, roughness;
    jib_peak max_lag, max_trail, min_ahead, min_seen[4], speed, acceleration, longest_spell;
    jib_replay twin;
} jib_report;

/* Call after each jib_replay_step() that succeeds, with the same row and level. */
JIB_API jib_moment jib_report_add(jib_report *report, const jib_replay *replay,
                                  const jib_trace_row *row);

/* Call this between two runs, to get figures that cover both. */
JIB_API void jib_report_next_run(jib_report *report);

/* One figure, for the rows added so far. For an index out of range, its key is NULL. */
JIB_API jib_figure jib_report_figure(const jib_report *report, int32_t index);

JIB_END_C
#endif

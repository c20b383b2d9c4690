/* A run of any length, thinned for drawing. Each stretch of rows keeps its extremes, so that a
 * spike of one frame is never lost. */
#ifndef JIB_CLI_HISTORY_H
#define JIB_CLI_HISTORY_H

#include <jib/report.h>

enum { MOST_STRETCHES = 2048 };

typedef enum series {
    TARGET_X,
    TARGET_Y,
    CAMERA_X,
    CAMERA_Y,
    TRAIL,
    AHEAD,
    SPEED,
    ACCELERATION,
    ZOOM,
    SERIES_COUNT
} series;

/* In each, x is the time and y the value, which is NaN if the stretch has none. */
typedef struct extremes {
    jib_vec2 low, high;
} extremes;

typedef struct stretch {
    jib_moment first;
    double end;
    bool off_screen, jumps;
    extremes of[SERIES_COUNT];
} stretch;

/* Starts as zeros. */
typedef struct history {
    stretch stretches[MOST_STRETCHES];
    int32_t count, doublings;
    int64_t rows;
} history;

void history_add(history *past, jib_moment moment, bool jumps);

/* Over the whole run. */
extremes history_extremes(const history *past, series which);
extremes extremes_join(extremes a, extremes b);

#endif

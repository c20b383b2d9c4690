/* What the parts of a report share: one row, ready to be measured. */
#ifndef JIB_REPORT_FRAME_H
#define JIB_REPORT_FRAME_H

#include "jib/report.h"
#include "rows.h"

#define RESTING 1.0   /* screen px/s */
#define ROUNDING 1e-9 /* a share of the view, or of a peak, that is only rounding */

/* The time from the last row to this one. */
typedef struct frame {
    const jib_trace_row *row;
    jib_view view; /* before snapping and shake */
    jib_rect bounds;
    jib_vec2 pushed;
    int32_t first; /* the first target that is present, or -1 */
    double dt;
    bool jumped;    /* the game moved the camera */
    jib_edges held; /* the sides on which the level, and not the rig, decides what is seen */
} frame;

/* A later value must be higher by more than rounding, so a plateau's moment is its start. */
static inline void note_peak(jib_peak *peak, double value, double at) {
    if (isnan(value) || (peak->found && value <= peak->value))
        return;
    if (!peak->found || value - peak->value > ROUNDING * fabs(value))
        peak->at = at;
    peak->value = value;
    peak->found = true;
}

static inline void note_mean(jib_mean *mean, double value, double seconds) {
    if (isnan(value))
        return;
    mean->sum += value * seconds;
    mean->seconds += seconds;
}

/* NaN if it is absent. */
static inline jib_vec2 target_at(const frame *now, int32_t index) {
    if (index < 0 || index >= now->row->target_count || now->row->weights[index] == 0)
        return vec(NAN, NAN);
    return index == now->first ? now->pushed : now->row->targets[index].position;
}

/* Each fills its part of `moment`, and adds it to the report. */
void jib_measure_sight(jib_report *report, const frame *now, jib_moment *moment);
void jib_measure_motion(jib_report *report, const frame *now, jib_moment *moment);

/* Steps the report's twin, a camera with no ease. Returns its distance from the replay's. */
double jib_measure_trail(jib_replay *twin, const jib_replay *replay, const frame *now);

#endif

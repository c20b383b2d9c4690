/* A report's sums and peaks, as named figures. */
#include <math.h>

#include "jib/report.h"

static jib_peak plain(double value) {
    return (jib_peak){value, NAN, true};
}

static jib_peak mean_of(jib_mean mean) {
    return plain(mean.seconds > 0 ? mean.sum / mean.seconds : NAN);
}

/* The least of something is kept as the peak of its negative. */
static jib_peak negated(jib_peak peak) {
    return (jib_peak){0 - peak.value, peak.at, peak.found};
}

static jib_peak value_of(const jib_report *report, int32_t index) {
    const jib_peak *spell = &report->longest_spell;
    const jib_peak values[JIB_FIGURE_COUNT] = {
        [JIB_FIGURE_MEAN_LAG] = mean_of(report->lag),
        [JIB_FIGURE_MAX_LAG] = report->max_lag,
        [JIB_FIGURE_MEAN_TRAIL] = mean_of(report->trail),
        [JIB_FIGURE_MAX_TRAIL] = report->max_trail,
        [JIB_FIGURE_OFF_SCREEN_SECONDS] = {report->off_seconds, spell->found ? spell->at : NAN,
                                           true},
        [JIB_FIGURE_MIN_SECONDS_AHEAD] = negated(report->min_ahead),
        [JIB_FIGURE_MEAN_SEEN_AHEAD] = mean_of(report->seen_ahead),
        [JIB_FIGURE_MIN_SEEN_LEFT] = negated(report->min_seen[0]),
        [JIB_FIGURE_MIN_SEEN_RIGHT] = negated(report->min_seen[1]),
        [JIB_FIGURE_MIN_SEEN_ABOVE] = negated(report->min_seen[2]),
        [JIB_FIGURE_MIN_SEEN_BELOW] = negated(report->min_seen[3]),
        [JIB_FIGURE_ROUGHNESS] = plain(sqrt(mean_of(report->roughness).value)),
        [JIB_FIGURE_PEAK_SPEED] = report->speed,
        [JIB_FIGURE_PEAK_ACCELERATION] = report->acceleration,
        [JIB_FIGURE_REVERSALS] = plain((double)report->reversals),
        [JIB_FIGURE_REST_SHARE] = mean_of(report->rest),
        [JIB_FIGURE_SECONDS] = plain(report->seconds),
    };
    return values[index].found ? values[index] : plain(NAN);
}

jib_figure jib_report_figure(const jib_report *report, int32_t index) {
    // clang-format off
    static const char *const words[JIB_FIGURE_COUNT][4] = {
        [JIB_FIGURE_MEAN_LAG] = {"mean_lag", "Mean off centre", "units",
            "The distance from camera to target, averaged over time. Look-ahead adds to it."},
        [JIB_FIGURE_MAX_LAG] = {"max_lag", "Most off centre", "units",
            "The largest distance from camera to target."},
        [JIB_FIGURE_MEAN_TRAIL] = {"mean_trail", "Mean trail", "units",
            "The lag from damping: the distance from where an undamped camera would be, averaged over time."},
        [JIB_FIGURE_MAX_TRAIL] = {"max_trail", "Longest trail", "units",
            "The largest lag from damping."},
        [JIB_FIGURE_OFF_SCREEN_SECONDS] = {"off_screen_seconds", "Target off screen", "s",
            "The time for which the centre of any target is outside the view."},
        [JIB_FIGURE_MIN_SECONDS_AHEAD] = {"min_seconds_ahead", "Least seen ahead", "s",
            "The least time that the moving target would take to reach the view's edge."},
        [JIB_FIGURE_MEAN_SEEN_AHEAD] = {"mean_seen_ahead", "Mean seen ahead", "units",
            "The distance from the moving target to the view's edge ahead of it, averaged over time."},
        [JIB_FIGURE_MIN_SEEN_LEFT] = {"min_seen_left", "Least seen left", "units",
            "The least distance from the target to the view's left edge."},
        [JIB_FIGURE_MIN_SEEN_RIGHT] = {"min_seen_right", "Least seen right", "units",
            "The least distance from the target to the view's right edge."},
        [JIB_FIGURE_MIN_SEEN_ABOVE] = {"min_seen_above", "Least seen above", "units",
            "The least distance from the target to the view's top edge."},
        [JIB_FIGURE_MIN_SEEN_BELOW] = {"min_seen_below", "Least seen below", "units",
            "The least distance from the target to the view's bottom edge."},
        [JIB_FIGURE_ROUGHNESS] = {"roughness", "Roughness", "units/s^2",
            "The camera's RMS acceleration, smoothed so that the frame rate does not matter."},
        [JIB_FIGURE_PEAK_SPEED] = {"peak_speed", "Peak speed", "units/s",
            "The camera's highest speed."},
        [JIB_FIGURE_PEAK_ACCELERATION] = {"peak_acceleration", "Peak acceleration", "units/s^2",
            "The camera's sharpest change of velocity."},
        [JIB_FIGURE_REVERSALS] = {"reversals", "Reversals", "",
            "How often the camera turns back on either axis, by more than a screen pixel."},
        [JIB_FIGURE_REST_SHARE] = {"rest_share", "Share of time at rest", "",
            "The share of the run in which the camera moves by under a screen pixel a second."},
        [JIB_FIGURE_SECONDS] = {"seconds", "Length of the run", "s",
            "The time from the first row to the last."},
    };
    // clang-format on
    if (index < 0 || index >= JIB_FIGURE_COUNT)
        return (jib_figure){.value = NAN, .at = NAN};
    const char *const *word = words[index];
    jib_peak peak = value_of(report, index);
    return (jib_figure){word[0], word[1], word[2], word[3], peak.value, peak.at};
}

/* The page's plots over time. */
#include "svg.h"

enum { PLOT_HEIGHT = 140, NONE = -1 };

typedef struct plot {
    const char *title, *unit;
    series of;
    int32_t target; /* the series that is drawn behind it, or NONE */
    int32_t figure; /* whose worst moment is ringed, or NONE */
} plot;

static const plot plots[] = {
    {"Position along x", "units", CAMERA_X, TARGET_X, NONE},
    {"Position along y", "units", CAMERA_Y, TARGET_Y, NONE},
    {"Trail", "units", TRAIL, NONE, JIB_FIGURE_MAX_TRAIL},
    {"Seen ahead", "s", AHEAD, NONE, JIB_FIGURE_MIN_SECONDS_AHEAD},
    {"Speed", "units/s", SPEED, NONE, JIB_FIGURE_PEAK_SPEED},
    {"Acceleration", "units/s&#178;", ACCELERATION, NONE, JIB_FIGURE_PEAK_ACCELERATION},
    {"Zoom", "px/unit", ZOOM, NONE, NONE},
};

static extremes range_of(const plot *shown, const measured *runs, int32_t count) {
    extremes all =
        history_extremes(runs->history, shown->target == NONE ? shown->of : (series)shown->target);
    for (int32_t i = 0; i < count; i++)
        all = extremes_join(all, history_extremes(runs[i].history, shown->of));
    return all;
}

/* A crawling target sees ahead for ever, which would flatten the part that matters. */
static panel panel_for(FILE *page, const plot *shown, const measured *runs, extremes range) {
    const history *past = runs->history;
    double start = past->stretches[0].first.t, end = past->stretches[past->count - 1].end;
    double low = shown->target == NONE ? 0 : range.low.y, high = range.high.y;
    if (shown->of == AHEAD)
        high = least(high, most(3, 2 * range.low.y));
    double pad = most((high - low) * 0.06, high - low < 1e-6 ? 1 : 0);
    bool downward = shown->of == CAMERA_Y && !jib_camera_view(&runs->camera.replay.camera).y_up;
    return (panel){page, vec(start, downward ? low - pad : high + pad),
                   vec(end > start ? end : start + 1, downward ? high + pad : low - pad),
                   PLOT_HEIGHT, false};
}

static void write_series(panel *on, const history *past, series which) {
    for (const stretch *at = past->stretches; at < past->stretches + past->count; at++) {
        extremes ends = at->of[which];
        line_to(on, ends.low.x < ends.high.x ? ends.low : ends.high);
        if (ends.low.x != ends.high.x)
            line_to(on, ends.low.x < ends.high.x ? ends.high : ends.low);
    }
    line_close(on);
}

static void shade_off_screen(const panel *on, const history *past) {
    for (int32_t i = 0; i < past->count; i++) {
        if (!past->stretches[i].off_screen)
            continue;
        double from = panel_point(on, vec(past->stretches[i].first.t, 0)).x;
        while (i + 1 < past->count && past->stretches[i + 1].off_screen)
            i++;
        double to = panel_point(on, vec(past->stretches[i].end, 0)).x;
        fprintf(on->page,
                "<rect class=\"off\" x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\"/>\n", from,
                SVG_TOP, most(2, to - from), PLOT_HEIGHT);
    }
}

static void write_run(panel *on, const plot *shown, const measured *run, int32_t index) {
    jib_figure worst = jib_report_figure(&run->report, shown->figure);
    shade_off_screen(on, run->history);
    line_open(on, NULL, index);
    write_series(on, run->history, shown->of);
    ring(on, vec(worst.at, worst.value), index, worst);
}

static void write_plot(FILE *page, const plot *shown, const measured *runs, int32_t count) {
    extremes range = range_of(shown, runs, count);
    if (isnan(range.low.y) || (shown->of == ZOOM && range.low.y == range.high.y))
        return;
    panel on = panel_for(page, shown, runs, range);
    fprintf(page, "<h2>%s <small>%s</small></h2>\n", shown->title, shown->unit);
    panel_open(&on, shown->title);
    if (shown->target != NONE) {
        line_open(&on, "target", 0);
        write_series(&on, runs->history, (series)shown->target);
    }
    for (int32_t i = 0; i < count; i++)
        write_run(&on, shown, &runs[i], i);
    panel_close(&on);
}

void write_plots(FILE *page, const measured *runs, int32_t count) {
    for (int32_t i = 0; i < COUNT_OF(plots); i++)
        write_plot(page, &plots[i], runs, count);
}

#include <math.h>
#include <string.h>

#include "report/figure_limits.h"
#include "report/measured.h"
#include "rows.h"

extern const cli_command command_report;

static bool keeps_to(const measured *run, jib_limit limit) {
    jib_figure figure = jib_report_figure(&run->report, limit.figure);
    if (jib_limit_holds(limit, &run->report))
        return true;
    if (isnan(figure.value))
        cli_warn("%s: %s has a limit, but no value on this trace", run->camera.name, figure.key);
    else
        cli_warn("%s: %s is %.9g%s%s, %s the limit of %g", run->camera.name, figure.key,
                 figure.value, isnan(figure.at) ? "" : " ", figure_moment(figure).text,
                 limit.sign > 0 ? "over" : "under", limit.value);
    return false;
}

static void measure(measured *runs, int32_t count, cli_trace *trace) {
    for (const jib_trace_row *row; (row = cli_trace_next(trace));)
        for (measured *run = runs; run < runs + count; run++) {
            cli_camera_step(&run->camera, trace, row);
            jib_moment moment = jib_report_add(&run->report, &run->camera.replay, row);
            if (run->history && jib_trace_row_updates(row))
                history_add(run->history, moment,
                            run->camera.replay.events & (CAMERA_JUMPS | JIB_EVENT_WARP));
        }
    if (!runs->camera.replay.started)
        cli_fail("%s: has no rows to measure", trace->name);
}

typedef struct request {
    cli_session session;
    jib_limits limits;
    const char *html;
    bool json;
} request;

static void show(const request *asked, measured *runs, int32_t count, cli_trace *trace) {
    cli_output_catch_signals();
    cli_output *page = asked->html ? cli_output_open(asked->html) : NULL;
    for (int32_t i = 0; i < count; i++) {
        cli_camera_open(&runs[i].camera, &asked->session, trace, i);
        if (page)
            runs[i].history = memset(cli_resize(NULL, 1, sizeof(history)), 0, sizeof(history));
    }
    measure(runs, count, trace);
    if (page) {
        write_page(cli_output_stream(page), trace->name, runs, count);
        cli_output_commit(page);
    }
    (asked->json ? print_json : print_table)(runs, count);
}

static bool report(const request *asked, cli_trace *trace) {
    static measured runs[CLI_MAX_RIGS];
    int32_t count = cli_camera_count(&asked->session, trace);
    bool kept = true;
    show(asked, runs, count, trace);
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < asked->limits.count; j++)
            kept &= keeps_to(&runs[i], asked->limits.at[j]);
        cli_camera_close(&runs[i].camera);
        free(runs[i].history);
    }
    return kept;
}

static int run(int argc, char **argv) {
    static request asked;
    const cli_option options[] = {
        CLI_SESSION_OPTIONS(&asked.session),
        {"json", NULL, "print JSON in place of the table", cli_take_flag, &asked.json},
        {"html", "FILE", "also write a page with plots and the paths", cli_take_text, &asked.html},
        {"max", "FIGURE=N", "exit with status 1 if the figure is higher", cli_take_max,
         &asked.limits},
        {"min", "FIGURE=N", "exit with status 1 if the figure is lower", cli_take_min,
         &asked.limits},
        {0}};
    cli_trace trace = cli_trace_open(*cli_parse(&command_report, options, argc, argv));
    bool kept = report(&asked, &trace);
    cli_trace_close(&trace);
    cli_session_free(&asked.session);
    return kept ? 0 : CLI_EXIT_OVER_LIMIT;
}

const cli_command command_report = {
    .name = "report",
    .operands = "TRACE.csv",
    .summary = "Measure a camera on a trace: what is seen, how smoothly, and more",
    .details =
        "Each --rig is measured by itself. Limits may be repeated, and name the keys of --json:\n"
        "  jib report run.csv --rig hero.json --max off_screen_seconds=0",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

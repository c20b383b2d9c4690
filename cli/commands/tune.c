#include <limits.h>
#include <string.h>

#include "changes.h"
#include "recording.h"
#include "report/figure_limits.h"
#include "report/measured.h"

extern const cli_command command_tune;

static void take_held(const cli_option *option, const char *text) {
    for (const char *at = text; at; at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL) {
        char name[128];
        at += strspn(at, " ");
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at, ","), at);
        if (!jib_tune_hold(option->to, name))
            cli_fail("--hold %s: is not a key or a group of keys; did you mean %s?", name,
                     jib_param_nearest(name)->key);
    }
}

static void print_changes(const jib_rig *before, const jib_rig *after) {
    int count = 0;
    jib_change change;
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (jib_rig_change(before, after, i, &change))
            printf("%s  %-24s %s -> %s\n", count++ ? "" : "Changed:\n", change.key, change.before,
                   change.after);
    if (count == 0)
        puts("No key is changed.");
}

static void print_figure(const jib_tune_result *found, int32_t index) {
    const jib_report *const columns[] = {&found->before, &found->after, &found->unseen_before,
                                         &found->unseen_after};
    printf("%-20s", jib_report_figure(columns[0], index).key);
    for (int i = 0; i < 4; i++)
        printf("%*s", i == 2 ? 13 : 9, figure_value(jib_report_figure(columns[i], index)).text);
    for (const jib_limit *limit = found->limits.at; limit < found->limits.at + found->limits.count;
         limit++)
        if (limit->figure == index)
            printf("   at %s %g%s", limit->sign > 0 ? "most" : "least", limit->value,
                   jib_limit_holds(*limit, &found->after) ? "" : ": NOT MET");
    putchar('\n');
}

static void print_result(const jib_rig *given, const jib_tune_result *found) {
    print_changes(given, &found->rig);
    printf("\n%38s%22s\n%29s%9s%13s%9s   limit\n", "all the play", "unseen quarter", "before",
           "after", "before", "after");
    for (int32_t i = 0; i < JIB_FIGURE_COUNT; i++)
        print_figure(found, i);
    puts(found->met ? "\nThe limits are met."
                    : "\nThe nearest rig that was found does not meet the limits:");
    for (int32_t i = 0; i < found->note_count; i++)
        printf("  %s\n", found->notes[i]);
    if (!found->met)
        cli_warn("the limits are not met");
}

static bool tune(const jib_tune_request *asked, const char *source, const char *path) {
    static jib_tune_result found;
    cli_output_catch_signals();
    cli_output *output = path ? cli_output_open(path) : NULL;
    const char *fault = jib_tune(asked, &found);
    cli_progress_end();
    if (fault)
        cli_fail("%s", fault);
    cli_save_rig(output, &found.rig, source);
    print_result(&asked->rig, &found);
    return found.met;
}

static bool tune_on(char **paths, const cli_session *session, jib_tune_request *asked,
                    const char *output) {
    while (paths[asked->run_count])
        asked->run_count++;
    size_t count = (size_t)asked->run_count;
    jib_run *runs = memset(cli_resize(NULL, count, sizeof *runs), 0, count * sizeof *runs);
    cli_camera *cameras = cli_resize(NULL, count, sizeof *cameras);
    for (size_t i = 0; i < count; i++) {
        cli_trace trace = cli_trace_open(paths[i]);
        cli_record(&runs[i], &cameras[i], session, &trace, i == 0 ? &asked->rig : NULL, NULL);
        cli_trace_close(&trace);
    }
    asked->runs = runs;
    bool met = tune(asked, session->rig_count ? session->rig_names[0] : NULL, output);
    for (size_t i = 0; i < count; i++) {
        jib_run_free(&runs[i]);
        cli_camera_close(&cameras[i]);
    }
    free(runs);
    free(cameras);
    return met;
}

static int run(int argc, char **argv) {
    static cli_session session;
    static jib_tune_request asked;
    const char *output = NULL;
    const cli_option options[] = {
        CLI_SESSION_OPTIONS(&session),
        {"max", "FIGURE=N", "the highest that a figure may be", cli_take_max, &asked.limits},
        {"min", "FIGURE=N", "the lowest that a figure may be", cli_take_min, &asked.limits},
        {"hold", "KEY,...", "keys to leave alone, or groups such as lead", take_held, &asked},
        {"seed", "N", "seeds the random search (default: 0)", cli_take_seed, &asked.seed},
        {"output", "FILE", "write the tuned rig", cli_take_text, &output},
        {0}};
    char **paths = cli_parse(&command_tune, options, argc, argv);
    asked.progress = cli_progress();
    bool met = tune_on(paths, &session, &asked, output);
    cli_session_free(&session);
    return met ? 0 : CLI_EXIT_OVER_LIMIT;
}

const cli_command command_tune = {
    .name = "tune",
    .operands = "PLAY.csv...",
    .summary = "Find a smooth rig, close to yours, that keeps to limits on recorded play",
    .details =
        "Limits may be repeated, and name the figures of 'jib report --json'. With none, the\n"
        "target stays on screen, with up to 0.3 s seen ahead. The status is 1 if they are not "
        "met.\n"
        "  jib tune run.csv --rig hero.json --min min_seconds_ahead=0.3 --output better.json",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .run = run,
};

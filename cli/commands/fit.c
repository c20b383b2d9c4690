#include "fit.h"

#include "camera_log.h"
#include "changes.h"
#include "recording.h"

extern const cli_command command_fit;

static void print_bounds(const jib_fit_result *found) {
    static const char *const names[2][2] = {{"lowest x", "highest x"}, {"lowest y", "highest y"}};
    jib_rect box = found->bounds;
    const double edges[2][2] = {{box.x, box.x + box.width}, {box.y, box.y + box.height}};
    int count = 0;
    fputs("The game holds its view at", stdout);
    for (int axis = 0; axis < 2; axis++)
        for (int end = 0; end < 2; end++)
            if (found->held[axis][end])
                printf("%s %s %.9g", count++ ? "," : "", names[axis][end], edges[axis][end]);
    printf(count < 4 ? ". The log shows no other side, so those are put far off:\n" : ":\n");
    printf("  --bounds %.9g,%.9g,%.9g,%.9g\n", box.x, box.y, box.width, box.height);
}

static void print_result(const jib_fit_result *found) {
    const jib_rig plain = jib_rig_default();
    int count = 0;
    jib_change change;
    for (int32_t i = 0; i < jib_param_count(); i++)
        if (jib_rig_change(&plain, &found->rig, i, &change))
            printf("%s  %-24s %s\n", count++ ? "" : "Keys:\n", change.key, change.after);
    if (count == 0)
        puts("No keys: the camera is locked to its target.");
    if (found->bounds.width > 0)
        print_bounds(found);
    if (found->has_start)
        printf("The game places its camera at first:  --start %.9g,%.9g\n", found->start.x,
               found->start.y);
    if (found->cuts)
        puts("The game cuts its camera when the target teleports.");
    if (found->stall_gap > 0)
        printf(
            "The game's camera moves in whole pixels, so it stops short of its target. That adds "
            "%.3f to the RMS gap.\n",
            found->stall_gap);
    printf("\nRMS gap    %.3f\nWorst gap  %.3f at t = %.3f\n", found->gap.rms, found->gap.worst,
           found->gap.worst_at);
}

static bool fit(const jib_fit_request *asked, const char *path) {
    jib_fit_result found;
    cli_output_catch_signals();
    cli_output *output = path ? cli_output_open(path) : NULL;
    const char *fault = jib_fit(asked, &found);
    cli_progress_end();
    if (fault)
        cli_fail("%s: %s", asked->run->name, fault);
    cli_save_rig(output, &found.rig, NULL);
    print_result(&found);
    if (found.gap.rms > found.near)
        cli_warn("no rig matches closely: the RMS gap is over %.3g. At t = %.3f, look for a cut, a "
                 "shake, a "
                 "zoom or a room that the trace does not give",
                 found.near, found.gap.worst_at);
    return found.gap.rms <= found.near;
}

static bool fit_to(cli_trace *trace, const cli_session *session, jib_fit_request asked,
                   const char *output) {
    static cli_camera camera;
    jib_run run = {0};
    jib_camera_log log = {0};
    cli_record(&run, &camera, session, trace, NULL, &log);
    asked.run = &run;
    asked.logged = log.positions;
    bool near = fit(&asked, output);
    free(log.positions);
    jib_run_free(&run);
    cli_camera_close(&camera);
    return near;
}

static int run(int argc, char **argv) {
    static cli_session session;
    jib_fit_request asked = {.progress = cli_progress()};
    const char *output = NULL;
    const cli_option options[] = {
        CLI_SESSION_OPTIONS(&session), /* the first of these is --rig, which is left out */
        {"corner", NULL, "camera_x and camera_y are the view's corner, not its centre",
         cli_take_flag, &asked.corner},
        {"max-gap", "UNITS", "the RMS gap that is near enough (default: 1% of the view's height)",
         cli_take_number, &asked.near},
        {"seed", "N", "seeds the random search (default: 0)", cli_take_seed, &asked.seed},
        {"output", "FILE", "write the rig", cli_take_text, &output},
        {0}};
    cli_trace trace = cli_trace_open(*cli_parse(&command_fit, options + 1, argc, argv));
    bool near = fit_to(&trace, &session, asked, output);
    cli_trace_close(&trace);
    cli_session_free(&session);
    return near ? 0 : CLI_EXIT_OVER_LIMIT;
}

const cli_command command_fit = {
    .name = "fit",
    .operands = "OLD.csv",
    .summary = "Find the simplest rig that moves as your game's own camera does",
    .details = "Log t, x and y, and your camera's centre as camera_x and camera_y, on each frame.\n"
               "The status is 1 if no rig matches closely.\n"
               "  jib fit old.csv --view 1280x720 --output same-feel.json",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

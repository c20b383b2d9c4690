#include <stdlib.h>

#include "resample.h"
#include "vec.h"

#define SAME_PATH 0.05 /* world units: what Jib promises across frame rates */
enum { MOST_RATES = 16, FASTEST_RATE = 10000 };

extern const cli_command command_compare;

typedef struct rates {
    double fps[MOST_RATES];
    int count;
} rates;

/* A lane against the first, on the frames that they share. */
typedef struct gap {
    double widest, at, sum, zoom, first_apart, last_apart;
    jib_vec2 position, reference;
    int64_t moments;
} gap;

static int fastest_first(const void *a, const void *b) {
    return (int)(*(const double *)b - *(const double *)a);
}

static void take_rates(const cli_option *option, const char *text) {
    rates *to = option->to;
    to->count = cli_numbers(option, text, ",", to->fps, MOST_RATES);
    for (int i = 0; i < to->count; i++)
        if (!within(to->fps[i], 1, FASTEST_RATE) || to->fps[i] != floor(to->fps[i]))
            cli_fail("--fps %s: each must be a whole number from 1 to %d", text, FASTEST_RATE);
    qsort(to->fps, (size_t)to->count, sizeof(double), fastest_first);
}

static void note_gap(gap *so_far, jib_pose pose, jib_pose reference, double t) {
    double distance = vec_distance(pose.position, reference.position);
    if (distance > SAME_PATH) {
        so_far->first_apart = so_far->widest > SAME_PATH ? so_far->first_apart : t;
        so_far->last_apart = t;
    }
    if (distance > so_far->widest * (1 + 1e-9) || so_far->moments == 0) {
        so_far->at = t;
        so_far->position = pose.position;
        so_far->reference = reference.position;
    }
    so_far->widest = most(so_far->widest, distance);
    so_far->zoom = most(so_far->zoom, fabs(pose.zoom / reference.zoom - 1));
    so_far->sum += distance;
    so_far->moments++;
}

static void on_frame(const cli_resampler *all, double t) {
    gap *gaps = all->context;
    for (int32_t i = 1; all->lanes[0].fresh && i < all->lane_count; i++)
        if (all->lanes[i].fresh)
            note_gap(&gaps[i], jib_camera_view(&all->lanes[i].camera.replay.camera).exact,
                     jib_camera_view(&all->lanes[0].camera.replay.camera).exact, t);
}

static void print_name(const cli_lane *lane) {
    printf(lane->fps > 0 ? "%s at %g FPS" : "%s", lane->camera.name, lane->fps);
}

static void print_gap(const cli_lane *lane, const gap *found) {
    printf("\n");
    print_name(lane);
    printf("\n  largest gap  %.4f at t = %.3f: (%.2f, %.2f) against (%.2f, %.2f)\n", found->widest,
           found->at, found->position.x, found->position.y, found->reference.x, found->reference.y);
    printf("  mean gap     %.4f over %lld shared frames\n", found->sum / (double)found->moments,
           (long long)found->moments);
    if (found->widest > SAME_PATH)
        printf("  apart        first at t = %.3f, last at t = %.3f\n", found->first_apart,
               found->last_apart);
    if (found->zoom >= 5e-5)
        printf("  zoom         differs by up to %.2f%%\n", 100 * found->zoom);
}

/* Returns the widest gap of all. */
static double print_gaps(const cli_resampler *all, const gap *gaps) {
    double widest = 0;
    printf("Gaps in world units from ");
    print_name(&all->lanes[0]);
    printf(":\n");
    for (int32_t i = 1; i < all->lane_count; i++) {
        print_gap(&all->lanes[i], &gaps[i]);
        widest = most(widest, gaps[i].widest);
    }
    printf("\nThe paths %s %.4f.\n", widest > SAME_PATH ? "differ by up to" : "agree within",
           widest);
    if (all->event_rows > 0 && all->lanes[0].fps > 0)
        printf("Rows with an event or a teleport get a frame at every rate: %lld of %lld.\n",
               (long long)all->event_rows, (long long)all->rows);
    return widest;
}

static void open_lanes(cli_resampler *all, const cli_session *session, const cli_trace *trace,
                       rates wanted) {
    int32_t cameras = cli_camera_count(session, trace);
    if (wanted.count == 0)
        wanted = cameras > 1 ? (rates){{0}, 1} : (rates){{240, 144, 60, 30}, 4};
    all->lane_count = cameras * wanted.count;
    if (all->lane_count < 2)
        cli_fail("there is nothing to compare: give a second --rig, or a second rate to --fps");
    all->lanes = cli_resize(NULL, (size_t)all->lane_count, sizeof(cli_lane));
    for (int32_t i = 0; i < all->lane_count; i++) {
        all->lanes[i] = (cli_lane){.fps = wanted.fps[i % wanted.count]};
        cli_camera_open(&all->lanes[i].camera, session, trace, i / wanted.count);
    }
}

static double compare(const cli_session *session, cli_trace *trace, rates wanted) {
    static gap gaps[CLI_MAX_RIGS * MOST_RATES];
    static cli_resampler all = {.on_frame = on_frame, .context = gaps};
    open_lanes(&all, session, trace, wanted);
    cli_resample(&all, trace);
    if (all.rows == 0)
        cli_fail("%s: has no rows to compare", trace->name);
    double widest = print_gaps(&all, gaps);
    for (int32_t i = 0; i < all.lane_count; i++)
        cli_camera_close(&all.lanes[i].camera);
    free(all.lanes);
    return widest;
}

static int run(int argc, char **argv) {
    static cli_session session;
    rates wanted = {0};
    double limit = INFINITY;
    const cli_option options[] = {
        CLI_SESSION_OPTIONS(&session),
        {"fps", "N,N...", "frame rates (default for one rig: 30,60,144,240)", take_rates, &wanted},
        {"max-gap", "UNITS", "exit with status 1 if any gap is wider", cli_take_number, &limit},
        {0}};
    cli_trace trace = cli_trace_open(*cli_parse(&command_compare, options, argc, argv));
    double widest = compare(&session, &trace, wanted);
    cli_trace_close(&trace);
    cli_session_free(&session);
    if (widest > limit)
        cli_warn("the widest gap is %g, over the limit of %g", widest, limit);
    return widest > limit ? CLI_EXIT_OVER_LIMIT : 0;
}

const cli_command command_compare = {
    .name = "compare",
    .operands = "TRACE.csv",
    .summary = "Show how a movement's camera path differs between frame rates or rigs",
    .details = "Each rig runs at each rate, and is measured against the first rig at the fastest.\n"
               "Two rigs with no --fps run on the trace's own rows.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

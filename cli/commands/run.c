#include "camera.h"
#include "number.h"

#define HEADER "t,x,y,zoom,rotation,draw_x,draw_y,target_x,target_y,screen_x,screen_y"
enum { X = 1, DRAW_X = 5, DRAW_Y, TARGET_X, COLUMNS = 11 };

extern const cli_command command_run;

/* Most rigs draw where the camera is, and reusing those digits is quicker than finding them. */
static void print_cells(const double *cells, int count) {
    jib_number_text texts[COLUMNS] = {0};
    for (int i = 0; i < COLUMNS; i++) {
        int exact = i == DRAW_X || i == DRAW_Y ? i - DRAW_X + X : 0;
        if (exact && cells[i] == cells[exact])
            texts[i] = texts[exact];
        else if (i < count)
            texts[i] = jib_number_format(cells[i] == 0 ? 0 : cells[i]); /* never "-0" */
        fputs(texts[i].text, stdout);
        putchar(i + 1 < COLUMNS ? ',' : '\n');
    }
}

static void print_row(const jib_replay *replay, const jib_trace_row *row) {
    int32_t first;
    jib_view view = jib_camera_view(&replay->camera);
    jib_vec2 exact = view.exact.position, target = jib_replay_target(replay, row, &first);
    jib_vec2 screen = jib_world_to_screen(&view, target);
    // clang-format off
    const double cells[COLUMNS] = {row->t, exact.x, exact.y, view.exact.zoom, view.exact.rotation,
        view.position.x, view.position.y, target.x, target.y, screen.x, screen.y};
    // clang-format on
    print_cells(cells, first >= 0 ? COLUMNS : TARGET_X);
}

static int run(int argc, char **argv) {
    static cli_session session;
    static cli_camera camera;
    static char buffer[1 << 16];
    const cli_option options[] = {CLI_SESSION_OPTIONS(&session), {0}};
    cli_trace trace = cli_trace_open(*cli_parse(&command_run, options, argc, argv));
    cli_camera_open(&camera, &session, &trace, 0);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    puts(HEADER);
    for (const jib_trace_row *row; !ferror(stdout) && (row = cli_trace_next(&trace));) {
        cli_camera_step(&camera, &trace, row);
        if (jib_trace_row_updates(row))
            print_row(&camera.replay, row);
    }
    cli_camera_close(&camera);
    cli_trace_close(&trace);
    cli_session_free(&session);
    return 0;
}

const cli_command command_run = {
    .name = "run",
    .operands = "TRACE.csv",
    .summary = "Replay a trace, and print the camera's path as CSV",
    .details =
        "A trace has the columns t,x,y and any others of docs/files.md; - is standard input.\n"
        "Its `rig` column switches between the --rig options, counted from 0.\n"
        "Each row gives one row of:\n  " HEADER,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};

/* Runs the playground for `jib play`: in a window, or off screen into files. */
#ifndef JIB_CLI_SHOW_H
#define JIB_CLI_SHOW_H

#include "cli.h"
#include "sdl/recorder.h"
#include "sdl/watch.h"

typedef struct cli_show {
    pg_playground *pg;
    pg_watch watch;
    double skip, seconds;                /* before the first frame, and after it */
    double fps;                          /* off screen */
    cli_output *screenshot, *gif;        /* each may be NULL */
    const char *records[PG_MAX_PLAYERS]; /* their paths; the same */
    pg_recorder recorders[PG_MAX_PLAYERS];
    bool cut_short; /* a recording could not be written to its end */

    const jib_trace_row *rows; /* of the trace to replay; NULL to play */
    size_t row_count, next_row;
    double clock;           /* in the trace's time */
    pg_playground *between; /* a copy, for a frame that falls between two rows */
} cli_show;

/* Each finishes the output files. */
void cli_show_window(cli_show *show);
void cli_show_off_screen(cli_show *show);

#endif

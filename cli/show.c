#include "show.h"

#include <math.h>
#include <stdlib.h>

#include "sdl/gif.h"
#include "sdl/window.h"

#define WATCH_PERIOD 0.2 /* seconds */
#define REPLAY_REST 1.0  /* seconds on a trace's last row, before it starts again */

static void need_sdl(bool succeeded, const char *task) {
    if (!succeeded)
        cli_fail("cannot %s: %s", task, SDL_GetError());
}

/* The game goes on without a recording that has failed. */
static void record(cli_show *show, int camera) {
    pg_recorder *recorder = &show->recorders[camera];
    jib_file_error error;
    if (!recorder->file || pg_record_camera(recorder, show->pg, camera, &error))
        return;
    cli_warn("%s; the recording ends here", error.text);
    pg_recorder_finish(recorder, NULL);
    show->cut_short = true;
}

static void finish_recording(cli_show *show, int camera) {
    jib_file_error error;
    if (!pg_recorder_finish(&show->recorders[camera], &error))
        cli_fail("%s", error.text);
}

static const pg_playground *play(cli_show *show, double dt) {
    pg_advance(show->pg, dt);
    if (show->recorders[1].file && show->pg->options.compare) {
        cli_warn("the second player's recording ends here, as the screen is no longer split");
        finish_recording(show, 1);
    }
    for (int i = 0; i < PG_MAX_PLAYERS; i++)
        record(show, i);
    return show->pg;
}

static const pg_playground *replay(cli_show *show, double dt) {
    pg_playground *pg = show->pg;
    show->clock += pg->options.paused ? 0 : pg->options.slow ? dt * PG_SLOW_MOTION : dt;
    const jib_trace_row *row = &show->rows[show->next_row];
    for (; show->next_row < show->row_count && row->t <= show->clock + 1e-9; row++) {
        jib_status status = pg_replay(pg, row);
        if (status != JIB_OK)
            cli_fail("the trace at t = %g: %s", row->t, jib_status_message(status));
        show->next_row++;
    }
    jib_trace_row part;
    if (show->next_row == show->row_count || !pg_part_of_row(pg, row, show->clock, &part))
        return pg;
    *show->between = *pg;
    return pg_replay(show->between, &part) == JIB_OK ? show->between : pg;
}

/* Returns the playground to draw. */
static const pg_playground *advance(cli_show *show, double dt) {
    return show->rows ? replay(show, dt) : play(show, dt);
}

/* In steps that the game does not cap. */
static const pg_playground *pass_time(cli_show *show, double seconds, double longest_step) {
    int64_t steps = (int64_t)ceil(seconds / longest_step - 1e-9);
    for (int64_t i = 1; i < steps; i++)
        advance(show, seconds / (double)steps);
    return advance(show, steps > 0 ? seconds / (double)steps : 0);
}

static const pg_playground *begin(cli_show *show) {
    if (show->rows) {
        pg_rewind(show->pg, show->pg->replay_setup);
        show->next_row = 0;
        show->clock = show->rows[0].t;
    }
    const pg_playground *first = advance(show, 0);
    return show->skip > 0 ? pass_time(show, show->skip, 1.0 / 60) : first;
}

static void begin_outputs(cli_show *show) {
    jib_file_error error;
    const char *played_in = show->watch.level.path ? show->watch.level.path : show->pg->scene->name;
    show->between = cli_resize(NULL, 1, sizeof *show->between);
    for (int i = 0; i < PG_MAX_PLAYERS; i++)
        if (show->records[i] &&
            !pg_recorder_begin(&show->recorders[i], show->records[i], played_in, &error))
            cli_fail("%s", error.text);
}

static void finish_outputs(cli_show *show) {
    for (int i = 0; i < PG_MAX_PLAYERS; i++)
        finish_recording(show, i);
    cli_output *outputs[] = {show->screenshot, show->gif};
    for (size_t i = 0; i < SDL_arraysize(outputs); i++)
        if (outputs[i])
            cli_output_commit(outputs[i]);
    free(show->between);
    SDL_Quit();
    if (show->cut_short)
        cli_fail("a recording ended early; the part that was written can be replayed");
}

void cli_show_window(cli_show *show) {
    pg_window window;
    need_sdl(pg_window_open(&window, show->pg->window), "open a window");
    begin_outputs(show);
    pg_window_poll(&window, show->pg);
    begin(show);
    double time = 0, dt = 0;
    while (time < show->seconds && pg_window_poll(&window, show->pg)) {
        if (floor(time / WATCH_PERIOD) != floor((time - dt) / WATCH_PERIOD))
            pg_watch_poll(&show->watch, show->pg);
        if (show->rows && show->clock > show->rows[show->row_count - 1].t + REPLAY_REST)
            begin(show);
        need_sdl(pg_render(&window.renderer, advance(show, dt)), "draw");
        dt = pg_window_present(&window, show->pg->options.fps_cap);
        time += dt;
    }
    pg_window_close(&window);
    finish_outputs(show);
}

/* Draws only the frames that a file needs. */
static void run_frames(cli_show *show, pg_renderer *renderer, SDL_Surface *surface, pg_gif *gif) {
    int64_t last = (int64_t)floor(show->seconds * show->fps + 1e-6);
    const pg_playground *shown = begin(show);
    for (int64_t frame = 0; frame <= last; frame++) {
        if (frame > 0)
            shown = pass_time(show, 1 / show->fps, PG_LONGEST_STEP);
        if (gif || (frame == last && show->screenshot))
            need_sdl(pg_render(renderer, shown), "draw");
        if (gif && !pg_gif_add(gif, surface))
            cli_fail("cannot write the GIF");
        SDL_PumpEvents();
        if (SDL_HasEvent(SDL_EVENT_QUIT))
            cli_fail("interrupted; no picture was saved");
    }
}

void cli_show_off_screen(cli_show *show) {
    int width = (int)show->pg->window.x, height = (int)show->pg->window.y;
    need_sdl(SDL_Init(SDL_INIT_EVENTS), "start SDL");
    SDL_Surface *surface = SDL_CreateSurface(width, height, SDL_PIXELFORMAT_XRGB8888);
    pg_renderer renderer = {.sdl = surface ? SDL_CreateSoftwareRenderer(surface) : NULL};
    need_sdl(renderer.sdl, "draw off screen");
    pg_gif *gif =
        show->gif ? pg_gif_open(cli_output_draft_path(show->gif), width, height, show->fps) : NULL;
    if (show->gif && !gif)
        cli_fail("cannot write the GIF");
    begin_outputs(show);
    show->pg->frame_time = 1 / show->fps;
    run_frames(show, &renderer, surface, gif);
    if (gif && !pg_gif_close(gif))
        cli_fail("cannot write the GIF");
    if (show->screenshot)
        need_sdl(SDL_SavePNG(surface, cli_output_draft_path(show->screenshot)), "save the picture");
    pg_renderer_release(&renderer);
    SDL_DestroyRenderer(renderer.sdl);
    SDL_DestroySurface(surface);
    finish_outputs(show);
}

/* Between rows a target moves in a straight line. Every lane gets an extra frame where an event
 * falls, so that the lanes differ in their frame rates alone, and not in when they hear of it. */
#include "resample.h"

#include "rows.h"

#define SAME_MOMENT 1e-9 /* seconds */

static double next_frame(const cli_lane *lane) {
    return lane->fps > 0 ? (double)(lane->frames + 1) / lane->fps : INFINITY;
}

static void step_lane(cli_resampler *all, cli_lane *lane, jib_trace_row *row, double clock) {
    double t = row->t;
    row->t = clock;
    cli_camera_step(&lane->camera, all->trace, row);
    row->t = t;
    while (next_frame(lane) <= clock + SAME_MOMENT)
        lane->frames++;
}

/* A frame of every lane, or only of those that are behind the row. */
static void step_all(cli_resampler *all, jib_trace_row *row, bool only_behind) {
    bool any = false;
    for (cli_lane *lane = all->lanes; lane < all->lanes + all->lane_count; lane++) {
        lane->fresh = true;
        if (only_behind && lane->camera.replay.t == all->clock)
            continue;
        step_lane(all, lane, row, all->clock);
        any = true;
    }
    if (any)
        all->on_frame(all, row->t);
}

static void catch_up(cli_resampler *all) {
    all->last.events = 0;
    step_all(all, &all->last, true);
}

/* A lane's first frame after the last row carries the events; the others have none. */
static void step_due(cli_resampler *all, jib_events events, double clock, bool at_row) {
    for (cli_lane *lane = all->lanes; lane < all->lanes + all->lane_count; lane++) {
        lane->fresh = next_frame(lane) <= clock + SAME_MOMENT || (at_row && (events || !lane->fps));
        all->part.events = lane->camera.replay.t == all->clock ? events : 0;
        if (lane->fresh)
            step_lane(all, lane, &all->part, clock);
    }
    all->on_frame(all, all->part.t);
}

static void step_through(cli_resampler *all, const jib_trace_row *row, double end) {
    jib_events events = all->part.events;
    for (bool at_row = false; !at_row;) {
        double clock = end;
        for (int32_t i = 0; i < all->lane_count; i++)
            clock = least(clock, next_frame(&all->lanes[i]));
        at_row = clock >= end - SAME_MOMENT;
        row_between(&all->part, &all->last, row, all->lanes->camera.replay.wrap,
                    at_row ? 1 : (clock - all->clock) / (end - all->clock));
        step_due(all, events, at_row ? end : clock, at_row);
    }
}

/* Every lane hears a row of commands alone at the moment of the last update. */
static void pass_commands(cli_resampler *all, const jib_trace_row *row) {
    if (all->rows > 0 && !all->waiting)
        catch_up(all);
    for (cli_lane *lane = all->lanes; lane < all->lanes + all->lane_count; lane++)
        cli_camera_step(&lane->camera, all->trace, row);
    for (int32_t i = 0; row->events & JIB_EVENT_WARP && i < all->last.target_count; i++)
        all->last.targets[i].position = vec_add(all->last.targets[i].position, row->warp);
    all->waiting |= row->events;
}

static void play_row(cli_resampler *all, const jib_trace_row *row, double end) {
    bool jumps =
        end == all->clock || !row_continues(&all->last, row) || all->waiting & TARGET_JUMPS;
    all->part.events &= ~JIB_EVENT_DT;
    if (jumps || all->part.events || all->waiting) {
        all->event_rows++;
        catch_up(all);
    }
    if (!jumps)
        step_through(all, row, end);
    all->clock = end;
    if (jumps)
        step_all(all, &all->part, false);
}

void cli_resample(cli_resampler *all, cli_trace *trace) {
    double lost = 0; /* the trace's t, less the cameras' clock */
    all->trace = trace;
    for (const jib_trace_row *row; (row = cli_trace_next(trace));) {
        if (!jib_trace_row_updates(row)) {
            pass_commands(all, row);
            continue;
        }
        all->part = *row;
        if (all->rows == 0 || row->events & JIB_EVENT_DT)
            lost = row->t - (all->rows ? all->clock + row->dt : 0);
        if (row->t - lost > CLI_LONGEST_RESAMPLED)
            cli_trace_refuse(trace, "t",
                             "a trace to compare lasts at most a day, or 86400 seconds");
        if (all->rows++ == 0)
            step_all(all, &all->part, false);
        else
            play_row(all, row, most(all->clock, row->t - lost));
        all->last = *row;
        all->waiting = 0;
    }
    if (all->rows > 0)
        catch_up(all);
}

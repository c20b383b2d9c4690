/* Live play: the clocks, and the row that each camera is given on each frame. */
#include "internal.h"

#include <stdio.h>

/* Adds whatever has changed round the camera since it was last told; at first, everything. */
static void add_settings(pg_playground *pg, int index, jib_rect bounds, jib_trace_row *row) {
    pg_camera *camera = &pg->cameras[index];
    jib_rig rig = pg_rig_for(pg, index);
    if (!camera->replay.started) {
        row->events = (row->events & ~PG_RIG_EVENTS) | JIB_EVENT_SET_RIG;
        row->rig = rig;
    } else if (!(row->events & PG_RIG_EVENTS) &&
               jib_camera_rig(&camera->replay.camera).pixel_snap != rig.pixel_snap) {
        row->events |= JIB_EVENT_TUNE;
        row->rig = rig;
    }
    row->pane = pg_pane(pg);
    if (!rect_equal(row->pane.area, camera->pane.area) || row->pane.scale != camera->pane.scale)
        row->events |= JIB_EVENT_VIEW | JIB_EVENT_PANE;
    row->bounds = rect_has_area(bounds) ? bounds : (jib_rect){0};
    if (!rect_equal(row->bounds, camera->bounds))
        row->events |= JIB_EVENT_BOUNDS;
    camera->pane = row->pane;
    camera->bounds = row->bounds;
}

/* `pace` is the game's seconds for each of the camera's. */
static void add_targets(const pg_playground *pg, int camera, const pg_subject *subject, double pace,
                        jib_trace_row *row) {
    bool split = pg->scene->split_screen;
    row->target_count =
        split && subject->target_count <= PG_MAX_PLAYERS ? 1 : subject->target_count;
    for (int i = 0; i < row->target_count; i++) {
        int slot = i == 0 ? camera : i;
        bool other_player = split && i > 0 && i < PG_MAX_PLAYERS;
        jib_target *target = &row->targets[i];
        *target = subject->targets[slot];
        target->velocity = vec_scale(target->velocity, pace);
        target->ground_velocity = vec_scale(target->ground_velocity, pace);
        row->weights[i] = other_player ? 0 : subject->weighted ? subject->weights[slot] : 1;
    }
}

static void update(pg_playground *pg, int index, double pace) {
    pg_camera *camera = &pg->cameras[index];
    pg_subject subject = pg_subject_for(pg, index);
    jib_trace_row *row = &pg->next[index];
    row->t = pg->time;
    row->lead_time_scale = pace;
    if (pace != (camera->replay.started ? camera->row.lead_time_scale : 1))
        row->events |= JIB_EVENT_LEAD_TIME_SCALE;
    add_settings(pg, index, subject.bounds, row);
    add_targets(pg, index, &subject, pace, row);
    camera->replay.setup =
        (jib_replay_setup){&camera->chosen.rig, 1, &subject.level, .viewport = pg->options.design};
    jib_status status = jib_replay_step(&camera->replay, row);
    if (status != JIB_OK)
        snprintf(pg->error, sizeof pg->error, "%s", jib_status_message(status));
    else if (pg->scene->obey)
        pg->scene->obey(&pg->state, index, &camera->replay.camera);
    if (status == JIB_OK)
        pg_watch(pg, index);
    camera->row = *row;
    *row = (jib_trace_row){0};
}

const jib_trace_row *pg_advance(pg_playground *pg, double dt) {
    const pg_options *options = &pg->options;
    if (pg->replaying)
        pg_restart(pg);
    if (dt > 0)
        pg->frame_time = mix(pg->frame_time ? pg->frame_time : dt, dt, least(1, 3 * dt));
    bool first_row = !pg->cameras[0].replay.started;
    bool moving = dt > 0 && !options->paused && !first_row;
    double real = moving ? least(dt, PG_LONGEST_STEP) : 0,
           speed = options->slow ? PG_SLOW_MOTION : 1;
    double pace = options->game_clock ? 1 : speed, before = pg->time;
    if (moving) {
        pg_step step = pg_take_step(pg, real * speed);
        pg->scene->step(&pg->state, &step, pg->next);
    }
    pg->time += real * speed / pace;
    update(pg, 0, pace);
    if (pg_split_screen(pg))
        update(pg, 1, pace);
    else
        pg_compare(pg, pg->time - before, first_row);
    return &pg->cameras[0].row;
}

#include "run.h"

#include "rows.h"

/* A replay with no level takes the same path, sooner. */
static bool is_bare(const jib_level *level) {
    return !level || !(level->room_count | level->zone_count | level->cue_count |
                       level->rail_count | level->polygon_count);
}

static bool keep_level(jib_run *run, jib_trace_reader *reader) {
    jib_level_file **levels =
        realloc(run->levels, (run->level_count + 1U) * sizeof(jib_level_file *));
    if (!levels)
        return false;
    run->levels = levels;
    levels[run->level_count++] = jib_trace_reader_take_level(reader);
    return true;
}

bool jib_run_add(jib_run *run, const jib_trace_row *row, jib_trace_reader *reader) {
    if (run->count == INT32_MAX || (row->events & JIB_EVENT_LEVEL && !keep_level(run, reader)) ||
        !row_pack(&run->rows, row))
        return false;
    run->count += jib_trace_row_updates(row);
    run->has_group |= row->target_count > 1;
    return true;
}

void jib_run_free(jib_run *run) {
    for (int32_t i = 0; i < run->level_count; i++)
        free(run->levels[i]);
    free(run->levels);
    free(run->rows.bytes);
    *run = (jib_run){0};
}

void jib_playback_start(jib_playback *playback, const jib_run *run, const jib_rig *rig) {
    playback->run = run;
    playback->replay = (jib_replay){.setup = run->setup};
    playback->index = -1;
    playback->failed = false;
    playback->at = 0;
    playback->teleport = INFINITY;
    playback->teleported = false;
    playback->target = vec(NAN, NAN);
    jib_replay_setup *setup = &playback->replay.setup;
    for (int32_t i = 1; i < setup->rig_count; i++)
        playback->rigs[i] = setup->rigs[i];
    playback->rigs[0] = *rig;
    playback->rigs[0].pixel_snap = false; /* it is no part of the path, and takes time */
    setup->rigs = playback->rigs;
    if (is_bare(setup->level))
        setup->level = NULL;
}

static bool suits_level(const jib_playback *playback) {
    const jib_run *run = playback->run;
    const jib_trace_row *row = &playback->row;
    bool changes = !playback->replay.started || row->events & (JIB_EVENT_RIG | JIB_EVENT_RESET);
    int32_t index = row->events & JIB_EVENT_RIG ? row->rig_index : 0;
    return !run->use_rig || !changes || index >= run->setup.rig_count ||
           run->use_rig(run->context, &playback->rigs[index]);
}

/* A long frame is no teleport. */
static void cut_at_teleport(jib_playback *playback) {
    jib_trace_row *row = &playback->row;
    bool present = row->target_count > 0 && row->weights[0] > 0;
    jib_vec2 target = present ? row->targets[0].position : vec(NAN, NAN);
    jib_events earlier =
        playback->replay.events & JIB_EVENT_NO_UPDATE ? playback->replay.events : 0;
    playback->teleported =
        !((row->events | earlier) & (TARGET_JUMPS | JIB_EVENT_WARP)) &&
        vec_distance(target, nearest_copy(playback->target, target, playback->replay.wrap)) >
            playback->teleport * most(1, 30 * (row->t - playback->replay.t));
    row->events |= playback->teleported ? JIB_EVENT_CUT : 0;
    playback->target = target;
}

static bool play_row(jib_playback *playback) {
    jib_trace_row *row = &playback->row;
    playback->at = row_unpack(&playback->run->rows, playback->at, row);
    if (row->events & JIB_EVENT_LEVEL && is_bare(row->level))
        row->level = NULL;
    if (playback->teleport < INFINITY && jib_trace_row_updates(row))
        cut_at_teleport(playback);
    return suits_level(playback) && jib_replay_step(&playback->replay, row) == JIB_OK;
}

bool jib_playback_step(jib_playback *playback) {
    if (playback->failed || playback->index + 1 == playback->run->count)
        return false;
    playback->index++;
    do
        playback->failed = !play_row(playback);
    while (!playback->failed && !jib_trace_row_updates(&playback->row));
    return !playback->failed;
}

jib_scale jib_run_scale(const jib_run *run, const jib_rig *rig) {
    jib_playback playback;
    jib_playback_start(&playback, run, rig);
    if (!jib_playback_step(&playback))
        return (jib_scale){1, 1};
    jib_view view = jib_camera_view(&playback.replay.camera);
    double screen = view.pane.area.height / view.pane.scale / 480;
    return (jib_scale){screen / view.exact.zoom, screen};
}

static double weight_of(const jib_level *level) {
    return is_bare(level) ? 1 : level->polygon_count > 0 ? 2.2 : 1.6;
}

double jib_run_weight(const jib_run *run) {
    double weight = weight_of(run->setup.level);
    for (int32_t i = 0; i < run->level_count; i++)
        weight = most(weight, weight_of(run->levels[i] ? &run->levels[i]->level : NULL));
    return run->has_group ? 1.4 * weight : weight;
}

double jib_run_first_teleport(const jib_run *run, const jib_rig *rig) {
    double distance = jib_teleport_distance(jib_run_scale(run, rig));
    jib_playback playback;
    jib_playback_start(&playback, run, rig);
    playback.teleport = distance;
    while (jib_playback_step(&playback))
        if (playback.teleported)
            return playback.row.t;
    return NAN;
}

/* A trace in memory, to be replayed under one rig after another. */
#ifndef JIB_TUNING_RUN_H
#define JIB_TUNING_RUN_H

#include "jib/files.h"
#include "packed_row.h"

enum { JIB_RUN_MAX_RIGS = 64 };

/* Starts as zeros. The caller fills the first four fields, at any time before a search. */
typedef struct jib_run {
    const char *name;
    jib_replay_setup setup; /* the rig on trial stands in for the first */
    /* For a level whose zones build on the game's rig; false if they clash. May be NULL. */
    bool (*use_rig)(void *context, const jib_rig *rig);
    void *context;

    packed_rows rows;
    int32_t count;           /* of the rows that have an update */
    jib_level_file **levels; /* those that rows point to */
    int32_t level_count;
    bool has_group;
} jib_run;

/* Adds the row that `reader` has just given, and takes any level that it has. False if memory is
 * full. */
bool jib_run_add(jib_run *run, const jib_trace_row *row, jib_trace_reader *reader);
void jib_run_free(jib_run *run);

/* Points into itself, so it must not be moved. */
typedef struct jib_playback {
    const jib_run *run;
    jib_replay replay;
    jib_trace_row row;
    int32_t index;   /* of that update */
    bool failed;     /* the camera refused the rig, or a row */
    double teleport; /* set after the start: a target's step longer than this is taken as a cut */
    bool teleported; /* on this row */
    jib_vec2 target;
    size_t at;
    jib_rig rigs[JIB_RUN_MAX_RIGS];
} jib_playback;

void jib_playback_start(jib_playback *playback, const jib_run *run, const jib_rig *rig);

/* Plays on to the next update. False at the end, or on failure. */
bool jib_playback_step(jib_playback *playback);

/* The view's height as a run begins, over the 480 that the parameter table's sliders assume. */
typedef struct jib_scale {
    double world, screen;
} jib_scale;

jib_scale jib_run_scale(const jib_run *run, const jib_rig *rig);

/* Roughly how much longer a row takes than with one target and no level. A search makes that many
 * fewer trials: a count and not a time, so that it can be repeated. */
double jib_run_weight(const jib_run *run);

/* Half the view's height in one row is more than any body travels. */
static inline double jib_teleport_distance(jib_scale scale) {
    return 240 * scale.world;
}

/* The t of the first teleport that has no cut or warp; NaN if there is none. */
double jib_run_first_teleport(const jib_run *run, const jib_rig *rig);

/* Told how much of a search is done, from 0 to 1. `show` may be NULL. */
typedef struct jib_progress {
    void (*show)(void *context, double share);
    void *context;
} jib_progress;

#endif

/* The cameras in use: what each shows, and with which rig. */
#include "internal.h"

#include <stdio.h>
#include <string.h>

bool pg_split_screen(const pg_playground *pg) {
    return pg->scene->split_screen && pg->setup.players > 1 && !pg->options.compare &&
           (!pg->replaying || pg->replays_second);
}

bool pg_merging(const pg_playground *pg) {
    return pg_split_screen(pg) && pg->options.divider != PG_DIVIDER_PANES;
}

bool pg_split(const pg_playground *pg, jib_split_screen *split) {
    return pg_merging(pg) &&
           jib_camera_split(split, &pg->cameras[0].replay.camera, &pg->cameras[1].replay.camera,
                            pg->options.divider) == JIB_OK;
}

int pg_camera_count(const pg_playground *pg) {
    return pg->options.compare || pg_split_screen(pg) ? 2 : 1;
}

const void *pg_state_for(const pg_playground *pg, int camera) {
    return camera == 1 && pg->options.compare ? &pg->compared_state : &pg->state;
}

pg_subject pg_subject_for(const pg_playground *pg, int camera) {
    pg_subject subject = {0};
    pg->scene->subject(pg_state_for(pg, camera), &subject);
    return subject;
}

const jib_level *pg_level(const pg_playground *pg, const pg_subject *subject) {
    const jib_replay *replay = &pg->cameras[0].replay;
    if (replay->has_own_level && replay->own_level)
        return replay->own_level;
    return pg->replaying && pg->replay_setup.level ? pg->replay_setup.level : &subject->level;
}

jib_rig pg_rig_for(const pg_playground *pg, int camera) {
    jib_rig rig = pg->cameras[camera].chosen.rig;
    if (pg->options.pixel_art)
        rig.pixel_snap = pg->options.snapping != PG_SNAP_PLAIN;
    return rig;
}

void pg_watch(pg_playground *pg, int camera) {
    if (pg->scene->watch)
        pg->scene->watch(&pg->state, camera, &pg->cameras[camera].replay.camera);
}

static void choose_rig(pg_playground *pg, int camera, const pg_named_rig *chosen, bool blend) {
    jib_trace_row *next = &pg->next[camera];
    pg->cameras[camera].chosen = *chosen;
    next->rig = pg_rig_for(pg, camera);
    if (blend || next->events & JIB_EVENT_SET_RIG)
        next->events = (next->events & ~JIB_EVENT_TUNE) | JIB_EVENT_SET_RIG;
    else
        next->events |= JIB_EVENT_TUNE;
    if (camera == 0)
        pg->replay_setup.rigs = NULL;
}

/* A comparison of two frame rates keeps one rig in both panes. */
static bool shares_rig(const pg_playground *pg) {
    return !pg->options.compare ||
           (pg->options.compare_fps > 0 &&
            strcmp(pg->cameras[0].chosen.name, pg->cameras[1].chosen.name) == 0);
}

jib_status pg_set_rig(pg_playground *pg, int camera, jib_rig rig, const char *name, bool blend) {
    jib_status status = jib_rig_validate(&rig, NULL);
    pg_named_rig chosen = {.rig = rig};
    snprintf(chosen.name, sizeof chosen.name, "%s", name);
    bool shared = shares_rig(pg);
    for (int i = 0; status == JIB_OK && i < PG_MAX_PLAYERS; i++)
        if (i == camera || (camera == PG_ALL_CAMERAS && (i == 0 || shared)))
            choose_rig(pg, i, &chosen, blend);
    return status;
}

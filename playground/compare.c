/* The comparison: a second camera on the first one's movement, with its own rig and frame rate. */
#include "internal.h"

#include <string.h>

static bool due(const pg_playground *pg) {
    double fps = pg->options.compare_fps, now = pg->time, last = pg->cameras[1].row.t;
    return fps <= 0 || now == last || floor(now * fps + 1e-6) != floor(last * fps + 1e-6);
}

/* At a replay's or a game's first row it starts as the first camera did. Later it starts as a copy
 * of that camera, so that only its rig and its rate set them apart. */
static void begin(pg_playground *pg, const pg_subject *subject, bool first_row) {
    jib_replay *twin = &pg->cameras[1].replay;
    jib_rig rig = pg_rig_for(pg, 1);
    *twin = pg->cameras[0].replay;
    if (!first_row) {
        jib_camera_tune(&twin->camera, rig);
        return;
    }
    twin->started = false;
    twin->setup.rigs = &rig;
    twin->setup.rig_count = 1;
    twin->setup.level = pg_level(pg, subject);
    twin->setup.ignored |= PG_RIG_EVENTS;
    jib_replay_step(twin, &pg->cameras[0].row);
}

/* Its own changes of rig, and all else that the first camera was told. */
static void pass_on_events(pg_playground *pg) {
    jib_camera *camera = &pg->cameras[1].replay.camera;
    jib_trace_row shared = pg->cameras[0].row;
    shared.events &= ~PG_RIG_EVENTS;
    pg->next[1].events &= PG_RIG_EVENTS;
    jib_trace_apply_events(camera, &pg->next[1]);
    if (jib_camera_rig(camera).pixel_snap != pg_rig_for(pg, 1).pixel_snap)
        jib_camera_tune(camera, pg_rig_for(pg, 1));
    jib_trace_apply_events(camera, &shared);
}

static void follow(pg_playground *pg, double dt, bool first_row) {
    pg_camera *twin = &pg->cameras[1];
    pg_subject subject = pg_subject_for(pg, 0);
    if (first_row || !twin->replay.started) {
        begin(pg, &subject, first_row);
    } else {
        pass_on_events(pg);
        pg->owed += dt;
        if (!jib_trace_row_updates(&pg->cameras[0].row) || !due(pg))
            return;
        jib_scene scene = jib_trace_scene(&pg->cameras[0].row, pg_level(pg, &subject));
        jib_camera_update_scene(&twin->replay.camera, &scene, pg->owed);
    }
    pg->owed = 0;
    twin->row = pg->cameras[0].row;
    memcpy(&pg->compared_state, &pg->state, pg->scene->state_size);
}

void pg_compare(pg_playground *pg, double dt, bool first_row) {
    if (pg->options.compare)
        follow(pg, dt, first_row);
    else
        pg->cameras[1] = (pg_camera){.chosen = pg->cameras[1].chosen};
    pg->next[1].events = 0;
}

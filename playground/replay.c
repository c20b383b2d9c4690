/* Replay: a trace's rows move the scene's bodies and drive the cameras. */
#include "internal.h"
#include "rows.h"

#include <stdio.h>

void pg_rewind(pg_playground *pg, jib_replay_setup setup) {
    pg_restart(pg);
    pg->replaying = true;
    pg->replay_setup = setup;
}

static jib_replay_setup whole_setup(const pg_playground *pg, const pg_subject *subject) {
    jib_replay_setup setup = pg->replay_setup;
    if (!setup.rigs) {
        setup.rigs = &pg->cameras[0].chosen.rig;
        setup.rig_count = 1;
        setup.ignored |= PG_RIG_EVENTS;
    }
    if (vec_is_zero(setup.viewport))
        setup.viewport = pg->options.design;
    if (!rect_has_area(setup.bounds) && rect_has_area(subject->bounds))
        setup.bounds = subject->bounds;
    setup.level = pg_level(pg, subject);
    return setup;
}

/* A camera's first body is drawn where a scroll has pushed it. */
static void place_bodies(pg_playground *pg, double dt) {
    jib_trace_row pushed = pg->cameras[0].row;
    for (int i = 0; i < 1 + pg->replays_second; i++) {
        const pg_camera *camera = &pg->cameras[i];
        jib_scroll scroll = jib_camera_scroll(&camera->replay.camera);
        pushed.targets[i] = camera->row.targets[0];
        pushed.weights[i] = camera->row.weights[0];
        if (scroll.pushed)
            pushed.targets[i].position = scroll.target;
    }
    if (pg->replays_second)
        pushed.target_count = (int32_t)most(pushed.target_count, 2);
    jib_scene bodies = jib_trace_scene(&pushed, NULL);
    if (pg->scene->place)
        pg->scene->place(&pg->state, &bodies, dt);
}

static bool same_rig(const jib_rig *a, const jib_rig *b) {
    for (int i = 0; i < jib_param_count(); i++) {
        jib_vec2 first, second;
        jib_rig_get(a, jib_param_at(i)->key, &first);
        jib_rig_get(b, jib_param_at(i)->key, &second);
        if (!vec_equal(first, second))
            return false;
    }
    return true;
}

/* The HUD names a rig that the trace has switched to. */
static void adopt_rig(pg_camera *camera) {
    jib_rig rig = jib_camera_rig(&camera->replay.camera);
    if (same_rig(&rig, &camera->chosen.rig))
        return;
    camera->chosen = (pg_named_rig){rig, "the trace's rig"};
    for (int i = 0; i < jib_preset_count(); i++) {
        jib_rig preset = jib_preset(jib_preset_name(i));
        if (same_rig(&rig, &preset))
            snprintf(camera->chosen.name, sizeof camera->chosen.name, "%s", jib_preset_name(i));
    }
}

jib_status pg_replay(pg_playground *pg, const jib_trace_row *row) {
    pg_camera *camera = &pg->cameras[0];
    pg_subject subject = pg_subject_for(pg, 0);
    bool first_row = !camera->replay.started || row->events & JIB_EVENT_RESET;
    bool timed = camera->replay.timed && jib_trace_row_updates(row);
    double dt = row->events & JIB_EVENT_DT ? row->dt : timed ? row->t - pg->time : 0;
    if (!first_row)
        jib_trace_apply_events(&camera->replay.camera, &pg->next[0]);
    pg->next[0].events = 0;
    camera->replay.setup = whole_setup(pg, &subject);
    jib_status status = jib_replay_step(&camera->replay, row);
    if (status != JIB_OK)
        return status;
    camera->row = *row;
    camera->row.events &= ~camera->replay.setup.ignored;
    if (first_row || camera->row.events & PG_RIG_EVENTS)
        adopt_rig(camera);
    if (jib_trace_row_updates(row)) {
        pg->time = row->t;
        place_bodies(pg, dt);
        pg_watch(pg, 0);
    }
    if (!pg->replays_second)
        pg_compare(pg, dt, first_row);
    return JIB_OK;
}

jib_status pg_replay_second(pg_playground *pg, const jib_trace_row *row) {
    pg_camera *camera = &pg->cameras[1];
    pg_subject subject = pg_subject_for(pg, 1);
    pg->replays_second = true;
    camera->replay.setup = whole_setup(pg, &subject);
    camera->row = *row;
    return jib_replay_step(&camera->replay, row);
}

static bool part_of_row(const pg_camera *camera, const jib_trace_row *row, double t,
                        jib_trace_row *part) {
    const jib_trace_row *last = &camera->row;
    if (!camera->replay.started || !row_continues(last, row) || t <= last->t || t >= row->t)
        return false;
    double share = (t - last->t) / (row->t - last->t);
    *part = *row;
    part->dt *= share;
    row_between(part, last, row, camera->replay.wrap, share);
    return true;
}

bool pg_part_of_row(const pg_playground *pg, const jib_trace_row *row, double t,
                    jib_trace_row *part) {
    return part_of_row(&pg->cameras[0], row, t, part);
}

bool pg_part_of_second_row(const pg_playground *pg, const jib_trace_row *row, double t,
                           jib_trace_row *part) {
    return part_of_row(&pg->cameras[1], row, t, part);
}

/* A camera on a trace: its rigs, its level, and its errors. */
#include "camera.h"

#include <string.h>

#include "scene.h"

#define DEFAULT_RIG "smooth"

static bool switches_rigs(const cli_trace *trace) {
    return jib_trace_reader_events(trace->reader) & JIB_EVENT_RIG;
}

static bool holds_level(const cli_trace *trace) {
    return jib_trace_reader_events(trace->reader) & JIB_EVENT_LEVEL;
}

int32_t cli_camera_count(const cli_session *session, const cli_trace *trace) {
    return session->rig_count > 1 && !switches_rigs(trace) ? session->rig_count : 1;
}

static void choose_rigs(cli_camera *camera, const cli_session *session, const cli_trace *trace,
                        int32_t index) {
    jib_replay_setup *setup = &camera->replay.setup;
    if (session->rig_count) {
        camera->name = session->rig_names[index];
        setup->rigs += index;
        setup->rig_count -= index;
        return;
    }
    camera->name =
        jib_trace_reader_events(trace->reader) & JIB_EVENT_OWN_RIG ? "as recorded" : DEFAULT_RIG;
    camera->fallback = jib_preset(DEFAULT_RIG);
    setup->rigs = &camera->fallback;
    setup->rig_count = 1;
}

static void use_level(cli_camera *camera, jib_level level) {
    camera->level = level;
    if (camera->session->room_count) {
        camera->level.rooms = camera->session->rooms;
        camera->level.room_count = camera->session->room_count;
    }
    camera->replay.setup.level = &camera->level;
}

/* The replay takes a row's level itself, unless --room changes it. */
static void use_own_level(cli_camera *camera, const jib_level *level) {
    if (camera->session->room_count)
        use_level(camera, level ? *level : (jib_level){0});
}

static bool use_map(cli_camera *camera, const char *path, jib_file_error *error) {
    jib_replay_setup *setup = &camera->replay.setup;
    if (!(camera->map = jib_map_load(path, setup->rigs, error)))
        return false;
    for (int32_t i = 0; i < camera->map->file_count; i++)
        cli_note_input(camera->map->files[i]);
    cli_use_floor(camera->map, camera->session->floor);
    use_level(camera, camera->map->level);
    if (setup->bounds.width == 0)
        setup->bounds = camera->map->bounds;
    return true;
}

static void use_scene(cli_camera *camera, const pg_scene *scene) {
    pg_subject subject = {0};
    camera->scene_state = memset(cli_resize(NULL, PG_STATE_BYTES, 1), 0, PG_STATE_BYTES);
    scene->start(camera->scene_state, &(pg_setup){.players = 1});
    scene->subject(camera->scene_state, &subject);
    use_level(camera, subject.level);
}

/* A recording takes the same path only in the level that it was played in. */
static void use_named_level(cli_camera *camera, const cli_trace *trace) {
    const char *name = jib_trace_reader_played_in(trace->reader);
    jib_file_error error;
    if (pg_scene_find(name)) {
        use_scene(camera, pg_scene_find(name));
    } else if (*name && !use_map(camera, name, &error)) {
        cli_warn("%s", error.text);
        cli_trace_refuse(trace, "played_in", "cannot load this level; give its path with --map");
    }
}

void cli_camera_open(cli_camera *camera, const cli_session *session, const cli_trace *trace,
                     int32_t index) {
    jib_file_error error;
    *camera = (cli_camera){.session = session, .replay.setup = cli_session_setup(session)};
    choose_rigs(camera, session, trace, index);
    if (session->view.x == 0)
        camera->replay.setup.viewport = (jib_vec2){640, 480};
    if (session->room_count)
        use_level(camera, (jib_level){0});
    if (session->map_path && !use_map(camera, session->map_path, &error))
        cli_fail("%s", error.text);
}

/* The rig that the row changes to, or NULL. */
static const jib_rig *next_rig(const jib_replay_setup *setup, const cli_trace *trace,
                               const jib_trace_row *row) {
    jib_events events = row->events & ~setup->ignored;
    if (events & JIB_EVENT_RIG && row->rig_index >= setup->rig_count) {
        char cause[128];
        snprintf(cause, sizeof cause,
                 "counts the --rig options from 0, so a value of %d needs %d of them",
                 row->rig_index, row->rig_index + 1);
        cli_trace_refuse(trace, "rig", cause);
    }
    if (events & JIB_EVENT_OWN_RIG)
        return &row->rig;
    if (events & JIB_EVENT_RIG)
        return &setup->rigs[row->rig_index];
    return events & JIB_EVENT_RESET ? setup->rigs : NULL;
}

void cli_camera_step(cli_camera *camera, const cli_trace *trace, const jib_trace_row *row) {
    if (!camera->replay.started && !camera->map && !holds_level(trace))
        use_named_level(camera, trace);
    if (row->events & JIB_EVENT_LEVEL && !camera->map)
        use_own_level(camera, row->level);
    const jib_rig *rig = row->events ? next_rig(&camera->replay.setup, trace, row) : NULL;
    jib_file_error error;
    if (rig && camera->map && !jib_map_set_rig(camera->map, rig, &error))
        cli_fail("%s", error.text);
    jib_status status = jib_replay_step(&camera->replay, row);
    if (status != JIB_OK)
        cli_trace_refuse(trace, camera->replay.column, jib_status_message(status));
}

void cli_camera_close(cli_camera *camera) {
    jib_map_free(camera->map);
    free(camera->scene_state);
}

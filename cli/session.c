#include "session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "digits.h"

#define DEFAULT_RIG "smooth"
#define OWN_RIG (JIB_EVENT_SET_RIG | JIB_EVENT_TUNE)

void cli_session_take_rig(const cli_option *option, const char *text) {
    cli_session *session = option->to;
    if (session->rig_count == CLI_MAX_RIGS)
        cli_fail("--rig may be given at most %d times", CLI_MAX_RIGS);
    session->rig_names[session->rig_count] = text;
    session->rigs[session->rig_count++] = cli_rig(text);
}

void cli_session_take_start(const cli_option *option, const char *text) {
    cli_session *session = option->to;
    cli_take_point(&(cli_option){option->name, option->value, .to = &session->start}, text);
    session->has_start = true;
}

void cli_session_take_room(const cli_option *option, const char *text) {
    cli_session *session = option->to;
    session->rooms = cli_resize(session->rooms, session->room_count + 1, sizeof(jib_rect));
    jib_rect *room = &session->rooms[session->room_count++];
    cli_take_rect(&(cli_option){option->name, option->value, .to = room}, text);
}

void cli_session_free(cli_session *session) {
    free(session->rooms);
}

jib_replay_setup cli_session_setup(const cli_session *session) {
    return (jib_replay_setup){
        .rigs = session->rig_count ? session->rigs : NULL,
        .rig_count = session->rig_count,
        .viewport = session->view,
        .bounds = session->bounds,
        .start = session->start,
        .has_start = session->has_start,
        .ignored = (session->rig_count ? OWN_RIG : 0) | (session->view.x ? JIB_EVENT_VIEW : 0) |
                   (session->bounds.width ? JIB_EVENT_BOUNDS : 0) |
                   (session->has_start ? JIB_EVENT_START : 0),
    };
}

cli_trace cli_trace_open(const char *path) {
    bool piped = strcmp(path, "-") == 0;
    cli_trace trace = {piped ? "standard input" : path, piped ? stdin : fopen(path, "rb"), NULL};
    jib_file_error error;
    if (!trace.stream)
        cli_fail("%s: cannot read: %s", path, strerror(errno));
    if (!(trace.reader = jib_trace_reader_open(trace.stream, trace.name, &error)))
        cli_fail("%s", error.text);
    jib_trace_reader_use(trace.reader, cli_parse_number);
    return trace;
}

const jib_trace_row *cli_trace_next(cli_trace *trace) {
    jib_file_error error;
    const jib_trace_row *row = jib_trace_read(trace->reader, &error);
    if (!row && error.cause[0])
        cli_fail("%s", error.text);
    return row;
}

void cli_trace_close(cli_trace *trace) {
    jib_trace_reader_close(trace->reader);
    if (trace->stream != stdin)
        fclose(trace->stream);
}

static bool switches_rigs(const cli_trace *trace) {
    return jib_trace_reader_events(trace->reader) & JIB_EVENT_RIG;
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
    camera->name = jib_trace_reader_events(trace->reader) & OWN_RIG ? "as recorded" : DEFAULT_RIG;
    camera->fallback = jib_preset(DEFAULT_RIG);
    setup->rigs = &camera->fallback;
    setup->rig_count = 1;
}

static void load_map(cli_camera *camera, const char *path) {
    jib_replay_setup *setup = &camera->replay.setup;
    jib_file_error error;
    if (!(camera->map = jib_map_load(path, setup->rigs, &error)))
        cli_fail("%s", error.text);
    camera->level = camera->map->level;
    if (setup->bounds.width == 0)
        setup->bounds = camera->map->bounds;
}

void cli_camera_open(cli_camera *camera, const cli_session *session, const cli_trace *trace,
                     int32_t index) {
    *camera = (cli_camera){.replay.setup = cli_session_setup(session)};
    choose_rigs(camera, session, trace, index);
    if (session->view.x == 0)
        camera->replay.setup.viewport = (jib_vec2){640, 480};
    if (session->map_path)
        load_map(camera, session->map_path);
    if (session->room_count) {
        camera->level.rooms = session->rooms;
        camera->level.room_count = session->room_count;
    }
    if (session->map_path || session->room_count)
        camera->replay.setup.level = &camera->level;
}

void cli_trace_refuse(const cli_trace *trace, const char *column, const char *cause) {
    jib_file_error error;
    jib_file_fail(&error, trace->name, jib_trace_reader_line(trace->reader), column, "%s", cause);
    cli_fail("%s", error.text);
}

/* The rig that the row changes to, or NULL. */
static const jib_rig *next_rig(const jib_replay_setup *setup, const cli_trace *trace,
                               const jib_trace_row *row) {
    uint32_t events = row->events & ~setup->ignored;
    if (events & JIB_EVENT_RIG && row->rig_index >= setup->rig_count) {
        char cause[128];
        snprintf(cause, sizeof cause, "counts the --rig options from 0, so %d needs %d of them",
                 row->rig_index, row->rig_index + 1);
        cli_trace_refuse(trace, "rig", cause);
    }
    if (events & OWN_RIG)
        return &row->rig;
    if (events & JIB_EVENT_RIG)
        return &setup->rigs[row->rig_index];
    return events & JIB_EVENT_RESET ? setup->rigs : NULL;
}

void cli_camera_step(cli_camera *camera, const cli_trace *trace, const jib_trace_row *row) {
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
}

#include "session.h"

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
        .ignored = (session->rig_count ? JIB_EVENT_OWN_RIG : 0) |
                   (session->view.x ? JIB_EVENT_VIEW : 0) |
                   (session->bounds.width ? JIB_EVENT_BOUNDS : 0) |
                   (session->has_start ? JIB_EVENT_START | JIB_EVENT_RESUME : 0) |
                   (session->map_path || session->room_count ? JIB_EVENT_LEVEL : 0),
    };
}

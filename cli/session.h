/* The options that the commands which replay a trace share. */
#ifndef JIB_CLI_SESSION_H
#define JIB_CLI_SESSION_H

#include "cli.h"
#include "floor.h"

enum { CLI_MAX_RIGS = 64 };

/* Starts as zeros, which mean that an option was not given. */
typedef struct cli_session {
    jib_rig rigs[CLI_MAX_RIGS];
    const char *rig_names[CLI_MAX_RIGS];
    int32_t rig_count, room_count;
    jib_vec2 view, start;
    bool has_start;
    jib_rect bounds, *rooms;
    const char *map_path;
    cli_floor floor;
} cli_session;

/* Each fits cli_option.take, with the session at `to`. */
void cli_session_take_rig(const cli_option *option, const char *text);
void cli_session_take_start(const cli_option *option, const char *text);
void cli_session_take_room(const cli_option *option, const char *text);

// clang-format off
#define CLI_SESSION_OPTIONS(session) \
    {"rig", "NAME|FILE", "a preset or a rig file (default: the trace's own, or smooth)", cli_session_take_rig, (session)}, \
    {"view", "WxH", "the view's size (default: the trace's own, or 640x480)", cli_take_size, &(session)->view}, \
    {"bounds", "X,Y,W,H", "the camera bounds, in place of a trace's or a map's", cli_take_rect, &(session)->bounds}, \
    {"start", "X,Y", "where the camera begins, in place of a cut to the target", cli_session_take_start, (session)}, \
    {"room", "X,Y,W,H", "a room, in place of a map's; may be repeated", cli_session_take_room, (session)}, \
    {"map", "FILE", "a Tiled or LDtk level, for its bounds, rooms, zones, cues and rails", cli_take_text, &(session)->map_path}, \
    CLI_FLOOR_OPTION(&(session)->floor)
// clang-format on

void cli_session_free(cli_session *session);

/* The options that were given, each overriding the trace's own events; the rest is zeros. */
jib_replay_setup cli_session_setup(const cli_session *session);

#endif

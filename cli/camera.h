/* A camera that follows a trace. */
#ifndef JIB_CLI_CAMERA_H
#define JIB_CLI_CAMERA_H

#include <jib/map.h>

#include "session.h"
#include "trace.h"

/* Points into itself and the session, so it must not be moved. */
typedef struct cli_camera {
    const char *name; /* its rig's */
    const cli_session *session;
    jib_replay replay;
    jib_rig fallback;
    jib_level level;
    jib_map *map;
    void *scene_state; /* may hold the level's arrays */
} cli_camera;

/* One for each --rig; but a trace with a `rig` column switches a single camera between them. */
int32_t cli_camera_count(const cli_session *session, const cli_trace *trace);
void cli_camera_open(cli_camera *camera, const cli_session *session, const cli_trace *trace,
                     int32_t index);
void cli_camera_step(cli_camera *camera, const cli_trace *trace, const jib_trace_row *row);
void cli_camera_close(cli_camera *camera);

#endif

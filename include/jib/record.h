/* Recording a camera as a trace: its rig, each command, each update, and the level by value. The
 * trace replays to the same bits with no other file. This part of jib::replay links no other
 * library, opens no file and allocates nothing; files/standalone.c builds it alone.
 *
 * The recorder gives bytes for the host to append to a file. To write one from C, see
 * jib_recording_open() in jib/files.h. Each camera needs a recorder and a file of its own. */
#ifndef JIB_RECORD_H
#define JIB_RECORD_H

#include "jib/file_error.h"
#include "jib/trace.h"

JIB_BEGIN_C

/* It holds no pointers, and its fields are private. */
typedef struct jib_recorder {
    jib_rig rig; /* the camera's, as of the last row */
    double t, clock;
    uint64_t level_hash;
    uint32_t pauses, takes;
    bool has_header, stopped;
} jib_recorder;

/* sizeof(jib_recorder), for a host that keeps one as bytes, aligned as a double is. */
JIB_API size_t jib_recorder_size(void);

/* Before the camera's first update, the commands since jib_camera_init() are kept. Later, the trace
 * begins with the camera's settings and place, and its replay closes on the game's path within
 * seconds. Any recorder that the camera had stops. Fails if the camera is not initialised. */
JIB_API bool jib_recorder_start(jib_recorder *recorder, jib_camera *camera, jib_file_error *error);

/* Call straight after each update that succeeded, with the same scene and dt; a single target is a
 * scene of one. With a NULL scene, it takes only the commands so far. It writes whole lines to
 * `text`, with no NUL, and returns their length, which the host appends to its file in one write.
 *
 * If the length is more than `capacity`, nothing has changed: call again with that much room. The
 * first rows take about 4 kB, and any in which the level changes hold all of it; most take 100 B.
 *
 * It returns -1 and fills `error` if the trace could not replay: the camera was updated unseen, was
 * overwritten by a copy, or had more commands than it remembers. The recording is then over, and
 * what was written stands. Initialising the camera again is no fault, and is recorded. */
JIB_API int32_t jib_recorder_write(jib_recorder *recorder, jib_camera *camera,
                                   const jib_scene *scene, double dt, char *text, int32_t capacity,
                                   jib_file_error *error);

/* A camera remembers about 100 commands between two writes. This is true once the next might not
 * fit. A host that asks after each command, and then writes with a NULL scene, has no limit. */
JIB_API bool jib_recorder_is_due(const jib_camera *camera);

JIB_END_C
#endif

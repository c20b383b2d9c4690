/* Recording a camera as a trace: its rig, its level, and every call and update. The trace replays
 * exactly, and needs no other file. This part of jib::replay needs no other library, opens no file
 * and allocates nothing. files/standalone.c builds it by itself.
 *
 * The recorder produces bytes for you to append to a file. If you can use stdio,
 * jib_recording_open() in jib/files.h is simpler. Each camera needs its own recorder and file. */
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

/* sizeof(jib_recorder), for a binding that stores one as bytes. Align them as for a double. */
JIB_API size_t jib_recorder_size(void);

/* Starts recording, and stops any recorder that the camera already had. If the camera has not been
 * updated yet, the trace has every call since jib_camera_init(). Otherwise it begins with the
 * camera's current settings and position, and its replay converges on the game's path within
 * seconds. Fails if the camera is not initialised. */
JIB_API bool jib_recorder_start(jib_recorder *recorder, jib_camera *camera, jib_file_error *error);

/* Call this straight after each successful update, with the same scene and dt. Pass a single target
 * as a scene of one. With a NULL scene, it writes only the camera calls made so far. It writes
 * whole lines to `text`, with no NUL, and returns their length. Append them to your file in one
 * write.
 *
 * If the length is more than `capacity`, nothing was done: call again with a buffer that large.
 * Most rows take 100 bytes. The first take about 4 kB, and a row in which the level changes holds
 * the whole level.
 *
 * It returns -1 and fills `error` if the trace could no longer be replayed: an update was not
 * recorded, the camera was overwritten by a copy, or it had more calls than it can remember. The
 * recording is then over, but what was written is valid. Initialising the camera again is allowed,
 * and is recorded. */
JIB_API int32_t jib_recorder_write(jib_recorder *recorder, jib_camera *camera,
                                   const jib_scene *scene, double dt, char *text, int32_t capacity,
                                   jib_file_error *error);

/* A camera remembers about 100 calls between two writes. This returns true when the next one might
 * not fit. To avoid the limit, check it after each call, and write with a NULL scene when it is
 * true. */
JIB_API bool jib_recorder_is_due(const jib_camera *camera);

JIB_END_C
#endif

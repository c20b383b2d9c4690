/* A recorder and its file. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "../write/path.h"
#include "jib/files.h"
#include "jib/record.h"

struct jib_recording {
    jib_recorder recorder;
    jib_camera *camera;
    FILE *stream; /* NULL once it has stopped */
    char *text;
    int32_t capacity;
    jib_file_error error; /* its file is the path from the start */
};

static bool fail_to_write(jib_file_error *error, const char *path) {
    return jib_file_fail(error, path, 0, NULL, "cannot write: %s", strerror(errno));
}

jib_recording *jib_recording_open(jib_camera *camera, const char *path, jib_file_error *error) {
    jib_recorder recorder;
    if (!jib_recorder_start(&recorder, camera, error))
        return NULL;
    jib_recording *recording = malloc(sizeof *recording);
    FILE *stream = recording ? jib_path_create(path) : NULL;
    if (!stream) {
        fail_to_write(error, path);
        free(recording);
        return NULL;
    }
    setvbuf(stream, NULL, _IONBF, 0); /* so that an update is one write */
    *recording = (jib_recording){recorder, camera, stream, .capacity = 0};
    snprintf(recording->error.file, sizeof recording->error.file, "%s", path);
    return recording;
}

static bool append_rows(jib_recording *it, const jib_scene *scene, double dt) {
    int32_t size;
    while ((size = jib_recorder_write(&it->recorder, it->camera, scene, dt, it->text, it->capacity,
                                      &it->error)) > it->capacity) {
        free(it->text);
        it->capacity = size;
        if (!(it->text = malloc((size_t)size)))
            return fail_to_write(&it->error, it->error.file);
    }
    return size == 0 || (size > 0 && (fwrite(it->text, (size_t)size, 1, it->stream) == 1 ||
                                      fail_to_write(&it->error, it->error.file)));
}

static void record(jib_recording *recording, const jib_scene *scene, double dt) {
    if (recording->stream && !append_rows(recording, scene, dt)) {
        fclose(recording->stream);
        recording->stream = NULL;
    }
}

jib_status jib_recording_update_scene(jib_recording *recording, const jib_scene *scene, double dt) {
    jib_status status = jib_camera_update_scene(recording->camera, scene, dt);
    if (status == JIB_OK)
        record(recording, scene, dt);
    return status;
}

jib_status jib_recording_update(jib_recording *recording, const jib_target *target, double dt) {
    jib_scene scene = {.targets = target, .target_count = target != NULL};
    return jib_recording_update_scene(recording, &scene, dt);
}

void jib_recording_flush(jib_recording *recording) {
    record(recording, NULL, 0);
}

const jib_file_error *jib_recording_error(const jib_recording *recording) {
    return recording->stream ? NULL : &recording->error;
}

bool jib_recording_close(jib_recording *recording, jib_file_error *error) {
    if (!recording)
        return true;
    bool whole = recording->stream && (fclose(recording->stream) == 0 ||
                                       fail_to_write(&recording->error, recording->error.file));
    if (!whole && error)
        *error = recording->error;
    free(recording->text);
    free(recording);
    return whole;
}

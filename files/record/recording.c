/* A recorder and its file. */
#include <stdlib.h>

#include "jib/files.h"
#include "jib/record.h"

struct jib_recording {
    jib_recorder recorder;
    jib_camera *camera;
    jib_trace_file *file; /* NULL once it has stopped */
    char *text;
    int32_t capacity;
    jib_file_error error;
};

static bool out_of_memory(jib_file_error *error) {
    return jib_file_fail(error, "the recording", 0, NULL, "out of memory");
}

/* The file comes first: if it is refused, a recording that the camera already has goes on. */
jib_recording *jib_recording_open(jib_camera *camera, const char *path, jib_file_error *error) {
    jib_recording *recording = calloc(1, sizeof *recording);
    if (!recording) {
        out_of_memory(error);
        return NULL;
    }
    recording->camera = camera;
    recording->file = jib_trace_file_open(path, error);
    if (recording->file && jib_recorder_start(&recording->recorder, camera, error))
        return recording;
    jib_recording_close(recording, NULL);
    return NULL;
}

static bool append_rows(jib_recording *it, const jib_scene *scene, double dt) {
    int32_t size;
    while ((size = jib_recorder_write(&it->recorder, it->camera, scene, dt, it->text, it->capacity,
                                      &it->error)) > it->capacity) {
        free(it->text);
        it->capacity = size;
        if (!(it->text = malloc((size_t)size)))
            return out_of_memory(&it->error);
    }
    return size >= 0 && jib_trace_file_append(it->file, it->text, size, &it->error);
}

static void record(jib_recording *recording, const jib_scene *scene, double dt) {
    if (recording->file && !append_rows(recording, scene, dt)) {
        jib_trace_file_close(recording->file, NULL);
        recording->file = NULL;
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
    return recording->file ? NULL : &recording->error;
}

bool jib_recording_close(jib_recording *recording, jib_file_error *error) {
    if (!recording)
        return true;
    bool whole = recording->file && jib_trace_file_close(recording->file, &recording->error);
    if (!whole && error)
        *error = recording->error;
    free(recording->text);
    free(recording);
    return whole;
}

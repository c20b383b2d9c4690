/* The file that a recording's rows go to. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "../write/path.h"
#include "jib/files.h"
#include "old_runs.h"
#include "sole_writer.h"

struct jib_trace_file {
    FILE *stream;
    int64_t size; /* of the rows that were written whole */
    char name[sizeof(((jib_file_error *)0)->file)];
};

int32_t jib_old_run_peek(const char *path, char *bytes, int32_t capacity) {
    if (jib_path_size(path) < 0)
        return 0;
    FILE *writer = jib_sole_open(path);
    FILE *reader = writer && fclose(writer) == 0 ? jib_path_open(path) : NULL;
    if (!reader)
        return -1;
    size_t size = fread(bytes, 1, (size_t)capacity, reader);
    fclose(reader);
    return (int32_t)size;
}

bool jib_old_run_move(const char *from, const char *to) {
    return jib_sole_rename(from, to);
}

static bool cannot_write(jib_file_error *error, const char *path) {
    return jib_file_fail(error, path, 0, NULL, "cannot write: %s", strerror(errno));
}

static jib_trace_file *open_empty(const char *path, jib_file_error *error) {
    jib_trace_file *file = calloc(1, sizeof *file);
    if (!file || !(file->stream = jib_sole_open(path))) {
        cannot_write(error, path);
        free(file);
        return NULL;
    }
    snprintf(file->name, sizeof file->name, "%s", path);
    return file;
}

jib_trace_file *jib_trace_file_open(const char *path, jib_file_error *error) {
    char *target = jib_sole_link_target(path);
    path = target ? target : path;
    jib_trace_file *file = jib_keep_old_run(path, error) ? open_empty(path, error) : NULL;
    free(target);
    return file;
}

bool jib_trace_file_append(jib_trace_file *file, const char *rows, int32_t size,
                           jib_file_error *error) {
    if (size > 0 && fwrite(rows, (size_t)size, 1, file->stream) != 1) {
        cannot_write(error, file->name);
        jib_sole_truncate(file->stream, file->size); /* a torn number would read as another */
        return false;
    }
    file->size += size > 0 ? size : 0;
    return true;
}

bool jib_trace_file_close(jib_trace_file *file, jib_file_error *error) {
    bool closed = !file || fclose(file->stream) == 0 || cannot_write(error, file->name);
    free(file);
    return closed;
}

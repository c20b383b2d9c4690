/* The map loader's entry point in JavaScript, and its disk: files come from src/maps.ts. */
#include <jib/map.h>
#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "path.h"
#include "text.h"

#define HOST(name) __attribute__((import_module("host"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

HOST("size") int32_t host_size(const char *path); /* -1 if there is no such file */
HOST("read") void host_read(const char *path, void *bytes);
HOST("has") bool host_has(const char *path);
HOST("name") char *host_name(const char *folder, int32_t index); /* from malloc(), or NULL */

static jib_file_error failure;

EXPORTED("convert") char *convert(const char *path, bool has_floor, int32_t floor) {
    return jib_map_convert(path, NULL, has_floor ? &floor : NULL, &failure);
}

EXPORTED("failure") const char *failure_text(void) {
    return failure.text;
}

FILE *jib_path_open(const char *path) {
    int32_t size = host_size(path);
    char *bytes = size < 0 ? NULL : calloc((size_t)size + 1, 1);
    if (!bytes)
        return NULL;
    host_read(path, bytes);
    return fmemopen(bytes, size > 0 ? (size_t)size : 1, "rb"); /* it refuses a size of 0 */
}

bool jib_disk_has_file(const char *path) {
    return host_has(path);
}

char *jib_disk_read(const char *path, size_t *size, jib_file_error *error) {
    return jib_read_file(path, JIB_MAP_MAX_FILE_BYTES, size, error);
}

/* Only images are read so. A camera needs none, but the studio draws them. */
bool jib_disk_read_start(const char *path, void *bytes, size_t size) {
#ifdef JIB_READS_IMAGES
    FILE *file = jib_path_open(path);
    return file && fread(bytes, size, 1, file) == 1;
#else
    (void)path, (void)bytes, (void)size;
    return false;
#endif
}

void jib_disk_list(const char *folder, void (*visit)(void *context, const char *name),
                   void *context) {
    const char *name;
    for (int32_t index = 0; (name = host_name(folder, index)); index++)
        visit(context, name);
}

/* A host's paths are all from its root. */
void jib_disk_current_folder(char *folder, size_t capacity) {
    memset(folder, 0, capacity);
}

/* expat asks for these. */
char *getenv(const char *name) {
    (void)name;
    return NULL;
}

int getpid(void) {
    return 1;
}

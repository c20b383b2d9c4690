/* Takes the place of files/map/disk.c, and asks the host before the system. */
#include <stdlib.h>
#include <string.h>

#include "disk.h"
#include "host_disk.h"
#include "text.h"

#define jib_disk_has_file system_has_file
#define jib_disk_read system_read
#define jib_disk_read_start system_read_start
#define jib_disk_list system_list
#include "disk.c" // NOLINT(bugprone-suspicious-include)
#undef jib_disk_has_file
#undef jib_disk_read
#undef jib_disk_read_start
#undef jib_disk_list

static _Thread_local const jib_loader_host *host;

void jib_loader_set_host(const jib_loader_host *new_host) {
    host = new_host;
}

static bool is_hosted(const char *path) {
    return host && host->has(path);
}

bool jib_disk_has_file(const char *path) {
    return is_hosted(path) || system_has_file(path);
}

char *jib_disk_read(const char *path, size_t *size, jib_file_error *error) {
    if (!is_hosted(path))
        return system_read(path, size, error);
    const char *bytes = host->read(path, size);
    if (bytes && !jib_size_fits(*size, JIB_MAP_MAX_FILE_BYTES, path, error))
        return NULL;
    char *text = bytes ? calloc(*size + 1, 1) : NULL;
    if (text)
        return memcpy(text, bytes, *size);
    jib_file_fail(error, path, 0, NULL, "%s", bytes ? "out of memory" : "cannot be read");
    return NULL;
}

bool jib_disk_read_start(const char *path, void *bytes, size_t size) {
    if (!is_hosted(path))
        return system_read_start(path, bytes, size);
    size_t whole;
    const char *all = host->read(path, &whole);
    if (!all || whole < size)
        return false;
    memcpy(bytes, all, size);
    return true;
}

void jib_disk_list(const char *folder, void (*visit)(void *context, const char *name),
                   void *context) {
    int32_t count = 0;
    for (const char *name; host && (name = host->name(folder, count)); count++)
        visit(context, name);
    if (count == 0)
        system_list(folder, visit, context);
}

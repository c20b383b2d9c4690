/* The library's exports. Only text passes through them, so a host needs none of Jib's structs. */
#include <jib/map.h>

#include "host_disk.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

/* What `jib map --json` prints; or NULL, with the cause in `message`. `floor` may be NULL. */
EXPORTED char *jib_loader_convert(const char *path, const int32_t *floor, char *message,
                                  int32_t capacity) {
    jib_file_error error;
    char *json = jib_map_convert(path, NULL, floor, &error);
    if (!json)
        snprintf(message, (size_t)capacity, "%s", error.text);
    return json;
}

/* The same, with the host's files. */
EXPORTED char *jib_loader_convert_hosted(const jib_loader_host *host, const char *path,
                                         const int32_t *floor, char *message, int32_t capacity) {
    jib_loader_set_host(host);
    char *json = jib_loader_convert(path, floor, message, capacity);
    jib_loader_set_host(NULL);
    return json;
}

EXPORTED void jib_loader_free(char *json) {
    jib_map_free_json(json);
}

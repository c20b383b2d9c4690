/* Only text passes through these calls, so a host needs none of Jib's structs. */
#include <jib/map.h>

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

EXPORTED void jib_loader_free(char *json) {
    jib_map_free_json(json);
}

#include "scenes.h"

#include <string.h>

web_map_scene web_map;

const char *web_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return name;
}

static bool names_map(const char *path) {
    return strcmp(web_file_name(path), web_map.name) == 0 || strcmp(path, web_map.scene->name) == 0;
}

const pg_scene *web_scene_find(const char *name) {
    return web_map.scene && names_map(name) ? web_map.scene : pg_scene_find(name);
}

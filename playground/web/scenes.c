#include "scenes.h"

#include <string.h>

web_map_scene web_map;

static bool names_map(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return strcmp(name, web_map.name) == 0 || strcmp(path, web_map.scene->name) == 0;
}

const pg_scene *web_scene_find(const char *name) {
    return web_map.scene && names_map(name) ? web_map.scene : pg_scene_find(name);
}

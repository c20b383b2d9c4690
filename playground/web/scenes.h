/* The playground's scenes, and the map that the page has opened. */
#ifndef WEB_SCENES_H
#define WEB_SCENES_H

#include "scene.h"

typedef struct web_map_scene {
    const pg_scene *scene; /* NULL for no map */
    const void *assets;
    const jib_level *level;
    jib_rect bounds;
    char name[1024]; /* its file's */
} web_map_scene;

extern web_map_scene web_map;

/* The last part of a path from any system. */
const char *web_file_name(const char *path);

/* NULL if there is none. The map goes by its scene's name, or by a path to its file. */
const pg_scene *web_scene_find(const char *name);

#endif

/* A scene whose assets come from files, such as a level. */
#ifndef PG_SOURCE_H
#define PG_SOURCE_H

#include "scene.h"

#include <jib/files.h>

typedef struct pg_source {
    const pg_scene *scene;

    /* `rig` is the one in use. NULL on failure. */
    void *(*load)(const char *path, const jib_rig *rig, jib_file_error *error);

    /* The other files that the assets came from, one by one, and then NULL. */
    const char *(*file)(const void *assets, int index);
    void (*release)(void *assets);
} pg_source;

#endif

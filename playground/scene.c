#include "scene.h"

#include "vec.h"

#include <string.h>

/* The build defines PG_SCENES from the names in scenes/, as SCENE(grid)SCENE(platformer)... */
#define SCENE(name) extern const pg_scene pg_scene_##name;
PG_SCENES
#undef SCENE

#define SCENE(name) &pg_scene_##name,
static const pg_scene *const scenes[] = {PG_SCENES NULL};

const jib_target *pg_body_in(const jib_scene *bodies, int slot) {
    bool present = slot < bodies->target_count && (!bodies->weights || bodies->weights[slot] > 0);
    return present ? &bodies->targets[slot] : NULL;
}

const pg_scene *pg_scene_at(int index) {
    return index >= 0 && index < COUNT_OF(scenes) ? scenes[index] : NULL;
}

const pg_scene *pg_scene_find(const char *name) {
    const pg_scene *const *scene = scenes;
    while (*scene && strcmp((*scene)->name, name) != 0)
        scene++;
    return *scene;
}

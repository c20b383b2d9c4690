/* The map scene, for the larger of the page's two modules. Files come through the npm package's
 * disk (bindings/js/wasm/maps), and pixels from the browser. An instance opens one map, and the
 * page drops it whole: so nothing here is freed. */
#include "map/map.h"
#include "path.h"
#include "paths.h"
#include "reply.h"
#include "scenes.h"
#include "sdl/watch.h"
#include "web.h"

#include <stdlib.h>
#include <string.h>

static pg_map assets;
static pg_scene scene;

const char *pg_short_name(const char *path) {
    return jib_path_name(path);
}

/* The package reads no images, but a tileset is cut by its image's true size. */
bool read_start(const char *path, void *bytes, size_t size) __asm__("__wrap_jib_disk_read_start");
bool read_start(const char *path, void *bytes, size_t size) {
    FILE *file = jib_path_open(path);
    return file && fread(bytes, size, 1, file) == 1;
}

/* The game, the replay and the survey share the map, so none can know whose rig its zones have. */
static void use_rig(void *state, jib_rig rig) {
    static jib_rig last;
    (void)state;
    if (memcmp((const char *)&rig, (const char *)&last, sizeof rig) != 0)
        jib_map_set_rig(assets.map, &rig, NULL);
    memcpy(&last, &rig, sizeof rig);
}

static bool prepare(jib_map *map, const char *path) {
    size_t layers = 1;
    for (int32_t i = 0, live = map->floor; i < map->floor_count; i++) {
        jib_map_set_floor(map, map->floors[i], NULL);
        layers += (size_t)map->layer_count;
        jib_map_set_floor(map, live, NULL);
    }
    assets.stacks = calloc(layers, sizeof *assets.stacks);
    assets.images = calloc((size_t)map->image_count + 1, sizeof *assets.images);
    return (assets.stacks && assets.images && pg_map_stack(&assets)) ||
           jib_file_fail(&web_fault, path, 0, NULL, "is too large to draw");
}

static json_t *describe(const jib_map *map) {
    json_t *images = json_array(), *warnings = json_array();
    for (int32_t i = 0; i < map->image_count; i++)
        json_array_append_new(images,
                              json_pack("s?", map->images[i].missing ? NULL : map->images[i].path));
    for (int32_t i = 0; i < map->warning_count; i++)
        json_array_append_new(warnings, json_string(map->warnings[i]));
    return json_pack("{so so}", "images", images, "warnings", warnings);
}

const char *web_map_load(const char *path, const char *rig_text) {
    jib_rig rig;
    if (!web_parse_rig(&rig, rig_text) || !(assets.map = jib_map_load(path, &rig, &web_fault)))
        return NULL;
    if (!prepare(assets.map, path))
        return NULL;
    scene = pg_scene_map;
    scene.use_rig = use_rig;
    web_map = (web_map_scene){&scene, &assets, &assets.map->level, assets.map->bounds, ""};
    snprintf(web_map.name, sizeof web_map.name, "%s", jib_path_name(path));
    return web_reply_json(describe(assets.map));
}

bool web_map_image(int index, const uint8_t *bytes, int32_t width, int32_t height) {
    size_t size = (size_t)width * (size_t)height * 4;
    uint8_t *copy = malloc(size);
    if (!copy)
        return jib_file_fail(&web_fault, assets.map->images[index].path, 0, NULL, "out of memory");
    pg_pixels pixels = assets.images[index] = (pg_pixels){memcpy(copy, bytes, size), width, height};
    uint32_t key = assets.map->images[index].color_key;
    for (int32_t at = 0; key && at < width * height; at++)
        if (pg_get(pixels, at % width, at / width) == key)
            pg_put(pixels, at % width, at / width, 0);
    return true;
}

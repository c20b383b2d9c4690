/* The map scene, for the larger of the page's two modules. Files come through the npm package's
 * disk (bindings/js/wasm/maps), and pixels from the browser. An instance opens one map, and the
 * page drops it whole: so nothing here is freed. */
#include "map/map.h"
#include "paths.h"
#include "reply.h"
#include "scenes.h"
#include "sdl/watch.h"
#include "web.h"

static pg_map assets;

const char *pg_short_name(const char *path) {
    return jib_path_name(path);
}

static json_t *describe_image(const jib_map_image *image) {
    return json_pack("{ss sb s[ff]}", "path", image->path, "missing", image->missing, "size",
                     image->size.x, image->size.y);
}

static json_t *describe(const jib_map *map) {
    json_t *images = json_array(), *warnings = json_array();
    for (int32_t i = 0; i < map->image_count; i++)
        json_array_append_new(images, describe_image(&map->images[i]));
    for (int32_t i = 0; i < map->warning_count; i++)
        json_array_append_new(warnings, json_string(map->warnings[i]));
    return json_pack("{so so}", "images", images, "warnings", warnings);
}

const char *web_map_load(const char *path, const char *rig_text) {
    jib_rig rig;
    if (!web_parse_rig(&rig, rig_text) || !(assets.map = jib_map_load(path, &rig, &web_fault)))
        return NULL;
    if (!pg_map_prepare(&assets, path, &web_fault))
        return NULL;
    web_map = (web_map_scene){&pg_scene_map, &assets, &assets.map->level, assets.map->bounds, ""};
    snprintf(web_map.name, sizeof web_map.name, "%s", jib_path_name(path));
    return web_reply_json(describe(assets.map));
}

bool web_map_image(int index, const uint8_t *bytes, int32_t width, int32_t height) {
    return pg_map_set_image(&assets, index, bytes, width, height) ||
           jib_file_fail(&web_fault, assets.map->images[index].path, 0, NULL, "out of memory");
}

/* Choosing a reader, and handing over what it built. */
#include <stdlib.h>

#include "ldtk.h"
#include "tiled.h"

static void read_root(jib_node root) {
    jib_map *map = root.document->loader->map;
    const char *type = jib_node_text(root, "type");
    if (jib_node_has(root, "levels") || jib_node_has(root, "worlds")) {
        map->format = "LDtk";
        jib_read_ldtk(root);
    } else if (jib_node_is(root, "type", "map") || (!*type && jib_node_has(root, "layers"))) {
        map->format = "Tiled";
        jib_read_tiled(root);
    } else if (jib_node_has(root, "layerInstances")) {
        jib_node_fail(root, NULL, "is one level of an LDtk project; give the project's .ldtk file");
    } else {
        jib_node_fail(root, NULL, "is %s%.40s%snot a Tiled map or an LDtk project",
                      *type ? "a '" : "", type, *type ? "' file, " : "");
    }
}

#define HAND_OVER(array, length, list) ((array) = (list).items, (length) = (list).count)

static void hand_over(const jib_loader *loader, jib_map *map) {
    jib_level *level = &map->level;
    HAND_OVER(level->rooms, level->room_count, loader->rooms);
    HAND_OVER(level->zones, level->zone_count, loader->zones);
    HAND_OVER(level->cues, level->cue_count, loader->cues);
    HAND_OVER(level->rails, level->rail_count, loader->rails);
    HAND_OVER(level->polygons, level->polygon_count, loader->polygons);
    HAND_OVER(map->layers, map->layer_count, loader->layers);
    HAND_OVER(map->tiles, map->tile_count, loader->tiles);
    HAND_OVER(map->images, map->image_count, loader->images);
    HAND_OVER(map->files, map->file_count, loader->files);
    HAND_OVER(map->warnings, map->warning_count, loader->warnings);
    map->room_names = loader->room_names.items;
    map->zone_names = loader->zone_names.items;
    if (rect_has_area(loader->drawn_bounds))
        map->bounds = loader->drawn_bounds;
    if (!map->has_start)
        map->start = rect_centre(level->room_count ? level->rooms[0] : map->bounds);
}

static bool try_loading(jib_loader *loader, const char *text, size_t size) {
    if (setjmp(loader->escape))
        return false;
    if (!loader->store)
        jib_out_of_memory(loader);
    loader->map = &loader->store->map;
    jib_node root = jib_document_begin(loader, text, size);
    read_root(root);
    hand_over(loader, loader->map);
    if (!rect_sane(loader->map->bounds))
        jib_node_fail(root, NULL, "reaches further than the limit of %g pixels", JIB_MAX_VALUE);
    return true;
}

static void release_workings(jib_loader *loader) {
    while (loader->documents)
        jib_document_close_last(loader);
    json_decref(loader->kept);
    json_decref(loader->image_numbers);
    json_decref(loader->file_numbers);
    free(loader->tile_slots);
    free(loader->scratch[0]);
    free(loader->scratch[1]);
}

/* With NULL `text`, it reads the file. */
static jib_map *load(const char *text, size_t size, const char *path, const jib_rig *rig,
                     jib_file_error *error) {
    jib_rig locked = jib_rig_default();
    jib_loader loader = {.error = error,
                         .path = path,
                         .rig = rig ? rig : &locked,
                         .store = calloc(1, sizeof(jib_map_store)),
                         .kept = json_array(),
                         .image_numbers = json_object(),
                         .file_numbers = json_object()};
    bool loaded = try_loading(&loader, text, size);
    release_workings(&loader);
    if (!loaded)
        jib_store_free(loader.store);
    return loaded ? loader.map : NULL;
}

jib_map *jib_map_load(const char *path, const jib_rig *rig, jib_file_error *error) {
    return load(NULL, 0, path, rig, error);
}

jib_map *jib_map_parse(const char *text, size_t size, const char *path, const jib_rig *rig,
                       jib_file_error *error) {
    return load(text ? text : "", size, path, rig, error);
}

void jib_map_free(jib_map *map) {
    jib_store_free((jib_map_store *)map);
}

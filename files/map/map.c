/* Choosing a reader, and handing over what it built. */
#include <stdlib.h>

#include "describe.h"
#include "floors.h"
#include "ldtk.h"
#include "printed_level.h"
#include "tiled.h"
#include "tiled_world.h"
#include "units.h"

static void read_root(jib_node root) {
    jib_map *map = root.document->loader->map;
    const char *type = jib_node_text(root, "type");
    if (jib_is_printed_level(root)) {
        map->format = "Jib";
        jib_read_printed_level(root);
    } else if (jib_node_has(root, "levels") || jib_node_has(root, "worlds")) {
        map->format = "LDtk";
        jib_read_ldtk(root);
    } else if (jib_tiled_is_map(root) || jib_tiled_is_world(root)) {
        map->format = "Tiled";
        jib_read_tiled(root);
    } else if (jib_node_has(root, "layerInstances")) {
        jib_node_fail(root, NULL, "is one level of an LDtk project; give the project's .ldtk file");
    } else {
        jib_node_fail(root, NULL, "is %s%.40s%snot a Tiled map or an LDtk project",
                      *type ? "a '" : "", type, *type ? "' file, " : "");
    }
}

static void hand_over(jib_loader *loader, jib_map *map) {
    HAND_OVER(map->tiles, map->tile_count, loader->tiles);
    HAND_OVER(map->images, map->image_count, loader->images);
    HAND_OVER(map->files, map->file_count, loader->files);
    HAND_OVER(map->warnings, map->warning_count, loader->warnings);
    HAND_OVER(map->passed_over, map->passed_over_count, loader->passed_over);
    jib_finish_floors(loader);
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
    for (jib_document *file = loader->documents; file; file = file->previous)
        jib_document_close(file);
    json_decref(loader->floor_numbers);
    json_decref(loader->families);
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
                         .families = json_object(),
                         .floor_numbers = json_object(),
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

/* Zones' keys are read in pixels, so they are checked against the game's rig in pixels. */
static jib_map *load_in(const jib_map_units *units, const char *text, size_t size, const char *path,
                        const jib_rig *rig, jib_file_error *error) {
    if (!jib_units_check(units, path, error))
        return NULL;
    jib_rig in_pixels = rig ? *rig : jib_rig_default();
    if (rig)
        jib_rig_scale(&in_pixels, 1 / jib_units_scale(units), 1);
    jib_map *map = load(text, size, path, &in_pixels, error);
    if (map && jib_floors_to_units(map, units, error))
        return map;
    jib_map_free(map);
    return NULL;
}

jib_map *jib_map_load_in(const jib_map_units *units, const char *path, const jib_rig *rig,
                         jib_file_error *error) {
    return load_in(units, NULL, 0, path, rig, error);
}

jib_map *jib_map_parse_in(const jib_map_units *units, const char *text, size_t size,
                          const char *path, const jib_rig *rig, jib_file_error *error) {
    return load_in(units, text ? text : "", size, path, rig, error);
}

void jib_map_free(jib_map *map) {
    jib_store_free((jib_map_store *)map);
}

char *jib_map_to_json(const jib_map *map) {
    json_t *description = jib_describe_map(map);
    char *json = json_dumps(description, 0);
    json_decref(description);
    return json;
}

char *jib_map_convert(const char *path, const jib_rig *rig, const int32_t *floor,
                      jib_file_error *error) {
    jib_map *map = jib_map_load(path, rig, error);
    bool loaded = map && (!floor || jib_map_set_floor(map, *floor, error));
    char *json = loaded ? jib_map_to_json(map) : NULL;
    if (loaded && !json)
        jib_file_fail(error, path, 0, NULL, "out of memory");
    jib_map_free(map);
    return json;
}

void jib_map_free_json(char *json) {
    free(json);
}

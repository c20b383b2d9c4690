#include "tiled_world.h"

#include <limits.h>
#include <string.h>

#include "disk.h"
#include "floors.h"
#include "markers.h"
#include "paths.h"
#include "pattern.h"
#include "tiled.h"
#include "tiled_properties.h"

typedef struct world {
    jib_loader *loader;
    jib_tiled_files files;
    json_t *listed; /* the paths of the maps so far, which a pattern does not add again */
    jib_map first;  /* its grid and background are the world's */
    int32_t map_count;
    int32_t backdrops; /* the layers behind every map */
} world;

bool jib_tiled_is_world(jib_node root) {
    return jib_node_is(root, "type", "world") || jib_node_has(root, "maps") ||
           jib_node_has(root, "patterns");
}

static bool strays(const jib_parallax *parallax) {
    return parallax->repeat_x || parallax->repeat_y || !vec_equal(parallax->factor, vec(1, 1));
}

/* A map's sky reaches past its edges, and must not hide the maps before it. */
static void send_backdrops_back(world *it, int32_t first) {
    jib_list list = it->loader->floor->layers;
    jib_map_layer *layers = list.items;
    for (int32_t i = first; i < list.count && strays(&layers[i].parallax); i++, it->backdrops++) {
        jib_map_layer backdrop = layers[i];
        memmove(&layers[it->backdrops + 1], &layers[it->backdrops],
                (size_t)(i - it->backdrops) * sizeof *layers);
        layers[it->backdrops] = backdrop;
    }
}

static const char *name_of(jib_node map) {
    const char *name = jib_path_name(map.document->path), *dot = strrchr(name, '.');
    return jib_format(map.document->loader, "%.*s", dot ? (int)(dot - name) : INT_MAX, name);
}

/* A map's own zone, and any bounds drawn in it, are its room's. */
static void add_map(world *it, jib_node entry, jib_node root, jib_vec2 origin) {
    jib_loader *loader = it->loader;
    jib_floor *on = loader->floor;
    int32_t first_zone = on->zones.count, first_layer = on->layers.count;
    const char *name = name_of(root);
    if (!jib_tiled_is_map(root))
        jib_node_fail(entry, NULL, "%s is not a Tiled map", root.document->path);
    jib_rect box = jib_tiled_read_map(&it->files, root, name, origin);
    box = rect_has_area(on->drawn_bounds) ? on->drawn_bounds : box;
    on->drawn_bounds = (jib_rect){0};
    jib_zone *zones = on->zones.items;
    if (on->zones.count > first_zone && jib_is_everywhere(zones[first_zone].region))
        zones[first_zone].region = box;
    jib_add_room(root, name, box);
    loader->store->bounds = jib_rect_join(loader->store->bounds, box);
    send_backdrops_back(it, first_layer);
    it->first = it->map_count++ ? it->first : *loader->map;
    jib_document_close(root.document);
}

/* As in Tiled, the world opens without a map that has been deleted. */
static void add_listed(world *it, jib_node entry) {
    const char *path = jib_resolve_path(entry, jib_node_text(entry, "fileName"));
    jib_table_set(it->loader, it->listed, path, 1);
    if (jib_disk_has_file(path))
        add_map(it, entry, jib_document_read(it->loader, path), jib_node_vec(entry, "x", "y", 0));
    else
        jib_node_warn(entry, "there is no file %s, so the world lacks that map", path);
}

/* A pattern also fits a map's backups, and the files that engines keep beside it. */
static bool has_map_ending(const char *name) {
    static const char *const endings[] = {"tmx", "tmj", "json", "xml"};
    const char *dot = strrchr(name, '.');
    for (int i = 0; dot && i < COUNT_OF(endings); i++)
        if (jib_same_name(dot + 1, endings[i]))
            return true;
    return false;
}

static void add_found(world *it, jib_node pattern, const char *name, jib_vec2 origin) {
    const char *path = jib_resolve_path(pattern, name);
    if (jib_table_get(it->listed, path) >= 0 || !jib_disk_has_file(path))
        return;
    jib_table_set(it->loader, it->listed, path, 1);
    jib_node root = jib_document_read(it->loader, path);
    if (jib_tiled_is_map(root))
        add_map(it, pattern, root, origin);
}

static void add_matching(world *it, jib_node pattern) {
    jib_list files = jib_list_folder(pattern, "", "");
    jib_vec2 step = jib_node_vec(pattern, "multiplierX", "multiplierY", 1);
    jib_vec2 offset = jib_node_vec(pattern, "offsetX", "offsetY", 0);
    const char *const *names = files.items;
    const jib_match *matches = jib_pattern_match(pattern, "regexp", names, files.count);
    for (int32_t i = 0; i < files.count; i++)
        if (matches[i].found && has_map_ending(names[i]))
            add_found(it, pattern, names[i], vec_add(offset, vec_mul(matches[i].numbers, step)));
}

static void read_world(world *it, jib_node root) {
    jib_map *map = it->loader->map;
    jib_list properties = jib_tiled_properties(&it->files.project, root, "", "");
    it->listed = jib_keep(it->loader, json_object());
    it->loader->map_keys =
        jib_add_own_zone(root, "world", properties, (jib_zone){.priority = WORLD_PRIORITY});
    for (size_t i = 0; i < jib_node_count(root, "maps"); i++)
        add_listed(it, jib_node_item(root, "maps", i));
    for (size_t i = 0; i < jib_node_count(root, "patterns"); i++)
        add_matching(it, jib_node_item(root, "patterns", i));
    if (it->map_count == 0)
        jib_node_fail(root, NULL,
                      "the world lists no map that exists, and no map beside it fits a pattern");
    *map = it->first;
}

void jib_read_tiled(jib_node root) {
    jib_loader *loader = root.document->loader;
    world it = {.loader = loader, .files.project.map = root};
    it.files.template_numbers = jib_keep(loader, json_object());
    it.files.tileset_numbers = jib_keep(loader, json_object());
    jib_use_floor(loader, 0);
    if (jib_tiled_is_map(root))
        loader->store->bounds = jib_tiled_read_map(&it.files, root, "map", vec(0, 0));
    else
        read_world(&it, root);
}

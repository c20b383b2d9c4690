#include "ldtk.h"

#include <stdlib.h>
#include <string.h>

#include "floors.h"
#include "ldtk_entities.h"
#include "ldtk_fields.h"
#include "ldtk_layers.h"
#include "markers.h"
#include "paths.h"

enum { FREE, GRIDVANIA, HORIZONTAL, VERTICAL };

typedef struct placed_level {
    jib_node node;
    jib_rect box;
    int32_t zone; /* that its fields make; -1 for none */
} placed_level;

static jib_rect level_box(jib_node level, int layout, jib_rect previous) {
    jib_vec2 min = layout == HORIZONTAL ? vec(rect_max(previous).x, 0)
                   : layout == VERTICAL ? vec(0, rect_max(previous).y)
                                        : jib_node_vec(level, "worldX", "worldY", REQUIRED);
    double width = (double)jib_node_integer(level, "pxWid", REQUIRED, 1, (int64_t)FURTHEST);
    return (jib_rect){min.x, min.y, width,
                      (double)jib_node_integer(level, "pxHei", REQUIRED, 1, (int64_t)FURTHEST)};
}

/* Worlds share no space in LDtk, so each after the first is moved to the right of the others. */
static void place_world(jib_loader *loader, jib_node world, jib_list *levels) {
    static const char *const layouts[] = {"Free", "GridVania", "LinearHorizontal", "LinearVertical",
                                          NULL};
    int layout = jib_node_choice(world, "worldLayout", layouts);
    if (!json_object_get(world.json, "worldLayout") && jib_node_count(world, "levels") &&
        !jib_node_has(jib_node_item(world, "levels", 0), "worldX"))
        layout = HORIZONTAL; /* before LDtk 0.6, levels had no places */
    int32_t first = levels->count;
    jib_rect box = {0}, all = {0}, *bounds = &loader->store->bounds;
    for (size_t i = 0; i < jib_node_count(world, "levels"); i++) {
        jib_node level = jib_node_item(world, "levels", i);
        box = level_box(level, layout, box);
        all = jib_rect_join(all, box);
        APPEND(loader, levels, placed_level) = (placed_level){level, box, -1};
    }
    double shift = first ? rect_max(*bounds).x - all.x : 0;
    for (int32_t i = first; i < levels->count; i++)
        ((placed_level *)levels->items)[i].box.x += shift;
    all.x += shift;
    *bounds = jib_rect_join(*bounds, all);
}

static jib_floor *use_floor_of(jib_node level) {
    jib_loader *loader = level.document->loader;
    jib_use_floor(loader, (int32_t)jib_node_integer(level, "worldDepth", 0, -INT32_MAX, INT32_MAX));
    return loader->floor;
}

static void add_zone(const jib_ldtk *ldtk, placed_level *level) {
    jib_ldtk_frame frame = {rect_min(level->box), 1, ldtk->loader->map->grid.cell_size.x};
    const jib_floor *on = use_floor_of(level->node);
    int32_t next = on->zones.count;
    jib_add_own_zone(level->node, jib_node_text(level->node, "identifier"),
                     jib_ldtk_fields(ldtk, level->node, frame),
                     (jib_zone){.region = level->box, .priority = ROOM_PRIORITY});
    level->zone = on->zones.count > next ? next : -1;
}

static void add_picture(jib_layer_draft *draft, jib_rect box) {
    jib_node place = jib_node_child(draft->node, "__bgPos");
    if (!place.json || !jib_node_has(draft->node, "bgRelPath"))
        return;
    double crop[4];
    jib_node_numbers(place, "cropRect", crop, 4);
    jib_vec2 min = vec_add(rect_min(box), jib_ldtk_pair(place, "topLeftPx"));
    jib_vec2 size = vec_mul(vec(crop[2], crop[3]), jib_ldtk_pair(place, "scale"));
    int32_t image = jib_add_image(draft->node, "bgRelPath", (jib_map_image){0});
    jib_layer_add_sprite(draft,
                         jib_sprite_make(image, (jib_rect){crop[0], crop[1], crop[2], crop[3]},
                                         rect_between(min, vec_add(min, size))));
}

static void add_background(placed_level level) {
    jib_layer_draft draft = {
        .node = level.node,
        .layer = {
            .name = "background", .visible = true, .color = WHITE, .parallax.factor = {1, 1}}};
    jib_map_sprite fill = jib_sprite_make(-1, level.box, level.box);
    fill.color = jib_node_color(level.node, "__bgColor", 0);
    jib_layer_add_sprite(&draft, fill);
    add_picture(&draft, level.box);
    jib_layer_finish(&draft);
}

/* LDtk lists them from front to back. */
static void read_layers(jib_ldtk *ldtk, jib_node level, jib_rect box) {
    for (size_t i = jib_node_count(level, "layerInstances"); i > 0; i--)
        jib_ldtk_read_layer(ldtk, jib_node_item(level, "layerInstances", i - 1), box);
}

static void add_layers(jib_ldtk *ldtk, placed_level level) {
    bool external =
        !jib_node_has(level.node, "layerInstances") && jib_node_has(level.node, "externalRelPath");
    jib_node node = external ? jib_open_named(level.node, "externalRelPath") : level.node;
    if (external && !jib_node_has(node, "layerInstances"))
        jib_node_fail(node, "layerInstances", "is missing: this is not an LDtk level");
    add_background(level);
    read_layers(ldtk, node, level.box);
    if (external)
        jib_document_close(node.document);
}

/* A level yields to the rooms drawn in it: it comes after them, and its zone is below theirs. */
static void add_level(jib_ldtk *ldtk, placed_level level) {
    jib_floor *on = use_floor_of(level.node);
    int32_t rooms = on->rooms.count + on->polygons.count;
    add_layers(ldtk, level);
    if (level.zone >= 0 && on->rooms.count + on->polygons.count > rooms)
        ((jib_zone *)on->zones.items)[level.zone].priority = MAP_PRIORITY;
    jib_add_room(level.node, jib_node_text(level.node, "identifier"), level.box);
}

/* Tiles and entities were placed differently before 0.4, and the version was a number. */
static void check_version(jib_node root) {
    const json_t *version = json_object_get(root.json, "jsonVersion");
    const char *text = json_is_string(version) ? json_string_value(version) : "";
    if (json_is_number(version) || (strncmp(text, "0.", 2) == 0 && strtol(text + 2, NULL, 10) < 4))
        jib_node_fail(root, "jsonVersion",
                      "is from before LDtk 0.4; open the project in LDtk, and save it");
}

static jib_list place_levels(jib_loader *loader, jib_node root) {
    jib_list levels = {0};
    place_world(loader, root, &levels);
    for (size_t i = 0; i < jib_node_count(root, "worlds"); i++)
        place_world(loader, jib_node_item(root, "worlds", i), &levels);
    if (levels.count == 0)
        jib_node_fail(root, "levels", "the project has no levels");
    return levels;
}

void jib_read_ldtk(jib_node root) {
    check_version(root);
    jib_ldtk ldtk = jib_ldtk_begin(root);
    jib_map *map = ldtk.loader->map;
    double cell = (double)jib_node_integer(root, "defaultGridSize", 16, 1, JIB_MAP_MAX_SIDE);
    map->grid = (jib_grid){.kind = JIB_GRID_SQUARE, .cell_size = {cell, cell}};
    map->background = jib_node_color(root, "bgColor", 0);
    jib_list list = place_levels(ldtk.loader, root);
    placed_level *levels = list.items;
    for (int32_t i = 0; i < list.count; i++)
        add_zone(&ldtk, &levels[i]);
    for (int32_t i = 0; i < list.count; i++)
        add_level(&ldtk, levels[i]);
    jib_ldtk_link_entities(&ldtk);
}

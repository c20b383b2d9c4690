#include "ldtk.h"

#include "ldtk_entities.h"
#include "ldtk_layers.h"
#include "markers.h"
#include "paths.h"

enum { FREE, GRIDVANIA, HORIZONTAL, VERTICAL };

typedef struct placed_level {
    jib_node node;
    jib_rect box;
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
    int32_t first = levels->count;
    jib_rect box = {0}, all = {0}, *bounds = &loader->map->bounds;
    for (size_t i = 0; i < jib_node_count(world, "levels"); i++) {
        jib_node level = jib_node_item(world, "levels", i);
        box = level_box(level, layout, box);
        all = jib_rect_join(all, box);
        APPEND(loader, levels, placed_level) = (placed_level){level, box};
    }
    double shift = first ? rect_max(*bounds).x - all.x : 0;
    for (int32_t i = first; i < levels->count; i++)
        ((placed_level *)levels->items)[i].box.x += shift;
    all.x += shift;
    *bounds = jib_rect_join(*bounds, all);
}

static void add_room(jib_loader *loader, placed_level level) {
    jib_ldtk_frame frame = {rect_min(level.box), 1, loader->map->grid.cell_size.x};
    jib_marker room = {
        .node = level.node, .role = ROLE_ROOM, .name = jib_node_text(level.node, "identifier")};
    room.properties = jib_ldtk_fields(level.node, frame);
    jib_marker_add_box(&room, level.box);
    jib_add_marker(&room);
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

static bool at_ground_depth(placed_level level) {
    return jib_node_number(level.node, "worldDepth", 0) == 0;
}

static void add_layers(const jib_ldtk *ldtk, placed_level level) {
    bool external =
        !jib_node_has(level.node, "layerInstances") && jib_node_has(level.node, "externalRelPath");
    jib_node node = external ? jib_open_named(level.node, "externalRelPath") : level.node;
    if (external && !jib_node_has(node, "layerInstances"))
        jib_node_fail(node, "layerInstances", "is missing: this is not an LDtk level");
    add_background(level);
    for (size_t i = jib_node_count(node, "layerInstances"); i > 0; i--)
        jib_ldtk_read_layer(ldtk, jib_node_item(node, "layerInstances", i - 1), level.box,
                            at_ground_depth(level));
    if (external)
        jib_document_close_last(ldtk->loader);
}

static jib_list place_levels(jib_loader *loader, jib_node root) {
    jib_list levels = {0};
    place_world(loader, root, &levels);
    for (size_t i = 0; i < jib_node_count(root, "worlds"); i++)
        place_world(loader, jib_node_item(root, "worlds", i), &levels);
    if (levels.count == 0)
        jib_node_fail(root, "levels", "the project has none");
    return levels;
}

void jib_read_ldtk(jib_node root) {
    jib_ldtk ldtk = jib_ldtk_begin(root);
    jib_map *map = ldtk.loader->map;
    double cell = (double)jib_node_integer(root, "defaultGridSize", 16, 1, JIB_MAP_MAX_SIDE);
    map->grid = (jib_grid){.kind = JIB_GRID_SQUARE, .cell_size = {cell, cell}};
    map->background = jib_node_color(root, "bgColor", 0);
    jib_list list = place_levels(ldtk.loader, root);
    const placed_level *levels = list.items;
    for (int32_t i = 0; i < list.count; i++)
        add_room(ldtk.loader, levels[i]);
    /* Where levels are stacked, those at depth 0 are drawn last. */
    for (int ground = 0; ground < 2; ground++)
        for (int32_t i = 0; i < list.count; i++)
            if (at_ground_depth(levels[i]) == ground)
                add_layers(&ldtk, levels[i]);
}

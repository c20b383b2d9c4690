#include "printed_level.h"

#include "fields.h"
#include "floors.h"
#include "markers.h"
#include "zone_rigs.h"

#define USUAL_CELL 16.0 /* pixels */

bool jib_is_printed_level(jib_node root) {
    bool has_part = jib_node_has(root, "bounds");
    for (const jib_part *part = jib_parts; part->name; part++)
        has_part |= jib_node_has(root, part->name);
    return has_part && root.document->text &&
           !jib_level_is_map(root.document->text, root.document->size);
}

static jib_list list_of(const void *items, int32_t count) {
    return (jib_list){(void *)items, count, count};
}

static const jib_level_file *parse_level(const jib_document *file) {
    size_t capacity = jib_level_memory(file->text, file->size);
    const jib_level_file *level =
        jib_level_parse(jib_allocate(file->loader, capacity, 1), capacity, file->text, file->size,
                        file->path, file->loader->error);
    if (!level)
        jib_abandon(file->loader);
    return level;
}

void jib_read_printed_level(jib_node root) {
    jib_loader *loader = root.document->loader;
    const jib_level_file *file = parse_level(root.document);
    const jib_level *level = &file->level;
    jib_use_floor(loader, (int32_t)jib_node_integer(root, "floor", 0, -INT32_MAX, INT32_MAX));
    jib_floor *on = loader->floor;
    on->rooms = list_of(level->rooms, level->room_count);
    on->room_names = list_of(file->room_names, level->room_count);
    on->zones = list_of(level->zones, level->zone_count);
    on->zone_names = list_of(file->zone_names, level->zone_count);
    on->cues = list_of(level->cues, level->cue_count);
    on->rails = list_of(level->rails, level->rail_count);
    on->polygons = list_of(level->polygons, level->polygon_count);
    on->start = file->start;
    on->has_start = file->has_start;
    loader->store->bounds = rect_has_area(file->bounds) ? file->bounds : jib_everywhere();
    loader->map->grid = (jib_grid){.kind = JIB_GRID_SQUARE, .cell_size = {USUAL_CELL, USUAL_CELL}};
    for (int32_t i = 0; i < level->zone_count; i++)
        if (level->zones[i].keys && !level->zones[i].rig)
            jib_check_zone_keys(root, file->zone_names[i], level->zones[i].keys);
}

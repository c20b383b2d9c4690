#include "floors.h"

#include <stdlib.h>

#include "units.h"

void jib_use_floor(jib_loader *loader, int32_t depth) {
    jib_list *floors = &loader->store->floors;
    char name[16];
    snprintf(name, sizeof name, "%d", (int)depth);
    if (jib_table_get(loader->floor_numbers, name) < 0) {
        jib_floor *added = jib_allocate(loader, 1, sizeof *added);
        added->depth = depth;
        jib_table_set(loader, loader->floor_numbers, name, floors->count);
        APPEND(loader, floors, jib_floor *) = added;
    }
    loader->floor = ((jib_floor **)floors->items)[jib_table_get(loader->floor_numbers, name)];
}

static void make_live(jib_map_store *store, const jib_floor *live) {
    jib_map *map = &store->map;
    jib_level *level = &map->level;
    HAND_OVER(level->rooms, level->room_count, live->rooms);
    HAND_OVER(level->zones, level->zone_count, live->zones);
    HAND_OVER(level->cues, level->cue_count, live->cues);
    HAND_OVER(level->rails, level->rail_count, live->rails);
    HAND_OVER(level->polygons, level->polygon_count, live->polygons);
    HAND_OVER(map->layers, map->layer_count, live->layers);
    map->floor = live->depth;
    map->room_names = live->room_names.items;
    map->zone_names = live->zone_names.items;
    map->bounds = rect_has_area(live->drawn_bounds) ? live->drawn_bounds : store->bounds;
    map->has_start = live->has_start;
    map->start = live->has_start ? live->start
                                 : rect_centre(level->room_count ? level->rooms[0] : map->bounds);
}

static int lowest_first(const void *left, const void *right) {
    int32_t a = (*(jib_floor *const *)left)->depth, b = (*(jib_floor *const *)right)->depth;
    return (a > b) - (a < b);
}

/* A game begins where its player does, or else nearest to the ground. */
static bool comes_before(const jib_floor *a, const jib_floor *b) {
    return a->has_start != b->has_start ? a->has_start : abs(a->depth) <= abs(b->depth);
}

void jib_finish_floors(jib_loader *loader) {
    jib_list list = loader->store->floors;
    jib_floor **floors = list.items;
    int32_t *depths = jib_allocate(loader, (size_t)list.count, sizeof *depths), first = 0;
    qsort(floors, (size_t)list.count, sizeof(jib_floor *), lowest_first);
    for (int32_t i = 0; i < list.count; i++) {
        depths[i] = floors[i]->depth;
        first = comes_before(floors[i], floors[first]) ? i : first;
    }
    loader->map->floors = depths;
    loader->map->floor_count = list.count;
    make_live(loader->store, floors[first]);
}

bool jib_floors_to_units(jib_map *map, const jib_map_units *units, jib_file_error *error) {
    jib_map_store *store = (jib_map_store *)map;
    int32_t live = map->floor;
    for (int32_t i = 0; i < map->floor_count; i++) {
        jib_floor *each = ((jib_floor **)store->floors.items)[i];
        make_live(store, each);
        jib_level_file file = {map->level, each->drawn_bounds, each->start, NULL, NULL, false};
        if (!jib_level_to_units(&file, units, map->files[0], error))
            return false;
        each->drawn_bounds = file.bounds;
        each->start = file.start;
    }
    store->bounds = jib_units_rect(units, store->bounds);
    return jib_map_set_floor(map, live, error);
}

bool jib_map_set_floor(jib_map *map, int32_t depth, jib_file_error *error) {
    jib_map_store *store = (jib_map_store *)map;
    for (int32_t i = 0; i < map->floor_count; i++) {
        if (map->floors[i] == depth) {
            make_live(store, ((jib_floor **)store->floors.items)[i]);
            return true;
        }
    }
    return jib_file_fail(error, map->files[0], 0, NULL,
                         "has no floor %d: its lowest is %d, and its highest %d", (int)depth,
                         (int)map->floors[0], (int)map->floors[map->floor_count - 1]);
}

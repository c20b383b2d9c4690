/* One load in progress. It owns all that the readers allocate, so a failure anywhere jumps straight
 * back to jib_map_load(), and no reader checks or frees anything. */
#ifndef JIB_MAP_LOADER_H
#define JIB_MAP_LOADER_H

#include <jansson.h>
#include <setjmp.h>

#include "jib/map.h"
#include "lattice.h"

typedef struct jib_list {
    void *items;
    int32_t count, capacity;
} jib_list;

#define HAND_OVER(array, length, list) ((array) = (list).items, (length) = (list).count)

/* The parts of a map that are live together. */
typedef struct jib_floor {
    int32_t depth;
    jib_list layers, rooms, zones, cues, rails, polygons, room_names, zone_names;
    jib_rect drawn_bounds;
    jib_vec2 start;
    bool has_start;
} jib_floor;

/* What a jib_map pointer really points to. */
typedef struct jib_map_store {
    jib_map map;
    struct jib_block *blocks;
    jib_list zone_patches;
    jib_list floors; /* of jib_floor pointers */
    jib_rect bounds; /* of all floors, unless one draws its own */
} jib_map_store;

typedef struct jib_loader {
    jmp_buf escape;
    jib_file_error *error;
    const char *path;
    const jib_rig *rig;
    jib_map_store *store;
    jib_map *map;
    size_t bytes;
    double cell_count;

    jib_list tiles, images, files, warnings, passed_over;
    jib_floor *floor;                /* the one being read */
    const struct jib_keys *map_keys; /* those that every zone starts from */
    const char *advice;              /* ends any message about a node; may be NULL */
    const char *lost_type;           /* Tiled's, that was not found: a fault may come of that */

    /* Freed when the load ends. */
    struct jib_document *documents;
    struct jib_tile_slot *tile_slots;
    json_t *kept, *image_numbers, *file_numbers, *floor_numbers, *families;
    void *scratch[2];
} jib_loader;

/* Zeros that last as long as the map. */
void *jib_allocate(jib_loader *loader, size_t count, size_t size);
char *jib_format(jib_loader *loader, const char *format, ...) JIB_PRINTF(2, 3);
void jib_store_free(jib_map_store *store);

/* Adds an item, and is that item. */
#define APPEND(loader, list, type) (*(type *)jib_append(loader, list, sizeof(type)))
void *jib_append(jib_loader *loader, jib_list *list, size_t size);

/* Makes room for just so many more items, where growing by steps would waste too much. */
void jib_reserve(jib_loader *loader, jib_list *list, size_t more, size_t size);

/* Lasts until that slot, 0 or 1, is next asked for. */
void *jib_scratch(jib_loader *loader, int slot, size_t size);

/* Takes over a new value until the load ends. */
json_t *jib_keep(jib_loader *loader, json_t *json);

/* A JSON object serves as a table from names to numbers. An absent name gives -1. */
int32_t jib_table_get(const json_t *table, const char *name);
void jib_table_set(jib_loader *loader, json_t *table, const char *name, int32_t number);

/* Adds a file to the map's list, and returns the map's own copy of the path. */
const char *jib_depend_on(jib_loader *loader, const char *path);

/* Ends the load. The first is for when loader->error is filled already. */
_Noreturn void jib_abandon(jib_loader *loader);
_Noreturn void jib_out_of_memory(jib_loader *loader);

#endif

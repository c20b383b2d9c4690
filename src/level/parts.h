/* The kinds of part that a level has. */
#ifndef JIB_PARTS_H
#define JIB_PARTS_H

#include "../../common/vec.h"
#include "jib/level.h"

typedef enum level_part { PART_ROOM, PART_ZONE, PART_CUE, PART_RAIL, PART_POLYGON } level_part;

typedef struct part_array {
    const char *name; /* NULL past the last kind */
    const void *items;
    int32_t count;
} part_array;

JIB_INLINE part_array parts_of(const jib_level *level, level_part kind) {
    switch (kind) {
    case PART_ROOM:
        return (part_array){"rooms", level->rooms, level->room_count};
    case PART_ZONE:
        return (part_array){"zones", level->zones, level->zone_count};
    case PART_CUE:
        return (part_array){"cues", level->cues, level->cue_count};
    case PART_RAIL:
        return (part_array){"rails", level->rails, level->rail_count};
    case PART_POLYGON:
        return (part_array){"polygons", level->polygons, level->polygon_count};
    }
    return (part_array){NULL, NULL, 0};
}

/* The rule that a part breaks, or NULL. */
const char *jib_part_fault(const jib_level *level, level_part kind, int32_t index);

/* The name of the array whose count is negative or whose pointer is missing, or NULL. */
const char *jib_broken_array(const jib_level *level);

#endif

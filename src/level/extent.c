/* The boxes of rooms and polygons, joined. */
#include "extent.h"

/* Each finds one more neighbour at the least, and a new room starts again. */
#define MOST_ROUNDS 8

static box place_box(const jib_level *level, int32_t i) {
    return i < level->room_count ? box_of_rect(level->rooms[i])
                                 : jib_polygon_box(&level->polygons[i - level->room_count]);
}

box jib_level_box(const jib_level *level) {
    box all = NOWHERE;
    for (int32_t i = 0; i < level->room_count + level->polygon_count; i++)
        all = box_joined(all, place_box(level, i));
    return all;
}

box jib_extend_along(const jib_level *level, box room, uint32_t axes, double doorway) {
    for (int round = 0; axes && round < MOST_ROUNDS; round++) {
        box before = room;
        for (int32_t i = 0; i < level->room_count + level->polygon_count; i++) {
            /* A room that only runs alongside does not count. */
            jib_vec2 margin =
                on_axes(axes, vec(doorway, doorway), vec(-doorway - 1e-9, -doorway - 1e-9));
            box b = place_box(level, i);
            if (boxes_meet(b, (box){vec_sub(room.min, margin), vec_add(room.max, margin)}))
                room = (box){on_axes(axes, vec_least(room.min, b.min), room.min),
                             on_axes(axes, vec_most(room.max, b.max), room.max)};
        }
        if (vec_equal(room.min, before.min) && vec_equal(room.max, before.max))
            break;
    }
    return room;
}

/* Which room, polygon, zone and rail hold the target. */
#ifndef JIB_PLACES_H
#define JIB_PLACES_H

#include "../math/ramp.h"
#include "jib/level.h"

#define NO_PLACES ((struct jib_places){.room = -1, .polygon = -1, .zone = -1, .rail = -1})

typedef struct place_query {
    const jib_level *level;
    const struct jib_switched_zones *switched;
    ramp path; /* of the point that places go by */
    double doorway;
} place_query;

typedef struct choice {
    int32_t room, polygon, zone, rail;
    bool in_a_room; /* `room` may be only the last one that the target was in */
    double until;   /* when the target next crosses the edge of a rectangle */
} choice;

/* With `afresh`, what is live now gets no preference. */
choice jib_choose_places(const struct jib_places *live, const place_query *q, double time_left,
                         bool afresh);

/* Polygons have no crossing time: the director asks again after each step. */
int32_t jib_choose_polygon(const place_query *q, double time_left, int32_t current, bool in_a_room);

bool jib_crosses_a_polygon(const place_query *q, double time_left, double until);

/* Makes a choice live. Fails with JIB_BAD_LEVEL if one of its parts is invalid. */
jib_status jib_enter_places(struct jib_places *live, const jib_level *level, choice chosen);

jib_status jib_switch_zone(struct jib_switched_zones *switched, int32_t zone, bool on);

/* These allow for a level that was swapped for a smaller one. */
JIB_INLINE bool has_points(const jib_vec2 *points, int32_t count) {
    return points && count > 0;
}

JIB_INLINE const jib_rail *live_rail(const struct jib_places *live, const jib_level *level) {
    int32_t i = live->rail;
    const jib_rail *rail = i >= 0 && i < level->rail_count ? &level->rails[i] : NULL;
    return rail && has_points(rail->points, rail->point_count) ? rail : NULL;
}

JIB_INLINE const jib_polygon *live_polygon(const struct jib_places *live, const jib_level *level) {
    int32_t i = live->polygon;
    const jib_polygon *polygon = i >= 0 && i < level->polygon_count ? &level->polygons[i] : NULL;
    return polygon && has_points(polygon->points, polygon->point_count) ? polygon : NULL;
}

#endif

/* Which room, polygon, zone and rail hold the target. */
#ifndef JIB_PLACES_H
#define JIB_PLACES_H

#include "outline.h"
#include "zones.h"

#define NO_PLACES ((struct jib_places){-1, -1, -1, -1, EVERYWHERE, EVERYWHERE, .zone_zoom = 0})

typedef struct place_query {
    const jib_level *level;
    const struct jib_switched_zones *switched;
    const outline *outline; /* of the live polygon */
    jib_vec2 end, rate;     /* of the point that places go by */
    double length;          /* of the update: times are seconds from its start */
    double doorway;
    jib_vec2 wrap;
} place_query;

typedef struct choice {
    int32_t room, polygon, rail;
    struct jib_zone_stack stack;
    bool in_a_room; /* `room` may be only the last one that the target was in */
    double until;   /* when the target next crosses the edge of a rectangle */
} choice;

/* With `afresh`, what is live now gets no preference. */
void jib_choose_places(choice *chosen, const struct jib_places *live, const place_query *q,
                       double time, bool afresh);

/* Polygons have no crossing time, so each step asks. If another is due by `until`, this moves
 * `until` back to the moment. */
bool jib_find_polygon_change(const place_query *q, const choice *live, double time, double *until);

/* Makes a choice live. Fails with JIB_BAD_LEVEL if one of its parts is invalid. */
jib_status jib_enter_places(struct jib_places *live, const place_query *q, const choice *chosen,
                            double time, uint32_t scrolling_axes);

void jib_warp_places(struct jib_places *live, jib_vec2 shift);

/* The box of the live zone's bounds, the polygon or the room that holds a point; else endless. */
box jib_room_holding(const struct jib_places *live, place_query q, jib_vec2 point);

/* Where the level has the live parts now. */
struct jib_marks jib_marks_in(const struct jib_places *live, const jib_level *level);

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

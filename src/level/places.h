/* Which room, polygon, zone and rail hold the target. */
#ifndef JIB_PLACES_H
#define JIB_PLACES_H

#include "../follow/pipeline.h"

typedef struct choice {
    int32_t room, polygon, zone, rail;
    bool in_a_room; /* `room` may be only the last one that the target was in */
    double until;   /* when the target next crosses the edge of a rectangle */
} choice;

/* With `afresh`, what is live now gets no preference. */
choice jib_choose_places(const pass *p, double left, bool afresh);

/* Polygons have no crossing time: the director asks again after each step. */
int32_t jib_choose_polygon(const pass *p, double left, int32_t current, bool in_a_room);

bool jib_crosses_a_polygon(const pass *p, double left, double until);

/* Makes a choice live. Fails with JIB_BAD_LEVEL if one of its parts is invalid. */
jib_status jib_enter_places(pass *p, choice chosen);

/* What a level's places go by: the target, where it was last seen, or the focus that the player
 * steers. */
JIB_INLINE ramp place_path(const jib_camera *camera) {
    return camera->steered ? (ramp){camera->motion.focus, {0, 0}} : camera->subject.path;
}

/* These allow for a level that was swapped for a smaller one. */
JIB_INLINE bool has_points(const jib_vec2 *points, int32_t count) {
    return points && count > 0;
}

JIB_INLINE const jib_rail *jib_live_rail(const pass *p) {
    int32_t i = p->camera->places.rail;
    const jib_rail *rail = i >= 0 && i < p->level->rail_count ? &p->level->rails[i] : NULL;
    return rail && has_points(rail->points, rail->point_count) ? rail : NULL;
}

JIB_INLINE const jib_polygon *jib_live_polygon(const pass *p) {
    int32_t i = p->camera->places.polygon;
    const jib_polygon *cave = i >= 0 && i < p->level->polygon_count ? &p->level->polygons[i] : NULL;
    return cave && has_points(cave->points, cave->point_count) ? cave : NULL;
}

/* level.c: each gives the rule that a part breaks, or NULL. */
const char *jib_room_fault(const jib_rect *room);
const char *jib_zone_fault(const jib_zone *zone);
const char *jib_rail_fault(const jib_rail *rail);
const char *jib_polygon_fault(const jib_polygon *polygon);

/* The array whose count is negative or whose pointer is missing, or NULL. */
const char *jib_broken_array(const jib_level *level);

#endif

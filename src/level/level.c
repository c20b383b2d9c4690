/* Checking a level's parts. */
#include "../view/projection.h"
#include "places.h"

static bool points_sane(const jib_vec2 *points, int32_t count, int32_t fewest) {
    bool good = points && count >= fewest;
    for (int32_t i = 0; good && i < count; i++)
        good = vec_sane(points[i]);
    return good;
}

const char *jib_room_fault(const jib_rect *room) {
    return rect_sane(*room) && rect_has_area(*room)
               ? NULL
               : "must be finite, with a width and height above 0";
}

const char *jib_zone_fault(const jib_zone *zone) {
    if (!rect_sane(zone->region))
        return "must have a finite region whose size is not negative";
    if (zone->zoom != 0 && !within(zone->zoom, MIN_ZOOM, MAX_ZOOM))
        return "must have a zoom from 1e-6 to 1e6, or 0 for none";
    if (!vec_sane(zone->anchor) || !within(zone->anchor_weight.x, 0, 1) ||
        !within(zone->anchor_weight.y, 0, 1))
        return "must have a finite anchor, with weights from 0 to 1";
    if (zone->rig && jib_rig_validate(zone->rig, NULL) != JIB_OK)
        return "must have a valid rig, or none";
    return NULL;
}

static const char *cue_fault(const jib_cue *cue) {
    if (!vec_sane(cue->position) || !within(cue->weight, 0, 1))
        return "must have a finite position, and a weight from 0 to 1";
    bool ordered = cue->inner_radius >= 0 && cue->inner_radius < cue->outer_radius;
    return ordered && sane(cue->outer_radius)
               ? NULL
               : "must have an inner radius of 0 or more, and a larger outer one";
}

const char *jib_rail_fault(const jib_rail *rail) {
    if (!points_sane(rail->points, rail->point_count, 2))
        return "must have two or more finite points";
    return rect_sane(rail->region) ? NULL : "must have a finite region whose size is not negative";
}

const char *jib_polygon_fault(const jib_polygon *polygon) {
    return points_sane(polygon->points, polygon->point_count, 3)
               ? NULL
               : "must have three or more finite points";
}

static bool array_broken(const void *items, int32_t count) {
    return count < 0 || (count > 0 && !items);
}

const char *jib_broken_array(const jib_level *level) {
    return array_broken(level->rooms, level->room_count)         ? "rooms"
           : array_broken(level->zones, level->zone_count)       ? "zones"
           : array_broken(level->cues, level->cue_count)         ? "cues"
           : array_broken(level->rails, level->rail_count)       ? "rails"
           : array_broken(level->polygons, level->polygon_count) ? "polygons"
                                                                 : NULL;
}

static jib_problem first_level_problem(const jib_level *level) {
    const char *broken = jib_broken_array(level);
    jib_problem found = {broken, broken ? "must have a pointer, and a count of 0 or more" : NULL,
                         -1};
    for (int32_t i = 0; !found.rule && i < level->room_count; i++)
        found = (jib_problem){"rooms", jib_room_fault(&level->rooms[i]), i};
    for (int32_t i = 0; !found.rule && i < level->zone_count; i++)
        found = (jib_problem){"zones", jib_zone_fault(&level->zones[i]), i};
    for (int32_t i = 0; !found.rule && i < level->cue_count; i++)
        found = (jib_problem){"cues", cue_fault(&level->cues[i]), i};
    for (int32_t i = 0; !found.rule && i < level->rail_count; i++)
        found = (jib_problem){"rails", jib_rail_fault(&level->rails[i]), i};
    for (int32_t i = 0; !found.rule && i < level->polygon_count; i++)
        found = (jib_problem){"polygons", jib_polygon_fault(&level->polygons[i]), i};
    return found;
}

jib_status jib_level_validate(const jib_level *level, jib_problem *problem) {
    jib_problem found = first_level_problem(level);
    if (found.rule && problem)
        *problem = found;
    return found.rule ? JIB_BAD_LEVEL : JIB_OK;
}

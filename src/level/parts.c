/* Listing and checking a level's parts. */
#include "parts.h"
#include "../view/projection.h"
#include "outline.h"

static bool points_sane(const jib_vec2 *points, int32_t count, int32_t fewest) {
    bool good = points && count >= fewest;
    for (int32_t i = 0; good && i < count; i++)
        good = vec_sane(points[i]);
    return good;
}

static const char *room_fault(const jib_rect *room) {
    return rect_sane(*room) && rect_has_area(*room)
               ? NULL
               : "must be finite, with a width and height above 0";
}

/* Each key by itself, and all together if the rig under them is known. */
static bool keys_valid(const jib_patch *keys, const jib_rig *under) {
    jib_rig rig = under ? *under : jib_rig_default();
    for (int32_t i = 0; i < jib_param_count(); i++) {
        const char *key = jib_param_at(i)->key;
        jib_vec2 value;
        if (keys->given[i] && (jib_rig_get(&keys->rig, key, &value) != JIB_OK ||
                               jib_rig_set(&rig, key, value) != JIB_OK))
            return false;
    }
    return !under || jib_rig_validate(&rig, NULL) == JIB_OK;
}

static const char *zone_fault(const jib_zone *zone) {
    if (!rect_sane(zone->region))
        return "must have a finite region whose size is not negative";
    if (zone->zoom != 0 && !within(zone->zoom, MIN_ZOOM, MAX_ZOOM))
        return "must have a zoom from 1e-6 to 1e6, or 0 for none";
    if (!vec_sane(zone->anchor) || !within(zone->anchor_weight.x, 0, 1) ||
        !within(zone->anchor_weight.y, 0, 1))
        return "must have a finite anchor, with weights from 0 to 1";
    if (zone->rig && jib_rig_validate(zone->rig, NULL) != JIB_OK)
        return "must have a valid rig, or none";
    if (zone->preset && jib_preset(zone->preset).version == -JIB_UNKNOWN_PRESET)
        return "must name a preset that exists";
    /* A preset's values are not known until a camera adapts it. */
    if (zone->keys && !keys_valid(zone->keys, zone->preset ? NULL : zone->rig))
        return "must have keys that are in range and agree with its rig's other keys";
    if (!rect_sane(zone->bounds))
        return "must have finite bounds whose size is not negative";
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

static const char *rail_fault(const jib_rail *rail) {
    if (!points_sane(rail->points, rail->point_count, 2))
        return "must have two or more finite points";
    return rect_sane(rail->region) ? NULL : "must have a finite region whose size is not negative";
}

static const char *polygon_fault(const jib_polygon *polygon) {
    return points_sane(polygon->points, polygon->point_count, 3)
               ? NULL
               : "must have three or more finite points";
}

const char *jib_part_fault(const jib_level *level, level_part kind, int32_t index) {
    switch (kind) {
    case PART_ROOM:
        return room_fault(&level->rooms[index]);
    case PART_ZONE:
        return zone_fault(&level->zones[index]);
    case PART_CUE:
        return cue_fault(&level->cues[index]);
    case PART_RAIL:
        return rail_fault(&level->rails[index]);
    case PART_POLYGON:
        return polygon_fault(&level->polygons[index]);
    }
    return NULL;
}

const char *jib_broken_array(const jib_level *level) {
    for (int kind = 0; parts_of(level, kind).name; kind++) {
        part_array parts = parts_of(level, kind);
        if (parts.count < 0 || (parts.count > 0 && !parts.items))
            return parts.name;
    }
    return NULL;
}

static jib_problem first_level_problem(const jib_level *level) {
    const char *broken = jib_broken_array(level);
    jib_problem found = {
        broken, broken ? "must have a count of 0 or more, and an array if that is above 0" : NULL,
        .index = -1};
    for (int kind = 0; parts_of(level, kind).name; kind++)
        for (int32_t i = 0; !found.rule && i < parts_of(level, kind).count; i++)
            found = (jib_problem){parts_of(level, kind).name, jib_part_fault(level, kind, i),
                                  .index = i};
    return found;
}

static jib_problem first_crossing(const jib_level *level) {
    outline tree;
    jib_vec2 at;
    for (int32_t i = 0; i < level->polygon_count; i++) {
        jib_make_outline(&tree, &level->polygons[i]);
        if (jib_outline_crossing(&tree, &at))
            return (jib_problem){"polygons", "must not cross itself", i, true, at};
    }
    return (jib_problem){.index = -1};
}

/* Crossings come last, so that a reader of stored levels can accept them and miss no other fault.
 */
jib_status jib_level_validate(const jib_level *level, jib_problem *problem) {
    jib_problem found = first_level_problem(level);
    if (!found.rule)
        found = first_crossing(level);
    if (found.rule && problem)
        *problem = found;
    return found.rule ? JIB_BAD_LEVEL : JIB_OK;
}

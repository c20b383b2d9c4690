/* A level: the rooms, zones, cues and rails that direct a camera. You own its memory, and the
 * camera only reads it.
 *
 * The camera remembers these parts by index, so cut or retarget when you pass a different level. If
 * a room, or a zone's bounds or anchor, moves a little on each frame, the view moves with it. */
#ifndef JIB_LEVEL_H
#define JIB_LEVEL_H

#include "jib/keys.h"
#include "jib/rig.h"
#include "jib/types.h"

JIB_BEGIN_C

/* A zone changes the camera's settings while the target is in its region. Fields that are left zero
 * change nothing.
 *
 * Zones can overlap. The rig, each key, the zoom, the anchor and the bounds each come from the
 * active zone of highest priority that sets them, and a rig counts as setting every key. On a tie,
 * the zone that became active first wins, and then the one that is first in the array. */
typedef struct jib_zone {
    jib_rect region; /* with no area, only jib_camera_switch_zone() turns the zone on */
    const jib_rig *rig;
    double zoom;
    jib_vec2 anchor;
    jib_vec2 anchor_weight; /* on each axis, 0 follows the target and 1 looks at the anchor */
    int32_t priority;
    /* Keys that override the zone's rig, or else the rig that would apply without this zone. If the
     * result is not a valid rig, updates in the zone fail with JIB_BAD_LEVEL. */
    const jib_patch *keys;
    jib_rect bounds; /* if they have an area, these replace the room as the camera bounds */
    /* The name of a preset to use instead of `rig`. The camera adapts it to its viewport and to its
     * own rig's zoom.start. */
    const char *preset;
} jib_zone;

/* A cue is a point of interest that attracts the camera as the target comes near. The pull starts
 * at outer_radius, and is at full strength within inner_radius. */
typedef struct jib_cue {
    jib_vec2 position;
    double inner_radius, outer_radius;
    double weight; /* the full strength, from 0 to 1: 0.5 looks halfway to the cue */
} jib_cue;

/* A rail is a path of two or more points. The camera moves along it while the target is in its
 * region. */
typedef struct jib_rail {
    const jib_vec2 *points;
    int32_t point_count;
    jib_rect region; /* with no area, the rail applies everywhere */
} jib_rail;

/* A polygon is a room of any shape. It has three or more points, in either order, and its outline
 * must not cross itself. */
typedef struct jib_polygon {
    const jib_vec2 *points;
    int32_t point_count;
} jib_polygon;

/* A room is a rectangle that acts as the camera bounds while the target is in it. A polygon that
 * contains the target takes precedence over a room. When the target is in neither, the view stays
 * in the last one. */
typedef struct jib_level {
    const jib_rect *rooms;
    const jib_zone *zones;
    const jib_cue *cues;
    const jib_rail *rails;
    const jib_polygon *polygons;
    int32_t room_count, zone_count, cue_count, rail_count, polygon_count;
} jib_level;

/* Checks a whole level. Call it once after building one, because an update checks only the parts
 * that it uses. Fails with JIB_BAD_LEVEL. On failure, it fills `problem` unless that is NULL. An
 * outline that crosses itself is reported only if nothing else is wrong, and does not make updates
 * fail. */
JIB_API jib_status jib_level_validate(const jib_level *level, jib_problem *problem);

JIB_END_C
#endif

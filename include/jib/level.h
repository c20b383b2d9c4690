/* A level: the places that direct a camera. It lives in the caller's memory, and is only read.
 * The camera remembers its parts by index: after passing another level, cut or retarget. A room, or
 * a zone's bounds or anchor, that moves a little on each frame carries the view. */
#ifndef JIB_LEVEL_H
#define JIB_LEVEL_H

#include "jib/keys.h"
#include "jib/rig.h"
#include "jib/types.h"

JIB_BEGIN_C

/* Is active while the target is in its region. Active zones stack: the rig, each key, the zoom, the
 * anchor and the bounds each come from the highest zone that sets them, and a rig sets every key.
 * Among equal priorities the one that was active first is higher, and then the first in the array.
 * Fields left zero set nothing. */
typedef struct jib_zone {
    jib_rect region; /* with no area, only jib_camera_switch_zone() turns the zone on */
    const jib_rig *rig;
    double zoom;
    jib_vec2 anchor;
    jib_vec2 anchor_weight; /* on each axis: 0 aims as usual, 1 at the anchor */
    int32_t priority;
    /* Laid over the zone's rig, or else over the rig from below. If the result is not a valid rig,
     * updates in the zone fail with JIB_BAD_LEVEL. */
    const jib_patch *keys;
    jib_rect bounds; /* with an area, they hold the view in place of the room */
    /* A preset's name, in place of `rig`. The camera adapts it to its viewport, and to the zoom
     * that its own rig starts at. */
    const char *preset;
} jib_zone;

/* Pulls the aim as the target nears: not at all at outer_radius, fully within inner_radius. */
typedef struct jib_cue {
    jib_vec2 position;
    double inner_radius, outer_radius;
    double weight; /* the full pull, 0..1: 0.5 aims halfway to the cue */
} jib_cue;

/* A polyline of two or more points that the focus keeps to while the target is in its region. */
typedef struct jib_rail {
    const jib_vec2 *points;
    int32_t point_count;
    jib_rect region; /* with no area, everywhere */
} jib_rail;

/* A room with any outline that does not cross itself: three or more points, in either order. */
typedef struct jib_polygon {
    const jib_vec2 *points;
    int32_t point_count;
} jib_polygon;

/* The view stays in the polygon that holds the target, or else the room; in neither, the last. */
typedef struct jib_level {
    const jib_rect *rooms;
    const jib_zone *zones;
    const jib_cue *cues;
    const jib_rail *rails;
    const jib_polygon *polygons;
    int32_t room_count, zone_count, cue_count, rail_count, polygon_count;
} jib_level;

/* Call once after building a level: an update checks only the parts that it meets. Fails with
 * JIB_BAD_LEVEL, and then fills `problem` unless that is NULL. An outline that crosses itself is
 * reported only if nothing else is wrong, and fails no update. */
JIB_API jib_status jib_level_validate(const jib_level *level, jib_problem *problem);

JIB_END_C
#endif

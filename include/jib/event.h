/* Events that can happen in an update. jib_camera_events() tells you which ones did. */
#ifndef JIB_EVENT_H
#define JIB_EVENT_H

#include "jib/types.h"

#define JIB_MAX_EVENTS 32

/* Each kind is one bit. When a blend or shot replaces another, the old one ends before the new one
 * begins. */
enum jib_event_kind {
    JIB_ON_ROOM_ENTERED = 1,
    JIB_ON_ROOM_LEFT = 2,
    JIB_ON_POLYGON_ENTERED = 4,
    JIB_ON_POLYGON_LEFT = 8,
    JIB_ON_ZONE_ENTERED = 16,
    JIB_ON_ZONE_LEFT = 32,
    JIB_ON_BLEND_BEGAN = 64,
    JIB_ON_BLEND_ENDED = 128,
    JIB_ON_SHOT_BEGAN = 256,
    JIB_ON_SHOT_ENDED = 512,
    JIB_ON_SHOTS_OVER = 1024, /* the sequence has returned to following, or was skipped */
    JIB_ON_REST = 2048        /* the view has come to rest */
};

typedef struct jib_camera_event {
    int32_t kind;  /* JIB_ON_... */
    int32_t index; /* of the room, polygon, zone or shot; -1 for the other kinds */
} jib_camera_event;

#endif

/* A shot: one stop on a scripted tour. jib_camera_play_shots() plays a sequence of them. */
#ifndef JIB_SHOT_H
#define JIB_SHOT_H

#include "jib/types.h"

enum jib_curve { JIB_CURVE_SMOOTH, JIB_CURVE_LINEAR, JIB_CURVE_EASE_IN, JIB_CURVE_EASE_OUT };

typedef struct jib_shot {
    jib_vec2 position;
    double zoom;     /* 0 leaves the zoom to the rig */
    double travel;   /* seconds to get there; 0 cuts */
    double hold;     /* seconds to stay; with 0, a smooth curve flows through */
    int32_t curve;   /* JIB_CURVE_... */
    double rotation; /* added to the camera's own; it turns the short way round */
    bool waits;      /* after `hold`, it stays until jib_camera_continue_shots() */
} jib_shot;

#endif

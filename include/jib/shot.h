/* A shot: one stop of the camera in a cutscene. jib_camera_play_shots() plays a sequence of them.
 */
#ifndef JIB_SHOT_H
#define JIB_SHOT_H

#include "jib/types.h"

enum jib_curve { JIB_CURVE_SMOOTH, JIB_CURVE_LINEAR, JIB_CURVE_EASE_IN, JIB_CURVE_EASE_OUT };

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): games may list the fields in order
typedef struct jib_shot {
    jib_vec2 position;
    double zoom;     /* 0 keeps the zoom that the rig gives */
    double travel;   /* seconds to get there; 0 cuts */
    double hold;     /* seconds to stay; with 0, a smooth curve passes through without stopping */
    int32_t curve;   /* JIB_CURVE_... */
    double rotation; /* degrees added to the camera's rotation, the short way round */
    bool waits;      /* after `hold`, stay until jib_camera_continue_shots() is called */
} jib_shot;

#endif

/* Debug drawing: what a camera is doing, as shapes in world coordinates that any renderer can
 * outline. */
#ifndef JIB_DEBUG_H
#define JIB_DEBUG_H

#include "jib/camera.h"
#include "jib/level.h"

JIB_BEGIN_C

enum { JIB_SHAPE_LINE, JIB_SHAPE_BOX, JIB_SHAPE_CIRCLE };

enum {
    JIB_ROLE_CENTRE,
    JIB_ROLE_TARGET,
    JIB_ROLE_LEAD,
    JIB_ROLE_WINDOW,
    JIB_ROLE_SPEEDUP_INNER,
    JIB_ROLE_SPEEDUP_OUTER,
    JIB_ROLE_SCROLL_FRAME,
    JIB_ROLE_LEASH,
    JIB_ROLE_SAFE_ZONE,
    JIB_ROLE_BOUNDS,
    JIB_ROLE_GROUP,
    JIB_ROLE_ROOM,
    JIB_ROLE_POLYGON,
    JIB_ROLE_ZONE,
    JIB_ROLE_CUE,
    JIB_ROLE_RAIL,
    JIB_ROLE_BLEND,
    JIB_ROLE_SHOT,
    JIB_ROLE_MANUAL,
    JIB_ROLE_SPLIT,
    JIB_ROLE_HEADING,
    JIB_ROLE_SHAKE,
    JIB_ROLE_SEAM,
    JIB_ROLE_COUNT
};

typedef struct jib_shape {
    int32_t kind;       /* JIB_SHAPE_... */
    int32_t role;       /* JIB_ROLE_... */
    jib_vec2 points[4]; /* a line's two ends, a box's four corners in order, or a circle's centre */
    double radius;      /* a circle's, in world units */
    uint32_t color;     /* a suggested 0xRRGGBBAA, which is faint for inactive parts of a level */
} jib_shape;

/* Lists the camera's dead zone, bounds and other shapes. It writes at most `capacity` of them, and
 * returns how many there are. `level` may be NULL. Only the parts of the level that are in view are
 * listed. */
JIB_API int32_t jib_debug_shapes(const jib_camera *camera, const jib_level *level,
                                 jib_shape *shapes, int32_t capacity);

/* A role's name for a legend, such as "safe zone". A role out of range gives NULL. */
JIB_API const char *jib_role_name(int32_t role);

JIB_END_C
#endif

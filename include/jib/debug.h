/* What a camera is doing, as shapes in world coordinates for any renderer to outline. */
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
    jib_vec2 points[4]; /* a line's two ends; a box's corners in order, from its min; a centre */
    double radius;      /* a circle's, in world units */
    uint32_t color;     /* a suggestion, 0xRRGGBBAA; faint for parts of a level that are not live */
} jib_shape;

/* Writes at most `capacity` shapes, and returns how many there are. `level` may be NULL; of its
 * parts, only those in view are listed. */
JIB_API int32_t jib_debug_shapes(const jib_camera *camera, const jib_level *level,
                                 jib_shape *shapes, int32_t capacity);

/* "window", "safe zone", and so on, for a legend; NULL if out of range. */
JIB_API const char *jib_role_name(int32_t role);

JIB_END_C
#endif

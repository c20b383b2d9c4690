/* A split screen that merges. Two players share one view while they are close together, and it
 * splits along a line between them as they move apart. Give each player a camera of their own,
 * sized to the whole pane. */
#ifndef JIB_SPLIT_H
#define JIB_SPLIT_H

#include "jib/debug.h"
#include "jib/pane.h"

JIB_BEGIN_C

enum {
    JIB_DIVIDER_TURNING, /* rotates to stay at right angles to the line between the players */
    JIB_DIVIDER_UPRIGHT, /* vertical, with the first player on the left */
    JIB_DIVIDER_LEVEL    /* horizontal, with the first player on top */
};

#define JIB_MAX_SIDE_POINTS 5

/* One player's part of the pane, in device pixels. */
typedef struct jib_side {
    jib_view view; /* covers the whole pane, so clip your drawing to `points` */
    jib_vec2 points[JIB_MAX_SIDE_POINTS]; /* a convex outline, clockwise */
    int32_t point_count;
    jib_rect area; /* the outline's bounding box, which is exact unless the divider rotates */
} jib_side;

/* While the screen is merged, the first side is the whole pane. The second then has the same view,
 * and no points. */
typedef struct jib_split_screen {
    jib_side first, second;
    jib_vec2 ends[2]; /* the two ends of the divider, on the pane's edge */
    double parted;    /* from 0 when merged to 1 when well apart, to fade the divider in */
    bool merged;
} jib_split_screen;

/* Divides the pane between two cameras. Call it on each frame, after updating both. It keeps no
 * state. Fails with JIB_BAD_VIEWPORT unless the cameras have the same pane, y axis and wrap,
 * JIB_BAD_VALUE for an unknown divider, or JIB_NOT_INITIALISED. */
JIB_API jib_status jib_camera_split(jib_split_screen *split, const jib_camera *camera,
                                    const jib_camera *other, int32_t divider);

/* Finds the side and the world point under a mouse position. The index is 0 for the first side, 1
 * for the second, and -1 for neither. */
JIB_API jib_pick jib_split_screen_pick(const jib_split_screen *split, jib_vec2 window);

/* Debug lines, in world coordinates, that outline the side of player 0 or 1. All are faint except
 * the divider. It writes at most `capacity` lines, and returns how many there are. */
JIB_API int32_t jib_split_screen_shapes(const jib_split_screen *split, int32_t player,
                                        jib_shape *shapes, int32_t capacity);

JIB_END_C
#endif

/* A split screen that merges: two players share one view while they are near, and it parts along a
 * line between them as they separate. Each has a camera that follows them over the whole pane. */
#ifndef JIB_SPLIT_H
#define JIB_SPLIT_H

#include "jib/debug.h"
#include "jib/pane.h"

JIB_BEGIN_C

enum {
    JIB_DIVIDER_TURNING, /* square to the line between the players */
    JIB_DIVIDER_UPRIGHT, /* the first player on the left */
    JIB_DIVIDER_LEVEL    /* the first player on top */
};

#define JIB_MAX_SIDE_POINTS 5

/* One player's part of the pane, in device pixels. */
typedef struct jib_side {
    jib_view view; /* of the whole pane: draw through it, clipped to the side */
    jib_vec2 points[JIB_MAX_SIDE_POINTS]; /* a convex outline, clockwise */
    int32_t point_count;
    jib_rect area; /* the box round it; the side itself, unless the divider turns */
} jib_side;

/* While merged, the first side is the whole pane, and the second has its view but no points. */
typedef struct jib_split_screen {
    jib_side first, second;
    jib_vec2 ends[2]; /* of the divider, on the pane's edge */
    double parted;    /* 0 while merged, and 1 once the views are well apart: to fade the line */
    bool merged;
} jib_split_screen;

/* Shares the pane of two updated cameras between their targets. Nothing is kept from frame to
 * frame. Fails with JIB_BAD_VIEWPORT unless they have the same pane, y axis and wrap, JIB_BAD_VALUE
 * for an unknown divider, or JIB_NOT_INITIALISED. */
JIB_API jib_status jib_camera_split(jib_split_screen *split, const jib_camera *camera,
                                    const jib_camera *other, int32_t divider);

/* What is under a window point: index 0 in the first side, 1 in the second, or -1. */
JIB_API jib_pick jib_split_screen_pick(const jib_split_screen *split, jib_vec2 window);

/* The outline of player 0's or 1's side as lines in its view's world, faint but for the divider.
 * Writes at most `capacity`, and returns how many there are. */
JIB_API int32_t jib_split_screen_shapes(const jib_split_screen *split, int32_t player,
                                        jib_shape *shapes, int32_t capacity);

JIB_END_C
#endif

/* A view: where the camera looks on one frame. Draw and pick through it.
 *
 *     screen = pane centre + R(rotation) * zoom * pane scale * (world - position)
 *
 * Screen coordinates are the render target's device pixels, from its top-left corner, y down.
 * Positive rotation turns the world clockwise on screen. */
#ifndef JIB_VIEW_H
#define JIB_VIEW_H

#include "jib/types.h"

JIB_BEGIN_C

/* The part of a window that a camera draws in. The camera's viewport is area's size over scale; a
 * rig's "screen px" are pixels of that viewport, so a rig feels the same at any scale. */
typedef struct jib_pane {
    jib_rect area;  /* device pixels */
    double scale;   /* device pixels for each viewport pixel */
    double density; /* device pixels for each window point, the unit of mouse events */
} jib_pane;

typedef struct jib_pose {
    jib_vec2 position; /* the world point at the centre of the pane */
    double zoom;
    double rotation;
} jib_pose;

/* Read its fields freely; to change one, make a new view with jib_view_make(). */
typedef struct jib_view {
    jib_vec2 position; /* as drawn: after pixel snapping and shake */
    double zoom;
    double rotation; /* as drawn: with the shake's roll */
    jib_pose exact;  /* before snapping and shake */
    jib_pane pane;
    jib_vec2 remainder; /* device pixels to move the finished picture by, to undo the snapping */
    jib_vec2 warped;    /* the sum of the warps since the last cut; parallax subtracts it */
    double time;        /* the camera's clock */
    jib_vec2 x_axis;    /* one world unit along x, in device pixels */
    jib_vec2 y_axis;
    /* When snapped: where world (0, 0) is drawn. It is whole, unless the zoom is moving or the
     * target rides moving ground. */
    jib_vec2 origin;
    bool snapped; /* points are drawn on whole device pixels; never while rotated */
    bool y_up;
} jib_view;

/* screen = (a * x + c * y + e, b * x + d * y + f): the order of a canvas's setTransform(). */
typedef struct jib_affine {
    double a, b, c, d, e, f;
} jib_affine;

typedef struct jib_mat4 {
    float m[16]; /* column-major */
} jib_mat4;

/* The six numbers of raylib's Camera2D, in its order. */
typedef struct jib_camera2d {
    float offset_x, offset_y, target_x, target_y, rotation, zoom;
} jib_camera2d;

/* A view with no camera behind it, such as a minimap's. Fails with JIB_BAD_VIEWPORT for a pane
 * with no area, scale or density, or JIB_BAD_VALUE for the pose. */
JIB_API jib_status jib_view_make(jib_view *view, jib_pose pose, jib_pane pane, bool y_up);

/* A snapped view rounds the result to a whole pixel, the same way for sprites and tiles. */
JIB_API jib_vec2 jib_world_to_screen(const jib_view *view, jib_vec2 world);
JIB_API jib_vec2 jib_screen_to_world(const jib_view *view, jib_vec2 screen);

/* The screen box round a world rectangle. Neighbours share their edge exactly: no seams. */
JIB_API jib_rect jib_rect_to_screen(const jib_view *view, jib_rect world);

/* The world box round all that the pane shows. */
JIB_API jib_rect jib_view_visible(const jib_view *view);

/* World to screen, with no rounding of single points. */
JIB_API jib_affine jib_view_affine(const jib_view *view);

/* (world - origin) to the pane's clip space, y up; set the GPU's viewport to the pane. Floats are
 * coarse far from zero, so a large world passes an origin near the view, and others (0, 0). */
JIB_API jib_mat4 jib_view_matrix(const jib_view *view, jib_vec2 origin);

/* Camera2D cannot mirror: in a Y-up world, draw each point at (x, -y). */
JIB_API jib_camera2d jib_view_camera2d(const jib_view *view);

JIB_END_C
#endif

/* A view: where the camera looks on one frame. Draw and pick through it.
 *
 *     screen = pane centre + R(rotation) * zoom * pane scale * (world - position)
 *
 * Screen coordinates are device pixels: the real pixels of the render target, from its top-left
 * corner, with y down. A positive rotation turns the world clockwise on screen. */
#ifndef JIB_VIEW_H
#define JIB_VIEW_H

#include "jib/types.h"

JIB_BEGIN_C

/* A pane is the part of a window that a camera draws in. The camera's viewport is the size of
 * `area` divided by `scale`. A rig's "screen px" are pixels of that viewport, so a rig feels the
 * same at any scale. */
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
    jib_vec2 warped;    /* the sum of the warps since the last cut, which parallax ignores */
    double time;        /* the camera's clock */
    jib_vec2 x_axis;    /* one world unit along x, in device pixels */
    jib_vec2 y_axis;
    /* In a snapped view, where world (0, 0) is drawn. It is a whole pixel, unless the zoom is
     * changing or the target rides moving ground. */
    jib_vec2 origin;
    bool snapped; /* points are drawn on whole device pixels; never while rotated */
    bool y_up;
} jib_view;

/* A transform, in the order that a canvas's setTransform() takes: screen = (a * x + c * y + e, b *
 * x + d * y + f). */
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

/* Makes a view without a camera, as for a minimap. Fails with JIB_BAD_VIEWPORT for a pane with no
 * area, scale or density, or JIB_BAD_VALUE for an invalid pose. */
JIB_API jib_status jib_view_make(jib_view *view, jib_pose pose, jib_pane pane, bool y_up);

/* Where a world point is drawn. With pixel_snap, the result is rounded to a whole pixel, in the
 * same way for sprites and tiles. */
JIB_API jib_vec2 jib_world_to_screen(const jib_view *view, jib_vec2 world);

/* The world point that is drawn at a device pixel. */
JIB_API jib_vec2 jib_screen_to_world(const jib_view *view, jib_vec2 screen);

/* Where a world rectangle is drawn, or the box round it in a rotated view. Rectangles that touch in
 * the world share an edge exactly, so tiles have no seams. */
JIB_API jib_rect jib_rect_to_screen(const jib_view *view, jib_rect world);

/* The smallest world rectangle that contains everything in view. */
JIB_API jib_rect jib_view_visible(const jib_view *view);

/* The transform from world to screen. Unlike jib_world_to_screen(), it does not round each point.
 */
JIB_API jib_affine jib_view_affine(const jib_view *view);

/* The matrix from (world - origin) to clip space, with y up. Set the GPU's viewport to the pane.
 * Floats lose precision far from zero, so in a large world pass an origin near the view. Otherwise
 * pass (0, 0). */
JIB_API jib_mat4 jib_view_matrix(const jib_view *view, jib_vec2 origin);

/* The view as a raylib Camera2D. That cannot mirror an axis, so in a Y-up world draw each point at
 * (x, -y). */
JIB_API jib_camera2d jib_view_camera2d(const jib_view *view);

JIB_END_C
#endif

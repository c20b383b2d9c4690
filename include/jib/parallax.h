/* Parallax: each layer gets a view of its own, and you draw the layer through it just as you draw
 * the world through the camera's. A layer zooms, rotates and snaps with the camera, and does not
 * jump when the camera warps. */
#ifndef JIB_PARALLAX_H
#define JIB_PARALLAX_H

#include "jib/view.h"

JIB_BEGIN_C

/* Describes a layer. Apart from the factor, a field that is left zero has no effect. */
typedef struct jib_parallax {
    /* 0 is fixed on screen, 1 moves with the world (even in a warp), and more is foreground. */
    jib_vec2 factor;
    jib_vec2 origin;     /* layer and world line up when the view is centred here, as in Tiled */
    jib_vec2 drift;      /* units per second of the camera's clock */
    double zoom_damping; /* 0 zooms as the world does; 1 keeps its size on screen */
    jib_rect image;      /* where one copy of the image is, for jib_parallax_cover() */
    bool repeat_x, repeat_y;
} jib_parallax;

/* The view to draw a layer's tiles or sprites through. Fails with JIB_BAD_VALUE. */
JIB_API jib_status jib_parallax_view(jib_view *layer_view, const jib_view *view,
                                     const jib_parallax *layer);

/* The copies of a layer's repeating image that are in view. */
typedef struct jib_cover {
    jib_view view;         /* the layer's view, to draw each copy through */
    jib_rect area;         /* all of the copies together, for a renderer that tiles a texture */
    int32_t columns, rows; /* both 0 if none shows */
} jib_cover;

/* Finds the copies of a layer's image that are in view. Fails with JIB_BAD_VALUE for invalid
 * numbers, an image with no area, or more than 2e9 copies along an axis. */
JIB_API jib_status jib_parallax_cover(jib_cover *cover, const jib_view *view,
                                      const jib_parallax *layer);

/* Where one copy is, in the layer's coordinates. It is empty if the column or row is out of range.
 */
JIB_API jib_rect jib_cover_copy(const jib_cover *cover, int32_t column, int32_t row);

JIB_END_C
#endif

/* Parallax: each layer gets a view of its own, and is drawn through it as the world is through the
 * camera's. It zooms, turns and snaps with that view, and holds still through a warp. */
#ifndef JIB_PARALLAX_H
#define JIB_PARALLAX_H

#include "jib/view.h"

JIB_BEGIN_C

/* Fields left zero change nothing, but for the factor. */
typedef struct jib_parallax {
    jib_vec2 factor; /* 0 is fixed, 1 is the world itself (through warps too), more is in front */
    jib_vec2 origin; /* layer and world line up when the view is centred here, as in Tiled */
    jib_vec2 drift;  /* units per second of the camera's clock */
    double zoom_damping; /* 0 zooms as the world does; 1 keeps its size on screen */
    jib_rect image;      /* one copy, in the layer's coordinates; only a cover needs it */
    bool repeat_x, repeat_y;
} jib_parallax;

/* The view to draw a layer's tiles or sprites through. Fails with JIB_BAD_VALUE. */
JIB_API jib_status jib_parallax_view(jib_view *layer_view, const jib_view *view,
                                     const jib_parallax *layer);

/* The copies of a layer's image that show. */
typedef struct jib_cover {
    jib_view view;         /* the layer's: draw each copy through it */
    jib_rect area;         /* all of the copies together, for a renderer that tiles a texture */
    int32_t columns, rows; /* both 0 if none shows */
} jib_cover;

/* Fails with JIB_BAD_VALUE, also for an image with no area or over 2e9 copies along an axis. */
JIB_API jib_status jib_parallax_cover(jib_cover *cover, const jib_view *view,
                                      const jib_parallax *layer);

/* One copy, in the layer's coordinates. Empty if the column or row is out of range. */
JIB_API jib_rect jib_cover_copy(const jib_cover *cover, int32_t column, int32_t row);

JIB_END_C
#endif

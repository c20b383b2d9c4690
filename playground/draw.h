/* Drawing in world coordinates, through a view. Only the view scales. */
#ifndef PG_DRAW_H
#define PG_DRAW_H

#include "commands.h"

#include <jib/jib.h>

typedef struct pg_canvas {
    pg_list *list;
    jib_view view;
    double magnify; /* window pixels for each of the view's: above 1 in pixel-art mode */
    jib_vec2 shift; /* window pixels, added after magnifying */
    bool overview;  /* for the minimap: draw only what reads at a few pixels a tile */
} pg_canvas;

/* A canvas whose view draws straight to the window. */
pg_canvas pg_canvas_make(pg_list *list, jib_view view);

/* The same pane with no camera: units are viewport pixels from its top-left corner. */
pg_canvas pg_overlay(const pg_canvas *canvas);

/* The world box round all that the canvas shows. Draw nothing outside it. */
jib_rect pg_visible(const pg_canvas *canvas);

/* Keeps later drawing to the canvas's pane, and fills the pane. */
void pg_clip(const pg_canvas *canvas);
void pg_clear(const pg_canvas *canvas, uint32_t color);

/* Until the next pg_clip(), also keeps it to the right of the way from `from` to `to`. */
void pg_mask(const pg_canvas *canvas, jib_vec2 from, jib_vec2 to);

/* Colours are 0xRRGGBBAA. Neighbouring rectangles and images leave no seam. */
void pg_rect(const pg_canvas *canvas, jib_rect rect, uint32_t color);
void pg_quad(const pg_canvas *canvas, const jib_vec2 corners[4], uint32_t color);
void pg_triangle(const pg_canvas *canvas, jib_vec2 a, jib_vec2 b, jib_vec2 c, uint32_t color);
void pg_disc(const pg_canvas *canvas, jib_vec2 centre, double radius, uint32_t color);

/* Outlines. `width` is in viewport pixels, the same at any zoom. */
void pg_line(const pg_canvas *canvas, jib_vec2 from, jib_vec2 to, double width, uint32_t color);
void pg_frame(const pg_canvas *canvas, jib_rect rect, double width, uint32_t color);
void pg_ring(const pg_canvas *canvas, jib_vec2 centre, double radius, double width, uint32_t color);

/* The diagonal flip swaps the image's axes, before the other two, as Tiled's does. */
enum { PG_FLIP_X = 1, PG_FLIP_Y = 2, PG_FLIP_DIAGONAL = 4 };

typedef struct pg_sprite {
    pg_image image;
    pg_patch source; /* with no width, the whole image */
    int32_t flips;
    double fade; /* 0 is opaque, 1 invisible */
} pg_sprite;

void pg_stamp(const pg_canvas *canvas, pg_sprite sprite, jib_rect rect);
void pg_stamp_quad(const pg_canvas *canvas, pg_sprite sprite, const jib_vec2 corners[4]);

/* ASCII in the playground's own pixel font, from its top-left corner. `dot` is the size of one of
 * the font's pixels. A line is PG_TEXT_HEIGHT dots tall; both functions return the width. */
enum { PG_TEXT_HEIGHT = 9 };
double pg_text(const pg_canvas *canvas, jib_vec2 at, double dot, uint32_t color, const char *text);
double pg_text_width(const char *text, double dot);

/* `color` with its alpha multiplied by `opacity`; and a mix of two, 0 giving `from`. */
uint32_t pg_fade(uint32_t color, double opacity);
uint32_t pg_mix(uint32_t from, uint32_t to, double share);

#endif

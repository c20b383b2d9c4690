/* Panes: fitting a view into a window, sharing a window between players, and picking.
 *
 * Areas are in device pixels. Mouse events are in window points, each of which is `density` device
 * pixels. */
#ifndef JIB_PANE_H
#define JIB_PANE_H

#include "jib/view.h"

JIB_BEGIN_C

enum {
    JIB_FIT_LETTERBOX,     /* shows the whole design size, with bars */
    JIB_FIT_INTEGER,       /* letterboxes at a whole-number scale, if a scale of 1 fits */
    JIB_FIT_FILL,          /* fills the area by cropping the design */
    JIB_FIT_EXPAND,        /* fills the area by showing more of the world */
    JIB_FIT_INTEGER_EXPAND /* expands at a whole-number scale, for pixel art */
};

/* Fits a game that was designed at the size `design` into the centre of `area`. Fails with
 * JIB_BAD_VIEWPORT, as for a minimised window, or JIB_BAD_VALUE for an unknown fit. */
JIB_API jib_status jib_pane_fit(jib_pane *pane, jib_rect area, jib_vec2 design, int32_t fit,
                                double density);

#define JIB_MAX_PLAYERS 4

enum {
    JIB_SPLIT_GRID,    /* two side by side; three as one above two; four in quarters */
    JIB_SPLIT_COLUMNS, /* side by side */
    JIB_SPLIT_ROWS     /* stacked */
};

/* One player's part of `area` in a split screen for 1 to 4 players, with `gap` pixels between the
 * parts. Players are counted from 0. An argument out of range gives an empty rectangle, which
 * jib_pane_fit() refuses. */
JIB_API jib_rect jib_split_area(jib_rect area, int32_t layout, int32_t player_count, int32_t player,
                                double gap);

/* The nearest zoom at which pixel art stays crisp: a world unit is a whole number of device pixels,
 * or a pixel is a whole number of units. `scale` is the pane's. It returns 0 unless both arguments
 * are from 1e-6 to 1e6. */
JIB_API double jib_whole_zoom(double zoom, double scale);

/* ---- Picking ---- */

/* Converts a mouse position, in window points, to device pixels. */
JIB_API jib_vec2 jib_window_to_screen(const jib_view *view, jib_vec2 window);

/* Converts device pixels to window points. */
JIB_API jib_vec2 jib_screen_to_window(const jib_view *view, jib_vec2 screen);

typedef struct jib_pick {
    int32_t index;   /* the view's index, or -1 if the point is in no view, as on a black bar */
    jib_vec2 screen; /* this and `world` are (0, 0) if the point is in no view */
    jib_vec2 world;
} jib_pick;

/* Finds the view and the world point under a mouse position. Where panes overlap, the last one
 * wins, because it is drawn on top. */
JIB_API jib_pick jib_pick_at(const jib_view *views, int32_t count, jib_vec2 window);

/* ---- Low-resolution pictures ---- */

typedef struct jib_upscale {
    jib_rect picture; /* where to draw the whole picture, clipped to the pane */
    jib_view view;    /* for picking, and for drawing sharp overlays on the scaled picture */
} jib_upscale;

/* Works out where to draw a low-resolution picture of `view` when you scale it up into `pane`. The
 * picture is shifted by the view's remainder, so that it scrolls smoothly. Draw it with one spare
 * pixel on each side, which the shift uncovers. Fails with JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_upscale_make(jib_upscale *upscale, const jib_view *view,
                                    jib_vec2 picture_size, jib_pane pane);

/* ---- Markers ---- */

typedef struct jib_marker {
    jib_vec2 screen;
    jib_vec2 direction; /* a unit vector on screen, from the pane's centre toward the point */
    bool on_edge;       /* true if the marker was pulled in to the edge */
} jib_marker;

/* Where to draw a marker for a world point that may be off screen. The marker is pulled toward the
 * centre until it is `inset` device pixels inside the pane. NaN or infinity gives the centre, with
 * no direction. */
JIB_API jib_marker jib_edge_marker(const jib_view *view, jib_vec2 world, double inset);

JIB_END_C
#endif

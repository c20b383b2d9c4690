/* Panes: fitting views into a window, sharing it between players, and picking in it.
 * Areas are in device pixels. Mouse events come in window points, `density` pixels each. */
#ifndef JIB_PANE_H
#define JIB_PANE_H

#include "jib/view.h"

JIB_BEGIN_C

enum {
    JIB_FIT_LETTERBOX,     /* the whole design, with bars */
    JIB_FIT_INTEGER,       /* the same at a whole scale; letterbox where not even 1 fits */
    JIB_FIT_FILL,          /* no bars: the design is cropped */
    JIB_FIT_EXPAND,        /* no bars: more of the world shows */
    JIB_FIT_INTEGER_EXPAND /* the same at a whole scale, for pixel art */
};

/* The pane for a game designed at the size `design`, centred in `area`. Fails with
 * JIB_BAD_VIEWPORT, as for a minimised window, or JIB_BAD_VALUE for an unknown fit. */
JIB_API jib_status jib_pane_fit(jib_pane *pane, jib_rect area, jib_vec2 design, int32_t fit,
                                double density);

#define JIB_MAX_PLAYERS 4

enum {
    JIB_SPLIT_GRID,    /* two side by side; three as one above two; four in quarters */
    JIB_SPLIT_COLUMNS, /* side by side */
    JIB_SPLIT_ROWS     /* stacked */
};

/* The share of `area` for one of 1 to 4 players, counted from 0, with `gap` pixels between shares.
 * Anything out of range gives an empty rectangle, which jib_pane_fit() refuses. */
JIB_API jib_rect jib_split_area(jib_rect area, int32_t layout, int32_t player_count, int32_t player,
                                double gap);

/* The zoom nearest `zoom` at which a world unit is a whole number of device pixels, or a pixel a
 * whole number of units. `scale` is the pane's. Gives 0 unless both are from 1e-6 to 1e6. */
JIB_API double jib_whole_zoom(double zoom, double scale);

/* ---- Picking ---- */

JIB_API jib_vec2 jib_window_to_screen(const jib_view *view, jib_vec2 window);
JIB_API jib_vec2 jib_screen_to_window(const jib_view *view, jib_vec2 screen);

typedef struct jib_pick {
    int32_t index;   /* of the view, or -1 if the point is in none: on a bar, say */
    jib_vec2 screen; /* both are (0, 0) for none */
    jib_vec2 world;
} jib_pick;

/* What is under a window point. Where panes overlap the last wins, as it is drawn on top. */
JIB_API jib_pick jib_pick_at(const jib_view *views, int32_t count, jib_vec2 window);

/* ---- Low-resolution pictures ---- */

typedef struct jib_upscale {
    jib_rect picture; /* where to draw the whole picture, clipped to the pane */
    jib_view view;    /* the world as it then appears: pick, and draw sharp overlays, through it */
} jib_upscale;

/* Shows in `pane` a picture that was drawn through `view`, moved by the view's remainder so that
 * it glides. Give the picture a spare pixel all round the view's own pane, for the move to uncover.
 * Fails with JIB_BAD_VIEWPORT. */
JIB_API jib_status jib_upscale_make(jib_upscale *upscale, const jib_view *view,
                                    jib_vec2 picture_size, jib_pane pane);

/* ---- Markers ---- */

typedef struct jib_marker {
    jib_vec2 screen;
    jib_vec2 direction; /* of length 1 on screen, from the pane's centre toward the point */
    bool on_edge;       /* false if the point needed no moving */
} jib_marker;

/* Where a world point is drawn, pulled toward the centre until it is `inset` device pixels inside
 * the pane. NaN or infinity gives the centre, with no direction. */
JIB_API jib_marker jib_edge_marker(const jib_view *view, jib_vec2 world, double inset);

JIB_END_C
#endif

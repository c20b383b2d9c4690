/* What the plots and the paths share: a panel that maps values to SVG units, and a pen. */
#ifndef JIB_CLI_SVG_H
#define JIB_CLI_SVG_H

#include "measured.h"
#include "vec.h"

enum { SVG_WIDTH = 1000, SVG_LEFT = 64, SVG_RIGHT = 16, SVG_TOP = 8, SVG_BOTTOM = 24 };

typedef struct panel {
    FILE *page;
    jib_vec2 first, last; /* the values at its top-left and bottom-right corners */
    double height;
    bool pen_down;
} panel;

/* Begins an <svg> with a grid and its numbers. */
void panel_open(panel *on, const char *label);
void panel_close(const panel *on);
jib_vec2 panel_point(const panel *on, jib_vec2 value);

/* A line through values; NaN leaves a gap. `run` picks its colour, if there is no `style`. */
void line_open(panel *on, const char *style, int32_t run);
void line_to(panel *on, jib_vec2 value);
void line_close(const panel *on);
void ring(const panel *on, jib_vec2 value, int32_t run, jib_figure figure);

#endif

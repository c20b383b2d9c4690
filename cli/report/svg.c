#include "svg.h"

enum { INNER_WIDTH = SVG_WIDTH - SVG_LEFT - SVG_RIGHT, MOST_TICKS = 30 };

jib_vec2 panel_point(const panel *on, jib_vec2 value) {
    jib_vec2 from = vec_sub(value, on->first), size = vec_sub(on->last, on->first);
    return vec(SVG_LEFT + INNER_WIDTH * from.x / size.x, SVG_TOP + on->height * from.y / size.y);
}

/* 1, 2 or 5 times a power of ten. */
static double round_step(double at_least) {
    double power = pow(10, floor(log10(at_least))), times = at_least / power;
    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static void write_tick(const panel *on, int axis, double value) {
    jib_vec2 at = panel_point(on, vec(value, value));
    if (axis == 0)
        fprintf(on->page,
                "<path class=\"grid\" d=\"M%.1f %dv%.1f\"/>"
                "<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"middle\">%.12g</text>\n",
                at.x, SVG_TOP, on->height, at.x, SVG_TOP + on->height + 16, value);
    else
        fprintf(on->page,
                "<path class=\"grid\" d=\"M%d %.1fh%d\"/>"
                "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%.7g</text>\n",
                SVG_LEFT, at.y, INNER_WIDTH, SVG_LEFT - 6, at.y + 4, value);
}

static void write_ticks(const panel *on, int axis) {
    double low = along(vec_least(on->first, on->last), axis);
    double high = along(vec_most(on->first, on->last), axis);
    double step = round_step((high - low) * (axis ? 26 / on->height : 70.0 / INNER_WIDTH));
    for (int i = 0; i < MOST_TICKS && (ceil(low / step) + i) * step <= high; i++)
        write_tick(on, axis, (ceil(low / step) + i) * step);
}

void panel_open(panel *on, const char *label) {
    fprintf(on->page,
            "<div class=\"wide\"><svg viewBox=\"0 0 %d %.0f\" role=\"img\" aria-label=\"%s\">\n"
            "<rect class=\"panel\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%.1f\"/>\n",
            SVG_WIDTH, SVG_TOP + on->height + SVG_BOTTOM, label, SVG_LEFT, SVG_TOP, INNER_WIDTH,
            on->height);
    write_ticks(on, 0);
    write_ticks(on, 1);
    fprintf(on->page, /* an inner <svg> clips what follows to the panel */
            "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%.1f\" viewBox=\"%d %d %d %.1f\">\n",
            SVG_LEFT, SVG_TOP, INNER_WIDTH, on->height, SVG_LEFT, SVG_TOP, INNER_WIDTH, on->height);
}

void panel_close(const panel *on) {
    fputs("</svg></svg></div>\n", on->page);
}

void line_open(panel *on, const char *style, int32_t run) {
    if (style)
        fprintf(on->page, "<path class=\"%s\" d=\"", style);
    else
        fprintf(on->page, "<path class=\"run%d\" d=\"", run % RUN_COLOURS);
    on->pen_down = false;
}

/* "h0" makes a lone point show. */
void line_to(panel *on, jib_vec2 value) {
    jib_vec2 at = panel_point(on, value);
    bool drawn = isfinite(at.x) && isfinite(at.y);
    if (drawn)
        fprintf(on->page, on->pen_down ? "L%.1f %.1f" : "M%.1f %.1fh0", at.x, at.y);
    on->pen_down = drawn;
}

void line_close(const panel *on) {
    fputs("\"/>\n", on->page);
}

void ring(const panel *on, jib_vec2 value, int32_t run, jib_figure figure) {
    jib_vec2 at = panel_point(on, value);
    if (isfinite(at.x) && isfinite(at.y))
        fprintf(on->page,
                "<circle class=\"run%d\" cx=\"%.1f\" cy=\"%.1f\" r=\"4\">"
                "<title>%s: %s %s %s</title></circle>\n",
                run % RUN_COLOURS, at.x, at.y, figure.label, figure_value(figure).text, figure.unit,
                figure_moment(figure).text);
}

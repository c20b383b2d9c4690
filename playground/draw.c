#include "draw.h"

#include "vec.h"

enum { RING_SIDES = 48 };

pg_canvas pg_canvas_make(pg_list *list, jib_view view) {
    return (pg_canvas){.list = list, .view = view, .magnify = 1};
}

pg_canvas pg_overlay(const pg_canvas *canvas) {
    pg_canvas overlay = *canvas;
    jib_pane pane = canvas->view.pane;
    jib_pose pose = {.position = vec_scale(rect_half(pane.area), 1 / pane.scale), .zoom = 1};
    jib_view_make(&overlay.view, pose, pane, false);
    return overlay;
}

jib_rect pg_visible(const pg_canvas *canvas) {
    return jib_view_visible(&canvas->view);
}

static jib_vec2 to_screen(const pg_canvas *canvas, jib_vec2 world) {
    return jib_world_to_screen(&canvas->view, world);
}

/* The bias keeps an edge on exactly half a pixel from rounding two ways for two neighbours. */
static jib_vec2 whole(jib_vec2 point) {
    return vec(round_up_half(point.x + 1e-4), round_up_half(point.y + 1e-4));
}

static bool upright(const pg_canvas *canvas) {
    return canvas->view.x_axis.y == 0;
}

static bool in_pane(const pg_canvas *canvas, const jib_vec2 p[4]) {
    jib_vec2 low = vec_least(vec_least(p[0], p[1]), vec_least(p[2], p[3]));
    jib_vec2 high = vec_most(vec_most(p[0], p[1]), vec_most(p[2], p[3]));
    jib_vec2 min = rect_min(canvas->view.pane.area), max = rect_max(canvas->view.pane.area);
    return low.x < max.x && low.y < max.y && high.x > min.x && high.y > min.y;
}

static void emit(const pg_canvas *canvas, pg_command command, const jib_vec2 screen[4]) {
    pg_list *list = canvas->list;
    if (list->count == list->capacity || !in_pane(canvas, screen))
        return;
    for (int i = 0; i < 4; i++) {
        jib_vec2 point = vec_add_scaled(canvas->shift, screen[i], canvas->magnify);
        command.points[i] = (pg_point){(float)point.x, (float)point.y};
    }
    list->commands[list->count++] = command;
}

static void emit_box(const pg_canvas *canvas, int kind, jib_vec2 a, jib_vec2 b, uint32_t color) {
    jib_vec2 min = vec_least(a, b), max = vec_most(a, b);
    if (min.x < max.x && min.y < max.y)
        emit(canvas, (pg_command){.kind = kind, .color = color},
             (jib_vec2[]){min, {max.x, min.y}, max, {min.x, max.y}});
}

static void corners_of(jib_rect rect, jib_vec2 corners[4]) {
    corners[0] = rect_min(rect);
    corners[2] = rect_max(rect);
    corners[1] = vec(corners[2].x, corners[0].y);
    corners[3] = vec(corners[0].x, corners[2].y);
}

void pg_clip(const pg_canvas *canvas) {
    jib_rect area = canvas->view.pane.area;
    emit_box(canvas, PG_CLIP, rect_min(area), rect_max(area), 0);
}

void pg_mask(const pg_canvas *canvas, jib_vec2 from, jib_vec2 to) {
    jib_vec2 a = to_screen(canvas, from), b = to_screen(canvas, to);
    jib_vec2 far =
        vec_scale(vec_unit(vec_sub(b, a)), 2 * vec_length(rect_half(canvas->view.pane.area)));
    jib_vec2 inward = vec_turn(far, vec(0, 1));
    a = vec_sub(a, far);
    b = vec_add(b, far);
    emit(canvas, (pg_command){.kind = PG_MASK},
         (jib_vec2[]){a, b, vec_add(b, inward), vec_add(a, inward)});
}

void pg_clear(const pg_canvas *canvas, uint32_t color) {
    jib_rect area = canvas->view.pane.area;
    emit_box(canvas, PG_RECT, rect_min(area), rect_max(area), color);
}

void pg_rect(const pg_canvas *canvas, jib_rect rect, uint32_t color) {
    jib_vec2 corners[4];
    corners_of(rect, corners);
    if (upright(canvas))
        emit_box(canvas, PG_RECT, whole(to_screen(canvas, corners[0])),
                 whole(to_screen(canvas, corners[2])), color);
    else
        pg_quad(canvas, corners, color);
}

void pg_quad(const pg_canvas *canvas, const jib_vec2 corners[4], uint32_t color) {
    jib_vec2 screen[4];
    for (int i = 0; i < 4; i++)
        screen[i] = to_screen(canvas, corners[i]);
    emit(canvas, (pg_command){.kind = PG_QUAD, .color = color}, screen);
}

void pg_triangle(const pg_canvas *canvas, jib_vec2 a, jib_vec2 b, jib_vec2 c, uint32_t color) {
    pg_quad(canvas, (jib_vec2[]){a, b, c, c}, color);
}

void pg_disc(const pg_canvas *canvas, jib_vec2 centre, double radius, uint32_t color) {
    jib_vec2 at = to_screen(canvas, centre);
    double reach = vec_length(vec_scale(canvas->view.x_axis, radius));
    emit_box(canvas, PG_DISC, vec_sub(at, vec(reach, reach)), vec_add(at, vec(reach, reach)),
             color);
}

/* A line along an axis is a box on whole pixels, so that it stays crisp and keeps its width. */
static void stroke(const pg_canvas *canvas, jib_vec2 a, jib_vec2 b, double width, uint32_t color) {
    double thick = most(1, width * canvas->view.pane.scale);
    if (a.x == b.x || a.y == b.y) {
        jib_vec2 pen = whole(vec(thick, thick));
        emit_box(canvas, PG_RECT, whole(vec_add_scaled(vec_least(a, b), pen, -0.5)),
                 whole(vec_add_scaled(vec_most(a, b), pen, 0.5)), color);
        return;
    }
    /* Any thinner, and a renderer that truncates corners to whole pixels can lose it. */
    jib_vec2 side = vec_turn(vec_unit(vec_sub(b, a)), vec(0, most(1.5, thick) / 2));
    emit(canvas, (pg_command){.kind = PG_QUAD, .color = color},
         (jib_vec2[]){vec_sub(a, side), vec_sub(b, side), vec_add(b, side), vec_add(a, side)});
}

void pg_line(const pg_canvas *canvas, jib_vec2 from, jib_vec2 to, double width, uint32_t color) {
    stroke(canvas, to_screen(canvas, from), to_screen(canvas, to), width, color);
}

void pg_frame(const pg_canvas *canvas, jib_rect rect, double width, uint32_t color) {
    jib_vec2 corners[4];
    corners_of(rect, corners);
    for (int i = 0; i < 4; i++)
        pg_line(canvas, corners[i], corners[(i + 1) % 4], width, color);
}

void pg_ring(const pg_canvas *canvas, jib_vec2 centre, double radius, double width,
             uint32_t color) {
    jib_vec2 at = to_screen(canvas, centre), spoke = vec_scale(canvas->view.x_axis, radius);
    double angle = 2 * acos(-1) / RING_SIDES;
    for (int i = 0; i < RING_SIDES; i++) {
        jib_vec2 next = vec_turn(spoke, vec(cos(angle), sin(angle)));
        stroke(canvas, vec_add(at, spoke), vec_add(at, next), width, color);
        spoke = next;
    }
}

/* Where one of an image's corners goes, counting clockwise from the top left. */
static int flipped_corner(int corner, int flips) {
    if (flips & PG_FLIP_DIAGONAL)
        corner = (4 - corner) % 4;
    if (flips & PG_FLIP_X)
        corner ^= 1;
    return flips & PG_FLIP_Y ? 3 - corner : corner;
}

void pg_stamp_quad(const pg_canvas *canvas, pg_sprite sprite, const jib_vec2 corners[4]) {
    pg_command command = {PG_IMAGE, pg_fade(0xffffffff, 1 - sprite.fade), .image = sprite.image,
                          .source = sprite.source};
    if (sprite.source.width == 0)
        command.source = (pg_patch){0, 0, sprite.image.width, sprite.image.height};
    jib_vec2 screen[4];
    for (int i = 0; i < 4; i++) {
        jib_vec2 point = to_screen(canvas, corners[flipped_corner(i, sprite.flips)]);
        screen[i] = upright(canvas) ? whole(point) : point;
    }
    emit(canvas, command, screen);
}

void pg_stamp(const pg_canvas *canvas, pg_sprite sprite, jib_rect rect) {
    jib_vec2 corners[4];
    corners_of(rect, corners);
    pg_stamp_quad(canvas, sprite, corners);
}

uint32_t pg_fade(uint32_t color, double opacity) {
    return pg_mix(color & ~0xffU, color, opacity);
}

uint32_t pg_mix(uint32_t from, uint32_t to, double share) {
    uint32_t mixed = 0;
    for (int bit = 0; bit < 32; bit += 8) {
        double channel = mix(from >> bit & 0xff, to >> bit & 0xff, clamp(share, 0, 1));
        mixed |= (uint32_t)round_up_half(channel) << bit;
    }
    return mixed;
}

/* What the playground draws over the world: debug shapes, markers and the minimap. */
#include "label.h"

#include <stdio.h>

int pg_shapes(const pg_playground *pg, int camera, jib_shape shapes[PG_MAX_SHAPES]) {
    if (!pg->options.shapes)
        return 0;
    pg_subject subject = pg_subject_for(pg, camera);
    int count = jib_debug_shapes(&pg->cameras[camera].replay.camera, pg_level(pg, &subject), shapes,
                                 PG_MAX_SHAPES);
    jib_split_screen split;
    if (count < PG_MAX_SHAPES && pg_split(pg, &split) && !split.merged)
        count += jib_split_screen_shapes(&split, camera, shapes + count, PG_MAX_SHAPES - count);
    return count < PG_MAX_SHAPES ? count : PG_MAX_SHAPES;
}

bool pg_shows_insets(const pg_playground *pg, int camera) {
    jib_insets insets = jib_camera_insets(&pg->cameras[camera].replay.camera);
    return pg->options.shapes && insets.left + insets.top + insets.right + insets.bottom > 0;
}

static void draw_shape(const pg_canvas *canvas, const jib_shape *shape, double width,
                       uint32_t color) {
    int sides = shape->kind == JIB_SHAPE_BOX ? 4 : 1;
    if (shape->kind == JIB_SHAPE_CIRCLE)
        pg_ring(canvas, shape->points[0], shape->radius, width, color);
    else
        for (int i = 0; i < sides; i++)
            pg_line(canvas, shape->points[i], shape->points[(i + 1) % 4], width, color);
}

/* A dark edge keeps a shape legible on any sky. The target's is faint, to let its sprite show. */
static void draw_shapes(const pg_playground *pg, int camera, const pg_canvas *canvas) {
    jib_shape shapes[PG_MAX_SHAPES];
    int count = pg_shapes(pg, camera, shapes);
    for (int i = 0; i < count; i++)
        if (shapes[i].role != JIB_ROLE_TARGET)
            draw_shape(canvas, &shapes[i], 3.7, pg_fade(PG_INK, (shapes[i].color & 0xff) / 510.0));
    for (int i = 0; i < count; i++) {
        bool faint = shapes[i].role == JIB_ROLE_TARGET;
        draw_shape(canvas, &shapes[i], faint ? 0.8 : 1.6,
                   pg_fade(shapes[i].color, faint ? 0.7 : 1));
    }
}

/* What the camera's insets cover is tinted, and the rest outlined. */
static void draw_insets(const pg_playground *pg, int camera, const pg_canvas *canvas) {
    if (!pg_shows_insets(pg, camera))
        return;
    jib_insets insets = jib_camera_insets(&pg->cameras[camera].replay.camera);
    pg_canvas screen = pg_overlay(canvas);
    jib_vec2 end = rect_max(pg_visible(&screen)), min = vec(insets.left, insets.top);
    jib_vec2 max = vec_most(min, vec_sub(end, vec(insets.right, insets.bottom)));
    const jib_rect sides[] = {{0, 0, end.x, min.y},
                              {0, max.y, end.x, end.y - max.y},
                              {0, min.y, min.x, max.y - min.y},
                              {max.x, min.y, end.x - max.x, max.y - min.y}};
    for (int i = 0; i < COUNT_OF(sides); i++)
        if (rect_has_area(sides[i]))
            pg_rect(&screen, sides[i], pg_fade(PG_INSETS, 0.16));
    pg_frame(&screen, rect_between(min, max), 1.6, PG_INSETS);
}

static void draw_mark(const pg_playground *pg, int camera, const pg_canvas *canvas) {
    jib_grid grid = {.cell_size = pg_subject_for(pg, camera).tile_size};
    jib_cell cell;
    char label[64];
    if (jib_world_to_cell(&grid, pg->mark, &cell) == JIB_OK) {
        pg_rect(canvas, jib_cell_box(&grid, cell), pg_fade(PG_GOLD, 0.35));
        pg_frame(canvas, jib_cell_box(&grid, cell), 2, PG_GOLD);
        snprintf(label, sizeof label, "tile %d, %d", cell.x, cell.y);
    } else {
        pg_ring(canvas, pg->mark, 4, 2, PG_GOLD);
        snprintf(label, sizeof label, "%.0f, %.0f", pg->mark.x, pg->mark.y);
    }
    jib_view view = pg_view(pg, camera);
    pg_canvas hud = pg_hud_canvas(pg, view.pane.area, canvas->list);
    jib_vec2 at = jib_screen_to_world(&hud.view, jib_world_to_screen(&view, pg->mark));
    pg_label(&hud, vec(floor(at.x) + 12, floor(at.y) - 24), PG_GOLD, label);
}

/* An arrow on the pane's edge points to a target that is out of sight. One that is on the edge, as
 * at a door, is still half in sight. */
static void draw_marker(const pg_playground *pg, int camera, jib_vec2 target, pg_list *list) {
    jib_view view = pg_view(pg, camera);
    target = jib_camera_nearest_copy(&pg->cameras[camera].replay.camera, target);
    if (!jib_edge_marker(&view, target, -4 * view.pane.scale).on_edge)
        return;
    pg_canvas hud = pg_hud_canvas(pg, view.pane.area, list);
    jib_marker marker = jib_edge_marker(&view, target, 14 * hud.view.pane.scale);
    jib_vec2 at = jib_screen_to_world(&hud.view, marker.screen), way = marker.direction;
    pg_disc(&hud, at, 9, pg_fade(PG_INK, 0.8));
    pg_triangle(&hud, vec_add(at, vec_turn(way, vec(6, 0))), vec_add(at, vec_turn(way, vec(-3, 5))),
                vec_add(at, vec_turn(way, vec(-3, -5))), PG_GOLD);
}

void pg_draw_overlay(const pg_playground *pg, int camera, const pg_canvas *canvas) {
    const jib_trace_row *row = &pg->cameras[camera].row;
    const jib_camera *of = &pg->cameras[camera].replay.camera;
    draw_insets(pg, camera, canvas);
    draw_shapes(pg, camera, canvas);
    if (pg->marked)
        draw_mark(pg, camera, canvas);
    if (jib_camera_scroll(of).pushed || jib_camera_live(of).shot >= 0)
        return;
    for (int i = 0; i < row->target_count; i++)
        if (row->weights[i] > 0)
            draw_marker(pg, camera, row->targets[i].position, canvas->list);
}

static void outline_view(const pg_canvas *map, jib_view view) {
    jib_vec2 min = rect_min(view.pane.area), max = rect_max(view.pane.area);
    jib_vec2 corners[] = {min, {max.x, min.y}, max, {min.x, max.y}};
    for (int i = 0; i < 4; i++)
        pg_line(map, jib_screen_to_world(&view, corners[i]),
                jib_screen_to_world(&view, corners[(i + 1) % 4]), 1, PG_PAPER);
}

void pg_draw_minimap(const pg_playground *pg, jib_rect area, pg_list *list) {
    pg_subject subject = pg_subject_for(pg, 0);
    jib_pane pane = pg_hud_canvas(pg, area, list).view.pane;
    jib_pose pose = {rect_centre(subject.bounds), area.width / pane.scale / subject.bounds.width,
                     0};
    pg_canvas map = {.list = list, .magnify = 1, .overview = true};
    if (jib_view_make(&map.view, pose, pane, false) != JIB_OK)
        return;
    pg_clip(&map);
    pg->scene->draw(&pg->state, &map);
    pg_clip(&map);
    for (int camera = 0; camera < pg_camera_count(pg); camera++)
        if (pg->cameras[camera].replay.started)
            outline_view(&map, pg_view(pg, camera));
    for (int i = 0; i < subject.target_count; i++)
        if (!subject.weighted || subject.weights[i] > 0)
            pg_line(&map, subject.targets[i].position, subject.targets[i].position, 3, 0xff6b4aff);
}

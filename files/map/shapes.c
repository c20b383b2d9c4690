#include "shapes.h"

#include "angle.h"
#include "art.h"

enum { QUARTER_STEPS = 8 }; /* the sides stray from a circle by 0.5% of its radius */

void jib_shape_add_point(jib_shape *shape, jib_vec2 point) {
    if (shape->points.count == JIB_MAP_MAX_POINTS)
        jib_node_fail(shape->node, NULL, "the shape has more points than the limit of %d",
                      JIB_MAP_MAX_POINTS);
    APPEND(shape->node.document->loader, &shape->points, jib_vec2) = point;
}

jib_shape jib_shape_of_box(jib_node node, jib_rect box) {
    jib_shape shape = {.node = node, .kind = SHAPE_BOX};
    jib_map_sprite outline = jib_sprite_make(-1, box, box);
    jib_reserve(node.document->loader, &shape.points, 4, sizeof(jib_vec2));
    for (int i = 0; i < 4; i++)
        jib_shape_add_point(&shape, outline.corners[i]);
    return shape;
}

jib_shape jib_shape_rounded(jib_node node, jib_rect box, jib_vec2 radii) {
    static const jib_vec2 corners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    if (!rect_has_area(box))
        return jib_shape_of_box(node, box);
    jib_shape shape = {.node = node, .kind = SHAPE_ROUND};
    jib_vec2 straight = vec_sub(rect_half(box), radii);
    for (int quarter = 0; quarter < 4; quarter++) {
        jib_vec2 centre = vec_add(rect_centre(box), vec_mul(straight, corners[quarter]));
        bool meets_next = along(straight, quarter % 2) == 0;
        for (int step = 0; step <= QUARTER_STEPS - meets_next; step++) {
            jib_vec2 turn = jib_turn(90 * (quarter + (double)step / QUARTER_STEPS));
            jib_shape_add_point(&shape, vec_add(centre, vec_mul(radii, turn)));
        }
    }
    return shape;
}

jib_rect jib_shape_box(const jib_shape *shape) {
    return jib_box_round(shape->points.items, shape->points.count);
}

static bool is_upright(jib_vec2 a, jib_vec2 b) {
    return a.x == b.x || a.y == b.y;
}

bool jib_shape_is_upright_box(const jib_shape *shape) {
    const jib_vec2 *corners = shape->points.items;
    return shape->kind == SHAPE_BOX && is_upright(corners[0], corners[1]) &&
           is_upright(corners[1], corners[2]);
}

double jib_shape_radius(const jib_shape *shape) {
    const jib_vec2 *points = shape->points.items;
    jib_rect box = jib_shape_box(shape);
    double radius = 0;
    if (shape->kind == SHAPE_POLYGON || shape->kind == SHAPE_LINE)
        return most(box.width, box.height) / 2;
    if (shape->kind != SHAPE_ROUND)
        radius = most(vec_distance(points[0], points[1]), vec_distance(points[1], points[2])) / 2;
    for (int32_t i = 0; shape->kind == SHAPE_ROUND && i < shape->points.count; i++)
        radius = most(radius, vec_distance(points[i], rect_centre(box)));
    return round_up_half(radius * 1e6) / 1e6; /* turning leaves an error in the last digits */
}

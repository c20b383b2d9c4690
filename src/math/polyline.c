/* Queries on polylines and outlines, each one walk of the points. */
#include "polyline.h"

static closest closest_on_segment(jib_vec2 a, jib_vec2 b, int32_t index, jib_vec2 to) {
    jib_vec2 segment = vec_sub(b, a);
    double reach = vec_dot(vec_sub(to, a), segment), length = vec_dot(segment, segment);
    if (reach <= 0)
        return (closest){a, {0, 0}, 2 * index};
    if (reach >= length)
        return (closest){b, {0, 0}, 2 * index + 2};
    return (closest){vec_add_scaled(a, segment, reach / length), segment, 2 * index + 1};
}

closest jib_closest_on_polyline(const jib_vec2 *points, int32_t count, bool closed, jib_vec2 to) {
    closest best = {points[0], {0, 0}, 0};
    double nearest = FAR;
    for (int32_t i = 0; i < count - !closed; i++) {
        closest f = closest_on_segment(points[i], points[i + 1 < count ? i + 1 : 0], i, to);
        jib_vec2 gap = vec_sub(f.point, to);
        if (vec_dot(gap, gap) < nearest) {
            nearest = vec_dot(gap, gap);
            best = f;
        }
    }
    return best;
}

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point) {
    bool inside = false;
    jib_vec2 a = vec_sub(polygon->points[polygon->point_count - 1], point);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 b = vec_sub(polygon->points[i], point);
        if ((a.y > 0) != (b.y > 0) && (vec_cross(a, b) > 0) == (b.y > 0))
            inside = !inside;
        a = b;
    }
    return inside;
}

bool jib_polygon_crossed(const jib_polygon *polygon, jib_vec2 from, jib_vec2 to) {
    jib_vec2 way = vec_sub(to, from), a = vec_sub(polygon->points[polygon->point_count - 1], from);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 b = vec_sub(polygon->points[i], from), edge = vec_sub(b, a);
        if ((vec_cross(way, a) > 0) != (vec_cross(way, b) > 0) &&
            vec_cross(edge, a) * vec_cross(edge, vec_sub(a, way)) < 0)
            return true;
        a = b;
    }
    return false;
}

/* Queries on polylines and outlines, each one walk of the points. */
#include "polyline.h"

jib_vec2 jib_closest_on_segment(jib_vec2 a, jib_vec2 b, jib_vec2 to) {
    jib_vec2 way = vec_sub(b, a);
    double reach = vec_dot(vec_sub(to, a), way), length = vec_dot(way, way);
    if (reach <= 0)
        return a;
    if (reach >= length)
        return b;
    return vec_add_scaled(a, way, reach / length);
}

jib_vec2 jib_closest_on_polyline(const jib_vec2 *points, int32_t count, jib_vec2 to) {
    jib_vec2 best = points[0];
    double nearest = FAR;
    for (int32_t i = 0; i + 1 < count; i++) {
        jib_vec2 point = jib_closest_on_segment(points[i], points[i + 1], to);
        jib_vec2 gap = vec_sub(point, to);
        if (vec_dot(gap, gap) < nearest) {
            nearest = vec_dot(gap, gap);
            best = point;
        }
    }
    return best;
}

bool jib_polygon_contains(const jib_polygon *polygon, jib_vec2 point) {
    bool inside = false;
    jib_vec2 a = vec_sub(polygon->points[polygon->point_count - 1], point);
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 b = vec_sub(polygon->points[i], point);
        inside ^= crosses_ray(a, b);
        a = b;
    }
    return inside;
}

box jib_polygon_box(const jib_polygon *polygon) {
    box all = NOWHERE;
    for (int32_t i = 0; polygon->points && i < polygon->point_count; i++)
        all = box_with(all, polygon->points[i]);
    return all;
}

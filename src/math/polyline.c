/* Queries on polylines and outlines, each one walk of the points. */
#include "polyline.h"

closest jib_closest_on_segment(jib_vec2 a, jib_vec2 b, jib_vec2 to) {
    jib_vec2 segment = vec_sub(b, a);
    double reach = vec_dot(vec_sub(to, a), segment), length = vec_dot(segment, segment);
    if (reach <= 0)
        return (closest){a, {0, 0}};
    if (reach >= length)
        return (closest){b, {0, 0}};
    return (closest){vec_add_scaled(a, segment, reach / length), segment};
}

closest jib_closest_on_polyline(const jib_vec2 *points, int32_t count, bool closed, jib_vec2 to) {
    closest best = {points[0], {0, 0}};
    double nearest = FAR;
    for (int32_t i = 0; i < count - !closed; i++) {
        closest f = jib_closest_on_segment(points[i], points[i + 1 < count ? i + 1 : 0], to);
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

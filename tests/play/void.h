/* How much of the outside a view shows, worked out with none of the library's geometry. */
#ifndef JIB_TESTS_VOID_H
#define JIB_TESTS_VOID_H

#include <jib/jib.h>
#include <math.h>

static inline bool is_inside(const jib_polygon *polygon, jib_vec2 p) {
    bool inside = false;
    for (int32_t i = 0; i < polygon->point_count; i++) {
        jib_vec2 a = polygon->points[i], b = polygon->points[(i + 1) % polygon->point_count];
        inside ^= (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

/* Whether a segment enters the box of this half size round the origin. */
static inline bool enters_box(jib_vec2 a, jib_vec2 b, jib_vec2 half) {
    jib_vec2 way = {b.x - a.x, b.y - a.y};
    return fmin(a.x, b.x) < half.x && fmax(a.x, b.x) > -half.x && fmin(a.y, b.y) < half.y &&
           fmax(a.y, b.y) > -half.y &&
           fabs(a.x * way.y - a.y * way.x) < half.x * fabs(way.y) + half.y * fabs(way.x);
}

/* Half of a 640x480 view, less `inset` screen px all round. */
static inline jib_vec2 inset_by(double inset) {
    return (jib_vec2){320 - inset, 240 - inset};
}

/* `half` is in screen px. */
static inline bool view_is_inside(const jib_polygon *polygon, jib_pose pose, jib_vec2 half) {
    double radians = pose.rotation * acos(-1) / 180, c = cos(radians) * pose.zoom,
           s = sin(radians) * pose.zoom;
    jib_vec2 a = {0, 0};
    for (int32_t i = 0; i <= polygon->point_count; i++) {
        jib_vec2 p = polygon->points[i % polygon->point_count];
        p = (jib_vec2){p.x - pose.position.x, p.y - pose.position.y};
        jib_vec2 b = {c * p.x - s * p.y, s * p.x + c * p.y};
        if (i > 0 && enters_box(a, b, half))
            return false;
        a = b;
    }
    return is_inside(polygon, pose.position);
}

static inline bool view_is_in_rect(jib_rect r, jib_pose pose, jib_vec2 half) {
    const jib_vec2 corners[] = {
        {r.x, r.y}, {r.x + r.width, r.y}, {r.x + r.width, r.y + r.height}, {r.x, r.y + r.height}};
    return view_is_inside(&(jib_polygon){corners, 4}, pose, half);
}

#endif

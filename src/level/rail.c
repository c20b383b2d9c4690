#include "rail.h"

static foot foot_on_segment(jib_vec2 a, jib_vec2 b, int32_t index, jib_vec2 to) {
    jib_vec2 segment = vec_sub(b, a);
    double reach = vec_dot(vec_sub(to, a), segment), length = vec_dot(segment, segment);
    if (reach <= 0)
        return (foot){a, {0, 0}, 2 * index};
    if (reach >= length)
        return (foot){b, {0, 0}, 2 * index + 2};
    return (foot){vec_add_scaled(a, segment, reach / length), segment, 2 * index + 1};
}

foot jib_nearest_foot(const jib_vec2 *points, int32_t count, bool closed, jib_vec2 to) {
    foot best = {points[0], {0, 0}, 0};
    double nearest = FAR;
    for (int32_t i = 0; i < count - !closed; i++) {
        foot f = foot_on_segment(points[i], points[i + 1 < count ? i + 1 : 0], i, to);
        jib_vec2 gap = vec_sub(f.point, to);
        if (vec_dot(gap, gap) < nearest) {
            nearest = vec_dot(gap, gap);
            best = f;
        }
    }
    return best;
}

ramp jib_on_rail(const jib_rail *rail, ramp focus, double left, int32_t *part) {
    foot f = jib_nearest_foot(rail->points, rail->point_count, false, ramp_at(focus, left));
    *part = f.part;
    if (vec_is_zero(f.segment))
        return (ramp){f.point, {0, 0}};
    double share = vec_dot(focus.rate, f.segment) / vec_dot(f.segment, f.segment);
    return ramp_until((ramp){f.point, vec_scale(f.segment, share)}, -left);
}

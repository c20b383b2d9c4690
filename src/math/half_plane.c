/* Moving a point into half-planes. */
#include "half_plane.h"

bool jib_slide_along(half_plane w, const half_plane *others, int count, double radius,
                     double tolerance, jib_vec2 *point) {
    jib_vec2 base = vec_scale(w.normal, w.limit), tangent = {-w.normal.y, w.normal.x};
    double half_chord = radius < FAR ? sqrt(most((radius - w.limit) * (radius + w.limit), 0)) : FAR;
    range allowed = {-half_chord, half_chord};
    bool parallel_blocks = false;
    for (int i = 0; i < count; i++) {
        double slope = vec_dot(others[i].normal, tangent), over = overstep(others[i], base);
        if (slope > 1e-12)
            allowed.high = least(allowed.high, -over / slope);
        else if (slope < -1e-12)
            allowed.low = most(allowed.low, -over / slope);
        else
            parallel_blocks |= over > tolerance;
    }
    *point =
        vec_add_scaled(base, tangent, clamp(vec_dot(*point, tangent), allowed.low, allowed.high));
    return !parallel_blocks && allowed.low <= allowed.high + tolerance;
}

bool jib_nearest_inside(const half_plane *planes, int count, double radius, double tolerance,
                        jib_vec2 *point) {
    jib_vec2 wanted = *point;
    bool possible = true;
    *point = radius < FAR ? vec_cap(wanted, radius) : wanted;
    for (int i = 0; i < count; i++)
        if (overstep(planes[i], *point) > tolerance) {
            *point = wanted;
            possible &= jib_slide_along(planes[i], planes, i, radius, tolerance, point);
        }
    return possible;
}

#include "walls.h"

bool jib_slide_along(wall w, const wall *others, int count, double radius, double slack,
                     jib_vec2 *point) {
    jib_vec2 base = vec_scale(w.normal, w.limit), tangent = {-w.normal.y, w.normal.x};
    double half_chord = radius < FAR ? sqrt(most((radius - w.limit) * (radius + w.limit), 0)) : FAR;
    range room = {-half_chord, half_chord};
    bool parallel_blocks = false;
    for (int i = 0; i < count; i++) {
        double slope = vec_dot(others[i].normal, tangent), over = overstep(others[i], base);
        if (slope > 1e-12)
            room.high = least(room.high, -over / slope);
        else if (slope < -1e-12)
            room.low = most(room.low, -over / slope);
        else
            parallel_blocks |= over > slack;
    }
    *point = vec_add_scaled(base, tangent, clamp(vec_dot(*point, tangent), room.low, room.high));
    return !parallel_blocks && room.low <= room.high + slack;
}

/* Intervals and upright boxes, and the tolerances that go with them. */
#ifndef JIB_RANGE_H
#define JIB_RANGE_H

#include "../../common/vec.h"

#define FAR 1e100 /* beyond any position or time, yet safe to add and multiply */

typedef struct range {
    double low, high;
} range;

typedef struct box {
    jib_vec2 min, max;
} box;

/* Positions this close are the same but for rounding. */
JIB_INLINE double rounding_slack(double position) {
    return 1e-9 + fabs(position) * 2e-15;
}

JIB_INLINE double rounding_slack_at(jib_vec2 point) {
    return rounding_slack(fabs(point.x) + fabs(point.y));
}

/* Where the centre of something may be for all of it to lie in a range; the middle if it cannot. */
JIB_INLINE range range_holding(double low, double high, double half) {
    double middle = (low + high) / 2;
    return (range){least(low + half, middle), most(high - half, middle)};
}

JIB_INLINE range box_holding(jib_vec2 min, jib_vec2 max, jib_vec2 half, int axis) {
    return range_holding(along(min, axis), along(max, axis), along(half, axis));
}

JIB_INLINE box centres_in_rect(jib_rect rect, jib_vec2 half) {
    range x = box_holding(rect_min(rect), rect_max(rect), half, 0);
    range y = box_holding(rect_min(rect), rect_max(rect), half, 1);
    return (box){{x.low, y.low}, {x.high, y.high}};
}

/* Of two numbers the one nearer 0, or 0 if their signs differ. */
JIB_INLINE double milder(double a, double b) {
    return clamp(a, least(b, 0), most(b, 0));
}

JIB_INLINE jib_vec2 vec_milder(jib_vec2 a, jib_vec2 b) {
    return vec(milder(a.x, b.x), milder(a.y, b.y));
}

#endif

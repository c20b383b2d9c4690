/* Intervals and upright boxes, and the tolerances that go with them. */
#ifndef JIB_RANGE_H
#define JIB_RANGE_H

#include "../../common/vec.h"
#include "constants.h"
#include "jib/state.h"

typedef struct range {
    double low, high;
} range;

typedef struct jib_box box;

/* Positions this close are the same but for rounding. */
JIB_INLINE double tolerance_of(double position) {
    return 1e-9 + fabs(position) * 2e-15;
}

JIB_INLINE double tolerance_at(jib_vec2 point) {
    return tolerance_of(fabs(point.x) + fabs(point.y));
}

/* Where the centre of something may be for all of it to lie in a range; the middle if it cannot. */
JIB_INLINE range range_holding(double low, double high, double half) {
    double middle = (low + high) / 2;
    return (range){least(low + half, middle), most(high - half, middle)};
}

JIB_INLINE range box_holding(jib_vec2 min, jib_vec2 max, jib_vec2 half, int axis) {
    return range_holding(along(min, axis), along(max, axis), along(half, axis));
}

#define EVERYWHERE ((box){{-FAR, -FAR}, {FAR, FAR}})
#define NOWHERE ((box){{FAR, FAR}, {-FAR, -FAR}})

JIB_INLINE box box_of_rect(jib_rect rect) {
    return (box){rect_min(rect), rect_max(rect)};
}

JIB_INLINE box box_round(jib_vec2 centre, jib_vec2 half) {
    return (box){vec_sub(centre, half), vec_add(centre, half)};
}

JIB_INLINE box box_shifted(box b, jib_vec2 shift) {
    return (box){vec_add(b.min, shift), vec_add(b.max, shift)};
}

/* Each side moves by that side of `change`, times `factor`. */
JIB_INLINE box box_grown(box b, box change, double factor) {
    return (box){vec_add_scaled(b.min, change.min, factor),
                 vec_add_scaled(b.max, change.max, factor)};
}

JIB_INLINE box box_with(box b, jib_vec2 point) {
    return (box){vec_least(b.min, point), vec_most(b.max, point)};
}

JIB_INLINE box box_joined(box a, box b) {
    return (box){vec_least(a.min, b.min), vec_most(a.max, b.max)};
}

JIB_INLINE jib_vec2 box_clamp(box b, jib_vec2 point) {
    return vec_clamp(point, b.min, b.max);
}

/* The part of `inner` that is in `outer`, or else the nearest side of `outer`. */
JIB_INLINE box box_within(box inner, box outer) {
    return (box){box_clamp(outer, inner.min), box_clamp(outer, inner.max)};
}

JIB_INLINE bool box_holds(box b, jib_vec2 point) {
    return point.x >= b.min.x && point.x <= b.max.x && point.y >= b.min.y && point.y <= b.max.y;
}

JIB_INLINE bool boxes_equal(box a, box b) {
    return vec_equal(a.min, b.min) && vec_equal(a.max, b.max);
}

JIB_INLINE bool boxes_meet(box a, box b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.y <= b.max.y && a.max.y >= b.min.y;
}

JIB_INLINE box centres_in_box(box b, jib_vec2 half) {
    range x = box_holding(b.min, b.max, half, 0), y = box_holding(b.min, b.max, half, 1);
    return (box){{x.low, y.low}, {x.high, y.high}};
}

/* The half size of an upright box that fits inside a turned one. */
JIB_INLINE jib_vec2 upright_inside(jib_vec2 half, jib_vec2 turn) {
    jib_vec2 extent = turned_extent(half, turn),
             needed = vec_most(turned_extent(extent, turn), vec(1 / FAR, 1 / FAR));
    return vec_scale(extent, least(half.x / needed.x, half.y / needed.y));
}

/* `chosen` on the axes whose bit is set, and `other` on the rest. */
JIB_INLINE jib_vec2 on_axes(uint32_t axes, jib_vec2 chosen, jib_vec2 other) {
    return vec(axes & 1 ? chosen.x : other.x, axes & 2 ? chosen.y : other.y);
}

JIB_INLINE uint32_t nonzero_axes(jib_vec2 v) {
    return (uint32_t)((v.x != 0) | (v.y != 0) << 1);
}

JIB_INLINE box box_open_on(box b, uint32_t axes) {
    return (box){on_axes(axes, EVERYWHERE.min, b.min), on_axes(axes, EVERYWHERE.max, b.max)};
}

/* In a world that repeats, an axis with a period of 0 does not. */
JIB_INLINE uint32_t wrapping_axes(jib_vec2 period) {
    return (uint32_t)((period.x > 0) | (period.y > 0) << 1);
}

/* The copy of a box that is nearest to a point. A box that goes all the way round has no ends. */
static inline box nearest_box(box b, jib_vec2 near, jib_vec2 period) {
    jib_vec2 size = vec_sub(b.max, b.min), whole = vec_scale(period, 1 - 1e-12);
    uint32_t endless = (uint32_t)((size.x >= whole.x) | (size.y >= whole.y) << 1);
    return box_open_on(box_shifted(b, wrap_shift(vec_mix(b.min, b.max, 0.5), near, period)),
                       endless & wrapping_axes(period));
}

/* Of two numbers the one nearer 0, or 0 if their signs differ. */
JIB_INLINE double milder(double a, double b) {
    return clamp(a, least(b, 0), most(b, 0));
}

JIB_INLINE jib_vec2 vec_milder(jib_vec2 a, jib_vec2 b) {
    return vec(milder(a.x, b.x), milder(a.y, b.y));
}

#endif

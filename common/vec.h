/* Numbers, vectors and rectangles, for the library and its tools. Of libm it uses only what
 * IEEE 754 fixes to the bit: sqrt, fabs, floor and fmod. */
#ifndef JIB_VEC_H
#define JIB_VEC_H

#include "jib/types.h"

#include <math.h>

/* A debug build would give each inlined call stack of its own, past what an update may take. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define JIB_INLINE static inline __attribute__((always_inline))
#define JIB_OUTLINE static __attribute__((noinline))
#else
#define JIB_INLINE static inline
#define JIB_OUTLINE static
#endif

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

JIB_INLINE double least(double a, double b) {
    return a < b ? a : b;
}

JIB_INLINE double most(double a, double b) {
    return a > b ? a : b;
}

JIB_INLINE double clamp(double value, double low, double high) {
    return least(most(value, low), high);
}

JIB_INLINE double mix(double from, double to, double share) {
    return from + (to - from) * share;
}

/* The even and the odd powers are summed apart, so that they run in parallel. */
JIB_INLINE double polynomial(const double *highest_first, int count, double x) {
    double even = count % 2 ? highest_first[0] : 0, odd = 0, squared = x * x;
    for (int i = count % 2; i < count; i += 2) {
        odd = odd * squared + highest_first[i];
        even = even * squared + highest_first[i + 1];
    }
    return even + odd * x;
}

/* floor(), without the call that plain x86-64 makes for it. */
JIB_INLINE double round_down(double value) {
    if (!(fabs(value) < 0x1p52))
        return value;
    double whole = (double)(int64_t)value;
    return whole - (whole > value);
}

/* Halves go up on both sides of zero, so that rounding commutes with whole shifts. */
JIB_INLINE double round_up_half(double value) {
    return round_down(value + 0.5);
}

/* False for NaN. */
JIB_INLINE bool within(double value, double low, double high) {
    return value >= low && value <= high;
}

JIB_INLINE bool sane(double value) {
    return fabs(value) <= JIB_MAX_VALUE;
}

JIB_INLINE jib_vec2 vec(double x, double y) {
    return (jib_vec2){x, y};
}

/* A copy by halves. One wide load of two fresh stores would stall the processor. */
JIB_INLINE jib_vec2 vec_copy(const jib_vec2 *v) {
    return vec(v->x, v->y);
}

JIB_INLINE double along(jib_vec2 v, int axis) {
    return axis ? v.y : v.x;
}

JIB_INLINE jib_vec2 vec_add(jib_vec2 a, jib_vec2 b) {
    return vec(a.x + b.x, a.y + b.y);
}

JIB_INLINE jib_vec2 vec_sub(jib_vec2 a, jib_vec2 b) {
    return vec(a.x - b.x, a.y - b.y);
}

JIB_INLINE jib_vec2 vec_mul(jib_vec2 a, jib_vec2 b) {
    return vec(a.x * b.x, a.y * b.y);
}

JIB_INLINE jib_vec2 vec_scale(jib_vec2 v, double factor) {
    return vec(v.x * factor, v.y * factor);
}

JIB_INLINE jib_vec2 vec_add_scaled(jib_vec2 a, jib_vec2 b, double factor) {
    return vec_add(a, vec_scale(b, factor));
}

JIB_INLINE jib_vec2 vec_mix(jib_vec2 from, jib_vec2 to, double share) {
    return vec(mix(from.x, to.x, share), mix(from.y, to.y, share));
}

JIB_INLINE jib_vec2 vec_least(jib_vec2 a, jib_vec2 b) {
    return vec(least(a.x, b.x), least(a.y, b.y));
}

JIB_INLINE jib_vec2 vec_most(jib_vec2 a, jib_vec2 b) {
    return vec(most(a.x, b.x), most(a.y, b.y));
}

JIB_INLINE jib_vec2 vec_clamp(jib_vec2 v, jib_vec2 low, jib_vec2 high) {
    return vec_least(vec_most(v, low), high);
}

JIB_INLINE double vec_dot(jib_vec2 a, jib_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

JIB_INLINE double vec_cross(jib_vec2 a, jib_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

JIB_INLINE double vec_length(jib_vec2 v) {
    return sqrt(vec_dot(v, v));
}

JIB_INLINE double vec_distance(jib_vec2 a, jib_vec2 b) {
    return vec_length(vec_sub(a, b));
}

JIB_INLINE bool vec_equal(jib_vec2 a, jib_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

JIB_INLINE bool vec_is_zero(jib_vec2 v) {
    return v.x == 0 && v.y == 0;
}

JIB_INLINE bool vec_sane(jib_vec2 v) {
    return sane(v.x) && sane(v.y);
}

/* Zero stays zero. */
JIB_INLINE jib_vec2 vec_unit(jib_vec2 v) {
    double length = vec_length(v);
    return length > 0 ? vec(v.x / length, v.y / length) : vec(0, 0);
}

JIB_INLINE jib_vec2 vec_cap(jib_vec2 v, double longest) {
    double length = vec_length(v);
    return length > longest ? vec_scale(v, longest / length) : v;
}

/* In a world that repeats: the whole periods that bring `point` nearest to `near`. A period of 0 is
 * an axis that does not. */
static inline jib_vec2 wrap_shift(jib_vec2 point, jib_vec2 near, jib_vec2 period) {
    return vec(period.x > 0 ? period.x * round_up_half((near.x - point.x) / period.x) : 0,
               period.y > 0 ? period.y * round_up_half((near.y - point.y) / period.y) : 0);
}

JIB_INLINE jib_vec2 nearest_copy(jib_vec2 point, jib_vec2 near, jib_vec2 period) {
    return vec_is_zero(period) ? point : vec_add(point, wrap_shift(point, near, period));
}

/* `turn` is (cosine, sine). */
JIB_INLINE jib_vec2 vec_turn(jib_vec2 v, jib_vec2 turn) {
    return vec(turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y);
}

JIB_INLINE jib_vec2 vec_unturn(jib_vec2 v, jib_vec2 turn) {
    return vec_turn(v, vec(turn.x, -turn.y));
}

/* The half size of the upright box round a turned one. */
JIB_INLINE jib_vec2 turned_extent(jib_vec2 half, jib_vec2 turn) {
    double c = fabs(turn.x), s = fabs(turn.y);
    return vec(c * half.x + s * half.y, s * half.x + c * half.y);
}

JIB_INLINE jib_vec2 rect_min(jib_rect r) {
    return vec(r.x, r.y);
}

JIB_INLINE jib_vec2 rect_max(jib_rect r) {
    return vec(r.x + r.width, r.y + r.height);
}

JIB_INLINE jib_vec2 rect_half(jib_rect r) {
    return vec(r.width / 2, r.height / 2);
}

JIB_INLINE jib_vec2 rect_centre(jib_rect r) {
    return vec_add(rect_min(r), rect_half(r));
}

JIB_INLINE jib_rect rect_between(jib_vec2 min, jib_vec2 max) {
    return (jib_rect){min.x, min.y, max.x - min.x, max.y - min.y};
}

JIB_INLINE bool rect_equal(jib_rect a, jib_rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

JIB_INLINE bool rect_has_area(jib_rect r) {
    return r.width > 0 && r.height > 0;
}

JIB_INLINE bool rect_sane(jib_rect r) {
    return vec_sane(rect_min(r)) && within(r.width, 0, JIB_MAX_VALUE) &&
           within(r.height, 0, JIB_MAX_VALUE);
}

#endif

/* Converting and culling many items at once.
 * Each loop is inlined with its choices as constants, so that it has no branch and vectorises. */
#include "jib/batch.h"
#include "projection.h"

#include <float.h>
#include <string.h>

enum { POINTS_TO_SCREEN, POINTS_TO_WORLD, RECTS_TO_SCREEN };

typedef struct batch {
    const char *in;
    char *out;
    ptrdiff_t in_stride, out_stride;
    int32_t count;
} batch;

JIB_INLINE ptrdiff_t pair_bytes(bool floats) {
    return floats ? 2 * sizeof(float) : 2 * sizeof(double);
}

JIB_INLINE ptrdiff_t item_bytes(bool rects, bool floats) {
    return pair_bytes(floats) * (rects ? 2 : 1);
}

/* By memcpy, as a packed struct may leave its numbers unaligned. */
JIB_INLINE jib_vec2 load_pair(const char *at, bool floats) {
    float narrow[2];
    double wide[2];
    memcpy(floats ? (void *)narrow : (void *)wide, at, (size_t)pair_bytes(floats));
    return floats ? vec(narrow[0], narrow[1]) : vec(wide[0], wide[1]);
}

JIB_INLINE void store_pair(char *at, jib_vec2 pair, bool floats) {
    float narrow[2] = {(float)pair.x, (float)pair.y};
    double wide[2] = {pair.x, pair.y};
    memcpy(at, floats ? (void *)narrow : (void *)wide, (size_t)pair_bytes(floats));
}

/* round_up_half() without floor(), for which plain x86-64 has no instruction. Adding 2^52 pushes
 * the fraction out of a double, unless the compiler may cancel the sum or keep extra bits. */
JIB_INLINE double round_in_batch(double value) {
#if defined(__FAST_MATH__) || defined(_M_FP_FAST) || FLT_EVAL_METHOD != 0
    return round_up_half(value);
#else
    value += 0.5;
    double push = copysign(fabs(value) < 0x1p52 ? 0x1p52 : 0, value);
    double nearest = (value + push) - push;
    return nearest + (copysign(0.5, value - nearest) - 0.5);
#endif
}

/* `whole` is the view's whole_origin() if it is snapped, or else NULL. */
JIB_INLINE jib_vec2 point_on_screen(const jib_view *view, jib_vec2 world, const jib_vec2 *whole) {
    if (whole) {
        jib_vec2 pixel = pixel_in_world(view, world, *whole);
        return vec_add(vec(round_in_batch(pixel.x), round_in_batch(pixel.y)), *whole);
    }
    jib_vec2 step = step_to_screen(view, vec_sub(world, view->position));
    return vec_add(rect_centre(view->pane.area), step);
}

JIB_INLINE void convert_rect(const jib_view *view, const char *in, char *out, bool floats,
                             const jib_vec2 *whole) {
    jib_vec2 min = load_pair(in, floats);
    jib_vec2 max = vec_add(min, load_pair(in + pair_bytes(floats), floats));
    jib_vec2 a = point_on_screen(view, min, whole), b = point_on_screen(view, max, whole);
    jib_vec2 low = vec_least(a, b), high = vec_most(a, b);
    if (!whole && view->x_axis.y != 0) {
        a = point_on_screen(view, vec(min.x, max.y), NULL);
        b = point_on_screen(view, vec(max.x, min.y), NULL);
        low = vec_least(low, vec_least(a, b));
        high = vec_most(high, vec_most(a, b));
    }
    store_pair(out, low, floats);
    store_pair(out + pair_bytes(floats), vec_sub(high, low), floats);
}

/* `view` is a copy, so that the compiler knows that no store changes it. */
JIB_INLINE void convert_each(jib_view view, batch items, int job, bool floats, bool snapped) {
    /* gcc would work the origin out for each item, and its branches would stop the vectoriser. */
    jib_vec2 centre = rect_centre(view.pane.area), origin = whole_origin(&view);
    const jib_vec2 *whole = snapped ? &origin : NULL;
    for (int32_t i = 0; i < items.count; i++) {
        const char *in = items.in + i * items.in_stride;
        char *out = items.out + i * items.out_stride;
        jib_vec2 point = load_pair(in, floats);
        if (job == RECTS_TO_SCREEN)
            convert_rect(&view, in, out, floats, whole);
        else if (job == POINTS_TO_SCREEN)
            store_pair(out, point_on_screen(&view, point, whole), floats);
        else
            store_pair(out, vec_add(view.position, step_to_world(&view, vec_sub(point, centre))),
                       floats);
    }
}

JIB_INLINE jib_status convert_batch(const jib_view *view, batch items, int job, bool floats) {
    ptrdiff_t size = item_bytes(job == RECTS_TO_SCREEN, floats);
    items.in_stride = items.in_stride ? items.in_stride : size;
    items.out_stride = items.out_stride ? items.out_stride : size;
    if (items.count < 0 || items.in_stride < size || items.out_stride < size ||
        (items.count > 0 && !(items.in && items.out)))
        return JIB_BAD_VALUE;
    if (view->snapped && job != POINTS_TO_WORLD)
        convert_each(*view, items, job, floats, true);
    else
        convert_each(*view, items, job, floats, false);
    return JIB_OK;
}

#define DEFINE_CONVERSION(name, number, job)                                                       \
    jib_status name(const jib_view *view, const number in[], int32_t in_stride, number out[],      \
                    int32_t out_stride, int32_t count) {                                           \
        batch items = {(const char *)in, (char *)out, in_stride, out_stride, count};               \
        return convert_batch(view, items, job, sizeof(number) == sizeof(float));                   \
    }

DEFINE_CONVERSION(jib_points_to_screen, double, POINTS_TO_SCREEN)
DEFINE_CONVERSION(jib_points_to_screenf, float, POINTS_TO_SCREEN)
DEFINE_CONVERSION(jib_points_to_world, double, POINTS_TO_WORLD)
DEFINE_CONVERSION(jib_points_to_worldf, float, POINTS_TO_WORLD)
DEFINE_CONVERSION(jib_rects_to_screen, double, RECTS_TO_SCREEN)
DEFINE_CONVERSION(jib_rects_to_screenf, float, RECTS_TO_SCREEN)

/* The pane and its margin, as a turned box in the world. */
typedef struct cull_box {
    jib_vec2 centre, turn;
    jib_vec2 half;   /* along the pane's own axes */
    jib_vec2 extent; /* along the world's */
} cull_box;

static cull_box cull_box_of(const jib_view *view, double margin) {
    double per_pixel = 1 / (view->zoom * view->pane.scale);
    double rounding = view->snapped ? per_pixel / 2 : 0;
    jib_vec2 half = vec_add_scaled(vec(margin + rounding, margin + rounding),
                                   rect_half(view->pane.area), per_pixel);
    jib_vec2 turn = vec_scale(vec(view->x_axis.x, -view->y_axis.x), per_pixel);
    return (cull_box){view->position, turn, half, turned_extent(half, turn)};
}

JIB_INLINE int reaches(jib_vec2 step, jib_vec2 reach) {
    return (fabs(step.x) <= reach.x) & (fabs(step.y) <= reach.y);
}

/* Two boxes meet unless an axis of one of them parts them. */
JIB_INLINE int cull_keeps(const cull_box *pane, const char *item, bool rects, bool floats,
                          bool turned) {
    jib_vec2 step = vec_sub(load_pair(item, floats), pane->centre);
    if (!rects)
        return reaches(turned ? vec_turn(step, pane->turn) : step, pane->half);
    jib_vec2 half = vec_scale(load_pair(item + pair_bytes(floats), floats), 0.5);
    step = vec_add(step, half);
    half = vec(fabs(half.x), fabs(half.y));
    jib_vec2 turned_reach = vec_add(pane->half, turned_extent(half, pane->turn));
    return reaches(step, vec_add(pane->extent, half)) &
           (!turned || reaches(vec_turn(step, pane->turn), turned_reach));
}

/* Every index is written and only some are kept, as a branch on each would often be mispredicted.
 */
JIB_INLINE int32_t cull_each(cull_box pane, batch items, int32_t *indices, int32_t capacity,
                             bool rects, bool floats, bool turned) {
    int32_t found = 0;
    for (int32_t i = 0; i < items.count; i++) {
        if (found < capacity)
            indices[found] = i;
        found += cull_keeps(&pane, items.in + i * items.in_stride, rects, floats, turned);
    }
    return found;
}

JIB_INLINE int32_t cull_batch(const jib_view *view, batch items, double margin, int32_t *indices,
                              int32_t capacity, bool rects, bool floats) {
    ptrdiff_t size = item_bytes(rects, floats);
    items.in_stride = items.in_stride ? items.in_stride : size;
    cull_box pane = cull_box_of(view, margin);
    if (!items.in || items.in_stride < size || !sane(margin) ||
        !(pane.half.x > 0 && pane.half.y > 0))
        return 0;
    capacity = indices ? capacity : 0;
    return view->x_axis.y != 0 ? cull_each(pane, items, indices, capacity, rects, floats, true)
                               : cull_each(pane, items, indices, capacity, rects, floats, false);
}

#define DEFINE_CULL(name, number, rects)                                                           \
    int32_t name(const jib_view *view, const number in[], int32_t stride, int32_t count,           \
                 double margin, int32_t *indices, int32_t capacity) {                              \
        batch items = {.in = (const char *)in, .in_stride = stride, .count = count};               \
        return cull_batch(view, items, margin, indices, capacity, rects,                           \
                          sizeof(number) == sizeof(float));                                        \
    }

DEFINE_CULL(jib_cull_points, double, false)
DEFINE_CULL(jib_cull_pointsf, float, false)
DEFINE_CULL(jib_cull_rects, double, true)
DEFINE_CULL(jib_cull_rectsf, float, true)

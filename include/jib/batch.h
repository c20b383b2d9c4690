/* Batches: converting or culling many points or rectangles at once, straight from your own structs.
 *
 * A point is two consecutive numbers (x, y), and a rectangle is four (x, y, width, height). A
 * stride is the number of bytes from one item to the next, or 0 if they are packed. The calls that
 * end in f take floats, but still compute in doubles. */
#ifndef JIB_BATCH_H
#define JIB_BATCH_H

#include "jib/view.h"

JIB_BEGIN_C

/* Converts many items, with exactly the results of the single call in view.h. The output may be the
 * input array, but must not overlap it in any other way. Fails with JIB_BAD_VALUE for a negative
 * count, a NULL array, or a stride smaller than an item. */
JIB_API jib_status jib_points_to_screen(const jib_view *view, const double *in, int32_t in_stride,
                                        double *out, int32_t out_stride, int32_t count);
JIB_API jib_status jib_points_to_screenf(const jib_view *view, const float *in, int32_t in_stride,
                                         float *out, int32_t out_stride, int32_t count);
JIB_API jib_status jib_points_to_world(const jib_view *view, const double *in, int32_t in_stride,
                                       double *out, int32_t out_stride, int32_t count);
JIB_API jib_status jib_points_to_worldf(const jib_view *view, const float *in, int32_t in_stride,
                                        float *out, int32_t out_stride, int32_t count);
JIB_API jib_status jib_rects_to_screen(const jib_view *view, const double *in, int32_t in_stride,
                                       double *out, int32_t out_stride, int32_t count);
JIB_API jib_status jib_rects_to_screenf(const jib_view *view, const float *in, int32_t in_stride,
                                        float *out, int32_t out_stride, int32_t count);

/* Finds the items that are in view, or within `margin` world units of it, at any rotation. It
 * writes at most `capacity` of their indices, in order, and returns how many it found. The rest of
 * `indices` may be overwritten. Invalid arguments find nothing, and an item with a NaN is never
 * found. */
JIB_API int32_t jib_cull_points(const jib_view *view, const double *in, int32_t stride,
                                int32_t count, double margin, int32_t *indices, int32_t capacity);
JIB_API int32_t jib_cull_pointsf(const jib_view *view, const float *in, int32_t stride,
                                 int32_t count, double margin, int32_t *indices, int32_t capacity);
JIB_API int32_t jib_cull_rects(const jib_view *view, const double *in, int32_t stride,
                               int32_t count, double margin, int32_t *indices, int32_t capacity);
JIB_API int32_t jib_cull_rectsf(const jib_view *view, const float *in, int32_t stride,
                                int32_t count, double margin, int32_t *indices, int32_t capacity);

JIB_END_C
#endif

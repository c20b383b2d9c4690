/* Batches: many points or rectangles at once, straight from a game's own structs.
 *
 * A point is two numbers in a row (x, y), and a rectangle four (x, y, width, height). A stride is
 * the bytes from one item to the next, or 0 if they are packed. Names that end in f take floats,
 * and still compute in doubles. */
#ifndef JIB_BATCH_H
#define JIB_BATCH_H

#include "jib/view.h"

JIB_BEGIN_C

/* Each gives the very results of its call in view.h. The output may be the input itself, but must
 * not overlap it otherwise. Fails with JIB_BAD_VALUE for a negative count, a NULL array, or a
 * stride less than an item's size. */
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

/* Finds the items that touch the pane, or come within `margin` world units of its sides, at any
 * rotation. Writes at most `capacity` of their indices, in order, and returns how many there are.
 * The rest of `indices` is scratch space. Bad arguments find nothing, and NaN is never found. */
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

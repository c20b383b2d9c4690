/* Boxes in a world that repeats. A period of 0 is an axis that does not. */
#ifndef JIB_WRAP_H
#define JIB_WRAP_H

#include "range.h"

JIB_INLINE uint32_t wrapping_axes(jib_vec2 period) {
    return (uint32_t)((period.x > 0) | (period.y > 0) << 1);
}

JIB_INLINE box box_open_on(box b, uint32_t axes) {
    return (box){on_axes(axes, EVERYWHERE.min, b.min), on_axes(axes, EVERYWHERE.max, b.max)};
}

/* A box that goes all the way round has no ends. */
static inline box nearest_box(box b, jib_vec2 near, jib_vec2 period) {
    jib_vec2 size = vec_sub(b.max, b.min), whole = vec_scale(period, 1 - 1e-12);
    uint32_t endless = (uint32_t)((size.x >= whole.x) | (size.y >= whole.y) << 1);
    return box_open_on(box_shifted(b, wrap_shift(vec_mix(b.min, b.max, 0.5), near, period)),
                       endless & wrapping_axes(period));
}

#endif

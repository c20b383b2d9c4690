/* Interpolating a position between fixed ticks. */
#include "jib/tick.h"
#include "../../common/vec.h"

jib_status jib_tick_push(jib_tick *tick, jib_vec2 position) {
    if (!vec_sane(position))
        return JIB_BAD_VALUE;
    tick->previous = tick->primed ? tick->current : position;
    tick->current = position;
    tick->primed = true;
    return JIB_OK;
}

jib_status jib_tick_warp(jib_tick *tick, jib_vec2 shift) {
    if (!vec_sane(shift))
        return JIB_BAD_VALUE;
    tick->previous = vec_add(tick->previous, shift);
    tick->current = vec_add(tick->current, shift);
    return JIB_OK;
}

void jib_tick_cut(jib_tick *tick) {
    tick->primed = false;
}

jib_vec2 jib_tick_position(const jib_tick *tick, double alpha) {
    return alpha >= 1 ? tick->current : vec_mix(tick->previous, tick->current, most(alpha, 0));
}

/* Straight motion in time, and how long a step may treat a curve as straight.
 *
 * Time is counted down: `time_left` is the seconds to the end of the update, or of a substep, and
 * `until` is the time left at which a step ends. A ramp is kept by its end, so the last step lands
 * on the caller's own numbers, to the bit. */
#ifndef JIB_RAMP_H
#define JIB_RAMP_H

#include "jib/state.h"
#include "range.h"

#define INSTANT 1e-9        /* seconds; a shorter update or timer counts as none */
#define FINEST_STEP 0x1p-16 /* seconds; how closely a switch is found by halving */
#define PROBE_STEP 1e-4     /* seconds; for a velocity by finite difference */
#define CHORD_ERROR 0.025   /* screen px by which a straight step may miss a curve */
#define RESTING 1e-6        /* units/s; a slower target moves only by rounding */
#define LANDING_GAP 1e-3    /* screen px from a resting goal at which an ease ends */

/* A game's positions may be floats, or text with a few decimals. A length that is off by this
 * share, or a velocity by this one, must decide nothing. */
#define LENGTH_NOISE 1e-5
#define VELOCITY_NOISE 2e-3

typedef struct jib_ramp ramp;

JIB_INLINE jib_vec2 ramp_at(ramp r, double time_left) {
    return vec_add_scaled(r.end, r.rate, -time_left);
}

/* The same motion, ending `time_left` seconds sooner. */
JIB_INLINE ramp ramp_until(ramp r, double time_left) {
    return (ramp){ramp_at(r, time_left), r.rate};
}

JIB_INLINE ramp ramp_between(jib_vec2 from, jib_vec2 to, double seconds) {
    return (ramp){to, seconds > 0 ? vec_scale(vec_sub(to, from), 1 / seconds) : vec(0, 0)};
}

/* What ends a step: an event, in so many seconds, and the sharpest curve, in screen px/s^2. That
 * only bounds an error, so a long frame may overrun it. */
typedef struct step_limit {
    double event, curve;
} step_limit;

#define NO_LIMIT ((step_limit){FAR, 0})

/* A chord of this many seconds misses a curve of this acceleration by CHORD_ERROR. */
JIB_INLINE bool outlasts_chord(double seconds, double acceleration) {
    return acceleration * seconds * seconds > 8 * CHORD_ERROR;
}

JIB_INLINE double chord_time(double acceleration) {
    return sqrt(8 * CHORD_ERROR / acceleration);
}

/* Whether a timer at `waited` has yet to reach `delay`. */
JIB_INLINE bool still_waiting(double waited, double delay, step_limit *limit) {
    bool waiting = waited < delay - INSTANT;
    if (waiting)
        limit->event = least(limit->event, delay - waited);
    return waiting;
}

#endif

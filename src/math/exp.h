/* The library's own exp and log: libm's differ between platforms in their last bits,
 * and a replay needs the same ones everywhere. Each is within a few ulp of the true value. */
#ifndef JIB_EXP_H
#define JIB_EXP_H

#include "../../common/angle.h"

#define LN2 0.693147180559945309417

double jib_exp(double x);
double jib_log(double x); /* for x above 0 */

#define EXP_SERIES_REACH 0.35

/* (e^x - 1) / x for |x| up to EXP_SERIES_REACH: Taylor's series, paired up to run in parallel. */
JIB_INLINE double exp_series(double x) {
    double x2 = x * x, x4 = x2 * x2;
    double low = (1 + x * (1.0 / 2)) + x2 * (1.0 / 6 + x * (1.0 / 24));
    double middle = (1.0 / 120 + x * (1.0 / 720)) + x2 * (1.0 / 5040 + x * (1.0 / 40320));
    double high =
        (1.0 / 362880 + x * (1.0 / 3628800)) + x2 * (1.0 / 39916800 + x * (1.0 / 479001600));
    return low + x4 * (middle + x4 * high);
}

typedef struct decay {
    double remaining; /* e^-z: the share of a gap that remains */
    double mean;      /* (1 - e^-z) / z: its mean over the step, free of cancellation at tiny z */
} decay;

/* `z` is a rate times a time. */
JIB_INLINE decay decay_over(double z) {
    if (z <= EXP_SERIES_REACH) {
        double mean = exp_series(-z);
        return (decay){1 - z * mean, mean};
    }
    double remaining = jib_exp(-z);
    return (decay){remaining, (1 - remaining) / z};
}

#endif

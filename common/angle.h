/* Angles in degrees. libm's sine and cosine differ between platforms in their last bits, and a
 * replay needs the same ones everywhere. These are within a few ulp of the true value. */
#ifndef JIB_ANGLE_H
#define JIB_ANGLE_H

#include "vec.h"

#define RADIANS_PER_DEGREE 0.0174532925199432957692

/* The same angle, from -180 to 180. */
static inline double jib_wrap_degrees(double degrees) {
    if (fabs(degrees) <= 180)
        return degrees;
    degrees = fmod(degrees, 360);
    return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
}

/* (cosine, sine), exact at multiples of 90 degrees. Degrees reduce to an octant exactly, as radians
 * cannot. Taylor's series does the rest. */
static inline jib_vec2 jib_turn(double degrees) {
    static const double sine_terms[] = {
        1 / 355687428096000.0, -1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0,
        1 / 362880.0,          -1 / 5040.0,          1 / 120.0,        -1 / 6.0};
    static const double cosine_terms[] = {
        1 / 20922789888000.0, -1 / 87178291200.0, 1 / 479001600.0, -1 / 3628800.0,
        1 / 40320.0,          -1 / 720.0,         1 / 24.0,        -1 / 2.0};
    if (degrees == 0)
        return vec(1, 0);
    degrees = jib_wrap_degrees(degrees);
    int quarters = (degrees > 45) + (degrees > 135) - (degrees < -45) - (degrees < -135);
    double x = (degrees - 90.0 * quarters) * RADIANS_PER_DEGREE, x2 = x * x;
    double s = x + x * x2 * polynomial(sine_terms, COUNT_OF(sine_terms), x2);
    double c = 1 + x2 * polynomial(cosine_terms, COUNT_OF(cosine_terms), x2);
    const jib_vec2 by_quarter[] = {{c, s}, {0 - s, c}, {-c, 0 - s}, {s, -c}};
    return by_quarter[(quarters + 4) % 4];
}

#endif

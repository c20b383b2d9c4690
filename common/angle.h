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

/* From +x toward +y, -180 to 180; exact on the axes. Two halvings bring it within the series. */
static inline double jib_degrees_of(jib_vec2 v) {
    static const double terms[] = {1 / 21.0, -1 / 19.0, 1 / 17.0, -1 / 15.0, 1 / 13.0, -1 / 11.0,
                                   1 / 9.0,  -1 / 7.0,  1 / 5.0,  -1 / 3.0,  1};
    double x = fabs(v.x), y = fabs(v.y), t = vec_is_zero(v) ? 0 : least(x, y) / most(x, y);
    for (int i = 0; i < 2; i++)
        t /= 1 + sqrt(1 + t * t);
    double degrees = 4 * t * polynomial(terms, COUNT_OF(terms), t * t) / RADIANS_PER_DEGREE;
    degrees = y > x ? 90 - degrees : degrees;
    degrees = v.x < 0 ? 180 - degrees : degrees;
    return v.y < 0 ? -degrees : degrees;
}

/* As jib_wrap_degrees(), but a half turn is always positive, however it was rounded. */
static inline double jib_short_way(double degrees) {
    degrees = jib_wrap_degrees(degrees);
    return degrees < -180 + 1e-6 ? degrees + 360 : degrees;
}

#endif

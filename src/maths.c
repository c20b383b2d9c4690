#include "maths.h"

/* ln 2 in two parts; the first has trailing zero bits, so its whole multiples are exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33

#define MANTISSA_BITS 52
#define EXPONENT_BIAS 1023

typedef union double_bits {
    double value;
    uint64_t bits;
} double_bits;

static double polynomial(const double *highest_first, int count, double x) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum = sum * x + highest_first[i];
    return sum;
}

/* Results below 1e-307 become 0, which keeps slow subnormal numbers out of every ease. */
double jib_exp(double x) {
    if (!(x > -707))
        return 0;
    x = least(x, 709);
    int32_t twos = (int32_t)(x * (1 / LN2) + (x < 0 ? -0.5 : 0.5));
    double rest = (x - twos * LN2_HIGH) - twos * LN2_LOW;
    double_bits power = {.bits = (uint64_t)(twos + EXPONENT_BIAS) << MANTISSA_BITS};
    return (1 + rest * exp_series(rest)) * power.value;
}

/* With x = 2^twos * m and m near 1, log m = 2 atanh(s) for s = (m - 1) / (m + 1). */
double jib_log(double x) {
    static const double odd_reciprocals[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13,
                                             1.0 / 11, 1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3};
    double_bits m = {.value = most(x, 0x1p-1022)};
    int32_t twos = (int32_t)(m.bits >> MANTISSA_BITS) - EXPONENT_BIAS;
    m.bits -= (uint64_t)twos << MANTISSA_BITS;
    if (m.value > 1.4142135623730951) {
        m.value /= 2;
        twos++;
    }
    double s = (m.value - 1) / (m.value + 1);
    double tail = s * s * polynomial(odd_reciprocals, COUNT_OF(odd_reciprocals), s * s);
    return twos * LN2_HIGH + (2 * s + (2 * s * tail + twos * LN2_LOW));
}

double jib_wrap_degrees(double degrees) {
    if (fabs(degrees) <= 180)
        return degrees;
    degrees = fmod(degrees, 360);
    return degrees > 180 ? degrees - 360 : degrees < -180 ? degrees + 360 : degrees;
}

/* Degrees reduce to an octant exactly, as radians cannot. Taylor's series does the rest. */
jib_vec2 jib_turn(double degrees) {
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

/* exp and log, from their series. */
#include "exp.h"

/* ln 2 in two parts; the first has trailing zero bits, so its whole multiples are exact. */
#define LN2_HIGH 0x1.62e42feep-1
#define LN2_LOW 0x1.a39ef35793c76p-33

#define MANTISSA_BITS 52
#define EXPONENT_BIAS 1023

typedef union double_bits {
    double value;
    uint64_t bits;
} double_bits;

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

/* The library's own functions against libm's long double ones. */
#include "angle.h"
#include "check.h"
#include "math/exp.h"

#define DRAWS 200000

static void assert_within_ulps(double actual, long double wanted, double ulps) {
    double size = fabs((double)wanted);
    assert_near((double)(actual - wanted), 0, ulps * (nextafter(size, INFINITY) - size));
}

TEST(exponential) {
    uint64_t seed = 1;
    for (int i = 0; i < DRAWS; i++) {
        double x = uniform(&seed, -1, 1) * (i % 2 ? 700 : 2);
        assert_within_ulps(jib_exp(x), expl(x), 3);
    }
    assert_near(jib_exp(0), 1, 0);
    assert_near(jib_exp(-1e300), 0, 0);
}

TEST(decay_has_no_cancellation) {
    uint64_t seed = 2;
    for (int i = 0; i < DRAWS; i++) {
        double z = pow(10, uniform(&seed, -18, 2));
        assert_within_ulps(decay_over(z).mean, -expm1l(-z) / z, 6);
        assert_within_ulps(decay_over(z).remaining, expl(-z), 3);
    }
    assert_near(decay_over(0).mean, 1, 0);
}

TEST(logarithm) {
    uint64_t seed = 3;
    for (int i = 0; i < DRAWS; i++) {
        double x = pow(10, uniform(&seed, -1, 1) * (i % 2 ? 300 : 0.3));
        assert_within_ulps(jib_log(x), logl(x), 3);
    }
    assert_near(jib_log(1), 0, 0);
}

TEST(sine_and_cosine) {
    const long double radians = acosl(-1) / 180;
    uint64_t seed = 4;
    for (int i = 0; i < DRAWS; i++) {
        double degrees = uniform(&seed, -1, 1) * (i % 2 ? 1e7 : 360);
        long double angle = remainderl(degrees, 360);
        long double folded = fabsl(angle) > 90 ? copysignl(180, angle) - angle : angle;
        assert_within_ulps(jib_turn(degrees).x, sinl((90 - fabsl(angle)) * radians), 3);
        assert_within_ulps(jib_turn(degrees).y, sinl(folded * radians), 3);
    }
}

TEST(right_angles_are_exact) {
    assert_at(jib_turn(90), 0, 1, 0);
    assert_at(jib_turn(180), -1, 0, 0);
    assert_at(jib_turn(-450), 0, -1, 0);
    assert_at(jib_turn(720), 1, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exponential),
        cmocka_unit_test(decay_has_no_cancellation),
        cmocka_unit_test(logarithm),
        cmocka_unit_test(sine_and_cosine),
        cmocka_unit_test(right_angles_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

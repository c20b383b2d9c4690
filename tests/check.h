/* cmocka, plus assertions on doubles and seeded random numbers. */
#ifndef JIB_TESTS_CHECK_H
#define JIB_TESTS_CHECK_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jib/jib.h>

#include "random.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define assert_ok(call) assert_int_equal((call), JIB_OK)
#define assert_near(actual, wanted, slack) check_near(actual, wanted, slack, __FILE__, __LINE__)
#define assert_at(point, x, y, slack) check_at(point, x, y, slack, __FILE__, __LINE__)

static inline void check_near(double actual, double wanted, double slack, const char *file,
                              int line) {
    if (!(fabs(actual - wanted) <= slack)) {
        print_error("%.17g is not within %g of %.17g\n", actual, slack, wanted);
        _fail(file, line);
    }
}

static inline void check_at(jib_vec2 point, double x, double y, double slack, const char *file,
                            int line) {
    check_near(point.x, x, slack, file, line);
    check_near(point.y, y, slack, file, line);
}

#endif

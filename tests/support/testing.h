/* cmocka, and the assertions that it lacks. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test that has no use for cmocka's state: `TEST(walls_stop_rays) { ... }`. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* These fail on NaN. The bounds are inclusive. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* The step for a loop through many slow cases: 1, but more under sanitizers. */
int sample_stride(void);

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line);
void check_near(double value, double expected, double tolerance, const char *name, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif

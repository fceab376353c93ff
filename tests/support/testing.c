#include "support/testing.h"

#include <string.h>

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.12g, not from %.12g to %.12g\n", name, value, low, high);
        _fail(file, line);
    }
}

void check_near(double value, double expected, double tolerance, const char *name, const char *file,
                int line) {
    check_between(value, expected - tolerance, expected + tolerance, name, file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in: %s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

int sample_stride(void) {
    return SAMPLE_STRIDE;
}

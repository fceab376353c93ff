#include "rules/maths.h"

#include <string.h>

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

double angle_wrap(double degrees) {
    return degrees - 360 * floor(degrees / 360 + 0.5);
}

/* Folded to within 90 degrees, where Taylor's series to x^13 is right to 1e-9. */
double sine(double degrees) {
    static const double ratios[] = {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6};
    double folded = angle_wrap(degrees);
    if (fabs(folded) > 90) {
        folded = (folded > 0 ? 180 : -180) - folded;
    }
    double x = folded * RADIANS_PER_DEGREE;
    double sum = 1;
    for (size_t i = 0; i < sizeof ratios / sizeof *ratios; i++) {
        sum = 1 - sum * (x * x * ratios[i]);
    }
    return x * sum;
}

double cosine(double degrees) {
    return sine(degrees + 90);
}

/* For a slope of 0 to 1. Halving the angle brings the slope under 0.42, where Gregory's series to
 * t^19 is right to 1e-9. */
static double arctangent(double slope) {
    static const double terms[] = {1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                   1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    double half = slope / (1 + sqrt(1 + slope * slope));
    double sum = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        sum = terms[i] - sum * (half * half);
    }
    return 2 * half * sum / RADIANS_PER_DEGREE;
}

double bearing(double x, double y) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double angle = fabs(y) <= fabs(x) ? arctangent(fabs(y / x)) : 90 - arctangent(fabs(x / y));
    if (x < 0) {
        angle = 180 - angle;
    }
    return y < 0 ? -angle : angle;
}

/* SplitMix64. */
double random_unit(uint64_t *state) {
    *state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = *state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

static double random_signed(uint64_t *state) {
    return random_unit(state) * 2 - 1;
}

/* One draw a statement, as compilers order the parts of an expression differently. */
tc_vec3 random_vector(uint64_t *state, double size) {
    tc_vec3 vector;
    vector.x = random_signed(state) * size;
    vector.y = random_signed(state) * size;
    vector.z = random_signed(state) * size;
    return vector;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

uint64_t hash_real(uint64_t hash, double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_bytes(hash, &(uint8_t){(uint8_t)(bits >> shift)}, 1);
    }
    return hash;
}

/* Most changed bytes only spoil a file's syntax. So half of all mutations put an awkward number in
 * the place of another, which gets past the reader and into the world, the rules and the frame. */
#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "support/random.h"
#include "support/testing.h"

#define PICK(rng, choices) ((choices)[rng_int(rng, 0, COUNT_OF(choices) - 1)])

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);

static const char *const typed_numbers[] = {
    "0",     "1",     "2",      "3",       "4",      "5",      "-1",         "0.5",
    "1.5",   "2.5",   "0.001",  "0.01",    "1.0001", "1e-9",   "1e-40",      "1e-320",
    "32",    "100",   "255",    "256",     "1000",   "1024",   "4096",       "10000",
    "65536", "-1000", "100000", "-100000", "1e38",   "-1e300", "2147483647", "-2147483648"};
static const double reals[] = {0, 1, -1, 1e-320, 1e5, -1e5, 1e9, 1e38, -1e300, INFINITY, NAN};
static const int32_t integers[] = {0,   1,         2,         -1,        -2,
                                   255, INT16_MAX, INT16_MIN, INT32_MAX, INT32_MIN};

static bool is_in_number(uint8_t character) {
    return isdigit(character) || character == '.' || character == '-' || character == 'e';
}

static size_t retype_number(uint8_t *data, size_t size, size_t capacity, struct rng *rng) {
    size_t start = (size_t)rng_int(rng, 0, (int)size);
    while (start < size && !isdigit(data[start])) {
        start++;
    }
    size_t end = start;
    while (end < size && is_in_number(data[end])) {
        end++;
    }
    while (start > 0 && is_in_number(data[start - 1])) {
        start--;
    }
    const char *number = PICK(rng, typed_numbers);
    size_t length = strlen(number);
    if (size - (end - start) + length > capacity) {
        return size;
    }
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, number, length); /* NOLINT(bugprone-not-null-terminated-result) */
    return size - (end - start) + length;
}

static void overwrite_number(uint8_t *data, size_t size, struct rng *rng) {
    uint8_t *place = data + rng_int(rng, 0, (int)(size - sizeof(double)));
    if (rng_chance(rng, 0.5)) {
        memcpy(place, &PICK(rng, reals), sizeof(double));
    } else {
        memcpy(place, &PICK(rng, integers),
               rng_chance(rng, 0.5) ? sizeof(int32_t) : sizeof(int16_t));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    struct rng rng = {seed};
    if (size <= sizeof(double) || rng_chance(&rng, 0.5)) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    if (!memchr(data, '\0', size)) {
        return retype_number(data, size, capacity, &rng);
    }
    overwrite_number(data, size, &rng);
    return size;
}

/* A quick 64-bit hash, the same on every machine. It is no defence against forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <math.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t hash_word(uint64_t hash, uint64_t word) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    hash = ((hash ^ word) + 1) * golden_ratio;
    return hash ^ hash >> 32;
}

/* A null text hashes as an empty one. */
static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; text && *text; text++) {
        hash = hash_word(hash, (unsigned char)*text);
    }
    return hash_word(hash, 0);
}

/* Of the bytes as this machine orders them in words. */
static inline uint64_t hash_block(uint64_t hash, const void *bytes, size_t size) {
    const char *at = bytes;
    for (; size >= sizeof hash; size -= sizeof hash, at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, at, sizeof word);
        hash = hash_word(hash, word);
    }
    for (; size > 0; size--) {
        hash = hash_word(hash, (unsigned char)*at++);
    }
    return hash;
}

static inline uint64_t hash_numbers(uint64_t hash, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = UINT64_MAX; /* NaNs differ between machines */
        if (!isnan(numbers[i])) {
            memcpy(&bits, &numbers[i], sizeof bits);
        }
        hash = hash_word(hash, bits);
    }
    return hash;
}

#define HASH_NUMBERS(hash, ...)                                                                    \
    hash_numbers(hash, (const double[]){__VA_ARGS__},                                              \
                 sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

#endif

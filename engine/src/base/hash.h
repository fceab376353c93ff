/* A quick 64-bit hash, the same on every machine. It is no defence against forgery. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdint.h>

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

#endif

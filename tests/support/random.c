#include "support/random.h"

#include <math.h>

/* SplitMix64, whose neighbouring seeds give unrelated streams. */
uint32_t rng_next(struct rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (uint32_t)(mixed >> 32);
}

int rng_int(struct rng *rng, int low, int high) {
    return (int)(low + rng_next(rng) % ((int64_t)high - low + 1));
}

double rng_real(struct rng *rng, double low, double high) {
    return low + (high - low) * ldexp(rng_next(rng), -32);
}

bool rng_chance(struct rng *rng, double probability) {
    return rng_real(rng, 0, 1) < probability;
}

void rng_fill(struct rng *rng, void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)rng_next(rng);
    }
}

/* Seeded random numbers, the same on every machine: `struct rng rng = {seed};`. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct rng {
    uint64_t state;
};

uint32_t rng_next(struct rng *rng);
int rng_int(struct rng *rng, int low, int high);           /* both included */
double rng_real(struct rng *rng, double low, double high); /* `high` excluded */
bool rng_chance(struct rng *rng, double probability);
void rng_fill(struct rng *rng, void *bytes, size_t size);

#endif

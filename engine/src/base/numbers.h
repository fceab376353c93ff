/* Small sums on whole numbers. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

enum { CACHE_LINE = 64 }; /* bytes */

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

/* How many blocks it takes to hold `count`. */
static inline int blocks_in(int count, int block) {
    return (count + block - 1) / block;
}

/* `count`, rounded up to a multiple of `block`. */
static inline int whole_blocks(int count, int block) {
    return blocks_in(count, block) * block;
}

#endif

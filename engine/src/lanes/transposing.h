/* Turning what lies along a vector into a value for each lane, over lanes.h. It is done four lanes
 * at a time, within which shuffles are cheap. */
#ifndef LANES_TRANSPOSING_H
#define LANES_TRANSPOSING_H

#include "lanes/lanes.h"

/* As LANES_SHUFFLE, within each four lanes. The second vector's are numbered from 4. */
#define IN_FOUR(lane, four) ((lane) % 4 + (four)*4 + (lane) / 4 * LANES)
#define FOUR_OF(four, a, b, c, d)                                                                  \
    IN_FOUR(a, four), IN_FOUR(b, four), IN_FOUR(c, four), IN_FOUR(d, four)
#if LANES == 16
#define SHUFFLE_FOURS(a, b, ...)                                                                   \
    LANES_SHUFFLE(a, b, FOUR_OF(0, __VA_ARGS__), FOUR_OF(1, __VA_ARGS__), FOUR_OF(2, __VA_ARGS__), \
                  FOUR_OF(3, __VA_ARGS__))
#elif LANES == 8
#define SHUFFLE_FOURS(a, b, ...)                                                                   \
    LANES_SHUFFLE(a, b, FOUR_OF(0, __VA_ARGS__), FOUR_OF(1, __VA_ARGS__))
#else
#define SHUFFLE_FOURS(a, b, ...) LANES_SHUFFLE(a, b, __VA_ARGS__)
#endif

/* Transposes the square that each four lanes of the vectors make. */
LANES_INLINE void vi_transpose_fours(const vi32 from[4], vi32 to[4]) {
    vi32 lows[2] = {SHUFFLE_FOURS(from[0], from[1], 0, 4, 1, 5),
                    SHUFFLE_FOURS(from[2], from[3], 0, 4, 1, 5)};
    vi32 highs[2] = {SHUFFLE_FOURS(from[0], from[1], 2, 6, 3, 7),
                     SHUFFLE_FOURS(from[2], from[3], 2, 6, 3, 7)};
    to[0] = SHUFFLE_FOURS(lows[0], lows[1], 0, 1, 4, 5);
    to[1] = SHUFFLE_FOURS(lows[0], lows[1], 2, 3, 6, 7);
    to[2] = SHUFFLE_FOURS(highs[0], highs[1], 0, 1, 4, 5);
    to[3] = SHUFFLE_FOURS(highs[0], highs[1], 2, 3, 6, 7);
}

/* table[index] and the three words after it, for indices that are in memory. */
LANES_INLINE void vi_gather_fours(const void *table, const int32_t *at, vi32 words[4]) {
    vi32 fours[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const int32_t *from[LANES / 4];
#pragma GCC unroll 4
        for (int four = 0; four < LANES / 4; four++) {
            from[four] = (const int32_t *)table + (uint32_t)at[four * 4 + i];
        }
        fours[i] = vi_load_fours(from);
    }
    vi_transpose_fours(fours, words);
}

/* The least value of each of LANES vectors. */
LANES_INLINE vf32 vf_least_of_each(const vf32 vectors[LANES]) {
    vf32 partial[LANES / 4];
#pragma GCC unroll 4
    for (ptrdiff_t four = 0; four < LANES / 4; four++) {
        const vf32 *from = vectors + four * 4;
        vi32 turned[4];
        vi_transpose_fours(
            (const vi32[]){(vi32)from[0], (vi32)from[1], (vi32)from[2], (vi32)from[3]}, turned);
        partial[four] = vf_min(vf_min((vf32)turned[0], (vf32)turned[1]),
                               vf_min((vf32)turned[2], (vf32)turned[3]));
    }
    vf32 least = {0};
#pragma GCC unroll 4
    for (ptrdiff_t part = 0; part < LANES / 4; part++) {
        const int32_t *from[LANES / 4];
#pragma GCC unroll 4
        for (int four = 0; four < LANES / 4; four++) {
            from[four] = (const int32_t *)&partial[four] + part * 4;
        }
        least = part > 0 ? vf_min((vf32)vi_load_fours(from), least) : (vf32)vi_load_fours(from);
    }
    return least;
}

/* Stores each lane's four words together, `step` words after those of the lane before. */
LANES_INLINE void vi_store_fours(void *to, ptrdiff_t step, const vi32 words[4]) {
    vi32 fours[4];
    vi_transpose_fours(words, fours);
#pragma GCC unroll 16
    for (ptrdiff_t lane = 0; lane < LANES; lane++) {
        const int32_t *four = (const int32_t *)&fours[lane % 4] + lane / 4 * 4;
        memcpy((int32_t *)to + lane * step, four, 4 * sizeof *four);
    }
}

#endif

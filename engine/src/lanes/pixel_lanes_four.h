/* The operations of pixel_lanes.h that SSE2 and NEON share. */
#ifndef LANES_PIXEL_LANES_FOUR_H
#define LANES_PIXEL_LANES_FOUR_H

#include "lanes/pixel_lanes_pairs.h"

LANES_INLINE vu8 vb_interleave_low(vu8 a, vu8 b) {
    return LANES_SHUFFLE(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

LANES_INLINE vu8 vb_interleave_high(vu8 a, vu8 b) {
    return LANES_SHUFFLE(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

LANES_INLINE void vb_store_parts(uint8_t *to, ptrdiff_t step, vu8 bytes) {
    (void)step;
    vb_store(to, bytes);
}

LANES_INLINE vmask vp_where_zero(const uint8_t *indices) {
    int32_t four;
    memcpy(&four, indices, sizeof four);
    return (vi32)((vu32)vi_all(four) & (vu32){0xFF, 0xFF00, 0xFF0000, 0xFF000000}) == 0;
}

LANES_INLINE vi32 vp_gather_run(const uint32_t *table, const int32_t *indices) {
    return (vi32)(vu32){table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
}

LANES_INLINE vi32 vp_load_first(const void *from, int count) {
    int32_t words[LANES] = {0};
#pragma GCC unroll 3
    for (int lane = 0; lane < LANES - 1; lane++) {
        if (lane < count) {
            memcpy(&words[lane], (const uint8_t *)from + lane * sizeof *words, sizeof *words);
        }
    }
    return (vi32){words[0], words[1], words[2]};
}

LANES_INLINE void vp_store_first(uint32_t *to, vi32 pixels, int count) {
#pragma GCC unroll 3
    for (int lane = 0; lane < LANES - 1; lane++) {
        if (lane < count) {
            to[lane] = (uint32_t)pixels[lane];
        }
    }
}

#endif

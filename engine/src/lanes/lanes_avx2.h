/* The operations of lanes.h for AVX2. */
#ifndef LANES_LANES_AVX2_H
#define LANES_LANES_AVX2_H

#include <immintrin.h>

#include "lanes/lanes_wide_masks.h"

enum {
    NEAR_WINDOW = 8,
    SHUFFLE_BYTES = 16, /* how far one byte shuffle reaches */
};

LANES_INLINE unsigned mask_bits(vmask mask) {
    return (unsigned)_mm256_movemask_ps((__m256)mask);
}

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return (vi32)_mm256_blendv_ps((__m256)other, (__m256)chosen, (__m256)mask);
}

LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return _mm256_min_ps(a, b);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return _mm256_max_ps(a, b);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return (vi32)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return (vi32)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

LANES_INLINE int32_t vi_least(vi32 values) {
    values = vi_min(values, LANES_SHUFFLE(values, values, 4, 5, 6, 7, 0, 1, 2, 3));
    values = vi_min(values, LANES_SHUFFLE(values, values, 2, 3, 0, 1, 6, 7, 4, 5));
    return vi_min(values, LANES_SHUFFLE(values, values, 1, 0, 3, 2, 5, 4, 7, 6))[0];
}

LANES_INLINE int32_t vi_greatest(vi32 values) {
    return ~vi_least(~values);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return (vi32)_mm256_cvtps_epi32(values);
}

LANES_INLINE vi32 vi_floor(vf32 values) {
    return vi_round(_mm256_floor_ps(values));
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return (vi32)_mm256_permutevar8x32_epi32(_mm256_loadu_si256(table), (__m256i)indices);
}

LANES_INLINE vi32 vi_bytes_from(vi32 first) {
    vi32 shifts = vi_max(first, vi_all(0)) << 3;
    return (vi32)_mm256_sllv_epi32(_mm256_set1_epi32(-1), (__m256i)shifts);
}

LANES_INLINE void vi_transpose(vi32 rows[LANES]) {
    vi32 pairs[LANES];
    vi32 quads[LANES];
#pragma GCC unroll 4
    for (int row = 0; row < LANES; row += 2) {
        pairs[row] = (vi32)_mm256_unpacklo_epi32((__m256i)rows[row], (__m256i)rows[row + 1]);
        pairs[row + 1] = (vi32)_mm256_unpackhi_epi32((__m256i)rows[row], (__m256i)rows[row + 1]);
    }
#pragma GCC unroll 4
    for (int row = 0; row < LANES; row += 2) {
        int first = (row & 4) + (row >> 1 & 1);
        quads[row] = (vi32)_mm256_unpacklo_epi64((__m256i)pairs[first], (__m256i)pairs[first + 2]);
        quads[row + 1] =
            (vi32)_mm256_unpackhi_epi64((__m256i)pairs[first], (__m256i)pairs[first + 2]);
    }
#pragma GCC unroll 4
    for (int row = 0; row < LANES / 2; row++) {
        vi32 upper = quads[row];
        vi32 lower = quads[row + 4];
        rows[row] = LANES_SHUFFLE(upper, lower, 0, 1, 2, 3, 8, 9, 10, 11);
        rows[row + 4] = LANES_SHUFFLE(upper, lower, 4, 5, 6, 7, 12, 13, 14, 15);
    }
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

LANES_INLINE bool vb_is_zero(vu8 bytes) {
    return _mm256_testz_si256((__m256i)bytes, (__m256i)bytes);
}

/* table[index % 16]; 0 where the index has its top bit set. */
LANES_INLINE vu8 shuffle_part(const uint8_t *table, size_t part, vu8 indices) {
    __m128i bytes = _mm_loadu_si128((const void *)(table + part * SHUFFLE_BYTES));
    return (vu8)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(bytes), (__m256i)indices);
}

/* Chooses by one bit of each index. */
LANES_INLINE vu8 choose_by_bit(vu8 indices, int bit, vu8 clear, vu8 set) {
    vu16 signs = (vu16)indices << (7 - bit);
    return (vu8)_mm256_blendv_epi8((__m256i)clear, (__m256i)set, (__m256i)signs);
}

LANES_INLINE vu8 shuffle_four_parts(const uint8_t *table, size_t part, vu8 indices) {
    vu8 low = choose_by_bit(indices, 4, shuffle_part(table, part, indices),
                            shuffle_part(table, part + 1, indices));
    vu8 high = choose_by_bit(indices, 4, shuffle_part(table, part + 2, indices),
                             shuffle_part(table, part + 3, indices));
    return choose_by_bit(indices, 5, low, high);
}

LANES_INLINE vu8 shuffle_eight_parts(const uint8_t *table, size_t part, vu8 indices) {
    return choose_by_bit(indices, 6, shuffle_four_parts(table, part, indices),
                         shuffle_four_parts(table, part + 4, indices));
}

LANES_INLINE vu8 vb_pick_four(const uint8_t *const windows[4], vu8 indices) {
    vu32 picked = {0};
#pragma GCC unroll 4
    for (int byte = 0; byte < 4; byte++) {
        vu8 found = choose_by_bit(indices, 4, shuffle_part(windows[byte], 0, indices),
                                  shuffle_part(windows[byte], 1, indices));
        picked |= (vu32)found & (uint32_t)UINT8_MAX << 8 * byte;
    }
    return (vu8)picked;
}

LANES_INLINE vu8 vb_lookup(const uint8_t *table, vu8 indices) {
    vu8 low = indices & INT8_MAX;
    return choose_by_bit(indices, 7, shuffle_eight_parts(table, 0, low),
                         shuffle_eight_parts(table, 8, low));
}

LANES_INLINE vu8 vb_lookup_twice(const uint8_t *first, int bound, const uint8_t *second,
                                 vu8 indices) {
    vu8 found;
    if (bound <= 4 * SHUFFLE_BYTES) {
        found = shuffle_four_parts(first, 0, indices);
    } else if (bound <= 8 * SHUFFLE_BYTES) {
        found = shuffle_eight_parts(first, 0, indices);
    } else {
        found = vb_lookup(first, indices);
    }
    return vb_lookup(second, found);
}

LANES_INLINE vu8 vb_lookup_each(const uint8_t *table, const uint8_t *indices) {
    return vb_lookup(table, vb_load(indices));
}

LANES_INLINE vu8 vb_stretch(const uint8_t *window, uint32_t start, uint32_t step) {
    return shuffle_four_parts(window, 0, stretch_indices(start, step));
}

#endif

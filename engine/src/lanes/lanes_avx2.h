/* The operations of lanes.h for AVX2. */
#ifndef LANES_LANES_AVX2_H
#define LANES_LANES_AVX2_H

#include <immintrin.h>

#include "lanes/lanes_wide_masks.h"

enum { NEAR_WINDOW = 8 };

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

LANES_INLINE vf32 vf_floor(vf32 values) {
    return _mm256_floor_ps(values);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return _mm256_sqrt_ps(values);
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return (vi32)_mm256_permutevar8x32_epi32(_mm256_loadu_si256(table), (__m256i)indices);
}

LANES_INLINE vu16 vh_add(vu16 a, vu16 b) {
    return (vu16)_mm256_adds_epu16((__m256i)a, (__m256i)b);
}

LANES_INLINE vi32 vh_dot(vu16 a, vu16 b) {
    return (vi32)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

LANES_INLINE __m128 load_two_pairs(const int32_t *first, const int32_t *second) {
    return _mm_loadh_pi(_mm_castsi128_ps(_mm_loadu_si64(first)), (const void *)second);
}

LANES_INLINE void vi_gather_pairs(const void *table, vi32 indices, vi32 pairs[2]) {
    const int32_t *words = table;
    const int32_t *at = in_memory(&indices);
    __m256 first = _mm256_setr_m128(load_two_pairs(words + at[0], words + at[1]),
                                    load_two_pairs(words + at[4], words + at[5]));
    __m256 second = _mm256_setr_m128(load_two_pairs(words + at[2], words + at[3]),
                                     load_two_pairs(words + at[6], words + at[7]));
    pairs[0] = (vi32)_mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0));
    pairs[1] = (vi32)_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1));
}

LANES_INLINE vi32 vi_load_fours(const int32_t *const from[LANES / 4]) {
    return (vi32)_mm256_loadu2_m128i((const void *)from[1], (const void *)from[0]);
}

LANES_INLINE vi32 vi_low_half_twice(vi32 words) {
    vu16 halves = (vu16)words;
    return (vi32)LANES_SHUFFLE(halves, halves, 0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14,
                               14);
}

#endif

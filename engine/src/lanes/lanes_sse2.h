/* The operations of lanes.h for SSE2, which every x86-64 processor has. */
#ifndef LANES_LANES_SSE2_H
#define LANES_LANES_SSE2_H

#include <emmintrin.h>

#include "lanes/lanes_four.h"

LANES_INLINE unsigned mask_bits(vmask mask) {
    return (unsigned)_mm_movemask_ps((__m128)mask);
}

LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return _mm_min_ps(a, b);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return _mm_max_ps(a, b);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return (vi32)_mm_cvtps_epi32(values);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return _mm_sqrt_ps(values);
}

LANES_INLINE vi32 vi_bytes_from(vi32 first) {
    __m128i halves = _mm_packs_epi32((__m128i)first, (__m128i)first);
    __m128i doubled = _mm_unpacklo_epi16(halves, halves);
    __m128i low = _mm_unpacklo_epi32(doubled, doubled);
    __m128i high = _mm_unpackhi_epi32(doubled, doubled);
    return (vi32)_mm_cmpgt_epi8(_mm_set1_epi32(0x04030201), _mm_packs_epi16(low, high));
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

LANES_INLINE bool vb_is_zero(vu8 bytes) {
    return _mm_movemask_epi8((__m128i)(bytes == 0)) == UINT16_MAX;
}

/* SSE2 has no byte shuffle. */
LANES_INLINE vu8 vb_lookup(const uint8_t *table, vu8 indices) {
    vu16 pairs = {0};
#pragma GCC unroll 8
    for (int pair = 0; pair < LANE_BYTES / 2; pair++) {
        pairs[pair] = (uint16_t)(table[indices[2 * pair]] | table[indices[2 * pair + 1]] << 8);
    }
    return (vu8)pairs;
}

LANES_INLINE vu8 vb_lookup_twice(const uint8_t *first, int bound, const uint8_t *second,
                                 vu8 indices) {
    (void)bound;
    vu16 pairs = {0};
#pragma GCC unroll 8
    for (int pair = 0; pair < LANE_BYTES / 2; pair++) {
        pairs[pair] = (uint16_t)(second[first[indices[2 * pair]]] |
                                 second[first[indices[2 * pair + 1]]] << 8);
    }
    return (vu8)pairs;
}

#endif

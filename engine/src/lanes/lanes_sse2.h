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

/* SSE2 has no byte shuffle, so it loads one byte at a time. Each half of a vector is put together
 * in an integer register. */
enum { HALF_BYTES = LANE_BYTES / 2 };

typedef uint64_t vector_halves __attribute__((vector_size(LANE_BYTES)));

/* `second` may be null. */
LANES_INLINE vu8 look_up_bytes(const uint8_t *first, const uint8_t *second,
                               const uint8_t *indices) {
    uint64_t halves[2] = {0};
#pragma GCC unroll 16
    for (int byte = 0; byte < LANE_BYTES; byte++) {
        uint64_t found = first[indices[byte]];
        halves[byte / HALF_BYTES] |= (second ? second[found] : found) << 8 * (byte % HALF_BYTES);
    }
    return (vu8)(vector_halves){halves[0], halves[1]};
}

/* Left to itself, GCC stores the vector afresh for each byte that it reads. */
LANES_INLINE const uint8_t *in_memory(vu8 *bytes) {
    __asm__("" : "+m"(*bytes));
    return (const uint8_t *)bytes;
}

LANES_INLINE vu8 vb_lookup_each(const uint8_t *table, const uint8_t *indices) {
    return look_up_bytes(table, NULL, indices);
}

LANES_INLINE vu8 vb_lookup(const uint8_t *table, vu8 indices) {
    return look_up_bytes(table, NULL, in_memory(&indices));
}

LANES_INLINE __attribute__((nonnull)) vu8 vb_lookup_twice(const uint8_t *first, int bound,
                                                          const uint8_t *second, vu8 indices) {
    (void)bound;
    return look_up_bytes(first, second, in_memory(&indices));
}

/* window[index] for indices below 4, by comparing. */
LANES_INLINE vu8 pick_of_four(const uint8_t *window, vu8 indices) {
    __m128i bytes = _mm_loadu_si32(window);
    __m128i doubled = _mm_unpacklo_epi8(bytes, bytes);
    vi32 spread = (vi32)_mm_unpacklo_epi16(doubled, doubled);
    vu8 picked = (vu8)vi_all(spread[0]) & (vu8)(indices == 0);
#pragma GCC unroll 3
    for (uint8_t index = 1; index < 4; index++) {
        picked |= (vu8)vi_all(spread[index]) & (vu8)(indices == index);
    }
    return picked;
}

LANES_INLINE vu8 vb_stretch(const uint8_t *window, uint32_t start, uint32_t step) {
    if (step * (LANE_BYTES - 1) <= 3U << STRETCH_BITS) {
        return pick_of_four(window, stretch_indices(start, step));
    }
    uint64_t halves[2] = {0};
#pragma GCC unroll 16
    for (uint32_t byte = 0; byte < LANE_BYTES; byte++) {
        uint64_t found = window[(start + byte * step) >> STRETCH_BITS];
        halves[byte / HALF_BYTES] |= found << 8 * (byte % HALF_BYTES);
    }
    return (vu8)(vector_halves){halves[0], halves[1]};
}

#endif

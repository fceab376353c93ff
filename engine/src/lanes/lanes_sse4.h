/* The operations of lanes.h for SSE4.1. */
#ifndef LANES_LANES_SSE4_H
#define LANES_LANES_SSE4_H

#include <smmintrin.h>

#include "lanes/lanes_wide_masks.h"

LANES_INLINE unsigned mask_bits(vmask mask) {
    return (unsigned)_mm_movemask_ps((__m128)mask);
}

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return (vi32)_mm_blendv_ps((__m128)other, (__m128)chosen, (__m128)mask);
}

LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return _mm_min_ps(a, b);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return _mm_max_ps(a, b);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return (vi32)_mm_min_epi32((__m128i)a, (__m128i)b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return (vi32)_mm_max_epi32((__m128i)a, (__m128i)b);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return (vi32)_mm_cvtps_epi32(values);
}

LANES_INLINE vf32 vf_floor(vf32 values) {
    return _mm_floor_ps(values);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return _mm_sqrt_ps(values);
}

LANES_INLINE vu16 vh_add(vu16 a, vu16 b) {
    return (vu16)_mm_adds_epu16((__m128i)a, (__m128i)b);
}

LANES_INLINE vi32 vh_dot(vu16 a, vu16 b) {
    return (vi32)_mm_madd_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

LANES_INLINE vu16 shuffle_bytes(vu16 bytes, vu16 picks) {
    return (vu16)_mm_shuffle_epi8((__m128i)bytes, (__m128i)picks);
}

#include "lanes/lanes_four.h"

#endif

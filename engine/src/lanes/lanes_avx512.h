/* The operations of lanes.h for AVX-512 with VBMI. */
#ifndef LANES_LANES_AVX512_H
#define LANES_LANES_AVX512_H

#include <immintrin.h>

enum { NEAR_WINDOW = 16 };

typedef __mmask16 vmask;

LANES_INLINE vmask vf_less(vf32 a, vf32 b) {
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
}

LANES_INLINE vmask vi_less(vi32 a, vi32 b) {
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

LANES_INLINE vmask vi_equal(vi32 a, vi32 b) {
    return _mm512_cmpeq_epi32_mask((__m512i)a, (__m512i)b);
}

LANES_INLINE unsigned mask_bits(vmask mask) {
    return mask;
}

LANES_INLINE vmask mask_without(vmask a, vmask b) {
    return (vmask)(a & ~b);
}

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return (vi32)_mm512_mask_blend_epi32(mask, (__m512i)other, (__m512i)chosen);
}

LANES_INLINE vi32 vi_keep(vmask mask, vi32 values) {
    return (vi32)_mm512_maskz_mov_epi32(mask, (__m512i)values);
}

LANES_INLINE vi32 vi_drop(vmask mask, vi32 values) {
    return vi_keep((vmask)~mask, values);
}

LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return _mm512_min_ps(a, b);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return _mm512_max_ps(a, b);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return (vi32)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return (vi32)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

LANES_INLINE int32_t vi_least(vi32 values) {
    return _mm512_reduce_min_epi32((__m512i)values);
}

LANES_INLINE int32_t vi_greatest(vi32 values) {
    return _mm512_reduce_max_epi32((__m512i)values);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return (vi32)_mm512_cvtps_epi32(values);
}

LANES_INLINE vf32 vf_floor(vf32 values) {
    return _mm512_roundscale_ps(values, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return _mm512_sqrt_ps(values);
}

LANES_INLINE vi32 vi_gather(const void *table, vi32 indices) {
    return (vi32)_mm512_i32gather_epi32((__m512i)indices, table, 4);
}

LANES_INLINE vi32 vi_gather_halves(const uint16_t *table, const int32_t *at) {
    return (vi32)_mm512_i32gather_epi32((__m512i)vi_load(at), table, 2);
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return (vi32)_mm512_permutexvar_epi32((__m512i)indices, _mm512_loadu_si512(table));
}

LANES_INLINE vu16 vh_add(vu16 a, vu16 b) {
    return (vu16)_mm512_adds_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE vi32 vh_dot(vu16 a, vu16 b) {
    return (vi32)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE void vi_gather_pairs(const void *table, vi32 indices, vi32 pairs[2]) {
    __m512i first = _mm512_i32gather_epi64(_mm512_castsi512_si256((__m512i)indices), table, 4);
    __m512i second =
        _mm512_i32gather_epi64(_mm512_extracti64x4_epi64((__m512i)indices, 1), table, 4);
    pairs[0] = (vi32)_mm512_permutex2var_epi32(first, (__m512i)(vi_iota() * 2), second);
    pairs[1] = (vi32)_mm512_permutex2var_epi32(first, (__m512i)(vi_iota() * 2 + 1), second);
}

LANES_INLINE vi32 vi_load_fours(const int32_t *const from[LANES / 4]) {
    __m256i low = _mm256_loadu2_m128i((const void *)from[1], (const void *)from[0]);
    __m256i high = _mm256_loadu2_m128i((const void *)from[3], (const void *)from[2]);
    return (vi32)_mm512_inserti64x4(_mm512_castsi256_si512(low), high, 1);
}

LANES_INLINE vi32 vi_low_half_twice(vi32 words) {
    return (vi32)((vu32)words << 16) | (words & UINT16_MAX);
}

#endif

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

LANES_INLINE vi32 vi_floor(vf32 values) {
    return (vi32)_mm512_cvt_roundps_epi32(values, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
}

LANES_INLINE vi32 vi_gather(const void *table, vi32 indices) {
    return (vi32)_mm512_i32gather_epi32((__m512i)indices, table, 4);
}

LANES_INLINE vi32 vi_gather_bytes(const uint8_t *table, vi32 indices) {
    return (vi32)_mm512_i32gather_epi32((__m512i)indices, table, 1) & UINT8_MAX;
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return (vi32)_mm512_permutexvar_epi32((__m512i)indices, _mm512_loadu_si512(table));
}

LANES_INLINE vi32 vi_bytes_from(vi32 first) {
    vi32 shifts = vi_max(first, vi_all(0)) << 3;
    return (vi32)_mm512_sllv_epi32(_mm512_set1_epi32(-1), (__m512i)shifts);
}

LANES_INLINE vi32 vi_with_low_byte(vi32 words, vi32 source, int byte) {
    const uint64_t first_bytes = 0x1111111111111111U;
    vi32 places = (vi_iota() & 3) * 4 + byte;
    return (vi32)_mm512_mask_shuffle_epi8((__m512i)words, first_bytes, (__m512i)source,
                                          (__m512i)places);
}

/* Four rounds that each interleave row n with row n + 8 move every bit of the row's number into
 * the column's, and back. */
LANES_INLINE void vi_transpose(vi32 rows[LANES]) {
    const __m512i low = (__m512i)((vi_iota() >> 1) + (vi_iota() & 1) * LANES);
    const __m512i high = (__m512i)((vi32)low + LANES / 2);
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        vi32 mixed[LANES];
#pragma GCC unroll 8
        for (size_t row = 0; row < LANES / 2; row++) {
            __m512i first = (__m512i)rows[row];
            __m512i second = (__m512i)rows[row + LANES / 2];
            mixed[2 * row] = (vi32)_mm512_permutex2var_epi32(first, low, second);
            mixed[2 * row + 1] = (vi32)_mm512_permutex2var_epi32(first, high, second);
        }
#pragma GCC unroll 16
        for (int row = 0; row < LANES; row++) {
            rows[row] = mixed[row];
        }
    }
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    return (vu16)_mm512_mulhi_epu16((__m512i)a, (__m512i)b);
}

LANES_INLINE bool vb_is_zero(vu8 bytes) {
    return _mm512_test_epi32_mask((__m512i)bytes, (__m512i)bytes) == 0;
}

LANES_INLINE vu8 vb_pick(const uint8_t *window, vu8 indices) {
    __m512i first = _mm512_loadu_si512(window);
    __m512i second = _mm512_loadu_si512(window + LANE_BYTES);
    return (vu8)_mm512_permutex2var_epi8(first, (__m512i)indices, second);
}

LANES_INLINE vi32 vi_gather_paged(const uint8_t *table, vi32 pages, vi32 indices) {
    int32_t first = pages[0];
    int32_t last = pages[LANES - 1];
    vmask on_first = vi_equal(pages, vi_all(first));
    if ((vmask)(on_first | vi_equal(pages, vi_all(last))) != UINT16_MAX) {
        return vi_gather_bytes(table, pages * PAGE_BYTES + indices);
    }
    return vi_select(on_first, (vi32)vb_pick(table + first * PAGE_BYTES, (vu8)indices),
                     (vi32)vb_pick(table + last * PAGE_BYTES, (vu8)indices)) &
           UINT8_MAX;
}

LANES_INLINE vu8 vb_pick_four(const uint8_t *const windows[4], vu8 indices) {
    const uint64_t first_bytes = 0x1111111111111111U;
    __m512i picked = _mm512_setzero_si512();
#pragma GCC unroll 4
    for (int byte = 0; byte < 4; byte++) {
        picked = _mm512_mask_permutexvar_epi8(picked, first_bytes << byte, (__m512i)indices,
                                              _mm512_loadu_si512(windows[byte]));
    }
    return (vu8)picked;
}

LANES_INLINE vu8 vb_lookup(const uint8_t *table, vu8 indices) {
    __m512i low = (__m512i)vb_pick(table, indices);
    __m512i high = (__m512i)vb_pick(table + 2 * (size_t)LANE_BYTES, indices);
    return (vu8)_mm512_mask_blend_epi8(_mm512_movepi8_mask((__m512i)indices), low, high);
}

/* A test on the bound would cost more than it saves, unless the compiler can make it. */
LANES_INLINE vu8 vb_lookup_twice(const uint8_t *first, int bound, const uint8_t *second,
                                 vu8 indices) {
    bool few = __builtin_constant_p(bound) && bound <= 2 * LANE_BYTES;
    return vb_lookup(second, few ? vb_pick(first, indices) : vb_lookup(first, indices));
}

LANES_INLINE void vb_store_first(uint8_t *to, vu8 bytes, int count) {
    _mm512_mask_storeu_epi8(to, _bzhi_u64(UINT64_MAX, (unsigned)count), (__m512i)bytes);
}

LANES_INLINE vu8 vb_lookup_each(const uint8_t *table, const uint8_t *indices) {
    return vb_lookup(table, vb_load(indices));
}

LANES_INLINE vu8 vb_stretch(const uint8_t *window, uint32_t start, uint32_t step) {
    return vb_pick(window, stretch_indices(start, step));
}

#endif

/* The operations of pixel_lanes.h for AVX2. */
#ifndef LANES_PIXEL_LANES_AVX2_H
#define LANES_PIXEL_LANES_AVX2_H

#include "lanes/pixel_lanes_pairs.h"
#include "lanes/pixel_lanes_window.h"

LANES_INLINE vu8 vb_interleave_low(vu8 a, vu8 b) {
    return (vu8)_mm256_unpacklo_epi8((__m256i)a, (__m256i)b);
}

LANES_INLINE vu8 vb_interleave_high(vu8 a, vu8 b) {
    return (vu8)_mm256_unpackhi_epi8((__m256i)a, (__m256i)b);
}

LANES_INLINE void vb_store_parts(uint8_t *to, ptrdiff_t step, vu8 bytes) {
    _mm256_storeu2_m128i((void *)(to + step), (void *)to, (__m256i)bytes);
}

LANES_INLINE bool vb_has_zero(vu8 bytes) {
    return _mm256_movemask_epi8((__m256i)(bytes == 0)) != 0;
}

LANES_INLINE vu8 vb_add_signed(vu8 a, vu8 b) {
    return (vu8)_mm256_adds_epi8((__m256i)a, (__m256i)b);
}

LANES_INLINE vmask vp_where_zero(const uint8_t *indices) {
    return (vi32)_mm256_cvtepu8_epi32(_mm_loadu_si64(indices)) == 0;
}

LANES_INLINE vi32 vp_load_first(const void *from, int count) {
    return (vi32)_mm256_maskload_epi32(from, (__m256i)(vi_iota() < count));
}

LANES_INLINE void vp_store_first(uint32_t *to, vi32 pixels, int count) {
    _mm256_maskstore_epi32((void *)to, (__m256i)(vi_iota() < count), (__m256i)pixels);
}

#endif

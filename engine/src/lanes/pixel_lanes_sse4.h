/* The operations of pixel_lanes.h for SSE4.1. */
#ifndef LANES_PIXEL_LANES_SSE4_H
#define LANES_PIXEL_LANES_SSE4_H

#define LANES_REGISTER(row) "+x"(row)

LANES_INLINE vrow vr_scale(vrow a, vrow b) {
    return (vrow)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_share(vrow a, vrow b) {
    return (vrow)_mm_mulhrs_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_min(vrow a, vrow b) {
    return (vrow)_mm_min_epu16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_signed_min(vrow a, vrow b) {
    return (vrow)_mm_min_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_signed_max(vrow a, vrow b) {
    return (vrow)_mm_max_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_interleave_low(vrow a, vrow b) {
    return (vrow)_mm_unpacklo_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_interleave_high(vrow a, vrow b) {
    return (vrow)_mm_unpackhi_epi16((__m128i)a, (__m128i)b);
}

LANES_INLINE vrow vr_select(vrow mask, vrow chosen, vrow other) {
    return (vrow)_mm_blendv_epi8((__m128i)other, (__m128i)chosen, (__m128i)mask);
}

LANES_INLINE bool vr_any(vrow mask) {
    return _mm_movemask_epi8((__m128i)mask) != 0;
}

LANES_INLINE vrow vr_pack(const vi32 beams[ROW_BEAMS]) {
    return (vrow)_mm_packus_epi32((__m128i)beams[0], (__m128i)beams[1]);
}

LANES_INLINE void put_four_pixels(uint32_t *to, vi32 pixels, bool streamed) {
    if (streamed) {
        _mm_stream_si128((void *)to, (__m128i)pixels);
    } else {
        vi_store(to, pixels);
    }
}

LANES_INLINE void vp_end_stream(void) {
    _mm_sfence();
}

LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    const __m128i signs = _mm_set1_epi8(INT8_MIN);
    return (vi32)(_mm_adds_epi8((__m128i)pixels ^ signs, (__m128i)offsets) ^ signs);
}

#include "lanes/pixel_lanes_four.h"

#endif

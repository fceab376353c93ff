/* The operations of pixel_lanes.h for AVX-512 with VBMI. */
#ifndef LANES_PIXEL_LANES_AVX512_H
#define LANES_PIXEL_LANES_AVX512_H

#include "lanes/pixel_lanes_window.h"

LANES_INLINE vu8 vb_interleave_low(vu8 a, vu8 b) {
    return (vu8)_mm512_unpacklo_epi8((__m512i)a, (__m512i)b);
}

LANES_INLINE vu8 vb_interleave_high(vu8 a, vu8 b) {
    return (vu8)_mm512_unpackhi_epi8((__m512i)a, (__m512i)b);
}

LANES_INLINE void vb_store_parts(uint8_t *to, ptrdiff_t step, vu8 bytes) {
    _mm_storeu_si128((void *)to, _mm512_castsi512_si128((__m512i)bytes));
    _mm_storeu_si128((void *)(to + step), _mm512_extracti32x4_epi32((__m512i)bytes, 1));
    _mm_storeu_si128((void *)(to + 2 * step), _mm512_extracti32x4_epi32((__m512i)bytes, 2));
    _mm_storeu_si128((void *)(to + 3 * step), _mm512_extracti32x4_epi32((__m512i)bytes, 3));
}

LANES_INLINE bool vb_has_zero(vu8 bytes) {
    return _mm512_testn_epi8_mask((__m512i)bytes, (__m512i)bytes) != 0;
}

LANES_INLINE vu8 vb_add_signed(vu8 a, vu8 b) {
    return (vu8)_mm512_adds_epi8((__m512i)a, (__m512i)b);
}

LANES_INLINE vmask vp_where_zero(const uint8_t *indices) {
    __m128i bytes = _mm_loadu_si128((const void *)indices);
    return _mm_testn_epi8_mask(bytes, bytes);
}

LANES_INLINE vi32 vp_load_first(const void *from, int count) {
    return (vi32)_mm512_maskz_loadu_epi32((vmask)((1u << count) - 1), from);
}

LANES_INLINE void vp_store_first(uint32_t *to, vi32 pixels, int count) {
    _mm512_mask_storeu_epi32(to, (vmask)((1u << count) - 1), (__m512i)pixels);
}

LANES_INLINE void vp_put(uint32_t *to, vi32 pixels, bool streamed) {
    if (streamed) {
        _mm512_stream_si512((void *)to, (__m512i)pixels);
    } else {
        vb_store(to, (vu8)pixels);
    }
}

LANES_INLINE void vp_end_stream(void) {
    _mm_sfence();
}

/* The whole palette fits in twelve registers. */
typedef struct {
    vu8 channels[PIXEL_CHANNELS][PIXEL_TABLE_SIZE / LANE_BYTES];
} vp_palette;

LANES_INLINE vp_palette vp_load_palette(const struct pixel_table *table) {
    vp_palette palette;
#pragma GCC unroll 3
    for (int channel = 0; channel < PIXEL_CHANNELS; channel++) {
#pragma GCC unroll 4
        for (size_t part = 0; part < PIXEL_TABLE_SIZE / LANE_BYTES; part++) {
            palette.channels[channel][part] = vb_load(table->channels[channel] + part * LANE_BYTES);
        }
    }
    return palette;
}

LANES_INLINE __m512i look_up_channel(const vu8 *table, __m512i indices) {
    __m512i low = _mm512_permutex2var_epi8((__m512i)table[0], indices, (__m512i)table[1]);
    __m512i high = _mm512_permutex2var_epi8((__m512i)table[2], indices, (__m512i)table[3]);
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices), low, high);
}

/* The indices are first put out of order, in the way that interleaving by parts undoes. */
LANES_INLINE void vp_look_up(const vp_palette *palette, const uint8_t *indices, uint32_t *to,
                             bool streamed) {
    const vi32 order = (vi_iota() >> 2) + (vi_iota() & 3) * 4;
    __m512i spread = _mm512_permutexvar_epi32((__m512i)order, _mm512_loadu_si512(indices));
    __m512i blue = look_up_channel(palette->channels[0], spread);
    __m512i green = look_up_channel(palette->channels[1], spread);
    __m512i red = look_up_channel(palette->channels[2], spread);
    __m512i alpha = _mm512_set1_epi8(-1);
    __m512i low[] = {_mm512_unpacklo_epi8(blue, green), _mm512_unpackhi_epi8(blue, green)};
    __m512i high[] = {_mm512_unpacklo_epi8(red, alpha), _mm512_unpackhi_epi8(red, alpha)};
#pragma GCC unroll 2
    for (size_t half = 0; half < 2; half++) {
        vp_put(to + 2 * half * LANES, (vi32)_mm512_unpacklo_epi16(low[half], high[half]), streamed);
        vp_put(to + (2 * half + 1) * LANES, (vi32)_mm512_unpackhi_epi16(low[half], high[half]),
               streamed);
    }
}

#endif

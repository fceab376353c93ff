/* The operations of pixel_lanes.h for AVX2, whose rows AVX-512 uses too. */
#ifndef LANES_PIXEL_LANES_AVX2_H
#define LANES_PIXEL_LANES_AVX2_H

#define LANES_REGISTER(row) "+x"(row)

LANES_INLINE vrow vr_scale(vrow a, vrow b) {
    return (vrow)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_share(vrow a, vrow b) {
    return (vrow)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_min(vrow a, vrow b) {
    return (vrow)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_signed_min(vrow a, vrow b) {
    return (vrow)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_signed_max(vrow a, vrow b) {
    return (vrow)_mm256_max_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_shuffle(vrow a, vrow b) {
    return (vrow)_mm256_shuffle_epi8((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_interleave_low(vrow a, vrow b) {
    return (vrow)_mm256_unpacklo_epi16((__m256i)a, (__m256i)b);
}

LANES_INLINE vrow vr_interleave_high(vrow a, vrow b) {
    return (vrow)_mm256_unpackhi_epi16((__m256i)a, (__m256i)b);
}

/* From the intrinsic, GCC makes a second comparison, of the mask's bytes. */
LANES_INLINE vrow vr_select(vrow mask, vrow chosen, vrow other) {
    vrow result;
    __asm__("vpblendvb %3, %2, %1, %0" : "=x"(result) : "x"(other), "xm"(chosen), "x"(mask));
    return result;
}

LANES_INLINE vrow vr_join_halves(vrow first, vrow second) {
    return (vrow)LANES_SHUFFLE((vpairs)first, (vpairs)second, 0, 1, 10, 11, 4, 5, 14, 15);
}

LANES_INLINE bool vr_any(vrow mask) {
    return _mm256_movemask_epi8((__m256i)mask) != 0;
}

LANES_INLINE vrow vr_load_part(const uint16_t *from) {
    return (vrow)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)from));
}

LANES_INLINE vrow vr_load_parts(const uint16_t *const from[ROW_PARTS]) {
    return (vrow)_mm256_loadu2_m128i((const void *)from[1], (const void *)from[0]);
}

LANES_INLINE vrow vr_order_for_pixels(vrow row) {
    return (vrow)_mm256_permute4x64_epi64((__m256i)row, _MM_SHUFFLE(3, 1, 2, 0));
}

LANES_INLINE void vr_store_parts(uint16_t *to, ptrdiff_t step, vrow row) {
    _mm256_storeu2_m128i((void *)(to + step), (void *)to, (__m256i)row);
}

LANES_INLINE void put_eight_pixels(uint32_t *to, __m256i pixels, bool streamed) {
    if (streamed) {
        _mm_stream_si128((void *)to, _mm256_castsi256_si128(pixels));
        _mm_stream_si128((void *)(to + 4), _mm256_extracti128_si256(pixels, 1));
    } else {
        _mm256_storeu_si256((void *)to, pixels);
    }
}

LANES_INLINE void vr_put_pixels(uint32_t *to, vrow low, vrow high, bool streamed) {
    put_eight_pixels(to, (__m256i)vr_interleave_low(low, high), streamed);
    put_eight_pixels(to + PART_PIXELS, (__m256i)vr_interleave_high(low, high), streamed);
}

LANES_INLINE void vp_end_stream(void) {
    _mm_sfence();
}

#if LANES == 16
LANES_INLINE vrow vr_pack(const vi32 beams[ROW_BEAMS]) {
    return (vrow)_mm512_cvtusepi32_epi16((__m512i)vi_max(beams[0], vi_all(0)));
}

LANES_INLINE vi32 vr_widen(vrow row, int beam) {
    (void)beam;
    return (vi32)_mm512_cvtepu16_epi32((__m256i)row);
}

LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    const __m512i signs = _mm512_set1_epi8(INT8_MIN);
    return (vi32)(_mm512_adds_epi8((__m512i)pixels ^ signs, (__m512i)offsets) ^ signs);
}
#else
LANES_INLINE vrow vr_pack(const vi32 beams[ROW_BEAMS]) {
    return vr_order_for_pixels((vrow)_mm256_packus_epi32((__m256i)beams[0], (__m256i)beams[1]));
}

LANES_INLINE vi32 vr_widen(vrow row, int beam) {
    return (vi32)_mm256_cvtepu16_epi32(beam ? _mm256_extracti128_si256((__m256i)row, 1)
                                            : _mm256_castsi256_si128((__m256i)row));
}

LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    const __m256i signs = _mm256_set1_epi8(INT8_MIN);
    return (vi32)(_mm256_adds_epi8((__m256i)pixels ^ signs, (__m256i)offsets) ^ signs);
}
#endif

#endif

/* The operations of pixel_lanes.h that AVX2, SSE2 and NEON share. None of them can hold a palette
 * in registers, and their gathers are slower than plain loads. */
#ifndef LANES_PIXEL_LANES_PAIRS_H
#define LANES_PIXEL_LANES_PAIRS_H

/* NEON processors notice by themselves when whole lines are being written. */
LANES_INLINE void put_four_pixels(uint32_t *to, const void *pixels, bool streamed) {
#if defined(__SSE2__)
    if (streamed) {
        _mm_stream_si128((void *)to, _mm_loadu_si128(pixels));
        return;
    }
#endif
    (void)streamed;
    memcpy(to, pixels, 4 * sizeof *to);
}

LANES_INLINE void vp_put(uint32_t *to, vi32 pixels, bool streamed) {
    if (!streamed) {
        vb_store(to, (vu8)pixels);
    }
    for (int i = 0; streamed && i < LANES; i += 4) {
        put_four_pixels(to + i, (const int32_t *)&pixels + i, true);
    }
}

LANES_INLINE void vp_end_stream(void) {
#if defined(__SSE2__)
    _mm_sfence();
#endif
}

typedef struct {
    const uint64_t *pairs;
} vp_palette;

LANES_INLINE vp_palette vp_load_palette(const struct pixel_table *table) {
    return (vp_palette){table->pairs};
}

LANES_INLINE void vp_look_up(const vp_palette *palette, const uint8_t *indices, uint32_t *to,
                             bool streamed) {
    typedef uint64_t two_pairs __attribute__((vector_size(16)));
#pragma GCC unroll 8
    for (int i = 0; i < LANE_BYTES; i += 4) {
        uint32_t four;
        memcpy(&four, indices + i, sizeof four);
        two_pairs pixels = {palette->pairs[four & UINT16_MAX], palette->pairs[four >> 16]};
        put_four_pixels(to + i, &pixels, streamed);
    }
}

#endif

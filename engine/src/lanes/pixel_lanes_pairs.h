/* The operations of pixel_lanes.h that AVX2, SSE2 and NEON share. None of them can hold a palette
 * in registers, and their gathers are slower than plain loads. */
#ifndef LANES_PIXEL_LANES_PAIRS_H
#define LANES_PIXEL_LANES_PAIRS_H

typedef struct {
    const uint64_t *pairs;
} vp_palette;

LANES_INLINE vp_palette vp_load_palette(const struct pixel_table *table) {
    return (vp_palette){table->pairs};
}

LANES_INLINE void vp_look_up(const vp_palette *palette, const uint8_t *indices, uint32_t *to) {
    typedef uint64_t two_pairs __attribute__((vector_size(16)));
#pragma GCC unroll 8
    for (int i = 0; i < LANE_BYTES; i += 4) {
        uint32_t four;
        memcpy(&four, indices + i, sizeof four);
        two_pairs pixels = {palette->pairs[four & UINT16_MAX], palette->pairs[four >> 16]};
        memcpy(to + i, &pixels, sizeof pixels);
    }
}

#endif

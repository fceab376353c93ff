/* The operations of pixel_lanes.h that SSE4, NEON and SIMD128 share: their rows have one part. */
#ifndef LANES_PIXEL_LANES_FOUR_H
#define LANES_PIXEL_LANES_FOUR_H

LANES_INLINE vrow vr_shuffle(vrow a, vrow b) {
    return shuffle_bytes(a, b);
}

LANES_INLINE vrow vr_load_part(const uint16_t *from) {
    vrow row;
    memcpy(&row, from, sizeof row);
    return row;
}

LANES_INLINE vrow vr_load_parts(const uint16_t *const from[ROW_PARTS]) {
    return vr_load_part(from[0]);
}

LANES_INLINE void vr_store_parts(uint16_t *to, ptrdiff_t step, vrow row) {
    (void)step;
    memcpy(to, &row, sizeof row);
}

LANES_INLINE vrow vr_join_halves(vrow first, vrow second) {
    return (vrow)LANES_SHUFFLE((vpairs)first, (vpairs)second, 0, 1, 6, 7);
}

LANES_INLINE vi32 vr_widen(vrow row, int beam) {
    return (vi32)(beam ? vr_interleave_high(row, (vrow){0}) : vr_interleave_low(row, (vrow){0}));
}

LANES_INLINE vrow vr_order_for_pixels(vrow row) {
    return row;
}

LANES_INLINE void vr_put_pixels(uint32_t *to, vrow low, vrow high, bool streamed) {
    put_four_pixels(to, (vi32)vr_interleave_low(low, high), streamed);
    put_four_pixels(to + LANES, (vi32)vr_interleave_high(low, high), streamed);
}

#endif

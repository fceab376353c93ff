/* The operations of pixel_lanes.h for WebAssembly's SIMD128. */
#ifndef LANES_PIXEL_LANES_SIMD128_H
#define LANES_PIXEL_LANES_SIMD128_H

/* The browser's own compiler chooses the registers. */
#define LANES_REGISTER(row)

LANES_INLINE vrow vr_scale(vrow a, vrow b) {
    return vh_scale(a, b);
}

LANES_INLINE vrow vr_share(vrow a, vrow b) {
    return (vrow)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

LANES_INLINE vrow vr_min(vrow a, vrow b) {
    return (vrow)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

LANES_INLINE vrow vr_signed_min(vrow a, vrow b) {
    return (vrow)wasm_i16x8_min((v128_t)a, (v128_t)b);
}

LANES_INLINE vrow vr_signed_max(vrow a, vrow b) {
    return (vrow)wasm_i16x8_max((v128_t)a, (v128_t)b);
}

LANES_INLINE vrow vr_interleave_low(vrow a, vrow b) {
    return LANES_SHUFFLE(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
}

LANES_INLINE vrow vr_interleave_high(vrow a, vrow b) {
    return LANES_SHUFFLE(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

LANES_INLINE vrow vr_select(vrow mask, vrow chosen, vrow other) {
    return (vrow)wasm_v128_bitselect((v128_t)chosen, (v128_t)other, (v128_t)mask);
}

LANES_INLINE bool vr_any(vrow mask) {
    return wasm_v128_any_true((v128_t)mask);
}

LANES_INLINE vrow vr_pack(const vi32 beams[ROW_BEAMS]) {
    return (vrow)wasm_u16x8_narrow_i32x4(beams[0], beams[1]);
}

LANES_INLINE void put_four_pixels(uint32_t *to, vi32 pixels, bool streamed) {
    (void)streamed;
    vi_store(to, pixels);
}

LANES_INLINE void vp_end_stream(void) {
}

LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    const v128_t signs = wasm_i8x16_splat(INT8_MIN);
    return wasm_i8x16_add_sat(pixels ^ signs, offsets) ^ signs;
}

#include "lanes/pixel_lanes_four.h"

#endif

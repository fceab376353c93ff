/* The operations of lanes.h for WebAssembly's SIMD128. */
#ifndef LANES_LANES_SIMD128_H
#define LANES_LANES_SIMD128_H

#include <wasm_simd128.h>

#include "lanes/lanes_wide_masks.h"

LANES_INLINE unsigned mask_bits(vmask mask) {
    return wasm_i32x4_bitmask(mask);
}

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return wasm_v128_bitselect(chosen, other, mask);
}

/* The pseudo-minimum and maximum give their first value if either is not a number. */
LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return (vf32)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return (vf32)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return wasm_i32x4_min(a, b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return wasm_i32x4_max(a, b);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_nearest((v128_t)values));
}

LANES_INLINE vf32 vf_floor(vf32 values) {
    return (vf32)wasm_f32x4_floor((v128_t)values);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return (vf32)wasm_f32x4_sqrt((v128_t)values);
}

LANES_INLINE vu16 vh_add(vu16 a, vu16 b) {
    return (vu16)wasm_u16x8_add_sat((v128_t)a, (v128_t)b);
}

LANES_INLINE vi32 vh_dot(vu16 a, vu16 b) {
    return wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    v128_t low = wasm_u32x4_extmul_low_u16x8((v128_t)a, (v128_t)b);
    v128_t high = wasm_u32x4_extmul_high_u16x8((v128_t)a, (v128_t)b);
    return (vu16)wasm_i16x8_shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
}

LANES_INLINE vu16 shuffle_bytes(vu16 bytes, vu16 picks) {
    return (vu16)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)(picks & 0x0F0F));
}

#include "lanes/lanes_four.h"

#endif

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

/* SIMD128 lacks this. In Chromium, whole lanes cost less than its widening products. */
LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    vu32 even = ((vu32)a << 16 >> 16) * ((vu32)b << 16 >> 16);
    vu32 odd = ((vu32)a >> 16) * ((vu32)b >> 16);
    return (vu16)((even >> 16) | (odd & 0xFFFF0000));
}

LANES_INLINE vu16 shuffle_bytes(vu16 bytes, vu16 picks) {
    return (vu16)wasm_i8x16_swizzle((v128_t)bytes, (v128_t)(picks & 0x0F0F));
}

#include "lanes/lanes_four.h"

#endif

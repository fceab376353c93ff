/* The operations of lanes.h for NEON, which every AArch64 processor has. */
#ifndef LANES_LANES_NEON_H
#define LANES_LANES_NEON_H

#include <arm_neon.h>

#include "lanes/lanes_four.h"

enum { TABLE_BYTES = 64 }; /* how far one table instruction reaches */

LANES_INLINE unsigned mask_bits(vmask mask) {
    return vaddvq_u32((uint32x4_t)(mask & (vi32){1, 2, 4, 8}));
}

LANES_INLINE vf32 vf_min(vf32 a, vf32 b) {
    return (vf32)vi_select(a < b, (vi32)a, (vi32)b);
}

LANES_INLINE vf32 vf_max(vf32 a, vf32 b) {
    return (vf32)vi_select(a > b, (vi32)a, (vi32)b);
}

LANES_INLINE vi32 vi_round(vf32 values) {
    return (vi32)vcvtnq_s32_f32((float32x4_t)values);
}

LANES_INLINE vi32 vi_bytes_from(vi32 first) {
    vi32 shifts = vi_min(vi_max(first, vi_all(0)), vi_all(4)) << 3;
    return (vi32)vshlq_u32(vdupq_n_u32(UINT32_MAX), (int32x4_t)shifts);
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (vu16)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}

LANES_INLINE bool vb_is_zero(vu8 bytes) {
    return vmaxvq_u32((uint32x4_t)bytes) == 0;
}

LANES_INLINE vu8 vb_lookup(const uint8_t *table, vu8 indices) {
    uint8x16_t found = vdupq_n_u8(0);
#pragma GCC unroll 4
    for (int start = 0; start <= UINT8_MAX; start += TABLE_BYTES) {
        found =
            vqtbx4q_u8(found, vld1q_u8_x4(table + start), (uint8x16_t)(indices - (uint8_t)start));
    }
    return (vu8)found;
}

LANES_INLINE vu8 vb_lookup_twice(const uint8_t *first, int bound, const uint8_t *second,
                                 vu8 indices) {
    if (bound <= TABLE_BYTES) {
        return vb_lookup(second, (vu8)vqtbl4q_u8(vld1q_u8_x4(first), (uint8x16_t)indices));
    }
    return vb_lookup(second, vb_lookup(first, indices));
}

LANES_INLINE vu8 vb_lookup_each(const uint8_t *table, const uint8_t *indices) {
    return vb_lookup(table, vb_load(indices));
}

LANES_INLINE vu8 vb_stretch(const uint8_t *window, uint32_t start, uint32_t step) {
    return (vu8)vqtbl2q_u8(vld1q_u8_x2(window), (uint8x16_t)stretch_indices(start, step));
}

#endif

/* The operations of lanes.h for NEON, which every AArch64 processor has. */
#ifndef LANES_LANES_NEON_H
#define LANES_LANES_NEON_H

#include <arm_neon.h>

#include "lanes/lanes_wide_masks.h"

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return (chosen & mask) | (other & ~mask);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return (vi32)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return (vi32)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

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

LANES_INLINE vu16 vh_add(vu16 a, vu16 b) {
    return (vu16)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

LANES_INLINE vi32 vh_dot(vu16 a, vu16 b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    return (vi32)vpaddq_u32(low, vmull_high_u16((uint16x8_t)a, (uint16x8_t)b));
}

LANES_INLINE vu16 vh_scale(vu16 a, vu16 b) {
    uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (vu16)vuzp2q_u16((uint16x8_t)low, (uint16x8_t)high);
}

LANES_INLINE vf32 vf_floor(vf32 values) {
    return (vf32)vrndmq_f32((float32x4_t)values);
}

LANES_INLINE vf32 vf_sqrt(vf32 values) {
    return (vf32)vsqrtq_f32((float32x4_t)values);
}

LANES_INLINE vu16 shuffle_bytes(vu16 bytes, vu16 picks) {
    return (vu16)vqtbl1q_u8((uint8x16_t)bytes, (uint8x16_t)(picks & 0x0F0F));
}

#include "lanes/lanes_four.h"

#endif

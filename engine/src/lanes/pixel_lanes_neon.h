/* The operations of pixel_lanes.h for NEON. */
#ifndef LANES_PIXEL_LANES_NEON_H
#define LANES_PIXEL_LANES_NEON_H

#define LANES_REGISTER(row) "+w"(row)

LANES_INLINE vrow vr_scale(vrow a, vrow b) {
    return vh_scale(a, b);
}

LANES_INLINE vrow vr_share(vrow a, vrow b) {
    return (vrow)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

LANES_INLINE vrow vr_min(vrow a, vrow b) {
    return (vrow)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

LANES_INLINE vrow vr_signed_min(vrow a, vrow b) {
    return (vrow)vminq_s16((int16x8_t)a, (int16x8_t)b);
}

LANES_INLINE vrow vr_signed_max(vrow a, vrow b) {
    return (vrow)vmaxq_s16((int16x8_t)a, (int16x8_t)b);
}

LANES_INLINE vrow vr_interleave_low(vrow a, vrow b) {
    return (vrow)vzip1q_u16((uint16x8_t)a, (uint16x8_t)b);
}

LANES_INLINE vrow vr_interleave_high(vrow a, vrow b) {
    return (vrow)vzip2q_u16((uint16x8_t)a, (uint16x8_t)b);
}

LANES_INLINE vrow vr_select(vrow mask, vrow chosen, vrow other) {
    return (chosen & mask) | (other & ~mask);
}

LANES_INLINE bool vr_any(vrow mask) {
    return vmaxvq_u16((uint16x8_t)mask) != 0;
}

LANES_INLINE vrow vr_pack(const vi32 beams[ROW_BEAMS]) {
    return (vrow)vqmovun_high_s32(vqmovun_s32((int32x4_t)beams[0]), (int32x4_t)beams[1]);
}

LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    return (vi32)vsqaddq_u8((uint8x16_t)pixels, (int8x16_t)offsets);
}

/* NEON processors notice by themselves when whole lines are being written. */
LANES_INLINE void put_four_pixels(uint32_t *to, vi32 pixels, bool streamed) {
    (void)streamed;
    vi_store(to, pixels);
}

LANES_INLINE void vp_end_stream(void) {
}

#include "lanes/pixel_lanes_four.h"

#endif

/* The operations of pixel_lanes.h for NEON. */
#ifndef LANES_PIXEL_LANES_NEON_H
#define LANES_PIXEL_LANES_NEON_H

#include "lanes/pixel_lanes_four.h"

LANES_INLINE bool vb_has_zero(vu8 bytes) {
    return vminvq_u8((uint8x16_t)bytes) == 0;
}

LANES_INLINE vu8 vb_add_signed(vu8 a, vu8 b) {
    return (vu8)vqaddq_s8((int8x16_t)a, (int8x16_t)b);
}

#endif

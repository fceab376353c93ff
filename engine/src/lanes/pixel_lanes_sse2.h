/* The operations of pixel_lanes.h for SSE2. */
#ifndef LANES_PIXEL_LANES_SSE2_H
#define LANES_PIXEL_LANES_SSE2_H

#include "lanes/pixel_lanes_four.h"

LANES_INLINE bool vb_has_zero(vu8 bytes) {
    return _mm_movemask_epi8((__m128i)(bytes == 0)) != 0;
}

LANES_INLINE vu8 vb_add_signed(vu8 a, vu8 b) {
    return (vu8)_mm_adds_epi8((__m128i)a, (__m128i)b);
}

#endif

/* Operations on 32-bit pixels (vp) and on the palette indices that become them, over lanes.h.
 *
 * Each instruction set's header supplies:
 *   vb_interleave_low, vb_interleave_high   the bytes of half of each part of two vectors, in turn
 *   vb_store_parts                 each part of a vector, a given number of bytes after the last
 *   vb_has_zero                    whether any byte is 0
 *   vb_add_signed                  sums of signed bytes that stop at -128 and 127
 *   vp_where_zero                  a mask of which of LANES bytes in memory are 0
 *   vp_load_first, vp_store_first  fewer than LANES pixels, touching no memory beyond them
 *   vp_put, vp_end_stream          a store that may be streamed past the cache, if it is aligned;
 *                                  and what must follow a run of those
 *   vp_gather_run                  table[indices[lane]], for indices in memory that only rise or
 *                                  only fall, by at most 1; it may read LANES entries further
 *   vp_palette, vp_load_palette    a pixel_table, made ready for a loop
 *   vp_look_up                     puts the pixels of LANE_BYTES indices */
#ifndef LANES_PIXEL_LANES_H
#define LANES_PIXEL_LANES_H

#include <stddef.h>

#include "lanes/lanes.h"
#include "lanes/pixel_table.h"

enum { PART_BYTES = 16 }; /* byte shuffles are cheapest within parts of this size */

#if LANES == 16
#include "lanes/pixel_lanes_avx512.h"
#elif LANES == 8
#include "lanes/pixel_lanes_avx2.h"
#elif defined(__SSE2__)
#include "lanes/pixel_lanes_sse2.h"
#else
#include "lanes/pixel_lanes_neon.h"
#endif

LANES_INLINE vi32 vp_load(const void *from) {
    return (vi32)vb_load(from);
}

LANES_INLINE void vp_store(uint32_t *to, vi32 pixels) {
    vb_store(to, (vu8)pixels);
}

/* Adds a signed byte to each unsigned one, stopping at 0 and 255. */
LANES_INLINE vi32 vp_add_offsets(vi32 pixels, vi32 offsets) {
    const uint8_t sign = 0x80;
    return (vi32)(vb_add_signed((vu8)pixels ^ sign, (vu8)offsets) ^ sign);
}

/* Transposes the square of bytes that each part of the vectors makes. Every round rotates the
 * eight bits of a byte's row and column by one, so four of them swap the two. */
LANES_INLINE void vb_transpose_parts(vu8 rows[PART_BYTES]) {
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
        vu8 mixed[PART_BYTES];
#pragma GCC unroll 8
        for (size_t row = 0; row < PART_BYTES / 2; row++) {
            mixed[2 * row] = vb_interleave_low(rows[row], rows[row + PART_BYTES / 2]);
            mixed[2 * row + 1] = vb_interleave_high(rows[row], rows[row + PART_BYTES / 2]);
        }
#pragma GCC unroll 16
        for (int row = 0; row < PART_BYTES; row++) {
            rows[row] = mixed[row];
        }
    }
}

#endif

/* The landscape. Its strips are many and short, so each only leaves its colour and its nearness in
 * a sheet of words, and whole rows of those are lit together.
 *
 * A word's low half is the colour. Its high half is the nearness as a small float: times
 * LAND_NEARNESS_SCALE, that has one of the 32 exponents whose top bits are LAND_EXPONENT_BITS. */
#ifndef PAINT_SURFACES_LAND_H
#define PAINT_SURFACES_LAND_H

#include "paint/slice.h"

enum { LAND_EXPONENT_BITS = 1 << 30, LAND_CODE_SHIFT = 4 };
static const float LAND_NEARNESS_SCALE = 1 << 15;

/* The colour's bits are left in, as a rounding of up to a part in 2,000. */
LANES_INLINE vf32 land_nearness(vi32 words) {
    return (vf32)((vu32)words >> LAND_CODE_SHIFT | LAND_EXPONENT_BITS) * (1 / LAND_NEARNESS_SCALE);
}

LANES_INLINE vmask land_is_missing(vi32 words) {
    return vi_equal(words, vi_all(0));
}

/* Must be the first to paint in a slice. It takes the land's packets from the beams, and the sheet
 * stands for them until `land_empty`. */
void paint_land(const struct paint_slice *slice) KERNEL(paint_land);
void land_empty(struct land_sheet *sheet) KERNEL(land_empty);

#endif

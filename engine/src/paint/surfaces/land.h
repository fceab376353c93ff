/* The landscape. Its strips are many and short, so each only leaves its colour and its nearness in
 * a sheet of words, and whole rows of those are lit together.
 *
 * A word's low half is the colour. Its high half is the nearness as a small float: times
 * LAND_NEARNESS_SCALE, that has one of the 32 exponents whose top bits are LAND_EXPONENT_BITS. */
#ifndef PAINT_SURFACES_LAND_H
#define PAINT_SURFACES_LAND_H

#include "paint/light/lamplight.h"

static const struct look LAND_LOOK = {.normal = {0, 0, 1}, .is_curved = true, .is_land = true};

enum { LAND_EXPONENT_BITS = 1 << 30, LAND_CODE_SHIFT = 4 };
static const float LAND_NEARNESS_SCALE = 1 << 15;

/* The colour's bits are left in, as a rounding of up to a part in 2,000. */
LANES_INLINE vf32 land_nearness_times(vi32 words, float factor) {
    return (vf32)((vu32)words >> LAND_CODE_SHIFT | LAND_EXPONENT_BITS) *
           (factor / LAND_NEARNESS_SCALE);
}

LANES_INLINE vf32 land_nearness(vi32 words) {
    return land_nearness_times(words, 1);
}

/* Rounded down, so that what lies on the land shows. */
LANES_INLINE vf32 land_least_nearness(vi32 words) {
    return land_nearness(words & ~UINT16_MAX);
}

LANES_INLINE vmask land_is_missing(vi32 words) {
    return vi_equal(words, vi_all(0));
}

/* A beam's word on a row. That on the next is ROW_BEAMS further. */
LANES_INLINE vi32 *land_words(const struct land_sheet *sheet, int row, int beam) {
    return &sheet->words[0][0] + ((ptrdiff_t)row * ROW_BEAMS + beam);
}

/* From the land of a slice's beams. It must be emptied before the next. */
void land_fill(const struct paint_slice *slice) KERNEL(land_fill);
void land_empty(struct land_sheet *sheet) KERNEL(land_empty);

/* Nothing else may have been painted in the slice. */
void paint_land(const struct paint_slice *slice) KERNEL(paint_land);

#endif

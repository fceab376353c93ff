/* Painting what a block of columns has in the strip z-buffer. */
#ifndef PAINT_SURFACES_STRIPS_H
#define PAINT_SURFACES_STRIPS_H

#include "base/stage_clock.h"
#include "paint/slice.h"

/* All its solid surfaces, and the sky. */
void paint_strips(const struct paint_slice slices[BLOCK_SLICES], struct stage_clock *clock)
    KERNEL(paint_strips);

#endif

/* The sky in the chunky buffer. The gradient is left to the Object Processor, which has it in true
 * colour, unless something blends with it. */
#ifndef PAINT_SURFACES_SKY_H
#define PAINT_SURFACES_SKY_H

#include "paint/slice.h"

/* Sets a slice's `sky`. */
void sky_begin(struct paint_slice *slice) KERNEL(sky_begin);

/* Paints what no strip has: with the sky picture, or else with GAP. */
void paint_sky(const struct paint_slice *slice) KERNEL(paint_sky);

/* All of the sky behind a tile, with no GAP. */
void sky_fetch(const struct paint_slice *slice, int first_row, vrow rows[TILE_ROWS])
    KERNEL(sky_fetch);

#endif

/* What is added to a lit colour before it is cut to 16 bits, so that smooth light shows no bands.
 */
#ifndef VIEW_DITHER_H
#define VIEW_DITHER_H

#include "video/frame.h"

enum { DITHER_TILES = 8 };

/* For each column of a block: below the five-bit channels of 14 bits and below their green; and
 * the same below a pixel's own red and green. */
struct dither_row {
    _Alignas(64) uint16_t five_bits[CHUNKY_BLOCK_COLUMNS];
    uint16_t six_bits[CHUNKY_BLOCK_COLUMNS];
    uint16_t red[CHUNKY_BLOCK_COLUMNS], green[CHUNKY_BLOCK_COLUMNS];
};

struct dithers {
    struct dither_row rounding[CHUNKY_TILE_ROWS]; /* for the modes with no lighting */
    struct dither_row ordered[CHUNKY_TILE_ROWS];
    /* A tilt slides and scales the rows, which would turn any order into moire. */
    struct dither_row noise[DITHER_TILES * CHUNKY_TILE_ROWS];
};

void dithers_fill(struct dithers *dithers);

#endif

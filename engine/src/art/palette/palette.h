/* A level's 256 colours, for paletted objects and for frames of fewer colours. */
#ifndef ART_PALETTE_PALETTE_H
#define ART_PALETTE_PALETTE_H

#include "art/atmosphere.h"
#include "base/colour.h"

enum {
    PALETTE_SIZE = 256, /* index 0 means "the gradient shows here" */
    INVERSE_BITS = 5,   /* a channel, in a cell */
    COLOUR_CELLS = 1 << (CHANNELS * INVERSE_BITS),
};

struct palette {
    uint32_t colours[PALETTE_SIZE]; /* 0xFFRRGGBB; entry 0 holds the horizon's */
};

/* A colour's place in a table of nearest colours. */
static inline int colour_cell(uint32_t colour) {
    int cell = 0;
    for (int c = 0; c < CHANNELS; c++) {
        cell = cell << INVERSE_BITS | colour_channel(colour, c) >> (CHAR_BIT - INVERSE_BITS);
    }
    return cell;
}

/* Never 0. */
static inline uint8_t palette_nearest(const struct palette *palette, uint32_t colour) {
    return (uint8_t)(1 + colour_nearest(palette->colours + 1, PALETTE_SIZE - 1, colour));
}

#endif

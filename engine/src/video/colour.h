/* Colours' places in an inverse table, such as struct palette's. */
#ifndef VIDEO_COLOUR_H
#define VIDEO_COLOUR_H

#include <limits.h>

#include "pictures/colour.h"
#include "pictures/palette.h"

enum { COLOUR_CELLS = 1 << (CHANNELS * INVERSE_BITS) };

static inline int colour_cell(uint32_t colour) {
    int cell = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        cell = cell << INVERSE_BITS | colour_channel(colour, channel) >> (CHAR_BIT - INVERSE_BITS);
    }
    return cell;
}

#endif

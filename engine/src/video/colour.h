/* What it takes to find the nearest of some colours. */
#ifndef VIDEO_COLOUR_H
#define VIDEO_COLOUR_H

#include <limits.h>

#include "pictures/colour.h"
#include "pictures/palette.h"

enum { COLOUR_CELLS = 1 << (CHANNELS * INVERSE_BITS) };

/* A squared distance, with each channel weighted by how much it shows. */
static inline int colour_difference(uint32_t first, uint32_t second) {
    static const int weights[CHANNELS] = {3, 4, 2};
    int sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int step = colour_channel(first, channel) - colour_channel(second, channel);
        sum += weights[channel] * step * step;
    }
    return sum;
}

/* A colour's place in an inverse table, such as struct palette's. */
static inline int colour_cell(uint32_t colour) {
    int cell = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        cell = cell << INVERSE_BITS | colour_channel(colour, channel) >> (CHAR_BIT - INVERSE_BITS);
    }
    return cell;
}

#endif

/* Arithmetic on 0xRRGGBB colours. */
#ifndef VIDEO_COLOUR_H
#define VIDEO_COLOUR_H

#include <stdint.h>

#include "pictures/palette.h"

#define OPAQUE 0xFF000000u

enum { CHANNELS = 3, COLOUR_CELLS = 1 << (CHANNELS * INVERSE_BITS) };

/* 0 is blue, 1 green and 2 red. */
static inline int colour_channel(uint32_t colour, int channel) {
    return (int)(colour >> 8 * channel & UINT8_MAX);
}

/* How much a difference in a channel shows. */
static inline int channel_weight(int channel) {
    return channel == 0 ? 2 : channel == 1 ? 4 : 3;
}

/* A weighted square of the distance. */
static inline int colour_difference(uint32_t first, uint32_t second) {
    int sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int step = colour_channel(first, channel) - colour_channel(second, channel);
        sum += channel_weight(channel) * step * step;
    }
    return sum;
}

/* `part` out of `whole` of the way from one colour to another, and opaque. */
static inline uint32_t colour_between(uint32_t from, uint32_t to, int part, int whole) {
    uint32_t colour = OPAQUE;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum =
            colour_channel(from, channel) * (whole - part) + colour_channel(to, channel) * part;
        colour |= (uint32_t)((sum + whole / 2) / whole) << 8 * channel;
    }
    return colour;
}

/* A colour's place in an inverse table, such as struct palette's. */
static inline int colour_cell(uint32_t colour) {
    int cell = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        cell |= colour_channel(colour, channel) >> (8 - INVERSE_BITS) << INVERSE_BITS * channel;
    }
    return cell;
}

/* The colour at the middle of a cell. */
static inline uint32_t cell_colour(int cell) {
    uint32_t colour = OPAQUE;
    for (int channel = 0; channel < CHANNELS; channel++) {
        uint32_t step = cell >> INVERSE_BITS * channel & ((1 << INVERSE_BITS) - 1);
        colour |= (2 * step + 1) << (7 - INVERSE_BITS) << 8 * channel;
    }
    return colour;
}

#endif

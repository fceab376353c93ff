/* A level's 256 colours, and the tables that light and fog them. */
#ifndef ART_PALETTE_PALETTE_H
#define ART_PALETTE_PALETTE_H

#include "base/colour.h"

enum {
    PALETTE_SIZE = 256, /* index 0 means "the gradient shows here" */
    LIGHT_LEVELS = 32,
    FOG_LEVELS = 16,
    LAND_STEPS = 64,
    LAND_UNLIT = LAND_STEPS,
    INVERSE_BITS = 5, /* a channel, in `inverse` */
    COLOUR_CELLS = 1 << (CHANNELS * INVERSE_BITS),
};

struct palette {
    /* shades[fog][light][index]: the colour times light / (LIGHT_LEVELS - 1), then blended
     * fog / (FOG_LEVELS - 1) of the way to the horizon's. Only 0 maps to 0. Full light with no
     * fog changes nothing. */
    _Alignas(64) uint8_t shades[FOG_LEVELS][LIGHT_LEVELS][PALETTE_SIZE];

    /* land[step][look]: a landscape tile at a depth of step / LAND_STEPS of the view distance,
     * with fog, and with Lander's `row` falling to 1 from 10 times the level's light, by half in
     * about 7 units. Step LAND_UNLIT is row 10, clear and exact. Looks are those of lander/look.h.
     */
    _Alignas(64) uint8_t land[LAND_UNLIT + 1][PALETTE_SIZE];

    /* The nearest index to a colour, by the top INVERSE_BITS of red, green and blue. Never 0. */
    uint8_t inverse[COLOUR_CELLS];

    uint32_t colours[PALETTE_SIZE]; /* 0xFFRRGGBB; entry 0 holds the horizon's */
};

/* A colour's place in `inverse`. */
static inline int colour_cell(uint32_t colour) {
    int cell = 0;
    for (int c = 0; c < CHANNELS; c++) {
        cell = cell << INVERSE_BITS | colour_channel(colour, c) >> (CHAR_BIT - INVERSE_BITS);
    }
    return cell;
}

/* Slower than `inverse`, and exact. Never 0. */
static inline uint8_t palette_nearest(const struct palette *palette, uint32_t colour) {
    return (uint8_t)(1 + colour_nearest(palette->colours + 1, PALETTE_SIZE - 1, colour));
}

/* The air of a level. Colours are 0xRRGGBB. */
struct atmosphere {
    uint32_t zenith, horizon, ground;
    float view_distance;
    /* Fog grows evenly from none at fog_start * view_distance to all at the view distance. */
    float fog_start;
    /* Light at a depth is light * (1 - dimming * depth / (depth + dimming_distance)). */
    float dimming, dimming_distance;
    float light;      /* 0 to 1, where no cell or sector sets its own */
    float land_shade; /* 0 to 1: the share of that light that the landscape loses */
};

#endif

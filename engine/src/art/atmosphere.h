/* The air of a level. */
#ifndef ART_ATMOSPHERE_H
#define ART_ATMOSPHERE_H

#include <math.h>
#include <stdint.h>
#include <tiltcast/lander.h>

/* Colours are 0xRRGGBB. */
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

/* Lander falls through all its rows in ten tiles, and the high ones are nearly white. So the row
 * falls from 10 times the level's light by half in this depth, whatever the view distance, and
 * reaches 1 at the end of the view. */
static const float LAND_HALVING_DEPTH = 7;

static inline float land_rows_above_first(const struct atmosphere *air) {
    return fmaxf(TC_LANDER_NEAREST_ROW * air->light * (1 - air->land_shade) - 1, 0);
}

#endif

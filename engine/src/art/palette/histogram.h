/* Weighted colours, with those that are nearly alike merged. */
#ifndef ART_PALETTE_HISTOGRAM_H
#define ART_PALETTE_HISTOGRAM_H

#include "base/colour.h"

enum { HISTOGRAM_BITS = 6, HISTOGRAM_BINS = 1 << (CHANNELS * HISTOGRAM_BITS) };

/* Start from all zeros. */
struct histogram {
    int count;
    int32_t places[HISTOGRAM_BINS]; /* 1 + the place in `bins`, by each channel's top bits */
    struct colour_mean bins[HISTOGRAM_BINS];
};

static inline void histogram_add(struct histogram *histogram, uint32_t colour, float weight) {
    int key = 0;
    for (int c = 0; c < CHANNELS; c++) {
        key = key << HISTOGRAM_BITS | colour_channel(colour, c) >> (8 - HISTOGRAM_BITS);
    }
    if (!histogram->places[key]) {
        histogram->places[key] = ++histogram->count;
    }
    colour_mean_add(&histogram->bins[histogram->places[key] - 1], colour, weight);
}

#endif

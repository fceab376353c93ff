/* Chooses the colours that best stand in for many. */
#ifndef ART_PALETTE_QUANTISER_H
#define ART_PALETTE_QUANTISER_H

#include "art/palette/histogram.h"
#include "art/palette/matcher.h"
#include "art/palette/palette.h"

/* A palette in the making. Entry 0 is counted, but is never matched. */
struct colour_list {
    uint32_t colours[PALETTE_SIZE];
    int count;
};

/* Keeps the colours in the list, of which there is at least one, and adds more until it is full or
 * the demand is met. Leaves the matcher set to the result. False when memory runs out. */
bool quantise(const struct histogram *demand, struct colour_list *list, struct matcher *matcher,
              struct arena *scratch);

#endif

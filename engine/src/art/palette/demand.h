/* Estimates which colours a level will put on the screen, and how much of each. */
#ifndef ART_PALETTE_DEMAND_H
#define ART_PALETTE_DEMAND_H

#include "art/art_source.h"
#include "art/palette/histogram.h"
#include "base/arena.h"

/* Null when memory runs out. */
const struct histogram *demand_estimate(const struct art_source *source, struct arena *scratch);

#endif

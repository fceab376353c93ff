/* Estimates which colours a level will put on the screen, and how much of each. */
#ifndef PICTURES_DEMAND_H
#define PICTURES_DEMAND_H

#include "base/arena.h"
#include "pictures/art_source.h"
#include "pictures/histogram.h"

/* Null when memory runs out. */
const struct histogram *demand_estimate(const struct art_source *source, struct arena *scratch);

#endif

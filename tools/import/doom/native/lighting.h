/* Doom's light, as nearly as ours can follow it.
 *
 * Doom adds light to what is near, up to the picture's own colours, so dim rooms fade with depth
 * and bright ones do not. Ours multiplies by one curve for the whole level. So that curve is fitted
 * to the level's own mix of rooms, by least squares. */
#ifndef IMPORT_DOOM_NATIVE_LIGHTING_H
#define IMPORT_DOOM_NATIVE_LIGHTING_H

#include "import/doom/level/map.h"

struct dimming {
    double amount;
    double distance; /* units */
};

struct dimming lighting_fit(const struct doom_map *map);

/* From a sector's light, 0 to 255, to ours. */
double lighting_of_sector(struct dimming dimming, int doom_light);

#endif

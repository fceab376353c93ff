/* Doom's sky and light, in our terms. */
#ifndef IMPORT_DOOM_ATMOSPHERE_H
#define IMPORT_DOOM_ATMOSPHERE_H

#include "import/doom/conversion.h"

/* Adds "sky", "lighting" and "view_distance". */
void doom_atmosphere_add(struct conversion *conversion);

/* A sector's `light`, from Doom's 0 to 255. */
double doom_atmosphere_light(int doom_light);

#endif

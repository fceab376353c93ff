/* Doom's sky and view, in our terms. */
#ifndef IMPORT_DOOM_ATMOSPHERE_H
#define IMPORT_DOOM_ATMOSPHERE_H

#include "import/doom/conversion.h"

/* Adds "sky", "lighting" and "view_distance". */
void doom_atmosphere_add(struct conversion *conversion);

#endif

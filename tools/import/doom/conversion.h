/* A Doom level on its way to being a native map. */
#ifndef IMPORT_DOOM_CONVERSION_H
#define IMPORT_DOOM_CONVERSION_H

#include "import/doom/art.h"
#include "import/doom/faces.h"
#include "import/doom/lighting.h"
#include "import/doom/movers.h"

struct conversion {
    struct doom_map map;
    struct travel *travels; /* for each sector */
    struct faces faces;
    struct art art;
    struct dimming dimming;
    tc_map *native;
    int *unknown_things; /* the type of each one that was left out */
};

#endif

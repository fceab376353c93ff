/* A Doom level on its way to being a native map. */
#ifndef IMPORT_DOOM_CONVERSION_H
#define IMPORT_DOOM_CONVERSION_H

#include "import/doom/art.h"
#include "import/doom/faces.h"
#include "import/doom/lighting.h"
#include "import/doom/movers.h"

struct conversion {
    struct doom_map map;
    struct movers movers;
    int **slab_lines; /* for each sector: the lines that give it a 3D floor or water */
    int *darkest;     /* for each sector: the least light in it or beside it */
    struct faces faces;
    struct art art;
    struct dimming dimming;
    bool *is_sealed; /* for each sector: only a deathmatch start leads there */
    tc_map *native;
    int *unknown_things; /* the type of each one that was left out */
};

#endif

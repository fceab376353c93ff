/* The upright faces of a Doom level, with each texture pegged where Doom hangs it. */
#ifndef IMPORT_DOOM_WALLS_H
#define IMPORT_DOOM_WALLS_H

#include "import/doom/conversion.h"

/* An item of a sector's "edges": only what can ever show through a half-edge, or a JSON null. */
cJSON *doom_walls_edge(struct conversion *conversion, int half);

/* Adds "walls": the grates and bare walls that stand within a sector and bound none. */
void doom_walls_add_loose(struct conversion *conversion);

#endif

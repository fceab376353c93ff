/* The upright faces of a Doom level, with each texture pegged where Doom hangs it. */
#ifndef IMPORT_DOOM_WALLS_H
#define IMPORT_DOOM_WALLS_H

#include "import/doom/conversion.h"

/* Only what can ever show through a half-edge. */
tc_map_edge doom_walls_edge(struct conversion *conversion, int half);

/* Adds "walls": the grates and bare walls that stand within a sector and bound none, and unseen
 * walls for the lines that only block. */
void doom_walls_add_loose(struct conversion *conversion);

#endif

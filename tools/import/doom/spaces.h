/* What stands over a Doom sector: its floor, its ceiling and its 3D floors. */
#ifndef IMPORT_DOOM_SPACES_H
#define IMPORT_DOOM_SPACES_H

#include "import/doom/conversion.h"

/* Fills in conversion->slab_lines. */
void doom_spaces_find_slabs(struct conversion *conversion);

/* For an outline whose first point is `corner`. */
tc_map_space doom_space_of(struct conversion *conversion, int index, tc_vec2 corner);

/* Where a thing comes to rest that starts at a height above the floor. */
double doom_space_ground(const struct conversion *conversion, const struct doom_sector *sector,
                         tc_vec2 place, double height);

#endif

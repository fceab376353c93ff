/* A Doom level's sectors, as outlines with holes. */
#ifndef IMPORT_DOOM_SECTORS_H
#define IMPORT_DOOM_SECTORS_H

#include "import/doom/conversion.h"

/* Fills in conversion->faces. False if the lines are too tangled to be a real level. */
bool doom_sectors_trace(struct conversion *conversion);

/* Fills in conversion->is_sealed, for the rooms that are built for deathmatch alone. */
void doom_sectors_find_sealed(struct conversion *conversion);

/* Adds "sectors". */
void doom_sectors_add(struct conversion *conversion);

/* Null outside the level. */
const struct doom_sector *doom_sector_at(const struct conversion *conversion, tc_vec2 place);

#endif

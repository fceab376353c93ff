/* The material of each surface, as its sector lights it and its own settings place it. */
#ifndef IMPORT_DOOM_LOOKS_H
#define IMPORT_DOOM_LOOKS_H

#include "import/doom/conversion.h"

/* Fills in conversion->darkest. */
void looks_prepare(struct conversion *conversion);
bool looks_blinks(const struct doom_sector *sector);

/* Null if the picture is missing. */
const char *looks_flat(struct conversion *conversion, const struct doom_sector *sector, int flat,
                       double opacity);
/* One part of a side. It is seen through only if its line is given, as `grate`. */
struct art_item looks_wall(struct conversion *conversion, const struct doom_sector *sector,
                           const struct doom_side *side, int part, const struct doom_line *grate);

#endif

/* Warns of sectors that can be built, but hardly as their maker meant them. */
#ifndef WORLD_POLYGONS_OVERLAPS_H
#define WORLD_POLYGONS_OVERLAPS_H

#include "world/polygons/nesting.h"

/* At most one warning for each sector whose outlines cross, or which lies partly over another.
 * `nests` is from nesting_find. */
void overlaps_report(struct job *job, const struct arrangement *arrangement,
                     const struct nest **nests);

#endif

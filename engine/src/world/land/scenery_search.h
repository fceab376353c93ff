/* Finding the scenery near a place. */
#ifndef WORLD_LAND_SCENERY_SEARCH_H
#define WORLD_LAND_SCENERY_SEARCH_H

#include "world/geometry/plane.h"
#include "world/land/scenery.h"

/* A standing item of scenery, and the place where it repeats. */
typedef void scenery_visitor(void *context, int item, tc_vec3 position);

/* Visits at least the standing items that reach into a box. */
void scenery_visit(const tc_level *level, struct box box, scenery_visitor *visit, void *context);

#endif

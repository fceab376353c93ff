/* What lies over one point of the plan. */
#ifndef WORLD_PLACES_PLACES_H
#define WORLD_PLACES_PLACES_H

#include "world/world.h"

enum { MAX_SPACES_AT_A_POINT = 4 };

/* Lists the spaces over a point, leaving out empty ones and blocks: the sectors' first, then the
 * painted map's, then the grid's. Returns how many. */
int places_spaces_at(const tc_level *level, tc_vec2 point,
                     const struct space *spaces[MAX_SPACES_AT_A_POINT]);

#endif

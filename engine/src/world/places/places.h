/* What lies over one point of the plan. */
#ifndef WORLD_PLACES_PLACES_H
#define WORLD_PLACES_PLACES_H

#include "world/world.h"

enum { MAX_SPACES_AT_A_POINT = 4 };

/* The lowest node of the BSP that has all of a box below it. */
int32_t places_node_over(const tc_world *world, struct box box);

/* Lists the spaces over a point that is below a node, leaving out empty ones and blocks: the
 * sectors' first, then the painted map's, then the grid's. Returns how many. */
int places_spaces_below(const tc_level *level, int32_t node, tc_vec2 point,
                        const struct space *spaces[MAX_SPACES_AT_A_POINT]);

static inline int places_spaces_at(const tc_level *level, tc_vec2 point,
                                   const struct space *spaces[MAX_SPACES_AT_A_POINT]) {
    return places_spaces_below(level, 0, point, spaces);
}

#endif

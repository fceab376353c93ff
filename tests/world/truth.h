/* What a level holds, worked out from its plan alone by brute force. */
#ifndef TESTS_WORLD_TRUTH_H
#define TESTS_WORLD_TRUTH_H

#include "world/world.h"

/* The space of the smallest sector that holds a point. */
int32_t truth_sector_space(const tc_level *level, tc_vec2 point);
double truth_distance_to_sector_edges(const tc_level *level, tc_vec2 point);

/* Whether a point is in a solid with an area: so not in a thin wall. */
bool truth_is_solid(const tc_level *level, tc_vec3 point);
/* Likewise, leaving out the landscape. */
bool truth_is_built(const tc_level *level, tc_vec3 point);

/* The fraction of a line at which it first passes through a thin wall, or INFINITY. */
double truth_first_wall(const tc_level *level, tc_vec3 from, tc_vec3 to);

tc_vec3 truth_between(tc_vec3 from, tc_vec3 to, double fraction);

#endif

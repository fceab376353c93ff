/* Levels for the world's tests: from JSON, or from a map that is built in memory. */
#ifndef TESTS_WORLD_PLANS_H
#define TESTS_WORLD_PLANS_H

#include <tiltcast/map.h>

#include "support/random.h"
#include "world/world.h"

enum { RANDOM_LEVEL_SIDE = 12 };

/* A map written with ' for ". It must load without an error. `report` may be null. */
tc_level *level_from(const char *text, tc_report *report);

#define PLAIN_MATERIAL "#808080"
#define OTHER_MATERIAL "#ff0000"

/* Pass -INFINITY for no ground, and INFINITY for no ceiling. */
tc_map_space plan_space(double floor_z, double ceiling_z, double top_z);
/* Each returns the new sector. With no grid, sector n has the space n + 1. */
tc_map_sector *plan_add_sector(tc_map *map, tc_map_space space, const tc_vec2 *points, int count);
tc_map_sector *plan_add_rectangle(tc_map *map, tc_map_space space, struct box box);
void plan_add_wall(tc_map *map, tc_vec2 from, tc_vec2 to, double bottom_z, double top_z);
/* Clears the map. Null after adding an error. */
tc_level *plan_build(tc_map *map, tc_report *report);

/* Built levels. Sectors have their corners on a coarse lattice, so they share edges, nest, touch
 * and cross; some levels are turned and shaken, so that none of that is exact. */
tc_level *plan_random_sectors(struct rng *rng);
/* Those, with a grid, a painted map, thin walls, blocks and sometimes the landscape. */
tc_level *plan_random_mixture(struct rng *rng);

#endif

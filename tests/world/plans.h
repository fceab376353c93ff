/* Levels for the world's tests: from JSON, or with the plan filled in directly. */
#ifndef TESTS_WORLD_PLANS_H
#define TESTS_WORLD_PLANS_H

#include "support/random.h"
#include "world/build.h"
#include "world/world.h"

enum { PLAIN_MATERIAL, OTHER_MATERIAL, RANDOM_LEVEL_SIDE = 12 };

/* A map written with ' for ". It must load without an error. `report` may be null. */
tc_level *level_from(const char *text, tc_report *report);

/* An empty plan with room for this many each of spaces, sectors, walls and blocks. */
tc_level *plan_begin(int capacity);
/* Pass -INFINITY for no ground, and INFINITY for no slab. */
int32_t plan_add_space(tc_level *level, double floor_z, double ceiling_z, double top_z);
/* Returns the outline, whose edges say nothing yet. */
struct plan_ring *plan_add_sector(tc_level *level, int32_t space, const struct point *points,
                                  int count);
struct plan_ring *plan_add_rectangle(tc_level *level, int32_t space, struct box box);
void plan_add_wall(tc_level *level, struct point from, struct point to, double bottom_z,
                   double top_z);
bool plan_build(tc_level *level, tc_report *report);
void plan_destroy(tc_level *level);

/* Built levels. Sectors have their corners on a coarse lattice, so they share edges, nest, touch
 * and cross; some levels are turned and shaken, so that none of that is exact. */
tc_level *plan_random_sectors(struct rng *rng);
/* Those, with a grid, a painted map, thin walls, blocks and sometimes the landscape. */
tc_level *plan_random_mixture(struct rng *rng);

#endif

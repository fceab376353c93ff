/* The extents of a level and of its parts. */
#ifndef WORLD_BOUNDS_H
#define WORLD_BOUNDS_H

#include "world/job.h"

/* Sets the bounds of the level and of each mover, the tops of spaces and cell maps, and the areas.
 */
bool bounds_measure(struct job *job, tc_mover *movers);

static inline struct box bounds_of_world(const tc_world *world) {
    return (struct box){tc_vec2_under(world->info.low), tc_vec2_under(world->info.high)};
}

#endif

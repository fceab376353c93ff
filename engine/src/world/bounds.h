/* The extents of a level and of its parts. */
#ifndef WORLD_BOUNDS_H
#define WORLD_BOUNDS_H

#include "world/world.h"

/* Sets the bounds of the level and of each mover, the cell maps' top_z, and where the exit is. */
bool bounds_measure(struct job *job, tc_mover *movers);

static inline struct box bounds_of_level(const tc_level *level) {
    return (struct box){point_under(level->info.low), point_under(level->info.high)};
}

#endif

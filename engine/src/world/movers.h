/* Doors, lifts and push-walls: where they are now, and how far they can go. */
#ifndef WORLD_MOVERS_H
#define WORLD_MOVERS_H

#include "world/world.h"

/* Finds each mover's spaces and blocks. */
bool movers_build(struct job *job);

/* The highest that a space's solids can ever reach. Movers must be at position 0. */
double movers_highest_z(const tc_level *level, int32_t space);
/* All that a block can ever cover. Likewise. */
struct box movers_block_reach(const tc_level *level, const struct block *block);

static inline struct box movers_box_at(struct box rest, const tc_mover *mover, double position) {
    struct point travel = point_under(mover->travel);
    return (struct box){point_moved(rest.low, travel, position),
                        point_moved(rest.high, travel, position)};
}

#endif

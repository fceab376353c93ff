/* What changes in a level: where its doors, lifts and push-walls are, and how far they can go. */
#ifndef WORLD_STATE_H
#define WORLD_STATE_H

#include "world/job.h"

/* Finds each mover's solids and blocks. */
bool movers_find_parts(struct job *job);

/* A solid at rest, as it is with its mover at a position. */
struct solid solid_moved(struct solid rest, const tc_mover *mover, double position);

static inline struct box movers_box_at(struct box rest, const tc_mover *mover, double position) {
    tc_vec2 travel = tc_vec2_under(mover->travel);
    return (struct box){tc_vec2_moved(rest.low, travel, position),
                        tc_vec2_moved(rest.high, travel, position)};
}

/* All that a block at rest can ever cover. */
struct box movers_block_reach(const tc_world *world, const struct block *block);

static inline bool world_has_mover(const tc_world *world, int mover) {
    return mover >= 0 && mover < world->info.mover_count;
}

#endif

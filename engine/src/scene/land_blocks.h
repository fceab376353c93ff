/* What a march may meet in its next blocks of slices, found for LANES of them at once. */
#ifndef SCENE_LAND_BLOCKS_H
#define SCENE_LAND_BLOCKS_H

#include "scene/march.h"

/* Covers rounding when a block's highest corner stands in for its tiles. */
static const float BLOCK_MARGIN = 0.01F;

struct land_blocks {
    int32_t first_steps[LANES], end_steps[LANES];  /* slices from the eye's */
    int32_t first_tiles[LANES], last_tiles[LANES]; /* aside from the eye's */
    float starts[LANES], ends[LANES];              /* progress */
    float tops[LANES], twists[LANES];
    float falls[LANES]; /* the least of any of its ground: drops for a unit of progress */
};

/* The eye's block is number 0. */
void land_blocks_survey(struct land_blocks *blocks, const struct march *march, int first)
    KERNEL(land_blocks_survey);

#endif

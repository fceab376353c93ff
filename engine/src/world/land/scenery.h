/* Trees and buildings scattered over the landscape. They repeat with it. */
#ifndef WORLD_LAND_SCENERY_H
#define WORLD_LAND_SCENERY_H

#include <tiltcast/level.h>

#include "world/land/landscape.h"

enum {
    SCENERY_BLOCK = 8, /* tiles across one block */
    SCENERY_BLOCKS = LAND_SIZE / SCENERY_BLOCK,
};

struct scenery_figure {
    int wreck;             /* its model once it is destroyed, or TC_NONE */
    double height, radius; /* of all of it; the item's own radius is that of its foot */
};

struct scenery {
    /* Block by block, at x and y from 0 to LAND_SIZE. */
    tc_thing *items;
    struct scenery_figure *figures;
    int count;
    float reach; /* no part of any item is further than this from its position */
    int32_t block_starts[SCENERY_BLOCKS * SCENERY_BLOCKS + 1];
};

/* The items from `first` up to `end`, each standing at its position plus `shift`. */
struct scenery_block {
    int first, end;
    double shift[2];
};

/* The block whose corner is at (i, j) * SCENERY_BLOCK, for any i and j. */
static inline struct scenery_block scenery_block_at(const struct scenery *scenery, int i, int j) {
    int column = i & (SCENERY_BLOCKS - 1);
    int row = j & (SCENERY_BLOCKS - 1);
    const int32_t *start = &scenery->block_starts[row * SCENERY_BLOCKS + column];
    return (struct scenery_block){
        .first = start[0],
        .end = start[1],
        .shift = {(double)(i - column) * SCENERY_BLOCK, (double)(j - row) * SCENERY_BLOCK},
    };
}

#endif

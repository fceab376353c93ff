/* Trees and buildings scattered over the landscape. They repeat with it. */
#ifndef WORLD_LAND_SCENERY_H
#define WORLD_LAND_SCENERY_H

#include <tiltcast/level.h>

#include "world/land/landscape.h"

enum { SCENERY_BLOCK = 8 }; /* tiles across one block */

struct scenery_figure {
    int wreck;             /* its model once it is destroyed, or TC_NONE */
    double height, radius; /* of all of it; the item's own radius is that of its foot */
};

struct scenery {
    /* Block by block, at x and y within the landscape's period. */
    tc_thing *items;
    struct scenery_figure *figures;
    int count;
    float reach; /* no part of any item is further than this from its position */
    const struct landscape *land;
    int32_t *block_starts; /* by rows, and then the count */
};

static inline int scenery_blocks(const struct landscape *land, int axis) {
    return (land->period[axis] + SCENERY_BLOCK - 1) / SCENERY_BLOCK;
}

/* A column or a row of blocks, in one repeat of the landscape. */
struct scenery_band {
    int block;
    int start, end; /* its tiles */
    int shift;      /* from the first repeat */
};

/* The band that holds a tile, or else the next. Past an island's last it starts at INT32_MAX. */
static inline struct scenery_band scenery_band_at(const struct scenery *scenery, int axis,
                                                  int tile) {
    int period = scenery->land->period[axis];
    if (scenery->land->is_island && tile >= period) {
        return (struct scenery_band){.start = INT32_MAX};
    }
    tile = scenery->land->is_island && tile < 0 ? 0 : tile;
    int within = wrapped(tile, period);
    int block = within / SCENERY_BLOCK;
    int end = (block + 1) * SCENERY_BLOCK < period ? (block + 1) * SCENERY_BLOCK : period;
    return (struct scenery_band){block, tile - within % SCENERY_BLOCK, tile - within + end,
                                 tile - within};
}

/* The items from `first` up to `end`, each standing at its position plus `shift`. */
struct scenery_block {
    int first, end;
    double shift[2];
    double middle[2];
};

typedef void scenery_block_visitor(void *context, const struct scenery_block *block);

/* Visits the blocks that hold any of the tiles from `first` to `last`. */
static inline void scenery_visit_blocks(const struct scenery *scenery, const int first[2],
                                        const int last[2], scenery_block_visitor *visit,
                                        void *context) {
    for (struct scenery_band row = scenery_band_at(scenery, 1, first[1]); row.start <= last[1];
         row = scenery_band_at(scenery, 1, row.end)) {
        const int32_t *starts =
            scenery->block_starts + (ptrdiff_t)row.block * scenery_blocks(scenery->land, 0);
        for (struct scenery_band column = scenery_band_at(scenery, 0, first[0]);
             column.start <= last[0]; column = scenery_band_at(scenery, 0, column.end)) {
            visit(context, &(struct scenery_block){
                               starts[column.block],
                               starts[column.block + 1],
                               {column.shift, row.shift},
                               {(column.start + column.end) / 2.0, (row.start + row.end) / 2.0}});
        }
    }
}

#endif

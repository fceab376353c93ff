/* Lander's landscape as tables, in the level's own axes. */
#ifndef WORLD_LAND_LANDSCAPE_H
#define WORLD_LAND_LANDSCAPE_H

#include <stdint.h>

enum {
    LAND_SIZE = 256,  /* tiles, after which it repeats */
    LAND_MARGIN = 64, /* each line goes on round this far, so that a window never wraps */
    LAND_LINE = LAND_SIZE + LAND_MARGIN,
    LAND_BLOCK = 4, /* tiles across one entry of `block_tops` */
    LAND_BLOCKS = LAND_SIZE / LAND_BLOCK,
};

/* Each table is there twice, so that rays of any direction read along lines: [0][i][j] and
 * [1][j][i] both hold corner or tile (i, j), where i counts along x. */
struct landscape {
    float heights[2][LAND_SIZE][LAND_LINE];
    int32_t looks[2][LAND_SIZE][LAND_LINE];        /* see lander/look.h */
    float block_tops[2][LAND_BLOCKS][LAND_BLOCKS]; /* the highest corner of each block's tiles */
    float top_z;
    float sea_z;
    int origin[2]; /* Lander's x and z, in tiles */
};

#endif

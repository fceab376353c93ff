/* The landscape as tables, in the level's own axes. */
#ifndef WORLD_LAND_LANDSCAPE_H
#define WORLD_LAND_LANDSCAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LAND_MARGIN = 64, /* each line goes on this far, so that a window never wraps */
    LAND_BLOCK = 4,   /* tiles across one entry of `block_tops` */
    LAND_UNLIT_SHIFT = 16,
};

/* Each table is there twice, so that rays of any direction read along lines: table 0 has a line for
 * each x, and table 1 one for each y. An island's tables have a margin of sea all round. */
struct landscape {
    float *heights[2]; /* of corners */
    /* Of tiles: the chunky colour that light falls on, which is Lander's for row 1; and
     * LAND_UNLIT_SHIFT further up, the one for mode `unlit`. */
    int32_t *looks[2];
    float *block_tops[2]; /* the highest corner of each block's tiles */
    int size[2];          /* of the tables, along x and y */
    int period[2];        /* tiles, after which it repeats or is sea */
    bool is_island, is_landers, has_picture;
    float top_z;
    float sea_z;
    int origin[2];          /* Lander's x and z, in tiles */
    float *block_twists[2]; /* the most by which any of a block's tiles is not flat */
};

static inline int wrapped(int value, int period) {
    if ((period & (period - 1)) == 0) {
        return value & (period - 1);
    }
    int remainder = value % period;
    return remainder < 0 ? remainder + period : remainder;
}

/* Where a corner's or a tile's x, or y, is in the tables. */
static inline int land_index(const struct landscape *land, int axis, int place) {
    if (!land->is_island) {
        return wrapped(place, land->size[axis]);
    }
    int index = place + LAND_MARGIN;
    return index < 0 ? 0 : index < land->size[axis] ? index : land->size[axis] - 1;
}

/* Where the line of an index starts in table `axis` of `heights` or `looks`. */
static inline size_t land_line(const struct landscape *land, int axis, int index) {
    return (size_t)index * (size_t)(land->size[1 - axis] + LAND_MARGIN);
}

static inline int land_blocks(const struct landscape *land, int axis) {
    return (land->size[axis] + LAND_BLOCK - 1) / LAND_BLOCK;
}

/* Where the block of a tile is in table `axis`. The first along each axis takes in the last too, if
 * that is short, so that a search in steps of LAND_BLOCK misses nothing. */
static inline size_t land_block(const struct landscape *land, int axis, int line, int aside) {
    return (size_t)(line / LAND_BLOCK) * (size_t)land_blocks(land, 1 - axis) +
           (size_t)(aside / LAND_BLOCK);
}

static inline float land_corner_height(const struct landscape *land, int i, int j) {
    return land
        ->heights[0][land_line(land, 0, land_index(land, 0, i)) + (size_t)land_index(land, 1, j)];
}

/* Corners lie at half-integer x and whole z of Lander's. */
#define LANDER_CORNER_SHIFT 0.5

#endif

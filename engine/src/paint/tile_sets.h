/* Sets of the tiles down a slice or a beam. */
#ifndef PAINT_TILE_SETS_H
#define PAINT_TILE_SETS_H

#include "lanes/lanes.h"
#include "view/view.h"

enum { RUN_TILES = RUN_ROWS / TILE_ROWS, MOST_RUNS = TC_MAX_FRAME_SIDE / RUN_ROWS + 2 };

/* A word for each run, with a bit for each of its tiles. */
struct tile_set {
    uint32_t runs[MOST_RUNS];
};

LANES_INLINE unsigned run_place(int row) {
    return (unsigned)row % RUN_ROWS;
}

LANES_INLINE unsigned run_number(int row) {
    return (unsigned)row / RUN_ROWS;
}

LANES_INLINE uint32_t tile_bit(int row) {
    return 1U << run_place(row) / TILE_ROWS;
}

/* Bits for those tiles of the run from `top` that have any rows between two. */
LANES_INLINE uint32_t tile_bits_between(int top, int first_row, int end_row) {
    int first = int_max(first_row - top, 0) / TILE_ROWS;
    int end = blocks_in(int_min(end_row - top, RUN_ROWS), TILE_ROWS);
    return (uint32_t)(((uint64_t)1 << end) - ((uint64_t)1 << first));
}

/* Takes the first stretch of neighbours from some of a run's tiles, and gives its rows. */
LANES_INLINE void take_stretch(uint32_t *tiles, int top, int rows[2]) {
    uint64_t carried = (uint64_t)*tiles + (*tiles & -*tiles);
    rows[0] = top + __builtin_ctz(*tiles) * TILE_ROWS;
    rows[1] = top + __builtin_ctzll(carried) * TILE_ROWS;
    *tiles &= (uint32_t)carried;
}

LANES_INLINE bool tiles_have(const struct tile_set *set, int row) {
    return set->runs[run_number(row)] & tile_bit(row);
}

LANES_INLINE void tiles_add(struct tile_set *set, int row) {
    set->runs[run_number(row)] |= tile_bit(row);
}

/* For fewer rows than a run has. With none, it may add the row's own tile. */
LANES_INLINE void tiles_add_few(struct tile_set *set, int first_row, int count) {
    unsigned place = run_place(first_row);
    uint64_t bits = ((uint64_t)1 << (place + (unsigned)count + TILE_ROWS - 1) / TILE_ROWS) -
                    ((uint64_t)1 << place / TILE_ROWS);
    set->runs[run_number(first_row)] |= (uint32_t)bits;
    set->runs[run_number(first_row) + 1] |= (uint32_t)(bits >> RUN_TILES);
}

LANES_INLINE void tiles_add_rows(struct tile_set *set, int first_row, int end_row) {
    for (int top = first_row & -RUN_ROWS; top < end_row && first_row < end_row; top += RUN_ROWS) {
        set->runs[run_number(top)] |= tile_bits_between(top, first_row, end_row);
    }
}

/* The first row of the first tile, from that of `row` on, that is in the set or is not, as is
 * `wanted`. If there is none before `end_row`, it is that or more. */
LANES_INLINE int tiles_seek(const struct tile_set *set, int row, int end_row, bool wanted) {
    for (row &= -TILE_ROWS; row < end_row; row = (row | (RUN_ROWS - 1)) + 1) {
        uint32_t bits = set->runs[run_number(row)];
        bits = (wanted ? bits : ~bits) >> run_place(row) / TILE_ROWS;
        if (bits) {
            return row + __builtin_ctz(bits) * TILE_ROWS;
        }
    }
    return row;
}

LANES_INLINE int tiles_next(const struct tile_set *set, int row, int end_row) {
    return tiles_seek(set, row, end_row, true);
}

/* Of a picture, and of the rows that may be written just below it. */
LANES_INLINE int runs_of(const struct view *view) {
    return (int)run_number(view->picture->height + TILE_ROWS) + 1;
}

#endif

/* The columns of a patch in which lamplight is sampled. Between these anchors it is even.
 *
 * Anchors lie on the patch itself, at both sides of every break in its outline or its depth, so no
 * light crosses a surface's edge. Elsewhere they are about a lumel apart, or a block at most. They
 * are chosen for the whole block, so that they are the same for every width of slice. */
#ifndef PAINT_LIGHT_LATTICE_H
#define PAINT_LIGHT_LATTICE_H

#include "paint/slice.h"

enum { NEAR_SPACING = 2 * TILE_ROWS };
enum { LATTICE_COLUMNS = CHUNKY_BLOCK_COLUMNS + 2 }; /* an empty one stands at each side */

/* One vector of the samples that are taken together. Their lanes go through the anchors of one row
 * of the lattice, and then through those of the next. */
struct lattice_beam {
    vi32 steps;     /* rows of the lattice after the first */
    vi32 top, last; /* rows of the strip */
    vf32 nearness, slope, tangent;
};

struct lattice {
    struct lattice_beam beams[ROW_BEAMS];
    /* For each column of the slice: its left anchor among those of its part, and its share of the
     * way to the next. */
    vrow picks, shares;
    int first_anchors[ROW_PARTS];
    int row_shift; /* a row takes 2 to this power of the samples */

    int32_t top[LATTICE_COLUMNS], bottom[LATTICE_COLUMNS];
    float nearness[LATTICE_COLUMNS], slope[LATTICE_COLUMNS];
    unsigned covered, breaks, anchors; /* bits for the block's columns */
    bool is_upright;
    bool is_near; /* so that samples NEAR_SPACING rows apart are close enough */
};

void lattice_begin(struct lattice *lattice, const struct paint_slice *slice,
                   const struct patch *patch) KERNEL(lattice_begin);

/* Chooses the anchors for some of the patch's rows. */
void lattice_choose(struct lattice *lattice, const struct paint_slice *slice, int first_row,
                    int last_row) KERNEL(lattice_choose);

/* A value in each of the slice's columns, from one row's `samples`. It reads PART_PIXELS further.
 */
LANES_INLINE vrow lattice_spread(const struct lattice *lattice, const uint16_t *samples) {
    const uint16_t *from[ROW_PARTS];
#pragma GCC unroll 2
    for (int part = 0; part < ROW_PARTS; part++) {
        from[part] = samples + lattice->first_anchors[part];
    }
    vrow anchors = vr_load_parts(from);
    vrow left = vr_shuffle(anchors, lattice->picks);
    vrow right = vr_shuffle(anchors, lattice->picks + 0x0202);
    return left + vr_share(right - left, lattice->shares);
}

#endif

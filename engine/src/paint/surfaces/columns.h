/* Fetching a tile from a picture that is stored by columns, as in Reality.
 *
 * Eight rows of one column lie within a short run of texels, so a load and a shuffle stretch them.
 * A transposition then turns the columns into rows. */
#ifndef PAINT_SURFACES_COLUMNS_H
#define PAINT_SURFACES_COLUMNS_H

#include "paint/slice.h"

enum {
    COLUMN_BITS = 11, /* of fraction in a place down a column */
    COLUMN_ONE = 1 << COLUMN_BITS,
};
/* In texels a row: a tile's column is then within a line's margin. */
static const float LONGEST_COLUMN_STEP = (LINE_MARGIN - 1.1F) / (TILE_ROWS - 1);

/* The column of a picture that each lane shows. */
struct column_lanes {
    vi32 mips, starts;
    vf32 height; /* times COLUMN_ONE */
};

struct column_tile {
    vrow places;
    uint32_t starts[ROW_PIXELS];
};

/* `u` is from 0 to 1. */
LANES_INLINE void columns_choose(struct column_lanes *lanes, const struct texture *texture, vf32 u,
                                 vi32 mips) {
    struct mip_lanes mip = mip_lanes_of(texture, mips);
    lanes->mips = mips;
    lanes->starts = mip.start + texels_along(u, vf_from(mip.size[0])) * mip.stride;
    lanes->height = vf_from(mip.size[1] * COLUMN_ONE);
}

/* `v` is in pictures, at the tile's first row. */
LANES_INLINE void columns_start(struct column_tile *tile,
                                const struct column_lanes lanes[ROW_BEAMS], const vf32 v[ROW_BEAMS],
                                bool repeats) {
    vi32 fractions[ROW_BEAMS];
#pragma GCC unroll 2
    for (size_t beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 height = lanes[beam].height;
        vf32 place =
            repeats ? vf_fraction(v[beam]) * height
                    : vf_min(vf_max(v[beam] * height, vf_all(-LINE_MARGIN * COLUMN_ONE)), height);
        vi32 places = vi_truncate(place);
        vi_store(tile->starts + beam * LANES, lanes[beam].starts + (places >> COLUMN_BITS));
        fractions[beam] = places & (COLUMN_ONE - 1);
    }
    tile->places = vr_pack(fractions);
}

/* `steps` are in pictures, from row to row. */
LANES_INLINE vrow columns_steps(const struct column_lanes lanes[ROW_BEAMS],
                                const vf32 steps[ROW_BEAMS]) {
    vi32 whole[ROW_BEAMS];
#pragma GCC unroll 2
    for (size_t beam = 0; beam < ROW_BEAMS; beam++) {
        whole[beam] = vi_round(
            vf_clamp(steps[beam] * lanes[beam].height, 0, LONGEST_COLUMN_STEP * COLUMN_ONE));
    }
    return vr_pack(whole);
}

/* Fetches `count` tiles from a texture's texels or its alphas. */
void columns_fetch(const uint16_t *values, vrow steps, const struct column_tile *tiles, int count,
                   vrow *rows) KERNEL(columns_fetch);

#endif

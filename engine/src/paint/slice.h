/* What the painters share. They work on a slice of ROW_PIXELS columns, a run of rows at a time:
 * one step fetches a surface's texels into the run, and the next lights them into the chunky
 * buffer. Runs and their tiles start at fixed rows, so no pixel depends on where a strip ends in
 * another column. */
#ifndef PAINT_SLICE_H
#define PAINT_SLICE_H

#include "base/hash.h"
#include "paint/pixels.h"
#include "paint/texels.h"
#include "paint/tile_sets.h"
#include "scene/beam.h"
#include "view/thing_list.h"

enum {
    FINE_SPACING = 2,
    RUN_SHADES = RUN_ROWS / FINE_SPACING + 1
}; /* rows between shades, at least */
enum { BLOCK_SLICES = CHUNKY_BLOCK_COLUMNS / ROW_PIXELS };
static const uint32_t ALL_TILES = UINT32_MAX;

/* A pixel is texel * light + haze, and then gives way by `fade` to what is behind it. */
struct shade {
    vrow light[CHANNELS], haze[CHANNELS], fade;
};

/* Tables go by a row's place in its run, and bits by a tile's. */
struct run {
    vrow texels[RUN_ROWS];
    vrow alphas[RUN_ROWS];            /* only in partial tiles; masks, unless it blends */
    struct shade samples[RUN_SHADES]; /* on a lattice; they may be read past their end */
    struct shade shades[RUN_SHADES];
    int first_row, end_row; /* whole tiles */
    unsigned partial_tiles;
    unsigned steep_tiles; /* whose light changes too quickly for the usual spacing */
    bool blends;
};

/* The landscape over a slice, before it is lit; see paint/surfaces/land.h. */
struct land_sheet {
    vi32 (*words)[ROW_BEAMS];  /* by row; 0 where there is none */
    vi32 (*lumels)[ROW_BEAMS]; /* what lamps and the sun add */
    int first_row, end_row;    /* whole tiles, beyond which it is empty */
    bool has_lamps;
};

/* Those of a slice that have been written, and those with no GAP. */
struct painted_tiles {
    struct tile_set written, filled;
};

struct layer_column;
struct sky_painting;

struct paint_slice {
    const struct view *view;
    struct beam *beams;
    int column;
    uint16_t *pixels; /* its row 0 */
    ptrdiff_t stride;
    uint32_t dither_seed;
    struct run *run;
    struct painted_tiles *tiles;   /* null once all have been written */
    const struct tile_set *hidden; /* by things, all across its block, and so not worth painting */
    struct land_sheet *land;
    const struct listed_mark **marks;
    int mark_count;
    const struct layer_column *depths; /* for each beam: what may hide a patch; or null */
    struct sky_painting *sky;
};

/* How something takes light, and meets what is behind it. */
struct look {
    struct thing_light light;
    float normal[3];  /* towards the eye */
    float carried[3]; /* from where it was lit */
    float opacity;
    bool glows, adds;
    bool takes_lamps; /* pixel by pixel; things have theirs already */
    bool is_curved;   /* so that its normal means little */
    bool is_land;
};

/* One surface's strips over a block of columns, and the share of them that one slice has. */
struct patch {
    vrow top, bottom;                        /* in the slice */
    const struct packet *block[BLOCK_BEAMS]; /* one with no strips stands in for a missing one */
    const struct packet *const *parts;       /* those of the slice */
    const struct surface *surface;
    int first_row, end_row;           /* of any of the block's strips */
    int first_full_row, end_full_row; /* of all of the slice's */
    struct look look;
    struct picture_now picture;
    float repeats[2];        /* pictures to a unit */
    const struct board *dot; /* in place of a picture */
};

/* Sets a run to the tiles from a row on, and returns false once there are none before `end_row`. */
LANES_INLINE bool run_begin(struct run *run, int row, int end_row) {
    run->first_row = row & -TILE_ROWS;
    run->end_row = int_min((row | (RUN_ROWS - 1)) + 1, (end_row + TILE_ROWS - 1) & -TILE_ROWS);
    run->partial_tiles = 0;
    run->steep_tiles = 0;
    run->blends = false;
    return row < end_row;
}

/* The number of its first beam among those of its block. */
LANES_INLINE int slice_first_beam(const struct paint_slice *slice) {
    return (int)((unsigned)slice->column / ROW_PIXELS % BLOCK_SLICES * ROW_BEAMS);
}

LANES_INLINE uint16_t *slice_row(const struct paint_slice *slice, int row) {
    return slice->pixels + row * slice->stride;
}

/* Each block goes through the tiles of dither from a random start, in steps of the golden ratio. */
LANES_INLINE uint32_t dither_seed_of(int column) {
    return (uint32_t)hash_word(hash_word(0, (unsigned)column / CHUNKY_BLOCK_COLUMNS), 0);
}

/* For the tile that starts at a row. */
LANES_INLINE struct row_dither slice_dither(const struct paint_slice *slice, int first_row) {
    const uint32_t step = 0x9E3779B9U / TILE_ROWS;
    const struct view *view = slice->view;
    uint32_t turn = slice->dither_seed + (uint32_t)first_row * step;
    size_t tile = turn / (UINT32_MAX / DITHER_TILES + 1) & view->dither_mask;
    return (struct row_dither){view->dither + tile * TILE_ROWS,
                               (unsigned)slice->column % CHUNKY_BLOCK_COLUMNS};
}

LANES_INLINE void slice_clear_tile(const struct paint_slice *slice, int first_row) {
    ptrdiff_t stride = slice->stride;
    uint16_t *to = slice_row(slice, first_row);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++, to = row_after(to, stride)) {
        vr_store(to, vr_all(GAP));
    }
}

LANES_INLINE bool slice_has_gap(const struct paint_slice *slice, int first_row) {
    uint16_t *from = slice_row(slice, first_row);
    vrow greatest = vr_all(0);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++, from = row_after(from, slice->stride)) {
        greatest = vr_signed_max(greatest, vr_load(from));
    }
    return vr_any((vrow)(greatest == GAP));
}

/* Comes before tiles of the run from `top` are written: some in part, which start as sky, and some
 * with no GAP. */
LANES_INLINE void slice_open_tiles(const struct paint_slice *slice, int top, uint32_t partial,
                                   uint32_t whole) {
    if (!slice->tiles) {
        return;
    }
    uint32_t *written = &slice->tiles->written.runs[run_number(top)];
    for (uint32_t bare = partial & ~*written; bare; bare &= bare - 1) {
        slice_clear_tile(slice, top + __builtin_ctz(bare) * TILE_ROWS);
    }
    *written |= partial | whole;
    slice->tiles->filled.runs[run_number(top)] |= whole;
}

/* How far up a beam's rays have come at a depth of 1, on rows with a drop. */
LANES_INLINE vf32 ray_rise(const struct view *view, const struct beam *beam, vf32 drop) {
    return (drop + beam->drop) * (-1 / view->projection.focal_y);
}

/* The rows that an extent may have between two columns. */
LANES_INLINE void extent_rows(const struct view *view, const struct extent *extent,
                              int first_column, int end_column, int rows[2]) {
    const struct projection *projection = &view->projection;
    float per_column = projection->drop_per_tangent / projection->focal_x;
    float first = ((float)first_column - projection->centre_x) * per_column;
    float last = ((float)end_column - projection->centre_x) * per_column;
    vi32 found = row_below_drop(view, (vf32){extent->top_drop - (first > last ? first : last),
                                             extent->bottom_drop - (first > last ? last : first)});
    rows[0] = found[0];
    rows[1] = int_min(found[1], view->picture->height);
}

#endif

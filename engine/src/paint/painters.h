/* The painters turn a beam's packets into palette indices in the chunky buffer.
 *
 * Upright faces are painted down their columns. All else is painted in tiles: one vector that has
 * a column in each lane, and TILE_ROWS rows in each lane's bytes. Strips never overlap and tiles
 * start as zeros, so a painter just ORs its pixels in. */
#ifndef PAINT_PAINTERS_H
#define PAINT_PAINTERS_H

#include "scene/beam.h"

LANES_INLINE uint8_t *chunky_column(const struct view *view, int column) {
    return view->picture->pixels + (size_t)column * view->picture->stride;
}

/* Index 0 lets what is below show. */
LANES_INLINE vu8 vb_over(vu8 pixels, vu8 below) {
    return pixels | ((vu8)(pixels == 0) & below);
}

/* Such strips are left as the gradient's index. */
LANES_INLINE bool packet_shows_sky(const struct view *view, const struct packet *packet) {
    return packet->surface.kind != SURFACE_LAND &&
           view->level->materials[packet->surface.material].kind == MATERIAL_SKY;
}

/* 0xFF for the pixels of a tile that a packet covers. */
LANES_INLINE vu8 tile_coverage(const struct packet *packet, int tile) {
    vi32 row = vi_all(tile * TILE_ROWS);
    return (vu8)(vi_bytes_from(packet->top - row) & ~vi_bytes_from(packet->bottom - row));
}

LANES_INLINE vi32 ribbon_texels(const struct mip *mip, vi32 u, vi32 v) {
    vi32 lines = (vi32)((vu32)u / PATCH_STEP) * (mip->height + PATCH_SIDE) + v;
    return vi_gather_bytes(mip->ribbons, lines * PATCH_SIDE + (u & (PATCH_STEP - 1)));
}

LANES_INLINE int packet_first_tile(const struct packet *packet) {
    return (int)((unsigned)packet->first_row / TILE_ROWS);
}

LANES_INLINE int packet_end_tile(const struct packet *packet) {
    return (int)((unsigned)(packet->end_row + TILE_ROWS - 1) / TILE_ROWS);
}

/* Measures a beam's strips, and paints those that are not upright into zeroed tiles; but floors it
 * only returns, as a list. */
struct packet *paint_by_tiles(const struct view *view, const struct beam *beam, vu8 *tiles)
    KERNEL(paint_by_tiles);

/* Paints, and uses up, those lists for the beams of the block that starts at `column`. */
void paint_floors(const struct view *view, int column, struct packet *lists[BLOCK_BEAMS],
                  vu8 *const tiles[BLOCK_BEAMS]) KERNEL(paint_floors);

void paint_slope(const struct view *view, const struct beam *beam, const struct packet *packet,
                 vu8 *tiles) KERNEL(paint_slope);

void paint_diagram(const struct view *view, const struct packet *packet, vu8 *tiles)
    KERNEL(paint_diagram);

/* Moves all the tiles to the chunky buffer, and leaves them zeroed. */
void paint_tiles_out(const struct view *view, const struct beam *beam, vu8 *tiles)
    KERNEL(paint_tiles_out);

/* Moves the vector of rows that `row` is in over the chunky buffer. Pixels of 0 change nothing. */
void paint_tiles_over(const struct view *view, const struct beam *beam, vu8 *tiles, int row)
    KERNEL(paint_tiles_over);

/* Bytes of `scratch` for each row of the picture, and for a block of rows more. */
enum { WALL_SCRATCH_PER_ROW = 2 * LANES };
void paint_upright(const struct view *view, const struct beam *beam, const struct packet *packet,
                   uint8_t *scratch) KERNEL(paint_upright);
/* All of a beam's upright strips. */
void paint_walls(const struct view *view, const struct beam *beam, uint8_t *scratch)
    KERNEL(paint_walls);

/* From 255 at the eye, through half at this many units, towards 1. */
LANES_INLINE vi32 grey_of_nearness(vf32 nearness) {
    const float half_depth = 6;
    vf32 scaled = vf_clamp(nearness, 0, NEAREST) * half_depth;
    return vi_round(1 + (UINT8_MAX - 1) * scaled / (1 + scaled));
}

#endif

/* Tiles that Tiled draws beyond their own cell: from its bottom left corner, moved by `tileoffset`.
 */
#ifndef TILED_LARGE_TILES_H
#define TILED_LARGE_TILES_H

#include "import/tiled/draft/draft_state.h"

/* Whether many of the large tiles that fill their pictures would lie over others of their layers.
 * They are then textures, each for one cell. */
bool large_tiles_are_textures(struct draft *draft, const struct layers *layers);

/* The cells that a surface covers, counted from its own. */
struct cell_box large_tiles_footprint(struct tilesets *tilesets, uint32_t gid);

/* The part of its picture that lies in one of them, counted from the footprint's top left. */
struct variation large_tiles_part(const struct cell_box *footprint, uint32_t gid, int column,
                                  int row);

/* From the middle of its cell to the foot of a sprite, in cells. */
tc_vec2 large_tiles_shift(struct tilesets *tilesets, uint32_t gid);

#endif

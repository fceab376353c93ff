/* Lays one mip level out in the ways that texture.h describes. */
#ifndef ART_TEXTURES_MIP_LAYOUT_H
#define ART_TEXTURES_MIP_LAYOUT_H

#include "art/textures/texture.h"
#include "base/arena.h"

struct layouts {
    bool columns, ribbons, rows;
};

/* The memory that a level of this size takes. */
size_t mip_layout_bytes(int width, int height, struct layouts layouts);

/* `texels` holds the level by rows, at the size that `mip` already has. Ribbons show `filler` in
 * place of holes. False when memory runs out. */
bool mip_lay_out(struct mip *mip, const uint8_t *texels, struct layouts layouts, uint8_t filler,
                 struct arena *arena);

#endif

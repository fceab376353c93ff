/* Lays mip levels out in the ways that texture.h describes. */
#ifndef ART_TEXTURES_MIP_LAYOUT_H
#define ART_TEXTURES_MIP_LAYOUT_H

#include <stddef.h>

#include "art/textures/texture.h"

/* Fills in the `mips` of a texture that has its `has_rows` and `repeats`. Returns how many texels
 * they take. */
size_t mip_layout_plan(struct texture *texture, int width, int height);

/* `values` holds one of those levels by rows, with no gaps. */
void mip_layout_fill(const struct texture *texture, const struct mip *mip, const uint16_t *values,
                     uint16_t *to);

#endif

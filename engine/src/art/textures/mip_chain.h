/* Makes a texture, with all its mip levels, from a true-colour picture. */
#ifndef ART_TEXTURES_MIP_CHAIN_H
#define ART_TEXTURES_MIP_CHAIN_H

#include "art/art_source.h"
#include "art/palette/matcher.h"
#include "art/textures/mip_layout.h"

/* The memory that the texture will take. */
size_t mip_chain_bytes(const struct art_picture *picture, struct layouts layouts);

/* With `solid`, holes take the mean colour of the rest. False when memory runs out. */
bool mip_chain_build(struct texture *texture, const struct art_picture *picture,
                     struct layouts layouts, bool solid, struct matcher *matcher,
                     struct arena *arena);

#endif

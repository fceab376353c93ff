/* Makes a texture, with all its mip levels, from a true-colour picture. */
#ifndef ART_TEXTURES_MIP_CHAIN_H
#define ART_TEXTURES_MIP_CHAIN_H

#include "art/art_source.h"
#include "art/textures/mip_layout.h"
#include "base/arena.h"

/* What becomes of a picture's alpha. */
enum alpha_use {
    ALPHA_FILLED,  /* pixels under a half take the mean colour of the rest, and all are solid */
    ALPHA_CUT,     /* those are holes */
    ALPHA_BLENDED, /* it is kept */
};

struct texture_recipe {
    enum alpha_use alpha;
    uint32_t backing; /* 0xAARRGGBB: lies behind a blended picture, as glass does in a frame */
    bool has_rows, repeats;
};

/* The most memory that the texture will take. */
size_t mip_chain_bytes(const struct art_picture *picture, struct texture_recipe recipe);

/* False when memory runs out. */
bool mip_chain_build(struct texture *texture, const struct art_picture *picture,
                     struct texture_recipe recipe, struct arena *arena);

#endif

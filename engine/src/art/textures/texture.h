/* A picture in chunky colours, with its mip levels, laid out for the painter that reads it. */
#ifndef ART_TEXTURES_TEXTURE_H
#define ART_TEXTURES_TEXTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/chunky_colour.h"

enum {
    MAX_MIPS = 13,     /* 4096 texels down to 1 */
    LINE_MARGIN = 24,  /* texels that a painter may read from any place in a line */
    SPARE_LINES = 8,   /* lines that it may read from any line, in a texture that has rows */
    SOLID = INT16_MAX, /* as an alpha */
};

/* A line is a row of the picture, or a column of it, as in Reality. */
enum layout { BY_ROWS, BY_COLUMNS, LAYOUTS };

/* Level n measures max(1, size >> n) each way. Texel i of line j is at
 * starts[layout] + j * strides[layout] + i. Past a line's end, and past the last line, the picture
 * repeats. In a texture that does not repeat, a line's end texels go on for a margin each way. */
struct mip {
    int32_t size[2]; /* the length of a row, and of a column */
    int32_t starts[LAYOUTS], strides[LAYOUTS];
};

struct texture {
    const uint16_t *texels;
    const uint16_t *alphas; /* laid out likewise; null unless some are neither 0 nor SOLID */
    struct mip mips[MAX_MIPS];
    int mip_count;  /* the last is 1 by 1; a plain colour has only that one */
    uint32_t mean;  /* 0xRRGGBB */
    bool has_rows;  /* all have columns, but only planes need both */
    bool has_holes; /* which are GAP, in a texture with no alphas */
    bool repeats;
};

static inline int32_t mip_place(const struct mip *mip, int u, int v) {
    return mip->starts[BY_COLUMNS] + u * mip->strides[BY_COLUMNS] + v;
}

/* Whether less than half of a texel is there. */
static inline bool texture_is_clear_at(const struct texture *texture, int32_t place) {
    return texture->alphas ? texture->alphas[place] <= SOLID / 2 : texture->texels[place] == GAP;
}

enum material_kind {
    MATERIAL_OPAQUE,
    MATERIAL_SKY, /* solid, but the sky shows on it */
    MATERIAL_SEE_THROUGH,
};

struct material {
    enum material_kind kind;
    const struct texture *frames;
    int frame_count;
    float frames_per_second;
    float repeats_u, repeats_v;  /* pictures to a unit: 1/16 to 16 or so */
    float opacity;               /* multiplies its pictures' alpha */
    bool glows;                  /* ignores the light, but not the fog */
    bool adds;                   /* its light is added to what is behind it */
    uint32_t backing;            /* of its textures' recipe */
    struct given_picture *given; /* owns `frames` if a program gave them; see world/materials.c */
};

/* Picture number frame * direction_count + direction. Direction 0 is seen from the front; the
 * others follow as the viewer goes round it by growing yaw. */
struct sprite {
    const struct texture *pictures;
    int frame_count, direction_count;
    float frames_per_second;
    float width, height; /* units */
    float opacity;       /* multiplies its pictures' alpha */
    bool glows;
    bool adds; /* its light is added to what is behind it */
};

#endif

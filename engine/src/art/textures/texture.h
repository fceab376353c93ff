/* A picture as palette indices, with its mip levels, laid out for the painter that reads it. */
#ifndef ART_TEXTURES_TEXTURE_H
#define ART_TEXTURES_TEXTURE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_MIPS = 13,       /* 4096 texels down to 1 */
    COLUMN_WINDOW = 128, /* texels that a painter may read from any place in a column's period */
    PATCH_SIDE = 16,     /* a patch is this many texels square, and contiguous */
    PATCH_STEP = 4,      /* texels across from one ribbon to the next */
    ROW_WINDOW = 128,    /* texels that a painter may read from any place in a row */
};

/* Level n measures max(1, size >> n) each way. Index 0 is a hole. A layout that nothing in the
 * level needs is null. Each starts on a 64-byte boundary. */
struct mip {
    int width, height;

    /* For upright faces, turned by a quarter as in Reality:
     *   columns[u * (period + COLUMN_WINDOW) + i] = texel(u, i mod height).
     * `period` is the least multiple of `height` that reaches COLUMN_WINDOW. */
    const uint8_t *columns;
    int period;

    /* For level surfaces, overlapping ribbons, so that a patch near any texel is 256 bytes in a
     * row. For r below ceil(width / PATCH_STEP) and j below height + PATCH_SIDE:
     *   ribbons[(r * (height + PATCH_SIDE) + j) * PATCH_SIDE + i]
     *       = texel((r * PATCH_STEP + i) mod width, j mod height).
     * There are no holes in them. */
    const uint8_t *ribbons;

    /* For sprites: rows[v * width + u], and ROW_WINDOW spare bytes at the end. */
    const uint8_t *rows;
};

struct texture {
    struct mip mips[MAX_MIPS];
    int mip_count; /* the last is 1 by 1; a plain colour has only that one */
    uint8_t mean;  /* the index nearest to its mean colour; 0 for the sky */
};

enum material_kind {
    MATERIAL_OPAQUE,
    MATERIAL_SKY,    /* solid, but the gradient shows on it */
    MATERIAL_CUTOUT, /* has holes */
    MATERIAL_GLASS,  /* tints what is behind its holes; a plain colour is all hole */
};

static inline bool material_is_see_through(enum material_kind kind) {
    return kind == MATERIAL_CUTOUT || kind == MATERIAL_GLASS;
}

struct material {
    enum material_kind kind;
    const struct texture *frames;
    int frame_count;
    float frames_per_second;
    float repeats_u, repeats_v;    /* pictures to a unit: 1/16 to 16 or so */
    bool glows;                    /* ignores the light, but not the fog */
    bool has_columns, has_ribbons; /* which layouts its textures have */
    const uint8_t *tint;           /* glass: 256 entries, from the index behind to the one seen */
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

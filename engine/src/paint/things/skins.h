/* The colours of triangles that have a picture or tints, in true perspective.
 *
 * Most triangles are small, and fill few of a beam's lanes. So one that has a single mip level and
 * no holes is drawn like a plain one, with the number of its skin for a colour. Texels are fetched
 * later, for whole rows, and only where they show. Any other gets the same texels at once. */
#ifndef PAINT_THINGS_SKINS_H
#define PAINT_THINGS_SKINS_H

#include "art/face_batches.h"
#include "paint/things/triangles.h"

enum { MAX_SKINS = 1 << 13 }; /* in a band; further triangles are coloured at once */

/* Pairs of words, which are gathered together. A word of halves has u or red in its high one. */
struct skin {
    float uv[3][2]; /* in 65,536ths of the picture, times the nearness: linear in x and the drop */
    int32_t sizes, strides;
    int32_t lights[2]; /* of red and blue, and of green */
    const uint16_t *texels;
};

struct skin_lanes {
    vf32 uv[3][2];
    vu16 sizes, strides;
    vu16 lights[2];
};

/* Those of a vector of triangles. */
struct skin_batch {
    struct skin_lanes lanes; /* but for their sizes and strides */
    vi32 mips;               /* ANY_MIP where it changes over the triangle */
    vf32 tints[3][CHANNELS]; /* lit, and linear as uv is; only where they differ */
    unsigned gently_tinted;  /* bits for those whose tints hardly change in MIP_ROWS */
    const struct triangles *triangles;
    const struct setups *setups;
    unsigned at_once; /* bits for those that skins_fill must draw */
};

/* Forgets those of the last band. */
void skins_begin(struct thing_layers *layers) KERNEL(skins_begin);

/* Puts the numbers of skins in place of the set-ups' colours. */
void skins_prepare(struct skin_batch *batch, const struct triangle_run *run,
                   const struct triangles *triangles, struct setups *setups, vmask lanes)
    KERNEL(skins_prepare);

void skins_fill(const struct skin_batch *batch, const struct view *view, int lane,
                const struct triangle_part *part, int first_row, int end_row) KERNEL(skins_fill);

/* Puts colours in place of the numbers that show in a tile of the beam at `first_column`. */
void skins_colour_tile(const struct thing_layers *layers, const struct view *view,
                       const struct layer_column *column, int first_column, int first_row)
    KERNEL(skins_colour_tile);

#endif

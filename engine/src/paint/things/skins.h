/* The colours of triangles that have a picture or tints, in true perspective.
 *
 * Most triangles are small, and fill few of a beam's lanes, and many are hidden. So each is drawn
 * like a plain one, with the number of its skin for a colour. Texels are fetched later, for whole
 * rows, and only where they show. */
#ifndef PAINT_THINGS_SKINS_H
#define PAINT_THINGS_SKINS_H

#include "paint/things/parts.h"

enum { MAX_SKINS = 1 << 13 }; /* at a time; the layer is then coloured, and they start again */

/* Beside IS_SKIN, a colour word has these, and above them the first word of its skin. */
enum {
    SKIN_IS_TINTED = 1,
    SKIN_HAS_HOLES = 2,
    SKIN_MIPS_SHIFT = 2, /* how many coarser mip levels follow it, each as a skin of its own */
    SKIN_MIPS_MASK = 15 << SKIN_MIPS_SHIFT,
    SKIN_SHIFT = 11,
};
/* A light is a colour word, in which this leaves a channel as it is. */
enum { SKIN_LIGHT_ONE = 1 << 9 };
static const float WHOLE_PICTURE = 1 << 16;

/* In fours of words, which are gathered together. */
struct skin {
    float u[3];    /* in 65,536ths of the picture, times the nearness: linear in x and the drop */
    int32_t sizes; /* the width is in the high half */
    float v[3];
    int32_t light;
    _Alignas(4 * sizeof(int32_t)) const uint16_t *texels;
};

/* Each channel's light, which is linear as u is. */
struct skin_tints {
    float channels[CHANNELS][4];
};
_Static_assert(sizeof(struct skin) == sizeof(struct skin_tints), "one word's number finds both");
enum { SKIN_WORDS = sizeof(struct skin) / sizeof(int32_t) };

struct skins {
    struct skin list[MAX_SKINS];
    struct skin_tints tints[MAX_SKINS];
    int count;
    /* Of the view: 1 / a row's scale, and how that grows with its drop; and x for a pixel across,
     * on a row of scale 1. */
    float per_scale[2], x_per_pixel;
};

/* Whether more than a part's outline must be found as it is filled. */
LANES_INLINE bool skin_is_uneven(int32_t colour) {
    return (colour & (IS_SKIN | SKIN_HAS_HOLES | SKIN_MIPS_MASK)) > IS_SKIN;
}

LANES_INLINE bool skins_have_room(const struct skins *skins) {
    return skins->count + LANES * (1 + MAX_MIPS) <= MAX_SKINS;
}

/* The square of the longer of the steps, in texels, to the next pixel across and down. `values`
 * are u and v there, each times the nearness; `gains` are their factors, and then the nearness's.
 * By the rule for a quotient, u changes by (gain * nearness - value * its gain) / nearness^2. */
LANES_INLINE vf32 squared_step(const struct skins *skins, const vf32 values[2],
                               const vf32 gains[3][2], const vf32 sizes[2], vf32 nearness,
                               vf32 drop) {
    vf32 per_scale = skins->per_scale[0] + drop * skins->per_scale[1];
    const vf32 pixel[2] = {vf_all(skins->x_per_pixel), per_scale};
    vf32 squares[2];
#pragma GCC unroll 2
    for (int way = X; way <= DROP; way++) {
        vf32 u = (gains[0][way] * nearness - values[0] * gains[2][way]) * sizes[0];
        vf32 v = (gains[1][way] * nearness - values[1] * gains[2][way]) * sizes[1];
        squares[way] = (u * u + v * v) * (pixel[way] * pixel[way]);
    }
    vf32 factor = per_scale / (nearness * nearness * WHOLE_PICTURE);
    return vf_max(squares[X], squares[DROP]) * factor * factor;
}

/* Forgets all that there are. */
void skins_begin(struct skins *skins, const struct view *view) KERNEL(skins_begin);

/* Puts the numbers of new skins in place of the set-ups' colours, where the faces need them. */
void skins_add(struct skins *skins, const struct triangles *triangles, struct setups *setups,
               vmask lanes) KERNEL(skins_add);

/* Fills a group of rows, the first of which is a multiple of GROUP_ROWS. */
void skins_fill_uneven(const struct skins *skins, const struct band *band, const struct part *part,
                       int first_row) KERNEL(skins_fill_uneven);

/* Puts colours in place of the numbers that show in a beam's column. */
void skins_colour_column(const struct skins *skins, const struct view *view,
                         const struct layer_column *column, const struct beam *beam)
    KERNEL(skins_colour_column);

#endif

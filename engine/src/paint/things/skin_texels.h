/* Finding and lighting a skin's texels, whether that is done at once or later. */
#ifndef PAINT_THINGS_SKIN_TEXELS_H
#define PAINT_THINGS_SKIN_TEXELS_H

#include "paint/things/skins.h"

enum {
    ANY_MIP = -1,
    MIP_ROWS = 4, /* that share a mip level in each column, where it changes */
};
static const float WHOLE_PICTURE = 1 << 16;

/* The picture of what has only tints. */
static const uint16_t WHITE_TEXELS[2] = {UINT16_MAX, UINT16_MAX};

LANES_INLINE vf32 uv_at(const vf32 uv[3][2], int axis, vf32 x, vf32 drop, vf32 depth) {
    return (uv[DEPTH][axis] + x * uv[X][axis] + drop * uv[DROP][axis]) * depth;
}

LANES_INLINE vi32 places_at(const struct skin_lanes *skin, vf32 x, float drop, vi32 depth_word) {
    vf32 depth = 1 / (vf32)depth_word;
    vu16 parts = vh_join(vi_round(uv_at(skin->uv, 0, x, vf_all(drop), depth)),
                         vi_round(uv_at(skin->uv, 1, x, vf_all(drop), depth)));
    return vh_dot(vh_scale(parts, skin->sizes), skin->strides);
}

/* Each light is scaled so that the product falls in its channel's place in a colour word. */
LANES_INLINE void set_lights(vu16 lights[2], const vf32 channels[CHANNELS]) {
    static const float ones[CHANNELS] = {1 << 15, 1 << 14, 1 << 9};
    vi32 values[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        values[c] = vi_round(vf_clamp(channels[c] * (ones[c] / CHANNEL_MAX), 0, 2 * ones[c] - 1));
    }
    lights[0] = vh_join(values[0], values[2]);
    lights[1] = (vu16)values[1];
}

LANES_INLINE vi32 lit_texels(vi32 texels, const vu16 lights[2]) {
    const uint32_t red_blue = (uint32_t)LAYER_CHANNEL_MAX << RED_SHIFT | LAYER_CHANNEL_MAX;
    vu16 tops = ((vu16)vi_low_half_twice(texels) * vh_join(vi_all(1), vi_all(1 << 11))) & 0xF800;
    vu32 green = (vu32)vh_scale((vu16)(texels & 0x07E0), lights[1]);
    return (vi32)(((vu32)vh_scale(tops, lights[0]) & red_blue) | green << GREEN_SHIFT);
}

/* The square of the longer of the steps, in texels, to the next pixel across and down. */
LANES_INLINE vf32 squared_step(const struct view *view, const vf32 uv[3][2], const vf32 nearness[3],
                               const vf32 sizes[2], vf32 x, vf32 drop) {
    const struct projection *projection = &view->projection;
    float focal = projection->focal;
    vf32 per_scale = projection->cosine - drop * (projection->sine / focal);
    const vf32 pixel[2] = {per_scale * (projection->focal_x * projection->focal_y / focal / focal),
                           per_scale * per_scale};
    vf32 depth = 1 / (nearness[DEPTH] + x * nearness[X] + drop * nearness[DROP]);
    vf32 squares[2] = {0};
#pragma GCC unroll 2
    for (int axis = 0; axis < 2; axis++) {
        vf32 value = uv_at(uv, axis, x, drop, depth);
        vf32 size = depth * sizes[axis] * (1 / WHOLE_PICTURE);
#pragma GCC unroll 2
        for (int way = X; way <= DROP; way++) {
            vf32 step = (uv[way][axis] - value * nearness[way]) * size * pixel[way];
            squares[way] += step * step;
        }
    }
    return vf_max(squares[X], squares[DROP]);
}

#endif

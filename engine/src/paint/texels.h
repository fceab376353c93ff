/* Choosing a picture, its mip level and its texels. */
#ifndef PAINT_TEXELS_H
#define PAINT_TEXELS_H

#include "art/textures/texture.h"
#include "lanes/lanes.h"
#include "view/view.h"

/* A picture at this moment, and the finest of its mip levels that the mode shows. */
struct picture_now {
    const struct texture *texture;
    int finest_mip, coarsest_mip;
};

LANES_INLINE struct picture_now whole_picture(const struct texture *texture) {
    return (struct picture_now){texture, 0, texture->mip_count - 1};
}

LANES_INLINE struct picture_now material_picture(const struct view *view,
                                                 const struct material *material) {
    const struct texture *texture = material->frames;
    if (material->frame_count > 1) {
        texture += cycle_step(view->time, material->frames_per_second, material->frame_count);
    }
    struct picture_now picture = whole_picture(texture);
    if (view->mode == TC_VIEW_FLAT && material->kind == MATERIAL_OPAQUE) {
        picture.finest_mip = picture.coarsest_mip;
    }
    return picture;
}

/* The finest mip level that steps under 2 texels a pixel: the step's binary exponent. */
LANES_INLINE vi32 mips_for(const struct picture_now *picture, vf32 texels_per_pixel) {
    return vi_clamp(vf_exponent(texels_per_pixel), picture->finest_mip, picture->coarsest_mip);
}

/* The same from its square, which has twice the exponent. */
LANES_INLINE vi32 mips_for_squares(const struct picture_now *picture, vf32 squares) {
    return vi_clamp(vf_exponent(squares) >> 1, picture->finest_mip, picture->coarsest_mip);
}

/* A mip level in each lane, as it is laid out by columns. */
struct mip_lanes {
    vi32 size[2], start, stride;
};

#define MIP_WORD(member) ((int32_t)(offsetof(struct mip, member) / sizeof(int32_t)))

LANES_INLINE struct mip_lanes mip_lanes_of(const struct texture *texture, vi32 mips) {
    if (mask_all(vi_equal(mips, vi_all(mips[0])))) {
        const struct mip *mip = &texture->mips[mips[0]];
        return (struct mip_lanes){{vi_all(mip->size[0]), vi_all(mip->size[1])},
                                  vi_all(mip->starts[BY_COLUMNS]),
                                  vi_all(mip->strides[BY_COLUMNS])};
    }
    vi32 words = mips * (int32_t)(sizeof(struct mip) / sizeof(int32_t));
    struct mip_lanes lanes = {
        .start = vi_gather(texture->mips, words + MIP_WORD(starts[BY_COLUMNS])),
        .stride = vi_gather(texture->mips, words + MIP_WORD(strides[BY_COLUMNS]))};
    vi_gather_pairs(texture->mips, words, lanes.size);
    return lanes;
}

/* From a part of the way along a side. Anything else gives some texel too. */
LANES_INLINE vi32 texels_along(vf32 part, vf32 size) {
    return vi_truncate(vf_min(vf_max(part * size, vf_all(0)), size - 1));
}

/* Where texels are in a texture, for u and v from 0 to 1. Any others give some texel too. */
LANES_INLINE vi32 texel_places(const struct mip *mip, vf32 u, vf32 v) {
    const float whole = 1 << 16;
    vu16 parts = vh_join(vi_truncate(u * whole), vi_truncate(v * whole));
    return mip->starts[BY_COLUMNS] +
           vh_dot(vh_scale(parts, (vu16)vi_all(mip->size[0] << 16 | mip->size[1])),
                  (vu16)vi_all(mip->strides[BY_COLUMNS] << 16 | 1));
}

/* The fraction of a number of pictures, which keeps sums with it exact in floats. */
LANES_INLINE float wrapped_origin(double pictures) {
    return (float)(pictures - (double)(int64_t)pictures);
}

#endif

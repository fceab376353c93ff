/* Light, fog and the fade into the gradient, by depth. */
#ifndef SCENE_SHADING_H
#define SCENE_SHADING_H

#include "lanes/lanes.h"
#include "view/view.h"

LANES_INLINE vf32 ramp_at(struct ramp ramp, vf32 depth, float most) {
    return vf_clamp(ramp.at_eye + depth * ramp.per_unit, 0, most);
}

/* Where the table for each depth starts, in bytes from the first of the palette's `shades`. */
LANES_INLINE vi32 shade_offsets(const struct view *view, vf32 light, bool glows, vf32 depth) {
    vf32 brightness = vf_all(1);
    if (!glows) {
        vf32 dimmed = 1 - view->dimming * depth / (depth + view->dimming_distance);
        brightness = vf_clamp(light * dimmed, view->least_light, 1);
    }
    vi32 light_level = vi_round(brightness * (LIGHT_LEVELS - 1));
    vi32 fog_level = vi_round(ramp_at(view->fog, depth, FOG_LEVELS - 1));
    return (fog_level * LIGHT_LEVELS + light_level) * PALETTE_SIZE;
}

LANES_INLINE const uint8_t *shade_tables(const struct view *view) {
    return (const uint8_t *)view->world->palette->shades;
}

/* How many of every FADE_LEVELS pixels give way to the gradient. */
LANES_INLINE vi32 fade_levels(const struct view *view, vf32 depth) {
    return vi_truncate(ramp_at(view->fade, depth, FADE_LEVELS));
}

/* The dither's thresholds for a column's rows 0 to 3, as the bytes of a word. */
static const uint32_t DITHER_COLUMNS[TILE_ROWS] = {0x0F030C00, 0x070B0408, 0x0D010E02, 0x0509060A};

/* The same for each lane of a beam. */
LANES_INLINE vu8 dither_tile(void) {
    return (vu8)vi_gather(DITHER_COLUMNS, vi_iota() & (TILE_ROWS - 1));
}

/* 0xFF for the pixels that stay. */
LANES_INLINE vu8 dither_survivors(vu8 thresholds, vu8 fade) {
    return (vu8)(thresholds >= fade);
}

/* Each lane's low byte in all four of its bytes. */
LANES_INLINE vu8 spread_bytes(vi32 values) {
    vu32 doubled = (vu32)values | (vu32)values << 8;
    return (vu8)(doubled | doubled << 16);
}

/* The finest mip level that steps under 2 texels a pixel: the step's binary exponent. */
LANES_INLINE vi32 mip_levels(vf32 texels_per_pixel, int finest, int coarsest) {
    return vi_clamp(vf_exponent(texels_per_pixel), finest, coarsest);
}

/* A material's picture at this moment, and the finest of its mip levels that the mode shows. */
struct picture_now {
    const struct texture *texture;
    int finest_mip, coarsest_mip;
};

LANES_INLINE struct picture_now material_picture(const struct view *view,
                                                 const struct material *material) {
    const struct texture *texture = material->frames;
    if (material->frame_count > 1) {
        texture += cycle_step(view->time, material->frames_per_second, material->frame_count);
    }
    int coarsest = texture->mip_count - 1;
    bool plain = view->mode == TC_VIEW_FLAT && material->kind == MATERIAL_OPAQUE;
    return (struct picture_now){texture, plain ? coarsest : 0, coarsest};
}

#endif

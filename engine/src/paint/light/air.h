/* Fog for pixels that each have their own nearness, as those of the landscape and of things do.
 *
 * A tile is first measured and then put, in two loops. As one, each row would be so long a chain
 * that the processor could not begin the next before it ended. */
#ifndef PAINT_LIGHT_AIR_H
#define PAINT_LIGHT_AIR_H

#include "paint/surfaces/sky.h"

/* What the distance may do to a tile. The shorter ways only leave out what would change nothing. */
enum air_depth { AIR_CLEAR, AIR_FOGGY, AIR_FADING };

/* A tile on its way into the chunky buffer. */
struct air_tile {
    vrow fog_colour[CHANNELS];
    vrow fogs[TILE_ROWS];
    vrow fades[TILE_ROWS], sky[TILE_ROWS]; /* if it is fading; GAP stands for the sky */
    struct ramp fog, fade;                 /* in shares */
    float least_nearness;
    const float *scales;
    struct row_dither dither;
    uint16_t *pixels;
    ptrdiff_t stride;
};

LANES_INLINE uint16_t fog_channel(const struct view *view, int channel) {
    return scaled_channel(view->world->atmosphere.horizon, channel);
}

/* Whether a tile may have a sight nearness that is not above a bound. The nearness of each of its
 * pixels is at least that of some lane. */
LANES_INLINE bool air_reaches(const struct view *view, vf32 nearness, int first_row, float bound) {
    float scale = view->row_scales[first_row + (view->projection.sine > 0 ? 0 : TILE_ROWS)];
    return !mask_all(vf_less(vf_all(bound), nearness * scale));
}

LANES_INLINE bool air_may_fade(const struct view *view, vf32 nearness, int first_row) {
    float clear = view->fade.clear_nearness;
    return air_reaches(view, nearness, first_row,
                       clear > view->least_sight_nearness ? clear : view->least_sight_nearness);
}

LANES_INLINE enum air_depth air_depth_of(const struct view *view, vf32 nearness, int first_row) {
    if (air_may_fade(view, nearness, first_row)) {
        return AIR_FADING;
    }
    return air_reaches(view, nearness, first_row, view->fog.clear_nearness) ? AIR_FOGGY : AIR_CLEAR;
}

LANES_INLINE struct ramp ramp_in_shares(struct ramp ramp) {
    return (struct ramp){ramp.at_eye * WHOLE_SHARE, ramp.per_unit * WHOLE_SHARE, 0};
}

LANES_INLINE void air_begin(struct air_tile *tile, const struct paint_slice *slice) {
    const struct view *view = slice->view;
    for (int c = 0; c < CHANNELS; c++) {
        tile->fog_colour[c] = vr_all(fog_channel(view, c));
    }
    tile->fog = ramp_in_shares(view->fog);
    tile->fade = ramp_in_shares(view->fade);
    tile->least_nearness = view->least_sight_nearness;
    tile->stride = slice->stride;
}

LANES_INLINE void air_move(struct air_tile *tile, const struct paint_slice *slice, int first_row,
                           enum air_depth depth) {
    tile->scales = slice->view->row_scales + first_row;
    tile->dither = slice_dither(slice, first_row);
    tile->pixels = slice_row(slice, first_row);
    if (depth == AIR_FADING) {
        /* Through a copy, so that the tile's address stays here and its fields in registers. */
        vrow sky[TILE_ROWS];
        sky_fetch(slice, first_row, sky);
        memcpy(tile->sky, sky, sizeof sky);
    }
}

LANES_INLINE vrow air_shares(struct ramp ramp, const vf32 sights[ROW_BEAMS]) {
    vi32 shares[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 share = ramp.at_eye + sights[beam] * ramp.per_unit;
        shares[beam] = vi_round(vf_min(share, vf_all(WHOLE_SHARE)));
    }
    return vr_pack(shares);
}

/* From the nearness of sight on a row of the tile. Pixels that are not shown may have any. */
LANES_INLINE void air_measure(struct air_tile *tile, int row, const vf32 nearness[ROW_BEAMS],
                              enum air_depth depth) {
    vf32 sights[ROW_BEAMS];
    vmask too_far[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        sights[beam] = 1 / nearness[beam];
        too_far[beam] = vf_less(nearness[beam], vf_all(tile->least_nearness));
    }
    tile->fogs[row] = air_shares(tile->fog, sights);
    if (depth == AIR_FADING) {
        tile->fades[row] = air_shares(tile->fade, sights) | row_of_masks(too_far) >> 1;
    }
}

LANES_INLINE vrow air_pixels(const struct air_tile *tile, int row) {
    return vr_load(tile->pixels + row * tile->stride);
}

/* Puts a row over the pixels that were there `before`. Unless it is sheer, its alphas count only as
 * 0 or not. */
LANES_INLINE void air_put(const struct air_tile *tile, int row, struct channels channels,
                          vrow alphas, vrow before, enum air_depth depth, bool is_sheer) {
    if (depth != AIR_CLEAR) {
        const vrow *fog = tile->fog_colour;
        channels =
            channels_mix(channels, (struct channels){{fog[0], fog[1], fog[2]}}, tile->fogs[row]);
    }
    vrow behind = before;
    if (depth == AIR_FADING) {
        alphas = is_sheer ? vr_share(alphas, tile->fades[row] ^ SOLID)
                          : (vrow)(alphas != 0) & (tile->fades[row] ^ SOLID);
        behind = vr_select((vrow)(before == GAP), tile->sky[row], before);
#pragma GCC unroll 3
        for (int c = 0; c < CHANNELS; c++) {
            channels.values[c] = vr_min(channels.values[c], vr_all(FULL_CHANNELS[c]));
        }
    }
    if (depth == AIR_FADING || is_sheer) {
        channels = channels_mix(channels_of(behind), channels, alphas);
    }
    struct row_dither dither = dither_below(tile->dither, row);
    vr_store(tile->pixels + row * tile->stride,
             vr_select((vrow)(alphas == 0), before, channels_pack(channels, dither, true)));
}

#endif

/* The gradient in chunky colours, for what blends with it. */
#ifndef PAINT_SURFACES_SKY_GRADIENT_H
#define PAINT_SURFACES_SKY_GRADIENT_H

#include "paint/surfaces/sky.h"

enum { SINE_ONE = WHOLE_SHARE / 2 };

/* It is even within each tile. */
struct gradient_tile {
    struct channels colour, step;
};

/* See struct sky_rays. */
LANES_INLINE void gradient_begin(struct sky_gradient *gradient, const struct paint_slice *slice) {
    const struct view *view = slice->view;
    const struct atmosphere *air = &view->world->atmosphere;
    const float *right = view->axes[CAMERA_RIGHT];
    for (int c = 0; c < CHANNELS; c++) {
        gradient->horizon[c] = vr_all(scaled_channel(air->horizon, c));
        gradient->zenith[c] = vr_all(scaled_channel(air->zenith, c));
        gradient->ground[c] = vr_all(scaled_channel(air->ground, c));
    }
    for (int number = 0; number < ROW_BEAMS; number++) {
        const vf32 *ray = slice->beams[number].ray;
        vf32 ahead = ray[0] * right[1] - ray[1] * right[0];
        vf32 aside = (ray[0] * right[0] + ray[1] * right[1]) * view->axes[CAMERA_AHEAD][2];
        gradient->squares[number] = ahead * ahead + aside * aside;
    }
    gradient->group = INT32_MIN;
}

LANES_INLINE vrow gradient_sines(const struct paint_slice *slice, int row) {
    vi32 sines[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vf32 up = ray_rise(slice->view, &slice->beams[beam], vf_all(slice->view->row_drops[row]));
        vf32 sine = up / vf_sqrt(up * up + slice->sky->gradient.squares[beam]);
        sines[beam] = vi_round(vf_clamp(sine, -1, 1) * (float)SINE_ONE) + SINE_ONE;
    }
    return vr_pack(sines) - SINE_ONE;
}

LANES_INLINE void gradient_move(const struct paint_slice *slice, int group) {
    struct sky_gradient *gradient = &slice->sky->gradient;
    int rows = slice->sky->group_rows;
    if (gradient->group != group) {
        gradient->sines[0] =
            gradient->group == group - rows ? gradient->sines[1] : gradient_sines(slice, group);
        gradient->sines[1] = gradient_sines(slice, group + rows);
        gradient->group = group;
    }
}

/* GRADIENT_PART in 16 bits, a share of the way down the group in hand. */
LANES_INLINE struct channels gradient_colour(const struct sky_gradient *gradient, int share) {
    vrow sines = gradient->sines[0] + vr_share(gradient->sines[1] - gradient->sines[0],
                                               vr_all((uint16_t)int_min(share, WHOLE_SHARE)));
    vrow rest = WHOLE_SHARE - (vr_signed_max(sines, -sines) << 1);
    vrow haze = vr_share(vr_share(rest, rest), rest);
    struct channels colour;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vrow far = vr_select(vr_less(vr_all(0), sines), gradient->zenith[c], gradient->ground[c]);
        colour.values[c] = far + vr_share(gradient->horizon[c] - far, haze);
    }
    return colour;
}

/* Its rounded steps take a channel out of its range by less than any dither. */
LANES_INLINE struct gradient_tile gradient_tile_at(const struct sky_painting *sky, int first_row) {
    int per_row = (WHOLE_SHARE + 1) >> __builtin_ctz((unsigned)sky->group_rows);
    int share = (first_row - sky->gradient.group) * per_row;
    struct gradient_tile tile = {gradient_colour(&sky->gradient, share),
                                 gradient_colour(&sky->gradient, share + TILE_ROWS * per_row)};
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        tile.step.values[c] = vr_share(tile.step.values[c] - tile.colour.values[c],
                                       vr_all((WHOLE_SHARE + 1) / TILE_ROWS));
    }
    return tile;
}

LANES_INLINE struct channels gradient_next_row(struct gradient_tile *tile) {
    struct channels colour = tile->colour;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        tile->colour.values[c] += tile->step.values[c];
    }
    return colour;
}

#endif

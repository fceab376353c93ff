/* Arithmetic on rows of chunky colours. */
#ifndef PAINT_PIXELS_H
#define PAINT_PIXELS_H

#include "base/chunky_colour.h"
#include "lanes/pixel_lanes.h"
#include "view/view.h"

enum {
    LIGHT_ONE = 1 << 14, /* leaves a texel as it is; the most is twice this */
    CHANNEL_END = 1 << 14,
};

/* Red, green and blue, each with its own bits at the top of 14, so that the rest are a fraction. */
struct channels {
    vrow values[CHANNELS];
};
static const uint16_t FULL_CHANNELS[CHANNELS] = {31 << 9, 63 << 8, 31 << 9};

/* One channel of a colour 0xRRGGBB, on that scale. */
LANES_INLINE uint16_t scaled_channel(uint32_t colour, int channel) {
    return (uint16_t)(colour_channel(colour, channel) * FULL_CHANNELS[channel] / CHANNEL_MAX);
}

/* A slice's share of a row of dither. */
struct row_dither {
    const struct dither_row *row;
    unsigned column;
};

LANES_INLINE struct row_dither dither_below(struct row_dither dither, int rows) {
    return (struct row_dither){dither.row + rows, dither.column};
}

LANES_INLINE vrow dither_part(const uint16_t *values, struct row_dither dither) {
    return vr_load(values + ((int)ROW_PIXELS < CHUNKY_BLOCK_COLUMNS ? dither.column : 0));
}

LANES_INLINE struct channels channels_of(vrow colours) {
    return (struct channels){
        {(colours & 0xF800) >> 2, (colours & 0x07E0) << 3, colours << 11 >> 2}};
}

LANES_INLINE struct channels channels_lit(vrow colours, const vrow light[CHANNELS]) {
    return (struct channels){{vr_scale(colours & 0xF800, light[0]),
                              vr_scale(colours << 5 & 0xFC00, light[1]),
                              vr_scale(colours << 11, light[2])}};
}

/* Unless they `may_overflow`, the channels must be no more than full. It never gives GAP. */
LANES_INLINE vrow channels_pack(struct channels channels, struct row_dither dither,
                                bool may_overflow) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vrow value = channels.values[c] +
                     dither_part(c == 1 ? dither.row->six_bits : dither.row->five_bits, dither);
        channels.values[c] = may_overflow ? vr_min(value, vr_all(CHANNEL_END - 1)) : value;
    }
    vrow colours = (channels.values[0] << 2 & 0xF800) | (channels.values[1] >> 3 & 0x07E0) |
                   channels.values[2] >> 9;
    return vr_signed_min(colours, vr_all(GAP - 1));
}

/* The same as packing colours that have been lit, for light under LIGHT_ONE, which is given
 * times four. That cannot overflow, so red and green need not move. */
LANES_INLINE vrow colours_dimmed(vrow colours, const vrow light[CHANNELS],
                                 struct row_dither dither) {
    vrow red = vr_scale(colours & 0xF800, light[0]) + dither_part(dither.row->red, dither);
    vrow green = vr_scale(colours & 0x07E0, light[1]) + dither_part(dither.row->green, dither);
    vrow blue = vr_scale(colours << 11, light[2]) + dither_part(dither.row->red, dither);
    return (red & 0xF800) | (green & 0x07E0) | blue >> 11;
}

/* A share of the way from one to the other. */
LANES_INLINE struct channels channels_mix(struct channels from, struct channels to, vrow share) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        from.values[c] += vr_share(to.values[c] - from.values[c], share);
    }
    return from;
}

LANES_INLINE vrow halves_of(const vi32 words[ROW_BEAMS], bool is_high) {
    vi32 halves[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        halves[beam] = is_high ? vh_high((vu16)words[beam]) : vh_low((vu16)words[beam]);
    }
    return vr_pack(halves);
}

/* 0xFFFF where a beam's mask is set. */
LANES_INLINE vrow row_of_masks(const vmask masks[ROW_BEAMS]) {
    vi32 words[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        words[beam] = vi_keep(masks[beam], vi_all(UINT16_MAX));
    }
    return vr_pack(words);
}

#endif

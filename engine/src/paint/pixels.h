/* Arithmetic on rows of chunky colours. */
#ifndef PAINT_PIXELS_H
#define PAINT_PIXELS_H

#include "base/chunky_colour.h"
#include "lanes/pixel_lanes.h"
#include "view/view.h"

enum {
    LIGHT_ONE = 1 << 14, /* leaves a texel as it is; the most is twice this */
    CHANNEL_END = 1 << 14,
    DITHER_SIDE = 4,
};

/* Red, green and blue, each with its own bits at the top of 14, so that the rest are a fraction. */
struct channels {
    vrow values[CHANNELS];
};
static const uint16_t FULL_CHANNELS[CHANNELS] = {31 << 9, 63 << 8, 31 << 9};

/* What is added to a row's five-bit channels and to its green, before their fractions are lost. */
struct dither_row {
    uint16_t five_bits[CHUNKY_BLOCK_COLUMNS], six_bits[CHUNKY_BLOCK_COLUMNS];
    uint16_t red[CHUNKY_BLOCK_COLUMNS],
        green[CHUNKY_BLOCK_COLUMNS]; /* the same, below a pixel's own bits */
};

#define FOUR_TIMES(...)                                                                            \
    { __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__ }
#define SCALED_ROW(scale, a, b, c, d)                                                              \
    FOUR_TIMES((a) * (scale), (b) * (scale), (c) * (scale), (d) * (scale))
#define DITHER_ROW(...)                                                                            \
    {                                                                                              \
        SCALED_ROW(16, __VA_ARGS__), SCALED_ROW(8, __VA_ARGS__), SCALED_ROW(64, __VA_ARGS__),      \
            SCALED_ROW(1, __VA_ARGS__)                                                             \
    }

/* DITHER_SIDE rows, in 32nds of a step. They are a magic square, so that no row or column is
 * brighter than another, even where the tilt leaves some out. With no lighting, colours are just
 * rounded. */
LANES_INLINE const struct dither_row *dither_rows(const struct view *view) {
    static _Alignas(CACHE_LINE) const struct dither_row rows[2][DITHER_SIDE] = {
        FOUR_TIMES(DITHER_ROW(16, 16, 16, 16)),
        {DITHER_ROW(1, 29, 7, 27), DITHER_ROW(23, 11, 17, 13), DITHER_ROW(25, 5, 31, 3),
         DITHER_ROW(15, 19, 9, 21)}};
    return rows[view_is_lit(view)];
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

/* From 0xRRGGBB in each lane. */
LANES_INLINE struct channels channels_from_rgb(const vi32 colours[ROW_BEAMS]) {
    struct channels channels;
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vi32 bytes[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            bytes[beam] = colours[beam] >> (16 - 8 * c) & CHANNEL_MAX;
        }
        vrow values = vr_pack(bytes);
        channels.values[c] = vr_scale(values << 8 | values, vr_all(FULL_CHANNELS[c] + 1));
    }
    return channels;
}

/* Unless they `may_overflow`, the channels must be no more than full. It never gives GAP. */
LANES_INLINE vrow channels_pack(struct channels channels, const struct dither_row *dither,
                                bool may_overflow) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        vrow value = channels.values[c] + vr_load(c == 1 ? dither->six_bits : dither->five_bits);
        channels.values[c] = may_overflow ? vr_min(value, vr_all(CHANNEL_END - 1)) : value;
    }
    vrow colours = (channels.values[0] << 2 & 0xF800) | (channels.values[1] >> 3 & 0x07E0) |
                   channels.values[2] >> 9;
    return vr_signed_min(colours, vr_all(GAP - 1));
}

/* The same as packing colours that have been lit, for a grey light under LIGHT_ONE, which is given
 * times four. That cannot overflow, so red and green need not move. */
LANES_INLINE vrow colours_dimmed(vrow colours, vrow light, const struct dither_row *dither) {
    vrow red = vr_scale(colours & 0xF800, light) + vr_load(dither->red);
    vrow green = vr_scale(colours & 0x07E0, light) + vr_load(dither->green);
    vrow blue = vr_scale(colours << 11, light) + vr_load(dither->red);
    return vr_signed_min((red & 0xF800) | (green & 0x07E0) | blue >> 11, vr_all(GAP - 1));
}

/* A share of the way from one to the other. */
LANES_INLINE struct channels channels_mix(struct channels from, struct channels to, vrow share) {
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        from.values[c] += vr_share(to.values[c] - from.values[c], share);
    }
    return from;
}

/* 0xFFFF where a beam's mask is set. */
LANES_INLINE vrow row_of_masks(const vmask masks[ROW_BEAMS]) {
    vi32 words[ROW_BEAMS];
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        words[beam] = vi_select(masks[beam], vi_all(UINT16_MAX), vi_all(0));
    }
    return vr_pack(words);
}

#endif

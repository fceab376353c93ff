/* Arithmetic on colours held as 0xRRGGBB. Results have no alpha. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

enum { CHANNELS = 3, CHANNEL_MAX = 255, RGB_MASK = 0xFFFFFF, ALPHA_SHIFT = 24 };

#define OPAQUE_ALPHA 0xFF000000U

/* Channel 0 is red. */
static inline int colour_channel(uint32_t colour, int channel) {
    return (int)(colour >> (16 - 8 * channel) & CHANNEL_MAX);
}

static inline uint32_t colour_pack(const int channels[CHANNELS]) {
    return (uint32_t)(channels[0] << 16 | channels[1] << 8 | channels[2]);
}

/* `part` / `whole` of the way from one colour to another, or beyond it up to full brightness. */
static inline uint32_t colour_blend(uint32_t from, uint32_t to, int part, int whole) {
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        int sum = colour_channel(from, c) * (whole - part) + colour_channel(to, c) * part;
        int rounded = (sum + whole / 2) / whole;
        channels[c] = rounded < CHANNEL_MAX ? rounded : CHANNEL_MAX;
    }
    return colour_pack(channels);
}

static inline uint32_t colour_scale(uint32_t colour, int part, int whole) {
    return colour_blend(0, colour, part, whole);
}

/* The same, by a fraction from 0 to 1. */
static inline uint32_t colour_mix(uint32_t from, uint32_t to, float fraction) {
    enum { WHOLE = 4096 };
    return colour_blend(from, to, (int)(fraction * WHOLE), WHOLE);
}

/* A squared distance, with each channel weighted by how much it shows. */
static inline int colour_difference(uint32_t first, uint32_t second) {
    static const int weights[CHANNELS] = {3, 4, 2};
    int sum = 0;
    for (int c = 0; c < CHANNELS; c++) {
        int step = colour_channel(first, c) - colour_channel(second, c);
        sum += weights[c] * step * step;
    }
    return sum;
}

/* The place in a short list of the nearest colour. Alpha is ignored. An empty list gives 0. */
static inline int colour_nearest(const uint32_t *colours, int count, uint32_t colour) {
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int difference = colour_difference(colours[i], colour);
        if (difference < least) {
            least = difference;
            nearest = i;
        }
    }
    return nearest;
}

/* A well-stirred number of `bits` bits. */
static inline uint32_t colour_hash(uint32_t colour, int bits) {
    return colour * 0x9E3779B1U >> (32 - bits);
}

/* Whether a 0xAARRGGBB pixel has alpha below 128. */
static inline bool pixel_is_hole(uint32_t pixel) {
    return pixel >> 31 == 0;
}

/* A running weighted mean. Start from {0}. */
struct colour_mean {
    float sums[CHANNELS];
    float weight;
};

static inline void colour_mean_add(struct colour_mean *mean, uint32_t colour, float weight) {
    for (int c = 0; c < CHANNELS; c++) {
        mean->sums[c] += (float)colour_channel(colour, c) * weight;
    }
    mean->weight += weight;
}

/* Black if nothing was added. */
static inline uint32_t colour_mean_value(const struct colour_mean *mean) {
    int channels[CHANNELS] = {0};
    for (int c = 0; c < CHANNELS && mean->weight > 0; c++) {
        channels[c] = (int)(mean->sums[c] / mean->weight + 0.5F);
    }
    return colour_pack(channels);
}

#endif

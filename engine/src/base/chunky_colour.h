/* The 16-bit colours of texels and of the chunky buffer: red 5 bits, green 6 and blue 5. */
#ifndef BASE_CHUNKY_COLOUR_H
#define BASE_CHUNKY_COLOUR_H

#include "base/colour.h"

/* No colour: a hole in a picture, and the sky in the chunky buffer. It is the greatest signed
 * value, so one minimum moves a real colour off it, and a bright cyan, in which that cannot be
 * seen. */
enum { GAP = INT16_MAX };

/* One step redder. It is the only other colour that a grey light can dim to GAP, so no texel has
 * it, and the loop that most pixels take needs no minimum. */
enum { BESIDE_GAP = GAP + (1 << 11) };

/* The nearest to 0xRRGGBB, but neither of those. */
static inline uint16_t chunky_colour(uint32_t colour) {
    unsigned red = ((unsigned)colour_channel(colour, 0) * 31 + CHANNEL_MAX / 2) / CHANNEL_MAX;
    unsigned green = ((unsigned)colour_channel(colour, 1) * 63 + CHANNEL_MAX / 2) / CHANNEL_MAX;
    unsigned blue = ((unsigned)colour_channel(colour, 2) * 31 + CHANNEL_MAX / 2) / CHANNEL_MAX;
    unsigned packed = red << 11 | green << 5 | blue;
    return (uint16_t)(packed - (packed == GAP || packed == BESIDE_GAP));
}

/* As 0xRRGGBB. Each channel's low bits repeat its top ones. */
static inline uint32_t chunky_to_rgb(uint16_t colour) {
    int red = colour >> 11;
    int green = colour >> 5 & 63;
    int blue = colour & 31;
    return colour_pack(
        (int[]){red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2});
}

#endif

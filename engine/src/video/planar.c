#include <tiltcast/planar.h>

#include <limits.h>
#include <string.h>

#include "video/region.h"

enum { WORD_PIXELS = 16 };

size_t tc_planar_row_size(int width) {
    return (size_t)whole_blocks(width, WORD_PIXELS) / CHAR_BIT;
}

/* Swaps the bits under a mask with those `distance` places above them. */
static uint64_t swap_bits(uint64_t bits, uint64_t mask, int distance) {
    uint64_t differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

/* Eight pixels are a square of 8 x 8 bits, and its transpose is a byte of each plane. Swapping the
 * far corners of every 2 x 2 square, then 4 x 4, then 8 x 8 moves all 64 bits in three steps. */
static uint64_t transpose_bits(uint64_t bits) {
    bits = swap_bits(bits, 0x00AA00AA00AA00AA, 7);
    bits = swap_bits(bits, 0x0000CCCC0000CCCC, 14);
    return swap_bits(bits, 0x00000000F0F0F0F0, 28);
}

/* Eight pixels from x on, the first in the top byte. Those past the end of the row are 0. */
static uint64_t eight_pixels(const uint8_t *chunky, int x, int width) {
    uint64_t pixels = 0;
    if (x + CHAR_BIT <= width) {
        memcpy(&pixels, chunky + x, sizeof pixels);
    } else if (x < width) {
        memcpy(&pixels, chunky + x, (size_t)(width - x));
    }
    return __builtin_bswap64(pixels);
}

void tc_chunky_to_planar(const uint8_t *chunky, int width, int plane_count, uint8_t *planes) {
    size_t row_size = tc_planar_row_size(width);
    for (size_t byte = 0; byte < row_size; byte++) {
        uint64_t bits = transpose_bits(eight_pixels(chunky, (int)byte * CHAR_BIT, width));
        for (int plane = 0; plane < plane_count; plane++, bits >>= CHAR_BIT) {
            planes[plane * row_size + byte] = (uint8_t)bits;
        }
    }
}

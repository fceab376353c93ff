#include "video/bitmap.h"

#include <limits.h>
#include <string.h>

static inline uint32_t stored_value(const uint8_t *row, size_t column, unsigned depth) {
    if (depth == 32) {
        uint32_t value;
        memcpy(&value, row + column * sizeof value, sizeof value);
        return value;
    }
    if (depth == 16) {
        uint16_t value;
        memcpy(&value, row + column * sizeof value, sizeof value);
        return value;
    }
    size_t bit = column * depth;
    return row[bit / CHAR_BIT] >> (CHAR_BIT - depth - bit % CHAR_BIT) & ((1u << depth) - 1);
}

/* The chip's RGB16 is in the order red, blue, green, and is widened with zeros. */
static inline uint32_t widen_rgb16(uint32_t value) {
    uint32_t red = value >> 11;
    uint32_t blue = value >> 6 & 0x1F;
    uint32_t green = value & 0x3F;
    return red << 19 | green << 10 | blue << 3;
}

/* Which stored pixels to read: `columns` if there are any, or else those from `first` on. */
struct selection {
    const uint8_t *row;
    const int32_t *columns;
    int first, count;
};

/* Always inlined with a constant depth, which leaves a loop for each with no tests in it. */
__attribute__((always_inline)) static inline void decode_depth(const struct placed_bitmap *placed,
                                                               struct selection from,
                                                               unsigned depth,
                                                               uint32_t *restrict colours) {
    bool paletted = depth <= LARGEST_PALETTED_DEPTH;
    const uint32_t *palette =
        paletted ? placed->palette + bitmap_first_entry(placed->bitmap, depth) : NULL;
    uint32_t always_shown = !(placed->bitmap->flags & TC_BITMAP_TRANS);
    for (int i = 0; i < from.count; i++) {
        int column = from.columns ? from.columns[i] : from.first + i;
        uint32_t value = stored_value(from.row, column, depth);
        uint32_t colour = paletted ? palette[value] : depth == 16 ? widen_rgb16(value) : value;
        colours[i] = (colour | OPAQUE_ALPHA) & -(uint32_t)((value | always_shown) != 0);
    }
}

static void decode(const struct placed_bitmap *placed, struct selection from, uint32_t *colours) {
    switch (placed->bitmap->depth) {
    case 1:
        decode_depth(placed, from, 1, colours);
        break;
    case 2:
        decode_depth(placed, from, 2, colours);
        break;
    case 4:
        decode_depth(placed, from, 4, colours);
        break;
    case 8:
        decode_depth(placed, from, 8, colours);
        break;
    case 16:
        decode_depth(placed, from, 16, colours);
        break;
    default:
        decode_depth(placed, from, 32, colours);
        break;
    }
}

void bitmap_decode(const struct placed_bitmap *placed, const uint8_t *row, int first, int count,
                   uint32_t *colours) {
    decode(placed, (struct selection){.row = row, .first = first, .count = count}, colours);
}

void bitmap_sample(const struct placed_bitmap *placed, const uint8_t *row, const int32_t *columns,
                   int count, uint32_t *colours) {
    decode(placed, (struct selection){.row = row, .columns = columns, .count = count}, colours);
}
